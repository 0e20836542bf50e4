<!-- How it is decided who acts when. -->
<script lang="ts">
  import ListOrdered from '@lucide/svelte/icons/list-ordered';
  import { isHandedOn, TURN_ORDER_NAMES, turnOrder, type TurnOrder } from '@shared/model/turn-order';
  import { SIDE_DIE } from '@shared/table/sides';
  import Popover from '@ui/Popover.svelte';
  import { session } from '../session.svelte';

  const HINTS: Record<TurnOrder, string> = {
    rolled: 'One order for the whole fight.',
    rerolled: 'Everyone rolls again as each round opens.',
    sides: `One ${SIDE_DIE} for the party, and one for the foes.`,
    cards: 'A card each, dealt every round.',
    picked: 'Everyone acts once a round, in any order.',
    none: 'You see who has waited longest.',
  };

  const { settings } = $derived(session.live.state);
  const change = (changes: { turnOrder: TurnOrder } | { lowestFirst: boolean }) =>
    session.act({ type: 'changeSettings', changes });
</script>

<Popover label="Kind of order" class="button quiet icon small">
  {#snippet trigger()}<ListOrdered /><span class="unseen">Kind of order</span>{/snippet}
  <div role="radiogroup" aria-label="Kind of order">
    {#each turnOrder.options as kind (kind)}
      <label class="row">
        <input
          type="radio"
          name="order"
          checked={settings.turnOrder === kind}
          onchange={() => change({ turnOrder: kind })}
        />
        <span><strong>{TURN_ORDER_NAMES[kind]}</strong><span class="help">{HINTS[kind]}</span></span>
      </label>
    {/each}
  </div>
  {#if !isHandedOn(settings.turnOrder)}
    <label class="row direction">
      <input
        type="checkbox"
        checked={settings.lowestFirst}
        onchange={(event) => change({ lowestFirst: event.currentTarget.checked })}
      />
      The lowest goes first
    </label>
  {/if}
</Popover>

<style>
  label {
    gap: 0.6rem;
    padding: 0.3rem 0.5rem;
    cursor: pointer;
  }
  div label {
    border-radius: var(--radius);
  }
  div label:has(:checked) {
    background: var(--accent-wash);
  }
  .help {
    display: block;
  }
  .direction {
    padding-top: 0.6rem;
    border-top: 1px solid var(--line);
  }
</style>
