<!-- What the players have asked for and written. It only ever appears: it takes no focus, and covers nothing. -->
<script lang="ts">
  import MessageCircle from '@lucide/svelte/icons/message-circle';
  import { tooltip } from '../action';
  import { isTyping } from '../keys';
  import { openSeats, SEAT_ACTIONS } from './actions';
  import RequestRow from './RequestRow.svelte';
  import { seats } from './seats.svelte';

  let focused = $state<Element | null>(null);

  /** In a field, Y is a letter. Escape leaves the command bar. */
  const keys = $derived.by(() => {
    if (focused?.closest('select')) return '';
    if (!isTyping(focused)) return 'Y';
    return focused.role === 'combobox' ? 'Esc, Y' : '';
  });
</script>

<svelte:document bind:activeElement={focused} />

{#if seats.requests.length + seats.unread.length > 0}
  <section class="panel" aria-label="From the players">
    <header>
      <h2 class="eyebrow">From the players</h2>
      <button class="button quiet small" title={tooltip(SEAT_ACTIONS.seats)} onclick={SEAT_ACTIONS.seats.run}>
        Seats
      </button>
    </header>
    <div class="scroll">
      <ul aria-label="Requests" aria-live="polite">
        {#each seats.requests as request, at (request.key)}<RequestRow {request} {keys} isOldest={at === 0} />{/each}
      </ul>
      {#each seats.unread as { key, name, unread } (key)}
        <button class="message" title="Read and answer" onclick={() => openSeats(key)}>
          <MessageCircle /> <strong>{name}</strong>
          {unread}
        </button>
      {/each}
    </div>
  </section>
{/if}

<style>
  section {
    flex: none;
    max-height: 45%;
    border-color: var(--accent);
    background: linear-gradient(var(--accent-wash), var(--panel) 5rem);
  }
  .scroll {
    padding: 0 0.8rem 0.3rem;
  }
  .message {
    display: block;
    width: 100%;
    max-height: calc(2lh + 0.4rem);
    margin-bottom: 0.3rem;
    padding: 0.4rem 0 0;
    overflow: hidden;
    border-top: 1px solid var(--line);
    text-align: left;
    overflow-wrap: anywhere;
  }
  .message :global(svg) {
    color: var(--accent);
    vertical-align: -0.15em;
  }
</style>
