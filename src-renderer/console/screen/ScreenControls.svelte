<script lang="ts">
  import Unplug from '@lucide/svelte/icons/unplug';
  import { tooltip, type Action } from '../action';
  import { navigation } from '../navigation.svelte';
  import { openSeats, SEAT_ACTIONS } from '../seats/actions';
  import { seats } from '../seats/seats.svelte';
  import { session } from '../session.svelte';
  import { SCREEN_ACTIONS } from './actions';
  import { playersScreen } from './screen.svelte';

  const { project, blank, freeze, takeDown, showResult, setUpScreen } = SCREEN_ACTIONS;
  const { isProjecting, isUnplugged, isBlank, isFrozen, heldResults, phones } = $derived(playersScreen.status);
  const { message, picture, hasRecap } = $derived(playersScreen.status);
  const hasBackdrop = $derived(session.state.world.encounter ? hasRecap : !!(message || picture));
</script>

{#snippet control(action: Action, isOn?: boolean, whenOn = '')}
  <button
    class={['button', { icon: !(isOn && whenOn) }]}
    aria-pressed={isOn}
    aria-label={action.label}
    title={tooltip(action)}
    onclick={action.run}
  >
    <action.icon />{isOn ? whenOn : ''}
  </button>
{/snippet}

{#if heldResults > 0}
  <button class="button primary" title={tooltip(showResult)} onclick={showResult.run}>
    <showResult.icon />Show result{heldResults > 1 ? ` 1 of ${heldResults}` : ''}<kbd>{showResult.keys}</kbd>
  </button>
{/if}
<button class="button" aria-pressed={isProjecting} title={tooltip(project)} onclick={project.run}>
  {#if isUnplugged}<Unplug />Unplugged{:else}<project.icon />{isProjecting ? 'Projecting' : 'Project'}{/if}
</button>
{#if isProjecting || phones.isOn || isBlank || isFrozen}
  {#if hasBackdrop}{@render control(takeDown, true, 'Take down')}{/if}
  {@render control(blank, isBlank, 'Blank')}
  {@render control(freeze, isFrozen, 'Frozen')}
{/if}
{#if phones.isOn}
  {const waiting = $derived(seats.requests.length + seats.unread.length)}
  <button
    class={['button', waiting > 0 ? 'primary' : 'icon']}
    aria-label={SEAT_ACTIONS.seats.label}
    title={tooltip(SEAT_ACTIONS.seats)}
    onclick={() => (waiting > 0 && navigation.view !== 'table' ? (navigation.view = 'table') : openSeats())}
  >
    <SEAT_ACTIONS.seats.icon />{waiting || ''}
  </button>
{/if}
{@render control(setUpScreen)}
