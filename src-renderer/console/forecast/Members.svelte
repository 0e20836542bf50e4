<!-- For each of the party: the chance to drop or die, and what is left at the end. -->
<script lang="ts">
  import type { CharacterFigures, PoolFigures } from '@shared/features/forecast/figures';
  import Meter from '@ui/Meter.svelte';
  import { about, percent } from './wording';

  interface Props {
    characters: CharacterFigures[];
  }
  const { characters }: Props = $props();
</script>

{#snippet pool({ name, left, max }: PoolFigures, tone: 'health' | 'magic')}
  <span class="pool">
    <span class="row">
      <span class="help clip" title={name}>{name}</span>
      <strong>{about(left)}{max === null ? '' : `/${max}`}</strong>
    </span>
    <Meter value={left} {max} {tone} />
  </span>
{/snippet}

<ul>
  {#each characters as { id, name, drops, dies, health, pools } (id)}
    <li>
      <p class="fate">
        <span class="display clip" title={name}>{name}</span>
        <span class="track"><i style:width="{drops * 100}%"></i><b style:width="{dies * 100}%"></b></span>
        <span class="help">drops <strong class={{ drops }}>{percent(drops)}</strong></span>
        <span class="help">dies <strong class={{ dies }}>{percent(dies)}</strong></span>
      </p>
      <p class="pools">
        {#if health}{@render pool(health, 'health')}{/if}
        {#each pools as own, at (at)}{@render pool(own, 'magic')}{/each}
      </p>
    </li>
  {/each}
</ul>

<style>
  li {
    display: grid;
    gap: 0.15rem;
    padding: 0.4rem 0 0.55rem;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  li:first-child {
    padding-top: 0;
  }
  li:last-child {
    padding-bottom: 0.1rem;
  }
  .fate {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr) 5.2rem 4.9rem;
    align-items: center;
    gap: 0.2rem;
    white-space: nowrap;
  }
  .fate .help {
    text-align: end;
  }
  .fate strong {
    font-size: 1rem;
  }
  .drops {
    color: var(--warn);
  }
  .dies {
    color: var(--bad);
  }
  .track {
    display: grid;
    height: 0.5rem;
    border-radius: 1rem;
    background: var(--line);
  }
  .track > * {
    grid-area: 1 / 1;
    border-radius: inherit;
  }
  i {
    background: light-dark(color-mix(in oklch, var(--warn) 70%, white), var(--warn));
  }
  b {
    background: var(--bad);
  }
  .pools {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7.2rem, 1fr));
    gap: 0.2rem 0.7rem;
    font-size: var(--small);
  }
  /* They move several times a second, so sliding would have the console draw without a pause. */
  .pools .pool :global(i) {
    transition: none;
  }
  .pool .row {
    justify-content: space-between;
    gap: 0.2rem;
  }
</style>
