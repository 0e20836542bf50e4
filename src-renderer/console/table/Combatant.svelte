<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Skull from '@lucide/svelte/icons/skull';
  import { attempt } from '@shared/base/refusal';
  import type { Id } from '@shared/base/schemas';
  import { capitalized, splitNumber } from '@shared/base/words';
  import VenetianMask from '@lucide/svelte/icons/venetian-mask';
  import { defenceOf } from '@shared/mechanics/stats';
  import { bodyOf, characterOf, isHazard, isHidden } from '@shared/model/people';
  import { defeatedAs } from '@shared/table/defeat';
  import { effectsOn } from '@shared/table/modifiers';
  import { HEALTH, poolInWords, poolsOf } from '@shared/table/pools';
  import Meter from '@ui/Meter.svelte';
  import { steady } from '@ui/reusing';
  import Portrait from '../screen/Portrait.svelte';
  import { selection } from '../selection.svelte';
  import { session } from '../session.svelte';
  import { openCharacterMenu } from './character-menu';
  import DefenceMark from './DefenceMark.svelte';
  import EffectChip from './EffectChip.svelte';
  import PoolButton from './PoolButton.svelte';
  import { talliesOf } from './tallies';

  interface Props {
    id: Id;
    /** On one line, as in a group. */
    isCompact: boolean;
  }
  const { id, isCompact }: Props = $props();

  const character = $derived(characterOf(session.live.state, id));
  const body = $derived(bodyOf(session.live.state, id));
  const place = $derived(session.live.state.world.encounter?.places[id]);
  const pools = $derived.by(steady(() => poolsOf(session.live, id)));
  const health = $derived(pools.find(({ key }) => key === HEALTH));
  const magic = $derived(pools.find(({ key, style, max }) => key !== HEALTH && style === 'bar' && max !== null));
  /** Whoever has no health is measured by something else, such as the progress made against them. */
  const main = $derived(health ?? pools.find(({ max }) => max !== null));
  const effects = $derived.by(steady(() => effectsOn(session.live.state, id)));
  const defence = $derived.by(() => {
    const found = attempt(() => (isHazard(character) ? null : defenceOf(session.live, character)));
    return found.ok ? found.value?.total : undefined;
  });
  const isSelected = $derived(selection.ids.includes(id));
  const isWaiting = $derived(place?.holding || place?.arrivedLate);
  /** A long name gives way, but never the number that tells it from its kin. */
  const stem = $derived(splitNumber(character.name).kind);
  const number = $derived(character.name.slice(stem.length));
  const fate = $derived(capitalized(defeatedAs(session.system, character)));
  const isDown = $derived(
    !body.defeated && health?.max !== null && health?.value === 0 && !session.system.standsAtZero,
  );
  const tallies = $derived(isDown ? talliesOf(session, id) : []);

  function select(event: MouseEvent) {
    if (!(event.target as Element).closest('button:not(.who)')) selection.click(id, event);
  }

  function offerMenu(event: MouseEvent) {
    event.preventDefault();
    if (!isSelected) selection.set([id]);
    openCharacterMenu(character, new DOMRect(event.clientX, event.clientY));
  }
</script>

<!-- The whole row selects. The keyboard has the name's own button, whose click arrives here too. -->
<div
  role="presentation"
  class={['combatant', { selected: isSelected, defeated: body.defeated, compact: isCompact }]}
  onclick={select}
  oncontextmenu={offerMenu}
