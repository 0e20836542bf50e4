<!-- One session, oldest first. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { Virtualizer, type VirtualizerHandle } from 'virtua/svelte';
  import { session } from '../session.svelte';
  import LogLine from '../table/LogLine.svelte';
  import { readBack, type Reading } from './read-back';

  interface Props {
    number: number;
    /** The entry to open at. */
    at?: number;
  }
  const { number, at }: Props = $props();

  const PAGE = 1000;
  /** More than a long evening, so that nearly every session is there from its first line. */
  const PAGES_AT_ONCE = 3;

  let pages = $state(PAGES_AT_ONCE);
  let reading = $state.raw<Reading>();
  let virtualizer = $state<VirtualizerHandle>();
  const entries = $derived(reading?.entries.toReversed() ?? []);

  $effect(() => {
    void session.logVersion;
    let isStale = false;
    void readBack({ session: number, limit: PAGE }, pages, at).then((read) => (isStale ? undefined : show(read)));
    return () => (isStale = true);
  });

  /** Opens at the entry, or at the end of a running session. Then it follows new lines, and keeps its place above old ones. */
  async function show(read: Reading) {
    const [first, last] = [entries[0], entries.at(-1)];
    reading = read;
    await tick();
    const goTo = (id: number | undefined, align: 'start' | 'center' | 'end') =>
      virtualizer?.scrollToIndex(
        entries.findIndex((entry) => entry.id === id),
        { align },
      );
    const newest = read.entries[0]?.id ?? 0;
    if (!first && at) goTo(at, 'center');
    else if (newest > (last?.id ?? 0) && number === session.state.session) goTo(newest, 'end');
    else if (first && (entries[0]?.id ?? 0) < first.id) goTo(first.id, 'start');
  }
</script>

{#if reading?.hasEarlier}
  <button class="button quiet small" onclick={() => (pages = Math.ceil(entries.length / PAGE) + PAGES_AT_ONCE)}>
    Read further back
  </button>
{/if}
{#if entries.length > 0}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a scrolling region must be reachable by keyboard) -->
  <div class="scroll grow" role="log" aria-label="Session {number}" aria-live="off" tabindex="0">
    <Virtualizer data={entries} getKey={(entry) => entry.id} bind:this={virtualizer}>
      {#snippet children(entry)}
        {const isHeading = $derived(['session', 'scene', 'encounter', 'round', 'turn'].includes(entry.kind))}
        <div class={['entry', { sought: entry.id === at, inset: !isHeading }]}><LogLine {entry} /></div>
      {/snippet}
    </Virtualizer>
  </div>
{:else if reading}
  <p class="empty">Whatever happens at the table is written here. Press L to begin with a note.</p>
{/if}

<style>
  [role='log'] {
    outline-offset: -2px;
  }
  .scroll {
    margin: 0.3rem 0;
    overflow-anchor: none;
  }
  .entry {
    display: flow-root;
    padding: 0 1rem;
  }
  .inset {
    padding-left: 2.2rem;
  }
  .sought {
    background: var(--accent-wash);
    box-shadow: inset 3px 0 var(--accent);
  }
</style>
