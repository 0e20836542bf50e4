<script lang="ts">
  import { untrack } from 'svelte';
  import Modal from '@ui/Modal.svelte';
  import { SCREEN_ACTIONS } from '../screen/actions';
  import Conversation from './Conversation.svelte';
  import SeatRow from './SeatRow.svelte';
  import { seats } from './seats.svelte';

  interface Props {
    opensAt?: string;
    onclose: () => void;
  }
  const { opensAt, onclose }: Props = $props();

  const all = $derived(seats.status.seats);
  let picked = $state(untrack(() => opensAt ?? seats.unread[0]?.key));
  const open = $derived(all.find(({ key }) => key === picked) ?? all[0]);
</script>

<Modal title="Seats" width={open ? '64rem' : '32rem'} {onclose}>
  {#if open}
    <div class="columns">
      <ul aria-label="Seats">
        {#each all as seat (seat.key)}<SeatRow
            {seat}
            isOpen={seat === open}
            onopen={() => (picked = seat.key)}
          />{/each}
      </ul>
      {#key open.key}<Conversation seat={open} />{/key}
    </div>
  {:else}
    <p class="empty">Nobody has a seat yet. A player opens the phones’ link and taps “Take a seat”.</p>
  {/if}
  {#snippet footer()}
    <button type="button" class="button" onclick={SCREEN_ACTIONS.phones.run}>Show the QR code</button>
  {/snippet}
</Modal>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 8fr) minmax(0, 5fr);
    align-items: start;
    gap: 1.2rem;
  }
  ul {
    display: grid;
    gap: 0.5rem;
  }
</style>
