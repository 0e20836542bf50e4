<script lang="ts">
  import { plural } from '@shared/base/words';
  import type { LeftOut } from '@shared/features/notebook/vault';
  import Modal from '@ui/Modal.svelte';

  interface Props {
    summary: string;
    leftOut: LeftOut[];
    onclose: () => void;
  }
  const { summary, leftOut, onclose }: Props = $props();
</script>

<Modal title="The notes are in" width="38rem" {onclose}>
  <p>{summary}</p>
  <h3 class="eyebrow">{plural(leftOut.length, 'file')} left out</h3>
  {#each Map.groupBy(leftOut, ({ reason }) => reason) as [reason, files] (reason)}
    <div>
      <strong>{reason}</strong>
      <p class="help">{files.map(({ path }) => path).join(', ')}</p>
    </div>
  {/each}
  {#snippet footer()}
    <span class="grow"></span>
    <button type="button" class="button primary" onclick={onclose}>Done</button>
  {/snippet}
</Modal>
