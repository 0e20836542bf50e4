<script lang="ts">
  import LibraryPage from '../library/LibraryPage.svelte';
  import { navigation } from '../navigation.svelte';
  import PartyGrid from './PartyGrid.svelte';
  import SettingsPage from './SettingsPage.svelte';

  const SHELVES = [
    { kind: 'creature', label: 'Creatures' },
    { kind: 'encounter', label: 'Encounters' },
    { kind: 'spell', label: 'Spells' },
    { kind: 'condition', label: 'Conditions' },
  ] as const;

  const tabs = [
    { kind: 'party', label: 'Party' },
    ...SHELVES,
    { kind: 'forecast', label: 'Forecast' },
    { kind: 'settings', label: 'House rules' },
    { kind: 'workshop', label: 'Workshop' },
  ];
  const shelf = $derived(SHELVES.find(({ kind }) => kind === navigation.prepTab));
</script>

<div class="prep">
  <nav class="panel" aria-label="Prep">
    {#each tabs as { kind, label } (kind)}
      <button
        class="menu-item display"
        aria-current={navigation.prepTab === kind ? 'page' : undefined}
        onclick={() => (navigation.prepTab = kind)}
      >
        {label}
      </button>
    {/each}
  </nav>
  {#if shelf}
    {#key shelf}<LibraryPage kind={shelf.kind} />{/key}
  {:else if navigation.prepTab === 'settings'}
    <SettingsPage />
  {:else if navigation.prepTab === 'forecast'}
    {#await import('../forecast/ForecastPage.svelte') then { default: ForecastPage }}<ForecastPage />{/await}
  {:else if navigation.prepTab === 'workshop'}
    {#await import('../workshop/Workshop.svelte') then { default: Workshop }}<Workshop />{/await}
  {:else}
    <PartyGrid />
  {/if}
</div>

<style>
  .prep {
    display: grid;
    grid-template: minmax(0, 1fr) / clamp(8.8rem, 12vw, 10.5rem) minmax(0, 1fr);
    gap: var(--gap);
  }
  nav {
    gap: 0.15rem;
    padding: 0.45rem;
  }
  button {
    padding-block: 0.5rem;
    font-size: 1.08rem;
  }
  [aria-current] {
    background: var(--accent-wash);
    color: var(--accent);
  }
</style>
