<script lang="ts">
  import ImagePlus from '@lucide/svelte/icons/image-plus';
  import { LIMITS } from '@shared/base/limits';
  import { folded, grouped, unaccented } from '@shared/base/words';
  import type { LibraryEntry } from '@shared/kernel/library';
  import { pageData, TABLE_TAG, tagsIn } from '@shared/library/page';
  import { topicsOf } from '@shared/mechanics/describing/topics';
  import PictureDrop from '../screen/PictureDrop.svelte';
  import { session } from '../session.svelte';

  interface Props {
    page: LibraryEntry;
    onchange: (changes: Partial<LibraryEntry>) => void;
  }
  const { page, onchange }: Props = $props();

  const MOST_OFFERED = 6;
  const UNLINKED = ['action', 'check', 'table'];

  let field = $state<HTMLTextAreaElement>();
  /** What has been typed since a `[[` that is still open. */
  let begun = $state<string>();

  const names = $derived.by(() => {
    const topics = topicsOf(session, session.library).filter(({ kind }) => !UNLINKED.includes(kind));
    return topics.sort((a, b) => Number(b.kind === 'page') - Number(a.kind === 'page'));
  });
  const offered = $derived.by(() => {
    const typed = begun === undefined ? undefined : unaccented(folded(begun));
    return typed === undefined
      ? []
      : names.filter(({ name }) => unaccented(folded(name)).includes(typed)).slice(0, MOST_OFFERED);
  });

  function watchCaret() {
    const before = field?.value.slice(Math.max(0, field.selectionStart - LIMITS.name), field.selectionStart) ?? '';
    begun = /\[\[([^[\]|\n]*)$/.exec(before)?.[1];
  }

  /** As if it were typed, so that the field's own undo takes it back. */
  function insert(text: string, replaced = 0) {
    field?.focus();
    field?.setSelectionRange(field.selectionStart - replaced, field.selectionEnd);
    document.execCommand('insertText', false, text);
  }

  const complete = (name: string) => insert(`${name}]]`, begun?.length);

  function completeOnTab(event: KeyboardEvent) {
    if (event.key !== 'Tab' || event.shiftKey || !offered[0]) return;
    event.preventDefault();
    complete(offered[0].name);
  }

  function embed(hash: string) {
    const data = pageData.parse(page.data);
    const name = `Picture ${hash.slice(0, 6)}.webp`;
    onchange({ data: { ...data, pictures: { ...data.pictures, [name]: hash } } });
    insert(`\n![[${name}]]\n`);
  }

  const makeTable = () => onchange({ description: `#${TABLE_TAG}\n\n${page.description}` });
</script>

<textarea
  bind:this={field}
  aria-label="Text"
  placeholder="Markdown, with [[links]] to pages, creatures, encounters and spells. Dice become buttons, and a line that begins with > is for reading aloud."
  value={page.description}
  oninput={({ currentTarget }) => (onchange({ description: currentTarget.value }), watchCaret())}
  onselectionchange={watchCaret}
  onkeydown={completeOnTab}></textarea>
<div class="row wrap tools">
  {#if offered.length > 0}
    {#each offered as { kind, name }, at (`${kind} ${name}`)}
      <button class="chip" onclick={() => complete(name)}>
        <span class="clip">{name}</span> <span class="help">{at === 0 ? 'Tab' : kind}</span>
      </button>
    {/each}
  {:else}
    <div>
      <PictureDrop label="Add a picture" use="backdrop" onadded={embed}><ImagePlus />Add a picture</PictureDrop>
    </div>
    {#if tagsIn(page.description).includes(TABLE_TAG)}
      <p class="help grow">
        Type or paste a row to a line, with or without numbers. A [[link]] rolls on that table too.
      </p>
    {:else}
      <button class="button" onclick={makeTable}>Make it a random table</button>
    {/if}
    {#if page.description.length > LIMITS.note}
      <p class="problem">A page holds at most {grouped(LIMITS.note)} characters.</p>
    {/if}
  {/if}
</div>

<style>
  textarea {
    height: max(10rem, 100vh - 21.5rem);
    max-height: none;
    padding: 0.7rem 0.9rem;
    line-height: 1.5;
    resize: none;
    field-sizing: fixed;
  }
  .tools {
    min-height: 2.6rem;
  }
</style>
