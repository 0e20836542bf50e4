<!-- The game that the campaign is played by: its credit, the way to another, and the stats that the GM has added. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { mayBeLeft } from '@shared/definition/adoption';
  import { SYSTEMS } from '@shared/games/registry';
  import { ACTIONS } from '../actions';
  import AddStat from '../forms/AddStat.svelte';
  import { navigation } from '../navigation.svelte';
  import AdoptionDialog from '../rules/AdoptionDialog.svelte';
  import { session } from '../session.svelte';

  const { system } = $derived(session);
  const { game: file, settings } = $derived(session.state);
  const others = $derived(
    SYSTEMS.filter(({ id }) => (id === system.id ? file : mayBeLeft(system))).map(({ id, name }) => ({
      label: name,
      run: () => navigation.open(AdoptionDialog, { title: 'Change the game', game: { shipped: id } }),
    })),
  );

  function offerGames({ currentTarget }: { currentTarget: HTMLElement }) {
    const groups = [others, [{ label: 'From a file…', run: ACTIONS.import.run }]].filter(({ length }) => length > 0);
    navigation.openMenu('Change the game', groups, currentTarget.getBoundingClientRect());
  }
</script>

<div class="stack">
  <div class="row">
    <h2 class="display grow clip">{system.name}</h2>
    <button class="button" aria-haspopup="menu" onclick={offerGames}>Change the game</button>
  </div>
  {#if system.tagline}<p class="muted">{system.tagline}</p>{/if}
  {#if system.credit}<p class="help credit">{system.credit}</p>{/if}
  {#if system.takesStats && settings.stats?.length}
    <ul class="row wrap" aria-label="Your stats">
      {#each settings.stats as name (name)}
        <li>
          <button
            class="chip"
            aria-label="Remove {name}"
            title="Its values stay on the sheets."
            onclick={() => session.act({ type: 'removeStat', name })}
          >
            {name}<X />
          </button>
        </li>
      {/each}
    </ul>
  {/if}
  <AddStat />
</div>

<style>
  .stack {
    gap: 0.5rem;
    margin: 0.6rem 0 1rem;
  }
  h2 {
    color: var(--accent);
    font-size: 1.3rem;
  }
  ul {
    list-style: none;
  }
  .credit {
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
</style>
