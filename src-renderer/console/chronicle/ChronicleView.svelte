<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import { LIMITS } from '@shared/base/limits';
  import type { SessionSummary } from '@shared/contract/chronicle';
  import { TOPIC_NAMES, type Topic } from '@shared/features/chronicle/topics';
  import type { LoggedEntry } from '@shared/model/entry';
  import Chips from '@ui/Chips.svelte';
  import Choice from '@ui/Choice.svelte';
  import { call } from '../bridge';
  import { notices } from '../notices.svelte';
  import { session } from '../session.svelte';
  import ExportPanel from './ExportPanel.svelte';
  import Findings from './Findings.svelte';
  import FoundPages from './FoundPages.svelte';
  import SessionList from './SessionList.svelte';
  import Story from './Story.svelte';

  const TOPIC_OPTIONS = TOPIC_NAMES.map((topic) => ({ value: topic, label: topic }));
  const SECRECY = [
    { value: 'both', label: 'Public and secret' },
    { value: 'public', label: 'Only public' },
    { value: 'secret', label: 'Only secret' },
  ] as const;
  const NO_FILTERS = {
    text: '',
    topics: [] as Topic[],
    secrecy: 'both' as (typeof SECRECY)[number]['value'],
    withUndone: false,
  };

  let sessions = $state.raw<SessionSummary[]>([]);
  /** The session that the GM opened, and the entry that they came for. Until then, the latest. */
  let opened = $state.raw<{ session: number; entry?: number }>();
  let filters = $state({ ...NO_FILTERS });
  let isInOneSession = $state(false);

  const shown = $derived(sessions.find(({ number }) => number === opened?.session) ?? sessions.at(-1));
  const number = $derived(shown?.number ?? session.state.session);
  const isSearching = $derived(
    filters.text.trim() !== '' || filters.topics.length > 0 || filters.secrecy !== 'both' || filters.withUndone,
  );
  const query = $derived({
    text: filters.text,
    topics: [...filters.topics],
    only: filters.secrecy === 'both' ? undefined : filters.secrecy,
    withUndone: filters.withUndone,
    session: isInOneSession ? number : undefined,
  });
  const reach = $derived([
    { value: 'all', label: 'All sessions' },
    { value: 'one', label: `Session ${number}` },
  ]);

  void call('prepareSearch');

  $effect(() => {
    void session.logVersion;
    void notices.reporting(call('sessions')).then((read) => (sessions = read ?? []));
  });

  function open(session: number, entry?: number) {
    opened = { session, entry };
    filters = { ...NO_FILTERS };
  }
</script>

<div class="chronicle">
  <SessionList {sessions} shown={number} onpick={open} />
  <section class="panel" aria-label="Chronicle">
    <div class="stack filters" role="search">
      <div class="row">
        <label class="row grow search">
          <Search />
          <input
            type="text"
            aria-label="Search the chronicle"
            placeholder="Words, or parts of them, in any order"
            maxlength={LIMITS.name}
            bind:value={filters.text}
          />
        </label>
        <div class="choice">
          <Choice
            label="Where to search"
            options={reach}
            value={isInOneSession ? 'one' : 'all'}
            onchange={(value) => (isInOneSession = value === 'one')}
          />
        </div>
        <div class="choice">
          <Choice
            label="Secrecy"
            options={SECRECY}
            value={filters.secrecy}
            onchange={(value) => (filters.secrecy = value)}
          />
        </div>
      </div>
      <div class="row wrap topics">
        <Chips
          label="Topics"
          options={TOPIC_OPTIONS}
          chosen={filters.topics}
          onchange={(topics) => (filters.topics = topics)}
        />
        <label class="row muted undone">
          <input type="checkbox" bind:checked={filters.withUndone} />Undone notes and rolls
        </label>
      </div>
      {#if filters.text.trim() && filters.secrecy !== 'public'}<FoundPages text={filters.text} />{/if}
    </div>
    {#if isSearching}
      <Findings {query} onopen={(entry: LoggedEntry) => open(entry.session, entry.id)} onclear={() => open(number)} />
    {:else}
      {#key opened}{#key number}<Story {number} at={opened?.entry} />{/key}{/key}
    {/if}
  </section>
  <ExportPanel {number} />
</div>

<style>
  .chronicle {
    display: grid;
    grid-template: minmax(0, 1fr) / clamp(12.5rem, 17vw, 16rem) minmax(0, 1fr) clamp(16.6rem, 21vw, 19rem);
    gap: var(--gap);
  }
  .filters {
    gap: 0.5rem;
    padding: 0.7rem 0.8rem;
    border-bottom: 1px solid var(--line);
  }
  .search {
    position: relative;
  }
  .search :global(svg) {
    position: absolute;
    left: 0.6rem;
    color: var(--muted);
  }
  .search input {
    padding-left: 2.1rem;
  }
  /* The switch shares the chips’ last line. */
  .topics > :global([role='group']) {
    flex: 1 1 20rem;
  }
  .choice {
    flex: none;
  }
  .undone {
    margin-left: auto;
    font-size: 0.87rem;
  }
</style>
