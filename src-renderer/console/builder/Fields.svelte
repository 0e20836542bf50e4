<!-- The keys of one rule: as a sentence for a step and the like, and otherwise as labelled fields. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import type { Snippet } from 'svelte';
  import { isFields, type Json } from '@shared/base/schemas';
  import type { Path } from '@shared/definition/faults';
  import { keyIn, type Layout, type LayoutOf } from '@shared/definition/layout';
  import { asFields, isWithin } from '@shared/definition/written';
  import type { Edit } from '@shared/features/workshop/edits';
  import Block from './Block.svelte';
  import Control from './Control.svelte';
  import { faultsAt, getEditing, placeOf, setEditing } from './editing';
  import Faults from './Faults.svelte';
  import { isBlock, keysShown } from './shown-keys';
  import { leadOf, placeholderOf, plainHelp, SENTENCES, titleOf } from './wording';

  interface Props {
    layout: LayoutOf<'fields'>;
    path: Path;
    value: Json | undefined;
    /** Keys that are drawn somewhere else. */
    except?: readonly string[];
    /** Before and after its first line. */
    head?: Snippet;
    tail?: Snippet;
  }
  const { layout, path, value, except = [], head, tail }: Props = $props();

  const SELF_EVIDENT = ['game', 'about', 'hue', 'round', 'turn order', 'damage types'];

  const editing = getEditing();
  const short = $derived(isFields(value) || value === null || value === undefined ? undefined : layout.short);
  const fields = $derived(short ? { [short]: value } : asFields(value));

  /** A rule that is written as one plain value stays so, until another of its keys is given. */
  function edit(edits: Edit[]) {
    const own = edits.find((one) => one.path.length > path.length && isWithin(one.path, path));
    if (!short || !own) editing.edit(edits);
    else if (own.path.at(-1) === short) editing.edit([{ does: 'set', path, value: 'value' in own ? own.value : '' }]);
    else editing.edit([{ does: 'set', path, value: fields }, ...edits]);
  }
  setEditing({ ...editing, edit });

  /** The game's own keys have a page to themselves, with room for their help. */
  const isWhole = $derived(path.length === 0);
  const isSentence = $derived(layout.id in SENTENCES);
  /** A field stays where it is while the GM is in it, whether it has been emptied or filled in. */
  let held = $state<string>();
  let whenOpened = $state.raw<string[]>();
  const keys = $derived(layout.keys.filter(({ key }) => !except.includes(key)));
  const wanted = $derived(keysShown(layout, fields));
  const last = { order: [] as string[] };
  const order = $derived((last.order = whenOpened ?? (held && !wanted.includes(held) ? last.order : wanted)));
  const shown = $derived(order.flatMap((key) => keys.find((one) => one.key === key) ?? []));
  const others = $derived(keys.filter((one) => !shown.includes(one)));
  const strays = $derived(Object.keys(fields).filter((key) => !keyIn(layout, key)));

  const plain = (some: Layout[]) => some.filter((one) => !isBlock(one, fields[one.key]));
  const blocks = (some: Layout[]) => some.filter((one) => isBlock(one, fields[one.key]));
  const faultsOf = (key: string) => faultsAt(editing.faults(), [...path, key], true);
  const isWide = ({ kind, key }: Layout) => ['lines', 'template', 'list'].includes(kind) || key === 'about';
  const holding = (key: string) => ({ onfocusin: () => (held = key), onfocusout: () => (held = undefined) });
</script>

