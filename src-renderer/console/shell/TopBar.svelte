<script lang="ts">
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import Menu from '@ui/Menu.svelte';
  import { asMenuItem, tooltip } from '../action';
  import { ACTIONS } from '../actions';
  import ForecastButton from '../forecast/ForecastButton.svelte';
  import { looking } from '../look/looking.svelte';
  import { navigation } from '../navigation.svelte';
  import UnsavedMark from '../safekeeping/UnsavedMark.svelte';
  import ScreenControls from '../screen/ScreenControls.svelte';
  import { session } from '../session.svelte';
  import Clock from './Clock.svelte';

  const TABS = [
    ['table', 'Table', ACTIONS.showTable],
    ['prep', 'Prep', ACTIONS.showPrep],
    ['chronicle', 'Chronicle', ACTIONS.showChronicle],
    ['notebook', 'Notebook', ACTIONS.showNotebook],
  ] as const;

  const { look } = ACTIONS;
  const undoable = $derived(session.snapshot?.undoable);
  const round = $derived(session.live.state.world.encounter?.round);

  const menu = () =>
    [
      [ACTIONS.closeCampaign, ACTIONS.openCampaign, ACTIONS.saveCopy, ACTIONS.saveCleanCopy, ACTIONS.backups],
      [ACTIONS.startSession, ACTIONS.endSession],
      [ACTIONS.import, ACTIONS.exportLog, ACTIONS.exportPlayersLog],
      [ACTIONS.settings, ACTIONS.theme, ACTIONS.guide, ACTIONS.help, ACTIONS.about],
    ].map((group) => group.map(asMenuItem));
</script>

<header class="row">
  <div class="campaign">
    <h1 class="display clip">{session.live.state.settings.name}</h1>
    <p class="help clip">{session.system.name} · Session {session.live.state.session}</p>
  </div>
  <nav class="row" aria-label="Views">
    {#each TABS as [view, label, action] (view)}
      <button aria-current={navigation.view === view ? 'page' : undefined} title={tooltip(action)} onclick={action.run}>
        {label}
      </button>
    {/each}
  </nav>
  <Clock />
  {#if round}<strong class="display round">Round {round}</strong>{/if}

  <span class="grow"></span>
  <button
    class="button quiet undo"
    data-repeats
    disabled={!undoable?.undo}
    title={tooltip(ACTIONS.undo)}
    onclick={ACTIONS.undo.run}
  >
    <Undo /><span class="clip">{undoable?.undo ? `Undo: ${undoable.undo}` : 'Undo'}</span>
  </button>
  <button
    class="button quiet icon"
    disabled={!undoable?.redo}
    data-repeats
    aria-label="Redo"
    title={undoable?.redo && `Redo: ${undoable.redo}`}
    onclick={ACTIONS.redo.run}
  >
    <Redo />
  </button>
  <button
    class="button quiet icon"
    aria-label="Look up"
    aria-pressed={looking.isOpen}
    title={tooltip(look)}
    onclick={look.run}
  >
    <look.icon />
  </button>
  <ForecastButton />
  <UnsavedMark />
  <ScreenControls />
  <Menu label="Campaign menu" items={menu} />
</header>

<style>
  header {
    contain: content;
    height: 3.5rem;
    padding-left: 0.4rem;
  }
  .campaign {
    min-width: 5rem;
    max-width: 14rem;
    line-height: 1.3;
  }
  h1 {
    font-size: 1.15rem;
  }
  nav {
    flex: none;
    gap: 0;
    margin: 0 0.8rem;
    padding: 2px;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--panel);
  }
  nav button {
    padding: 0.25rem 0.75rem;
    border-radius: 0.58rem;
    color: var(--muted);
    font-weight: 600;
  }
  nav [aria-current] {
    background: var(--accent-wash);
    color: var(--accent);
  }
  .round {
    margin-left: 0.4rem;
    color: var(--accent);
    font-size: 1.45rem;
    white-space: nowrap;
  }
  .undo {
    flex: 0 1 auto;
    min-width: 2.4rem;
    max-width: 19rem;
  }
  @media (width < 1100px) {
    .campaign {
      min-width: 0;
      max-width: 8rem;
    }
    nav {
      margin: 0;
    }
    nav button {
      padding-inline: 0.5rem;
    }
    .round {
      margin: 0;
      font-size: 1.15rem;
    }
  }
</style>
