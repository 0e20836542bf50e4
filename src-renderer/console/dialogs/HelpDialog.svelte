<script lang="ts">
  import { VERBS } from '@shared/features/command-line/verbs';
  import Modal from '@ui/Modal.svelte';
  import { keysInWords, type Action } from '../action';

  interface Props {
    actions: Action[];
    onclose: () => void;
  }
  const { actions, onclose }: Props = $props();

  const shortcuts = $derived(
    [{ label: 'Type a command', keys: '$mod+K' }, ...actions].flatMap(({ label, keys }) =>
      keys ? { label, keys } : [],
    ),
  );
</script>

<Modal title="Shortcuts and commands" width="68rem" {onclose}>
  <div class="columns">
    <section>
      <h3 class="eyebrow">Keys, outside text fields</h3>
      {#each shortcuts as { label, keys } (keys)}<p class="row">
          <span class="grow">{label}</span><kbd>{keysInWords(keys)}</kbd>
        </p>{/each}
    </section>
    <section>
      <h3 class="eyebrow">Typed commands</h3>
      {#each VERBS as { example, summary } (example)}<p class="verb">
          <strong>{example}</strong><span class="muted">{summary}</span>
        </p>{/each}
    </section>
  </div>
</Modal>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 2fr);
    gap: 2rem;
  }
  p {
    padding: 0.2rem 0;
    border-bottom: 1px solid var(--line);
  }
  .verb {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 1rem;
  }
</style>
