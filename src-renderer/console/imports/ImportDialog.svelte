<!-- Takes a file dropped anywhere on the window, or cells pasted into it, and shows the preview. -->
<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';
  import { onDestroy } from 'svelte';
  import { notices } from '../notices.svelte';
  import GamePreview from './GamePreview.svelte';
  import { importing } from './importing.svelte';
  import ImportPreview from './ImportPreview.svelte';

  let isOver = $state(false);

  const hasFiles = ({ dataTransfer }: DragEvent) => dataTransfer?.types.includes('Files') === true;

  function hover(event: DragEvent) {
    // Something nearer, such as a portrait, may want the file for itself.
    isOver = hasFiles(event) && !event.defaultPrevented;
    if (isOver) event.preventDefault();
  }

  function drop(event: DragEvent) {
    isOver = false;
    const [file, ...others] = event.dataTransfer?.files ?? [];
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    if (others.length > 0) notices.show({ tone: 'problem', text: 'Drop one file at a time.' });
    else void importing.drop(file);
  }

  function paste(event: ClipboardEvent) {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const field = event.target instanceof Element && event.target.closest('input, textarea, [contenteditable]');
    // A field of one line has no use for a table or a stat block, but any other text is meant for it.
    const opening = text.slice(0, 10_000).trim();
    // Web services give their JSON as one line.
    const isJson = opening.length > 200 && /^\[?\{"/.test(opening);
    const isImport = field
      ? field.matches('input') && (isJson || opening.split('\n').length > (/\S\t/.test(opening) ? 1 : 4))
      : isJson || /[\t\n]/.test(opening);
    if (!isImport || event.defaultPrevented || document.querySelector('[role=dialog]')) return;
    event.preventDefault();
    void importing.paste(text);
  }

  onDestroy(() => importing.preview && importing.cancel());
</script>

<svelte:window
  ondragover={hover}
  ondragleave={({ relatedTarget }) => relatedTarget === null && (isOver = false)}
  ondrop={drop}
  onpaste={paste}
/>

{#if isOver}
  <div class="veil"><p class="display"><FileDown />Drop it to see what can be imported</p></div>
{/if}
<!-- As an item of a list, the preview can still be read while its dialog closes. -->
{#each importing.preview ? [importing.preview] : [] as preview (`${importing.opened} ${preview.fileName}`)}
  {#if preview.game}<GamePreview {preview} offer={preview.game} />{:else}<ImportPreview {preview} />{/if}
{/each}

<style>
  .veil {
    position: fixed;
    inset: 0.6rem;
    z-index: 40;
    display: grid;
    place-items: center;
    border: 2px dashed var(--accent);
    border-radius: var(--radius-large);
    background: color-mix(in srgb, var(--page) 88%, transparent);
    pointer-events: none;
  }
  .veil p {
    display: flex;
    align-items: center;
    gap: 0.8rem;
    color: var(--accent);
    font-size: 2rem;
  }
</style>
