<script lang="ts">
  import { SYSTEMS } from '@shared/games/registry';
  import Die from '@ui/Die.svelte';
  import Modal from '@ui/Modal.svelte';
  import { version } from '../../../package.json';

  interface Props {
    onclose: () => void;
  }
  const { onclose }: Props = $props();
</script>

<Modal title="About Spellwarden" width="60rem" {onclose}>
  <header class="row">
    <Die sides={20} face={20} marked size="2.8rem" />
    <p>Version {version}. The app is under the MIT licence. The games belong to their authors.</p>
  </header>
  <dl>
    {#each SYSTEMS.filter(({ credit }) => credit) as { id, name, credit, hue } (id)}
      <dt class="display" style:--hue={hue}>{name}</dt>
      <dd>{credit}</dd>
    {/each}
  </dl>
</Modal>

<style>
  header {
    gap: 1rem;
  }
  dl {
    display: grid;
    grid-template-columns: max-content minmax(0, 1fr);
    margin: 0;
  }
  dt,
  dd {
    margin: 0;
    padding-block: 0.6rem;
    border-top: 1px solid var(--line);
  }
  dt {
    padding-inline-end: 1.5rem;
    color: light-dark(oklch(0.45 0.11 var(--hue)), oklch(0.79 0.13 var(--hue)));
  }
  dd {
    font-size: 0.87rem;
    overflow-wrap: anywhere;
    white-space: pre-line;
    user-select: text;
  }
</style>
