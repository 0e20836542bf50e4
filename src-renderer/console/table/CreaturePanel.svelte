<!-- A stat block that stays in view, whatever is being asked. -->
<script lang="ts">
  import { statBlockOf } from '@shared/mechanics/describing/stat-block';
  import { defenceOf } from '@shared/mechanics/stats';
  import type { Character } from '@shared/model/character';
  import { poolsOf } from '@shared/table/pools';
  import { steady } from '@ui/reusing';
  import { selection } from '../selection.svelte';
  import { session } from '../session.svelte';
  import DefenceMark from './DefenceMark.svelte';
  import PoolGauge from './PoolGauge.svelte';
  import Prospects from './Prospects.svelte';
  import StatBlock from './StatBlock.svelte';

  interface Props {
    character: Character;
  }
  const { character }: Props = $props();

  const text = $derived(statBlockOf(session, character));
  const summary = $derived(session.system.summary(session, character));
  const defence = $derived(defenceOf(session, character)?.total);
  const pools = $derived.by(steady(() => poolsOf(session, character.id)));
</script>

<section class="panel" aria-label="Stat block of {character.name}">
  <div class="head">
    <div class="row">
      <div class="grow">
        <h2 class="display clip" title={character.name}>{character.name}</h2>
        {#if summary}<p class="help clip">{summary}</p>{/if}
      </div>
      {#if defence !== undefined}<DefenceMark {defence} />{/if}
    </div>
    <div class="row wrap pools">
      {#each pools as pool (pool.key)}<PoolGauge {pool} />{/each}
    </div>
  </div>
  {#if character.id === selection.actor}<Prospects {character} />{/if}
  {#key text}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (so that the keyboard can scroll it) -->
    <div class="scroll grow" tabindex="0"><StatBlock {text} owner={character} /></div>
  {/key}
</section>

<style>
  section {
    flex: 1 1 0;
    min-height: min(13rem, 40%);
    border-top: 3px solid var(--accent);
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
  .pools {
    gap: 0.1rem 0.9rem;
    max-height: 4.6rem;
    margin-top: 0.2rem;
    overflow: hidden auto;
    font-size: 0.87rem;
  }
  .pools > :global(*) {
    width: auto;
  }
  .scroll {
    padding: 0.5rem 0.6rem 0.7rem 0.8rem;
    font-size: 0.95rem;
    line-height: 1.3;
    outline-offset: -2px;
    scrollbar-gutter: stable;
  }
</style>