>
  <div class="row">
    <button class="who row grow" aria-pressed={isSelected} title={character.name}>
      <span class="row if-room"><Portrait {character} size={isCompact ? '1.6rem' : '2.3rem'} /></span>
      <span class="display grow name">
        <span class="clip" style:max-width="calc(100% - {number.length}ch)">{stem}</span>{number}
      </span>
    </button>
    {#if body.defeated}
      <span class="row muted fallen" title={fate}><Skull /><span class="unseen">{fate}</span></span>
    {:else if defence !== undefined}<DefenceMark {defence} />{/if}
    {#if main}
      <div class="pools">
        <PoolButton pool={main}>
          <span class="numbers">
            {#if !health}<span class="clip measure">{main.name}</span>{/if}
            {#if main.max === null && main.value === 0}<span class="help">Unhurt</span>{:else}{poolInWords(main)}{/if}
            {#if body.temporaryHealth > 0}<span class="temporary" title="Temporary">+{body.temporaryHealth}</span>{/if}
          </span>
          <span class="meters">
            {#if health}<Meter {...health} tone="health" />{:else}<Meter {...main} />{/if}
            {#if magic && magic.key !== main.key && !isCompact}<Meter {...magic} />{/if}
          </span>
        </PoolButton>
      </div>
    {/if}
  </div>
  {#if isHidden(character) || character.alias || isDown || isWaiting || effects.length > 0}
    <div class="row wrap effects">
      {#if isHidden(character)}<span class="badge warn"><EyeOff />Hidden</span>{/if}
      {#if character.alias}
        <span class="badge warn alias" title="The players know them as {character.alias}">
          <VenetianMask /><span class="clip">{character.alias}</span>
        </span>
      {/if}
      {#if isDown}<span class="badge bad">Down</span>{/if}
      {#if isWaiting}
        <button class="button small" onclick={() => session.act({ type: 'stepIn', id })}>
          {place?.holding ? 'Holding: step in' : 'Act now'}
        </button>
      {/if}
      {#each effects as effect (effect.id)}<EffectChip {effect} />{/each}
      {#each tallies as pool (pool.key)}
        <span class="tally">
          <PoolButton {pool}><span class="muted">{pool.name}</span> <strong>{poolInWords(pool)}</strong></PoolButton>
        </span>
      {/each}
    </div>
  {/if}
</div>

<style>
  .combatant {
    cursor: pointer;
    padding: 0.3rem 0.45rem 0.3rem 0.35rem;
    border-radius: var(--radius);
  }
  .compact {
    padding-block: 0.1rem;
  }
  .combatant:hover {
    background: color-mix(in srgb, var(--text) 5%, transparent);
  }
  .combatant.selected {
    background: color-mix(in srgb, var(--text) 9%, transparent);
    box-shadow: inset 0 0 0 1px var(--line-strong);
  }
  .who {
    gap: 0.5rem;
    font-size: 1.08rem;
  }
  .name {
    white-space: nowrap;
  }
  .name .clip {
    display: inline-block;
    vertical-align: bottom;
    text-decoration: inherit;
  }
  .defeated .display {
    color: var(--muted);
    text-decoration: line-through;
  }
  .fallen {
    position: relative;
    flex: none;
    padding-inline: 0.2rem;
  }
  .pools {
    flex: none;
    min-width: 4.2rem;
  }
  .numbers {
    display: block;
    font-weight: 700;
    line-height: 1.2;
    text-align: end;
  }
  .alias {
    max-width: 100%;
  }
  .measure {
    display: inline-block;
    max-width: 5rem;
    font-size: 0.85rem;
    font-weight: 400;
    vertical-align: bottom;
  }
  .tally {
    font-size: 0.85rem;
  }
  .temporary {
    color: var(--magic);
  }
  .meters {
    display: grid;
    gap: 2px;
    font-size: 0.8rem;
  }
  .effects {
    gap: 0.2rem;
    margin: -0.15rem 0 0 2.8rem;
  }
  /* A second bar reaches lower. */
  .row:has(.meters > :global(:nth-child(2))) + .effects {
    margin-top: 0.15rem;
  }
  .compact .effects {
    margin: 0 0 0.15rem 2.1rem;
  }
  @media (width < 1100px) {
    .combatant .effects {
      margin: 0.1rem 0 0;
    }
    .pools {
      min-width: 3.2rem;
    }
  }
</style>
