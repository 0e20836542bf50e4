<!-- Those who are present, side by side, when nothing else needs the screen. -->
<script lang="ts">
  import type { PublicCombatant } from '@shared/features/views/view';
  import Face from './Face.svelte';
  import Fitted from './Fitted.svelte';
  import Health from './Health.svelte';
  import Particulars from './Particulars.svelte';

  interface Props {
    present: PublicCombatant[];
  }
  const { present }: Props = $props();
</script>

<Fitted>
  <ol aria-label="Turn order">
    {#each present as one, at (at)}
      <li>
        <Face of={one} size="5.4em" />
        <span class="display name">{one.name}</span>
        <Health of={one} />
        <Particulars of={one} detail="timed" />
      </li>
    {/each}
  </ol>
</Fitted>

<style>
  ol {
    --justify: center;
    --health-align: center;
    --health-width: 6em;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.6em;
    width: 100%;
    list-style: none;
  }
  li {
    display: flex;
    flex: 1 1 8.6em;
    flex-direction: column;
    align-items: center;
    gap: 0.45em;
    max-width: 12em;
    padding: 1em 0.5em;
    border-radius: 0.7em;
    background: var(--glass);
  }
  .name {
    font-size: 1.25em;
    line-height: 1.1;
  }
</style>
