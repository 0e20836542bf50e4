<script lang="ts">
  import { untrack } from 'svelte';
  import type { Projection } from '@shared/player-view/view';
  import Avatar from '@ui/Avatar.svelte';
  import Dice from '@ui/Dice.svelte';
  import Meter from '@ui/Meter.svelte';
  import Ring from '@ui/Ring.svelte';

  interface Props {
    subscribe: (listener: (projection: Projection) => void) => void;
  }
  const { subscribe }: Props = $props();

  let view = $state.raw<Projection>(null);
  untrack(() => subscribe((projection) => (view = projection)));

  $effect(() => {
    if (view) document.documentElement.style.setProperty('--hue', `${view.hue}`);
    document.querySelector('[aria-current]')?.scrollIntoView({ block: 'center' });
  });
</script>

{#if view}
  <main>
    <header>
      <h1 class="display clip">{view.round === null ? view.scene || view.campaign : `Round ${view.round}`}</h1>
      <span class="muted">{view.time}</span>
    </header>
    <ol aria-label="Turn order">
      {#each view.order as slot, at (at)}
        <li aria-current={slot.turn === 'active' || undefined} class={slot.turn}>
          {#each slot.members as one, member (member)}
            <div class="combatant">
              <Avatar name={one.name} side={one.side} size="1.7em" />
              <span class="display clip">{one.name}</span>
              <small class="clip muted">{one.effects.map(({ name }) => name).join(', ')}</small>
              {#if one.condition !== 'standing'}<span class="muted">{one.condition}</span>{/if}
              {#if one.health?.as === 'number'}<span>{one.health.text}</span>{/if}
              {#if one.health?.as === 'word'}<span class="muted">{one.health.word}</span>{/if}
              {#if one.health?.as === 'bar'}<Meter value={one.health.share} max={1} tone="health" />{/if}
            </div>
          {/each}
        </li>
      {/each}
    </ol>
    <aside>
      {#if view.roll}
        <p>{view.roll.label}<br /><Dice dice={view.roll.dice} size="2.4em" most={8} /> = {view.roll.total}</p>
      {/if}
      {#each view.pools as pool, at (at)}<p class="combatant">
          {pool.name}
          {pool.value}
          <Meter {...pool} tone="accent" />
        </p>{/each}
      {#each view.timers as timer, at (at)}
        <p class="combatant">
          <Ring share={timer.share} /><span class="clip">{timer.name}</span> <small>{timer.left}</small>
        </p>
      {/each}
    </aside>
  </main>
{/if}

<style>
  main {
    display: grid;
    grid-template: auto minmax(0, 1fr) / 3fr 2fr;
    gap: 0.6em 1.4em;
    height: 100vh;
    padding: 1em;
    font-size: 3.8vmin;
  }
  header,
  .combatant {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }
  header {
    grid-column: 1 / -1;
    justify-content: space-between;
  }
  ol,
  aside {
    display: grid;
    align-content: start;
    gap: 0.3em;
    overflow: hidden;
  }
  li {
    min-width: 0;
    padding: 0.2em 0.5em;
    border-radius: 0.4em;
    list-style: none;
  }
  .active {
    background: var(--accent-wash);
    box-shadow: inset 0.2em 0 var(--accent);
  }
  small {
    flex: 1;
  }
</style>
