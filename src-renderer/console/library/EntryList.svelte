<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { VList, type VListHandle } from 'virtua/svelte';
  import { LIMITS } from '@shared/base/limits';
  import { attempt } from '@shared/base/refusal';
  import { capitalized, folded, grouped, plural } from '@shared/base/words';
  import type { EntryKind, LibraryEntry } from '@shared/kernel/library';
  import { entrySummary } from '@shared/library/kinds';
  import Avatar from '@ui/Avatar.svelte';
  import Chips from '@ui/Chips.svelte';
  import Choice from '@ui/Choice.svelte';
  import Menu from '@ui/Menu.svelte';
  import { NOTEBOOK_ACTIONS } from '../notebook/actions';
  import { session } from '../session.svelte';
  import { sideOf } from './entries';
  import FileMenu from './FileMenu.svelte';
  import type { Listing } from './listing.svelte';
  import { ranksIn } from './ranks';

  interface Props {
    kind: EntryKind;
    listing: Listing;
    chosen: LibraryEntry | null;
    onchoose: (entry: LibraryEntry) => void;
    oncreate: () => void;
  }
  const { kind, listing, chosen, onchoose, oncreate }: Props = $props();

  const MOST_TAGS = 40;
  /** The chip for the GM's own entries. No tag is empty. */
  const YOURS = '';

  let view = $state<VListHandle>();

  const places = $derived(Array.from({ length: listing.total ?? 0 }, (_, index) => index));
  const ranks = $derived(ranksIn(listing.allTags));
  const isRanked = (tag: string) => ranks.some(({ tags }) => tags.some((one) => one.tag === tag));
  const tagOptions = $derived.by(() => {
    const offered = listing.allTags
      .filter(({ tag }) => !isRanked(tag))
      .filter(({ tag }, at) => at < MOST_TAGS || listing.tags.includes(tag));
    const gone = listing.tags
      .filter((tag) => !isRanked(tag) && !offered.some((other) => other.tag === tag))
      .map((tag) => ({ tag, count: 0 }));
    const { count, isAll } = listing.own;
    const yours = listing.onlyOwn || (count > 0 && !isAll) ? [{ tag: YOURS, count }] : [];
    return [...yours, ...offered, ...gone].map(({ tag, count }) => ({
      value: tag,
      label: tag || 'Yours',
      hint: grouped(count),
    }));
  });

  function summaryOf(entry: LibraryEntry): string {
    const summary = attempt(() => entrySummary(session.system, entry));
    const said = summary.ok ? summary.value : '';
    const words = ` ${folded(said)} `;
    const tags = entry.tags.filter((tag) => !words.includes(` ${folded(tag)} `));
    // A rank is what a list is run down for, so it comes before the line can be cut short.
    const others = tags.filter((tag) => !isRanked(tag));
    return [...tags.filter(isRanked), said, others.join(', ')].filter(Boolean).join(' · ');
  }

  export async function show({ name }: LibraryEntry): Promise<void> {
    view?.scrollToIndex(await listing.placeOf(name), { align: 'nearest' });
  }

  function narrow(how: Partial<Pick<Listing, 'text' | 'tags' | 'onlyOwn'>>) {
    Object.assign(listing, how);
    view?.scrollTo(0);
  }

  const chips = $derived(listing.onlyOwn ? [YOURS, ...listing.tags] : listing.tags);
  const chooseChips = (picked: string[]) =>
    narrow({ tags: picked.filter((tag) => tag !== YOURS), onlyOwn: picked.includes(YOURS) });

  async function chooseAt(index: number) {
    const entry = await listing.read(index);
    if (!entry) return;
    onchoose(entry);
    view?.scrollToIndex(index, { align: 'nearest' });
  }

  /** The arrows move through the list, also from the search field, where Enter picks the first match. */
  async function move(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10, Enter: 0 }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const place = chosen ? await listing.placeOf(chosen.name) : 0;
    const isListed = chosen && (await listing.read(place))?.id === chosen.id;
    await chooseAt(isListed ? Math.max(0, Math.min(place + step, places.length - 1)) : 0);
  }
</script>

<section class="panel" aria-label="{capitalized(kind)} list">
  <header>
    <h2 class="eyebrow clip" aria-live="polite">{plural(listing.total ?? 0, kind)}</h2>
    <button class="button small" aria-label="New {kind}" onclick={oncreate}><Plus />New</button>
    {#if kind === 'page'}
      <Menu label="Import and export" items={() => [[NOTEBOOK_ACTIONS.importNotes, NOTEBOOK_ACTIONS.exportNotes]]} />
    {:else}
      <FileMenu {kind} text={listing.text} tags={listing.tags} onlyOwn={listing.onlyOwn} />
    {/if}
  </header>
  <div class="filters stack">
    <input
      type="search"
      aria-label="Search {kind}s"
      placeholder={kind === 'page' ? 'Search for any words' : 'Search names and tags'}
      maxlength={LIMITS.name}
      value={listing.text}
      oninput={(event) => narrow({ text: event.currentTarget.value })}
      onkeydown={move}
    />
    {#each ranks as { word, tags } (word)}
      {const others = $derived(listing.tags.filter((tag) => !tags.some((one) => one.tag === tag)))}
      <Choice
        label="Filter by {word}"
        options={[
          { value: '', label: `Any ${word}` },
          ...tags.map(({ tag, count }) => ({ value: tag, label: tag, hint: plural(count, kind) })),
        ]}
        value={listing.tags.find((tag) => !others.includes(tag)) ?? ''}
        onchange={(tag) => narrow({ tags: tag ? [...others, tag] : others })}
      />
    {/each}
    {#if tagOptions.length > 0}
      <Chips label="Filter by tag" options={tagOptions} chosen={chips} onchange={chooseChips} />
    {/if}
  </div>

  {#if places.length > 0}
    <div class="grow entries">
      <VList
        bind:this={view}
        data={places}
        itemSize={46}
        role="listbox"
        aria-label="{capitalized(kind)}s"
        tabindex={0}
        onkeydown={move}
      >
        {#snippet children(index)}
          {const entry = $derived(listing.at(index))}
          <button
            class="menu-item"
            role="option"
            tabindex="-1"
            aria-posinset={index + 1}
            aria-setsize={places.length}
            aria-selected={!!entry && entry.id === chosen?.id}
            onclick={() => entry && onchoose(entry)}
          >
            {#if entry}
              {#if kind === 'creature'}<Avatar name={entry.name} side={sideOf(entry)} />{/if}
              <span class="grow">
                <strong class="clip">{entry.name}</strong>
                <small class="clip muted">{summaryOf(entry)}</small>
              </span>
            {:else}<span class="unseen">Loading</span>{/if}
          </button>
        {/snippet}
      </VList>
    </div>
  {:else if listing.isNarrowed}
    <div class="empty">
      <p>No {kind} matches.</p>
      {#if listing.text.trim()}<button class="button" onclick={oncreate}><Plus />Make one of this name</button>{/if}
    </div>
  {/if}
</section>

<style>
  .filters {
    flex: none;
    gap: 0.45rem;
    padding: 0 0.6rem 0.5rem;
    border-bottom: 1px solid var(--line);
    font-size: 0.93rem;
  }
  .filters > :global([role='group']) {
    max-height: 6.6rem;
  }
  .entries {
    min-height: 0;
    padding: 0.3rem;
  }
  .menu-item {
    width: 100%;
    height: 46px;
  }
  [aria-selected='true'] strong {
    color: var(--accent);
  }
  .clip {
    display: block;
  }
  small {
    font-size: var(--small);
  }
</style>
