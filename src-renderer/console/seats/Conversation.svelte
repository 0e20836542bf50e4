<script lang="ts">
  import type { ListedSeat } from '@shared/contract/seats';
  import { SEAT_LIMITS, type SeatMessage } from '@shared/features/seats/view';
  import { call } from '../bridge';
  import { notices } from '../notices.svelte';

  interface Props {
    seat: ListedSeat;
  }
  const { seat }: Props = $props();

  let messages = $state.raw<SeatMessage[]>([]);
  let text = $state('');
  let list = $state<HTMLElement>();

  const { key, name, written } = $derived(seat);

  $effect(() => {
    if (written > 0) void notices.reporting(call('readMessages', key)).then((read) => (messages = read ?? []));
  });
  $effect(() => {
    if (messages.length > 0) list?.scrollTo(0, list.scrollHeight);
  });

  async function send() {
    const result = await call('sendMessage', { seat: key, text });
    if (result.ok) text = '';
    else notices.show({ tone: 'problem', text: result.reason });
  }
</script>

<section aria-label="Messages with {name}">
  <h3 class="eyebrow">Between you and {name}</h3>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a scrolling region must be reachable by keyboard) -->
  <div class="scroll" tabindex="0" bind:this={list}>
    {#each messages as { isFromGm, text }, at (at)}
      <p class={{ mine: isFromGm }}><span class="unseen">{isFromGm ? 'You' : name}: </span>{text}</p>
    {:else}
      <span class="empty">No other player sees these, and they are not in the log.</span>
    {/each}
  </div>
  <div class="row">
    <input
      class="grow"
      type="text"
      aria-label="Message to {name}"
      placeholder="A private word"
      maxlength={SEAT_LIMITS.message}
      data-focus-first
      bind:value={text}
      onkeydown={({ key }) => key === 'Enter' && text.trim() && send()}
    />
    <button type="button" class="button" disabled={!text.trim()} onclick={send}>Send</button>
  </div>
</section>

<style>
  section {
    position: sticky;
    top: 0;
    display: grid;
    gap: 0.5rem;
  }
  .scroll {
    display: flex;
    flex-direction: column;
    align-items: start;
    gap: 0.4rem;
    height: 18rem;
    padding: 0.6rem;
    border-radius: var(--radius-large);
    background: var(--sunken);
  }
  p {
    max-width: 88%;
    padding: 0.35rem 0.7rem;
    border-radius: var(--radius-large);
    background: var(--raised);
    overflow-wrap: anywhere;
  }
  .mine {
    align-self: end;
    outline: 1px solid var(--accent);
    background: var(--accent-wash);
  }
</style>
