<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Plus from '@lucide/svelte/icons/plus';
  import { DEFAULT_SYSTEM, SYSTEMS } from '@shared/games/registry';
  import Choice from '@ui/Choice.svelte';
  import Die from '@ui/Die.svelte';
  import { ACTIONS } from '../actions';
  import { call } from '../bridge';
  import { navigation } from '../navigation.svelte';
  import { notices } from '../notices.svelte';
  import OpenDialog from './OpenDialog.svelte';

  const EMBLEMS = [6, 12, 10, 8, 20, 6, 10, 20];

  let name = $state('');
  let system = $state(DEFAULT_SYSTEM.id);
  const recent = notices.reporting(call('recentCampaigns'));

  async function create(event: SubmitEvent) {
    event.preventDefault();
    const made = await call('newCampaign', { name: name.trim() || 'My campaign', system });
    if (!made.ok) return notices.show({ tone: 'problem', text: made.reason });
    navigation.prepTab = 'party';
    navigation.view = 'prep';
  }
</script>

<main>
  <header>
    <Die sides={20} face={20} marked size="4.6rem" />
    <div>
      <h1 class="display">Spellwarden</h1>
      <p class="muted">
        Turns, timers, dice and magic for the game master. There is no Save, and anything can be undone.
      </p>
    </div>
  </header>

  <form class="panel stack" onsubmit={create}>
    <h2 class="display">Begin a campaign</h2>
    <label class="field">
      <span class="label">Campaign name</span><input bind:value={name} placeholder="My campaign" />
    </label>
    <div class="field">
      <span class="label">Game</span>
      <Choice
        label="Game"
        options={SYSTEMS.map(({ id, name }) => ({ value: id, label: name }))}
        value={system}
        mostChips={9}
        onchange={(id) => (system = id)}
      />
    </div>
    <div class="row"><button class="button primary"><Plus />New campaign</button></div>
  </form>

  <section class="panel stack">
    <div class="row">
      <h2 class="display grow">Carry on</h2>
      <button class="button" onclick={ACTIONS.openCampaign.run}><FolderOpen />Open…</button>
    </div>
    {#await recent then campaigns}
      <div class="scroll recent">
        {#each campaigns ?? [] as { index, name, system, folder } (index)}
          <button class="menu-item" title={folder} onclick={() => notices.reporting(call('openCampaign', { index }))}>
            <strong class="clip grow">{name}</strong><span class="muted">{system}</span>
          </button>
        {:else}
          <p class="muted">
            Campaigns that you open will be listed here. If this is your first time, try a sample below.
          </p>
        {/each}
      </div>
    {/await}
  </section>

  <section class="samples" aria-label="Samples">
    {#each SYSTEMS.filter(({ sample }) => sample) as { id, name, tagline, hue }, at (id)}
      <button
        class="panel sample"
        style:--hue={hue}
        aria-label="Try {name}"
        onclick={() => notices.reporting(call('openSample', { system: id }))}
      >
        <Die sides={EMBLEMS[at] ?? 20} marked size="2.2rem" />
        <strong class="display">Try {name}</strong>
        <span class="muted">{tagline}</span>
      </button>
    {/each}
  </section>
</main>
<OpenDialog />

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 6fr) minmax(0, 5fr);
    align-content: center;
    gap: 1rem;
    min-height: 100vh;
    padding: 1.5rem max(2rem, 50vw - 34rem);
    background: radial-gradient(60rem 28rem at 50% 0, var(--accent-wash), transparent);
  }
  header,
  .samples {
    grid-column: 1 / -1;
  }
  .samples {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(13rem, 20%), 1fr));
    gap: 0.8rem;
  }
  header {
    display: flex;
    align-items: center;
    gap: 1.3rem;
    font-size: 1.1rem;
  }
  h1 {
    font-size: 3.2rem;
    line-height: 1.1;
  }
  .panel {
    padding: 1.2rem;
  }
  .recent {
    display: grid;
    max-height: 11rem;
  }
  .sample {
    --accent: light-dark(oklch(0.45 0.11 var(--hue)), oklch(0.79 0.13 var(--hue)));
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-content: start;
    align-items: center;
    gap: 0.4rem 0.7rem;
    padding: 0.8rem 1rem;
    background: linear-gradient(160deg, color-mix(in srgb, var(--accent) 14%, var(--panel)), var(--panel) 70%);
  }
  .sample:hover {
    border-color: var(--accent);
  }
  .sample strong {
    color: var(--accent);
    font-size: 1.1rem;
    line-height: 1.15;
  }
  .sample .muted {
    grid-column: 1 / -1;
    font-size: 0.93rem;
  }
</style>
