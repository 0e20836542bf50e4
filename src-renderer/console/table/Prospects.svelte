<!-- The actor's attacks, each with its digit and what it is likely to do, before anything is rolled. -->
<script lang="ts">
  import { fractionInWords, percent, toNumber } from '@shared/dice/fraction';
  import { prospectOf, type Prospect } from '@shared/mechanics/moves';
  import type { Character } from '@shared/model/character';
  import { aiming } from '../prompt/aiming.svelte';
  import { session } from '../session.svelte';
  import { inTheOpen, make, movesFor } from './moves';

  interface Props {
    character: Character;
    target: Character;
  }
  const { character, target }: Props = $props();

  const MOST = 6;
  /** The odds wait until the keys have paused, and then each is worked out in a task of its own. */
  const PAUSE_MS = 40;

  let known = $state.raw<{ about: string; prospects: Prospect[] }>();

  const moves = $derived.by(() => {
    const open = inTheOpen(movesFor(character));
    const end = open.findIndex(({ kind, design }) => kind !== 'attack' && !design);
    return open.slice(0, Math.min(end < 0 ? MOST : end, MOST));
  });
  const about = $derived(`${character.id} ${target.id} ${moves.map(({ name }) => name).join()}`);
  const prospects = $derived(known?.about === about ? known.prospects : []);

  $effect(() => {
    const game = { state: session.state, system: session.system };
    const [actor, aim, all, key] = [character, target, moves, about];
    const found: Prospect[] = [];
    let timer = setTimeout(function next() {
      const move = all[found.length];
      if (!move) return void (known = { about: key, prospects: found });
      const isHostile = !move.design || (move.design.targets && (move.design.aim ?? 'foe') === 'foe');
      found.push(isHostile ? prospectOf(game, actor, move, aim) : {});
      timer = setTimeout(next);
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if moves.length > 0}
  <table aria-label="Actions against {target.name}">
    <thead class="eyebrow">
      <tr>
        <th class="clip">At {target.name}</th>
        <th>Lands</th><th>Damage</th><th>Drops</th>
      </tr>
    </thead>
    <tbody>
      {#each moves as move, at (at)}
        {const { lands, damage, drops } = $derived(prospects[at] ?? {})}
        <tr class={{ muted: move.unavailable }}>
          <th scope="row">
            <button
              class={['row', { lent: aiming.pick }]}
              data-key={at + 1}
              title={move.unavailable ?? move.hint}
              onclick={() => make(character, move)}
            >
              <span class="clip">{move.label}</span>{#if move.unavailable}<span class="badge">Spent</span>{/if}
            </button>
          </th>
          <td title={lands && `${lands.label}: exactly ${fractionInWords(lands.chance)}`}>
            {lands && percent(lands.chance)}
          </td>
          <td title={damage && `On average, misses included: exactly ${fractionInWords(damage)}`}>
            {damage && toNumber(damage).toFixed(1)}
          </td>
          <td class={{ muted: drops?.numerator === 0n }} title={drops && `Exactly ${fractionInWords(drops)}`}>
            {drops && percent(drops)}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  table {
    flex: none;
    width: 100%;
    padding: 0.3rem 0.8rem;
    border-spacing: 0;
    border-bottom: 1px solid var(--line);
    background: var(--sunken);
    table-layout: fixed;
  }
  th,
  td {
    padding: 0;
    text-align: end;
  }
  thead th {
    width: 4.3rem;
    letter-spacing: 0.04em;
  }
  thead th:first-child {
    width: auto;
    text-align: start;
  }
  button {
    width: 100%;
    height: 1.55rem;
    font-weight: 600;
  }
  button:hover {
    color: var(--accent);
  }
  .lent::before {
    visibility: hidden;
  }
</style>
