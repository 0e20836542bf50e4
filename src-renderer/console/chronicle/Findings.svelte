<!-- What a search or a filter found, newest first. -->
<script lang="ts">
  import { grouped, plural } from '@shared/base/words';
  import type { InputOf } from '@shared/contract/contract';
  import { timeInWords } from '@shared/model/calendar';
  import type { LoggedEntry } from '@shared/model/entry';
  import { session } from '../session.svelte';
  import LogLine from '../table/LogLine.svelte';
  import { readBack, type Reading } from './read-back';

  interface Props {
    query: InputOf<'searchChronicle'>;
    onopen: (entry: LoggedEntry) => void;
    onclear: () => void;
  }
  const { query, onopen, onclear }: Props = $props();

  const PAGE = 60;

  let reading = $state.raw<Reading>();
  /** How far the GM asked to go. Another query starts again from one page. */
  let further = $state.raw<{ query: Props['query']; pages: number }>();
  let list = $state<HTMLElement>();
  const pages = $derived(further?.query === query ? further.pages : 1);

  $effect(() => {
    void session.logVersion;
    let isStale = false;
    void readBack({ ...query, limit: PAGE }, pages).then((read) => isStale || (reading = read));
    return () => (isStale = true);
  });

  $effect(() => {
    void query;
    list?.scrollTo(0, 0);
  });

  const placeOf = ({ session, round, time }: LoggedEntry) =>
    `Session ${session} · ${round ? `Round ${round}` : timeInWords(time)}`;
</script>

{#if reading}
  {const { entries, hasEarlier } = $derived(reading)}
  <div class="row count">
    <p class="help grow" role="status">
      {hasEarlier
        ? `The newest ${grouped(entries.length)} entries`
        : `${plural(entries.length, 'entry', 'entries')} found`}
    </p>
    <button class="button quiet small" onclick={onclear}>Back to the story</button>
  </div>
  <div class="scroll grow" bind:this={list}>
    <ol aria-label="Found">
      {#each entries as entry (entry.id)}
        <li class="row">
          <div class="grow"><LogLine {entry} /></div>
          <button class="button quiet small" title="Read it in its session" onclick={() => onopen(entry)}>
            {placeOf(entry)}
          </button>
        </li>
      {/each}
    </ol>
    {#if entries.length === 0}<p class="empty">
        Nothing in the log matches. Try a shorter word, or fewer filters.
      </p>{/if}
    {#if hasEarlier}<div class="empty">
        <button class="button" onclick={() => (further = { query, pages: pages + 1 })}>Show older ones</button>
      </div>{/if}
  </div>
{/if}

<style>
  .count {
    padding: 0.3rem 0.5rem 0.2rem 1rem;
  }
  li {
    padding: 0.15rem 0.5rem 0.15rem 1rem;
    border-top: 1px solid color-mix(in srgb, var(--line) 50%, transparent);
  }
  li .button {
    justify-content: end;
    min-width: 11.5rem;
    font-weight: 400;
  }
</style>
