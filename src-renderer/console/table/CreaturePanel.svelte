<!-- A stat block that stays in view, whatever is being asked. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { standIn } from '@shared/library/stand-in';
  import { statBlockOf } from '@shared/mechanics/describing/stat-block';
  import { defenceOf } from '@shared/mechanics/stats';
  import type { Character } from '@shared/model/character';
  import { stillHere } from '@shared/model/people';
  import { HEALTH, poolInWords, poolsOf } from '@shared/table/pools';
  import { steady } from '@ui/reusing';
  import { aiming } from '../prompt/aiming.svelte';
  import { showing } from '../prompt/showing.svelte';
  import { selection } from '../selection.svelte';
  import { session } from '../session.svelte';
  import DefenceMark from './DefenceMark.svelte';
  import { targetsOf } from './moves';
  import PoolButton from './PoolButton.svelte';
  import PoolGauge from './PoolGauge.svelte';
  import Prospects from './Prospects.svelte';
  import StatBlock from './StatBlock.svelte';

  interface Props {
    character: Character;
    /** It takes all the room that is left, and not only what its text needs. */
    fills: boolean;
  }
  const { character, fills }: Props = $props();

  // As it is written, whatever effects are on them, so that no turn has to set it out again.
  const text = $derived.by(() => {
    const game = { system: session.system, state: untrack(() => session.state) };
    const written = character.statBlock ? undefined : standIn(game, { name: character.name, data: character });
    return written ? statBlockOf(written.game, written.character) : character.statBlock;
  });
  const summary = $derived(session.system.summary(session, character));
  const defence = $derived(defenceOf(session, character)?.total);
  const pools = $derived.by(steady(() => poolsOf(session, character.id)));
  const health = $derived(pools.find(({ key }) => key === HEALTH));

  /** The odds take longer than a turn's frame may, so they wait until the one who acts has a target. */
  const target = $derived.by(() => {
    if (character.id !== selection.actor) return undefined;
    const aimedAt = showing.actor === character.id ? aiming.target : undefined;
    return stillHere(session.state, [aimedAt, ...targetsOf(character)])[0];
  });

  let scroller = $state<HTMLElement>();
  let isScrolled = false;
  $effect(() => {
    if (text && isScrolled) scroller?.scrollTo({ top: 0 });
  });
</script>

<section class={['panel', { fills }]} aria-label="Stat block of {character.name}">
  <div class="head">
    <div class="row">
      <div class="grow">
        <h2 class="display clip" title={character.name}>{character.name}</h2>
        {#if summary}<p class="help summary" title={summary}>{summary}</p>{/if}
      </div>
      {#if defence !== undefined}<DefenceMark {defence} />{/if}
      {#if health}<div class="health"><PoolGauge pool={health} /></div>{/if}
    </div>
    <div class="row wrap pools">
      {#each pools.filter((pool) => pool !== health) as pool (pool.key)}
        <PoolButton {pool}><span class="muted">{pool.name}</span> <strong>{poolInWords(pool)}</strong></PoolButton>
      {/each}
    </div>
  </div>
  {#if target}<Prospects {character} {target} />{/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (so that the keyboard can scroll it) -->
  <div class="scroll" tabindex="0" bind:this={scroller} onscroll={() => (isScrolled = scroller?.scrollTop !== 0)}>
    <StatBlock {text} owner={character} />
  </div>
</section>

<style>
  section {
    flex: 0 1 auto;
    border-top: 3px solid var(--accent);
  }
  .fills {
    flex: 1 1 0;
    min-height: min(13rem, 40%);
  }
  .head {
    flex: none;
    padding: 0.45rem 0.8rem 0.4rem;
    border-bottom: 1px solid var(--line);
    background: linear-gradient(var(--accent-wash), var(--panel));
    font-size: 1.35rem;
  }
  h2 {
    font-size: 1em;
    line-height: 1.25;
  }
  .summary {
    max-height: 3lh;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
  .health {
    flex: none;
    margin-left: 0.3rem;
    font-size: 0.95rem;
  }
  .pools {
    gap: 0 0.9rem;
    max-height: 3lh;
    overflow: hidden auto;
    font-size: 0.87rem;
  }
  .pools > :global(*) {
    width: auto;
  }
  .scroll {
    flex: 1 1 auto;
    padding: 0.5rem 0.6rem 0.7rem 0.8rem;
    font-size: 0.95rem;
    line-height: 1.3;
    outline-offset: -2px;
    scrollbar-gutter: stable;
  }
  /* Its size is known, so its text is laid out once and not measured first. */
  .fills .scroll {
    flex-basis: 0;
    contain: strict;
  }
</style>
