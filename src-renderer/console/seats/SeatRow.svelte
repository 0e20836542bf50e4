<script lang="ts">
  import MessageCircle from '@lucide/svelte/icons/message-circle';
  import type { InputOf } from '@shared/contract/contract';
  import type { ListedSeat } from '@shared/contract/seats';
  import { everyone } from '@shared/model/people';
  import Chips from '@ui/Chips.svelte';
  import Choice from '@ui/Choice.svelte';
  import { call } from '../bridge';
  import { notices } from '../notices.svelte';
  import { session } from '../session.svelte';

  interface Props {
    seat: ListedSeat;
    /** Its messages are on show. */
    isOpen: boolean;
    onopen: () => void;
  }
  const { seat, isOpen, onopen }: Props = $props();

  const TRUSTS = [
    { value: 'asks', label: 'Asks for everything' },
    { value: 'usual', label: 'Asks for actions' },
    { value: 'trusted', label: 'Asks only out of turn' },
  ] as const;

  const options = $derived(
    everyone(session.state).flatMap(({ id, name, side }) => (side === 'foe' ? [] : { value: id, label: name })),
  );

  const change = (changes: Omit<InputOf<'changeSeat'>, 'seat'>) =>
    notices.reporting(call('changeSeat', { seat: seat.key, ...changes }));
</script>

<li class={{ open: isOpen }}>
  <div class="row">
    <strong class="display clip">{seat.name}</strong>
    <span class={['grow contact', { on: seat.isConnected }]}>
      {seat.isConnected ? '● Connected' : '○ Not connected'}
    </span>
    <button type="button" class={['button', { primary: seat.unread }]} aria-pressed={isOpen} onclick={onopen}>
      <MessageCircle />{seat.unread ? 'New' : 'Messages'}
    </button>
    <button type="button" class="button quiet" onclick={() => notices.reporting(call('endSeat', seat.key))}>
      End seat
    </button>
  </div>
  <div class="row">
    <div class="grow">
      <Chips
        label="Plays"
        {options}
        chosen={seat.characters}
        onchange={(characters) => change({ characters: [...characters] })}
      />
    </div>
    <Choice label="Trust" options={TRUSTS} value={seat.trust} onchange={(trust) => change({ trust })} />
  </div>
</li>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
    padding: 0.55rem 0.5rem 0.6rem 0.8rem;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
  }
  .open {
    border-color: var(--accent);
  }
  strong {
    font-size: 1.15rem;
  }
  .contact {
    min-width: max-content;
    color: var(--muted);
    font-size: var(--small);
  }
  .on {
    color: var(--good);
  }
  .row :global(select) {
    flex: none;
    width: auto;
  }
</style>
