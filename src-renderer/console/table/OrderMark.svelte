<!-- What leads a row of the order: its number or card, or else the button that gives it the turn. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import type { Id } from '@shared/base/schemas';
  import { cardInWords, faceOf } from '@shared/model/cards';
  import { characterOf } from '@shared/model/people';
  import { isHandedOn } from '@shared/model/turn-order';
  import { cardOf, initiativeOf, sitsOut } from '@shared/table/order';
  import PlayingCard from '@ui/PlayingCard.svelte';
  import Popover from '@ui/Popover.svelte';
  import OneField from '../forms/OneField.svelte';
  import { session } from '../session.svelte';

  interface Props {
    leader: Id;
    /** The one of those who share the row who may be handed the turn now. */
    taker: Id | undefined;
  }
  const { leader, taker }: Props = $props();

  const kind = $derived(session.live.state.settings.turnOrder);
  const initiative = $derived(sitsOut(session.live.state, leader) ? null : initiativeOf(session.live.state, leader));
  const card = $derived(cardOf(session.live.state, leader));
  const face = $derived(faceOf(card));
</script>

{#if !isHandedOn(kind)}
  <Popover label="Initiative">
    {#snippet trigger()}
      {#if face}<span class="card"><PlayingCard {...face} /></span>{:else}<strong>{initiative ?? '–'}</strong>{/if}
    {/snippet}
    {#snippet children(close)}
      <OneField
        label={kind === 'cards'
          ? 'Initiative: a card such as KS or 10H, or nothing to draw'
          : 'Initiative: a number, dice, or nothing to roll'}
        initial={card === undefined ? `${initiative ?? ''}` : cardInWords(card)}
        submit="Set"
        onsubmit={(dice) => session.run({ type: 'setInitiative', ids: [leader], dice })}
        ondone={close}
      />
    {/snippet}
  </Popover>
{:else if taker}
  {const label = $derived(
    `Give ${characterOf(session.live.state, taker).name} the ${kind === 'none' ? 'spotlight' : 'turn'}`,
  )}
  <button
    class="button icon small"
    aria-label={label}
    title={label}
    onclick={() => session.act({ type: 'stepIn', id: taker })}
  >
    <ArrowRight />
  </button>
{/if}

<style>
  strong {
    padding: 0 0.3rem;
    font-size: 1.15rem;
  }
  .card {
    display: flex;
    font-size: 0.95rem;
  }
</style>
