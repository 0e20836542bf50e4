<!-- The kinds of step, the common ones first. -->
<script lang="ts">
  import { stepLayout } from '@shared/definition/layout';
  import type { Verb } from '@shared/model/steps';
  import { COMMON_VERBS, lookOf, OFFERED_VERBS } from './verbs';
  import { plainHelp } from './wording';

  interface Props {
    onpick: (verb: Verb) => void;
  }
  const { onpick }: Props = $props();

  let showsAll = $state(false);
  let pointed = $state<Verb>('check');
</script>

<div class="verbs scroll">
  {#each OFFERED_VERBS.slice(0, showsAll ? undefined : COMMON_VERBS) as verb (verb)}
    {const look = lookOf(verb)}
    <button
      type="button"
      class="menu-item"
      style:--colour="var(--{look.colour})"
      onpointerenter={() => (pointed = verb)}
      onfocus={() => (pointed = verb)}
      onclick={() => onpick(verb)}
    >
      <look.icon />{look.title}
    </button>
  {/each}
</div>
<div class="row foot">
  <p class="help grow">{plainHelp(stepLayout(pointed).description)}</p>
  <button type="button" class="button small" aria-expanded={showsAll} onclick={() => (showsAll = !showsAll)}>
    {showsAll ? 'Fewer' : 'More kinds'}
  </button>
</div>

<style>
  .verbs {
    display: grid;
    grid-template-columns: 1fr 1fr;
    width: 23rem;
    max-height: max(8rem, var(--bits-floating-available-height) - 6rem);
  }
  .menu-item {
    padding: 0.4rem 0.45rem;
    white-space: nowrap;
  }
  .menu-item:focus-visible {
    background: var(--accent-wash);
  }
  .menu-item :global(svg) {
    color: var(--colour);
  }
  .foot {
    min-height: 2.9rem;
    padding: 0.4rem 0 0 0.45rem;
    border-top: 1px solid var(--line);
  }
</style>
