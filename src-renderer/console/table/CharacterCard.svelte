<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { defenceOf, reductionOf } from '@shared/mechanics/stats';
  import { publicName } from '@shared/model/line';
  import { isHazard, stillHere } from '@shared/model/people';
  import { effectsOn } from '@shared/table/modifiers';
  import { poolsOf } from '@shared/table/pools';
  import LongText from '@ui/LongText.svelte';
  import Menu from '@ui/Menu.svelte';
  import { tooltip } from '../action';
  import { ACTIONS } from '../actions';
  import Figure from '../forms/Figure.svelte';
  import { cardFor } from '../games/registry';
  import { session } from '../session.svelte';
  import Portrait from '../screen/Portrait.svelte';
  import { selection } from '../selection.svelte';
  import BetweenFights from './BetweenFights.svelte';
  import CardActions from './CardActions.svelte';
  import { characterMenu } from './character-menu';
  import EffectRow from './EffectRow.svelte';
  import PoolGauge from './PoolGauge.svelte';

  const SIDES = { party: 'Party', ally: 'Ally', foe: 'Foe' };

  const character = $derived(stillHere(session.state, [selection.focus])[0]);
  const SystemCard = $derived(cardFor(session.system.id));

  const subtitle = $derived.by(() => {
    if (!character) return '';
    const seenAs = publicName(character);
    const secrecy =
      seenAs === null
        ? `Hidden${character.revealsOnTurn ? ' until its turn' : ''}`
        : seenAs !== character.name && `The players see “${seenAs}”`;
    const others = selection.ids.length > 1 && `${selection.ids.length} selected`;
    const what = isHazard(character)
      ? ['Lair or hazard']
      : [SIDES[character.side], session.system.summary(session, character)];
    return [...what, secrecy, others].filter(Boolean).join(' · ');
  });

  const figures = $derived.by(() => {
    if (!character || isHazard(character)) return [];
    const reduction = reductionOf(session, character);
    return [
      defenceOf(session, character) ?? [],
      reduction.total === 0 ? [] : reduction,
      session.system.figures(session, character),
    ].flat();
  });
</script>

<section class="panel card" aria-label="Character">
  {#if character}
    <div class="row head">
      <Portrait {character} size="3rem" />
      <div class="grow">
        <h2 class="display clip">{character.name}</h2>
        <p class="help clip" title={subtitle}>{subtitle}</p>
      </div>
      <button class="button quiet" title={tooltip(ACTIONS.sheet)} onclick={ACTIONS.sheet.run}><Pencil />Sheet</button>
      <Menu label="More for {character.name}" items={() => characterMenu(character)} />
    </div>

    <div class="scroll stack body">
      {#if isHazard(character)}
        <div class="row wrap">
          <button class="button" title={tooltip(ACTIONS.effect)} onclick={ACTIONS.effect.run}>
            <ACTIONS.effect.icon />Effect
          </button>
          <p class="help">Select those whom it strikes, to damage them or put an effect on them.</p>
        </div>
      {:else}
        <div class="row wrap vitals">
          {#each poolsOf(session, character.id) as pool (pool.key)}<div class="gauge"><PoolGauge {pool} /></div>{/each}
          <div class="row wrap">
            {#each figures as breakdown (breakdown.label)}<Figure {breakdown} />{/each}
          </div>
        </div>
        <CardActions {character} isActor={character.id === selection.actor} />
        {#if SystemCard}<SystemCard {character} />{/if}
      {/if}
      {#each effectsOn(session.state, character.id) as effect, at (at)}<EffectRow {effect} isDetailed />{/each}
      {#if character.notes}<p class="muted notes"><LongText text={character.notes} /></p>{/if}
    </div>
  {:else if !session.state.world.encounter}
    <BetweenFights />
  {:else}
    <p class="empty">Select someone on the left, by a click or with ↑ and ↓, to act as them or on them.</p>
  {/if}
</section>

<style>
  .card {
    flex: 0 1 auto;
    min-height: 5rem;
    max-height: 62%;
  }
  .head {
    gap: var(--gap);
    padding: 0.7rem 0.5rem 0.3rem 0.9rem;
  }
  h2 {
    font-size: 1.6rem;
    line-height: 1.25;
  }
  .body {
    gap: 0.55rem;
    padding: 0.3rem 0.9rem 0.8rem;
  }
  .vitals {
    gap: 0.4rem 1.1rem;
  }
  .gauge {
    min-width: 6.4rem;
    max-width: 14rem;
  }
  .notes {
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
</style>