{#snippet labelled(one: Layout, hasHelp: boolean)}
  {const help = $derived(plainHelp(one.description))}
  <div
    class={['field', one.kind, { wide: isWide(one) }]}
    data-place={placeOf([...path, one.key])}
    {...holding(one.key)}
  >
    <span class="label" title={hasHelp ? undefined : help}>{titleOf(one)}</span>
    <Control layout={one} path={[...path, one.key]} value={fields[one.key]} />
    <Faults faults={faultsOf(one.key)} />
    {#if hasHelp && help}<p class="help">{help}</p>{/if}
  </div>
{/snippet}

{#snippet inBlocks(some: Layout[])}
  {#each blocks(some) as one (one.key)}
    <Block layout={one} path={[...path, one.key]} value={fields[one.key]} owner={fields} />
  {/each}
{/snippet}

{#snippet buttons()}
  <span class="row buttons">
    {#if others.length > 0}
      <button
        type="button"
        class="button quiet small more"
        aria-expanded={!!whenOpened}
        onclick={() => (whenOpened = whenOpened ? undefined : wanted)}
      >
        More<ChevronDown />
      </button>
    {/if}
    {@render tail?.()}
  </span>
{/snippet}

<div class={['fields', { spoken: isSentence }]}>
  {#if isSentence}
    <div class="first">
      {@render head?.()}
      <div class="sentence">
        {#each shown.slice(0, 1).filter((one) => isBlock(one, fields[one.key]) && leadOf(one)) as one (one.key)}
          <span class="lead">{leadOf(one)}</span>
        {/each}
        {#each plain(shown) as one (one.key)}
          {const isUnsaid = $derived(fields[one.key] === undefined && placeholderOf(one) !== '')}
          <span
            class={['phrase', one.kind, { isUnsaid }]}
            data-place={placeOf([...path, one.key])}
            {...holding(one.key)}
          >
            {#if leadOf(one)}<span class="lead" title={plainHelp(one.description)}>{leadOf(one)}</span>{/if}
            <Control layout={one} path={[...path, one.key]} value={fields[one.key]} />
          </span>
        {/each}
        <Faults faults={plain(shown).flatMap(({ key }) => faultsOf(key))} />
      </div>
      {@render buttons()}
    </div>
  {:else}
    <div class="first labelled">
      <div class="grid">
        {@render head?.()}
        {#each plain(shown) as one (one.key)}{@render labelled(one, isWhole && !SELF_EVIDENT.includes(one.key))}{/each}
      </div>
      {#if !isWhole}{@render buttons()}{/if}
    </div>
    {#if isWhole}<div class="row">{@render buttons()}</div>{/if}
  {/if}
  <Faults faults={faultsAt(editing.faults(), path)} />
  {#each strays as key (key)}
    <div class="row">
      <div class="grow"><span class="label">{key}</span><Faults faults={faultsOf(key)} /></div>
      <button type="button" class="button small" onclick={() => edit([{ does: 'remove', path: [...path, key] }])}>
        Remove it
      </button>
    </div>
  {/each}
  {#if whenOpened}
    <div class="others fields" role="group" aria-label="More">
      <div class="grid">
        {#each plain(others) as one (one.key)}{@render labelled(one, true)}{/each}
      </div>
      {@render inBlocks(others)}
    </div>
  {/if}
  {@render inBlocks(shown)}
</div>

<style>
  .fields {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.8rem;
  }
  .spoken {
    gap: 0.35rem;
  }
  .first {
    display: flex;
    align-items: start;
    gap: 0.45rem;
  }
  .buttons {
    flex: none;
    gap: 0;
    height: var(--control);
  }
  .labelled > .buttons {
    margin-top: 1.37rem;
  }
  .more {
    gap: 0.1rem;
    padding-inline: 0.4rem 0.2rem;
  }
  .more[aria-expanded='true'] :global(svg) {
    rotate: 180deg;
  }
  .grid {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0.65rem 0.7rem;
    min-width: 0;
  }
  /* Fixed, so that the fields of one stat or pool line up with the next one's. */
  .grid > :global(.field) {
    flex: 0 1 7.8rem;
  }
  .grid > .field.text {
    flex: 1 1 7.8rem;
    max-width: 17rem;
  }
  .grid > .field:is(.number, .value) {
    flex-basis: 6rem;
  }
  .grid > .field.truth {
    flex-basis: auto;
  }
  .grid > .field:is(.formula, .dice) {
    flex-basis: clamp(9.6rem, 11vw, 16rem);
  }
  .grid > .field.wide {
    flex: 3 1 17rem;
    max-width: none;
  }
  .grid:has(> .field > .help) {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(12rem, 1fr));
    gap: 0.9rem;

    > .field.text {
      max-width: none;
    }
  }
  .others {
    padding: 0.7rem 0.8rem 0.8rem;
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius-large);
  }
  .sentence {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3rem 0.45rem;
    min-width: 0;
    min-height: var(--control);
  }
  .phrase {
    display: flex;
    align-items: center;
    gap: 0.45rem;
    max-width: 100%;
  }
  .phrase:is(.template, .lines) {
    flex: 1 1 12rem;
  }
  .lead {
    flex: none;
    color: var(--muted);
  }
  .sentence > .lead,
  .phrase:first-child > .lead {
    color: var(--text);
    font-weight: 600;
  }
  .phrase:not(.template) :global(:is(input[type='text'], select)) {
    field-sizing: content;
    width: auto;
    min-width: 3.2rem;
    font-weight: 600;
  }
  /* A placeholder leaves no room for the arrow of a list, as a value does. */
  .phrase :global(input[list]:placeholder-shown) {
    padding-right: 1.6rem;
    &::-webkit-calendar-picker-indicator {
      margin-right: -1.2rem;
    }
  }
  .phrase.isUnsaid :global(:is(input[type='text'], select)) {
    border-style: dashed;
    background: none;
    color: var(--muted);
    font-weight: 400;
  }
  .fields :global([aria-invalid='true']:is(input, select, textarea)) {
    border-color: var(--bad);
  }
  .fields :global(input::-webkit-calendar-picker-indicator) {
    opacity: 0.55;
    font-size: 0.7em;
  }
</style>
