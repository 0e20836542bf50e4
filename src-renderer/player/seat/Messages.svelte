<script lang="ts">
  import Send from '@lucide/svelte/icons/send-horizontal';
  import { SEAT_LIMITS, type SeatMessage } from '@shared/features/seats/view';
  import type { Seat } from './seat.svelte';

  interface Props {
    seat: Seat;
    messages: SeatMessage[];
  }
  const { seat, messages }: Props = $props();

  let text = $state('');
  let isSending = $state(false);
  let list = $state<HTMLElement>();

  $effect(() => {
    if (messages.length > 0) list?.scrollTo(0, list.scrollHeight);
  });

  async function send(event: SubmitEvent) {
    event.preventDefault();
    isSending = true;
    if (await seat.act({ type: 'message', text })) text = '';
    isSending = false;
  }
</script>

<div class="pile scroller" role="log" aria-label="Messages" bind:this={list}>
  <p class="fine intro">Only you and the GM can read these.</p>
  {#each messages as { isFromGm, text }, at (at)}
    <p class={['box', isFromGm ? 'theirs' : 'mine']}><span class="heading">{isFromGm ? 'GM' : 'You'}</span>{text}</p>
  {/each}
</div>
<form class="dock" onsubmit={send}>
  <input
    class="entry"
    aria-label="Message to the GM"
    placeholder="A word to the GM"
    maxlength={SEAT_LIMITS.message}
    autocomplete="off"
    bind:value={text}
  />
  <button class="key" aria-label="Send" disabled={isSending || !text.trim()}><Send /></button>
</form>

<style>
  div.scroller {
    gap: 8px;
  }
  .intro {
    text-align: center;
  }
  .box {
    display: grid;
    justify-self: start;
    max-width: 86%;
    white-space: pre-line;
  }
  p.mine {
    justify-self: end;
    border-color: var(--accent);
    background: var(--accent-wash);
  }
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 8px;
  }
</style>
