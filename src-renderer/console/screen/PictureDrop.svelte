<!-- Takes a picture that is picked or dropped on it, and stores it in the campaign. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Refusal, refuse } from '@shared/base/refusal';
  import { call } from '../bridge';
  import { scaledDown, type PictureUse } from './scale-down';

  interface Props {
    label: string;
    use: PictureUse;
    onadded: (hash: string) => unknown;
    children: Snippet;
  }
  const { label, use, onadded, children }: Props = $props();

  let isOver = $state(false);
  let problem = $state('');

  async function add(file: File | undefined) {
    if (!file) return;
    problem = '';
    try {
      const added = await call('addPicture', await scaledDown(file, use));
      onadded(added.ok ? added.value : refuse(added.reason));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problem = error.message;
    }
  }

  function pick(input: HTMLInputElement) {
    void add(input.files?.[0]);
    // So that the same file can be picked again.
    input.value = '';
  }

  // Stopped here, since a file dropped anywhere else in the console is one to import.
  function drag(event: DragEvent) {
    event.preventDefault();
    event.stopPropagation();
    isOver = event.type === 'dragover';
    if (event.type === 'drop') void add(event.dataTransfer?.files[0]);
  }
</script>

<div class="grow">
  <label class={['row', { over: isOver }]} ondragover={drag} ondragleave={drag} ondrop={drag}>
    <input
      class="unseen"
      type="file"
      accept="image/png,image/jpeg,image/webp,image/avif,image/gif"
      aria-label={label}
      onchange={(event) => pick(event.currentTarget)}
    />
    {@render children()}
  </label>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
</div>

<style>
  label {
    position: relative;
    gap: 0.7rem;
    padding: 0.5rem 0.7rem;
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius-large);
    cursor: pointer;
  }
  label:is(:hover, :has(:focus-visible), .over) {
    border-color: var(--accent);
    background: var(--accent-wash);
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
  }
  p {
    margin-top: 0.3rem;
  }
</style>
