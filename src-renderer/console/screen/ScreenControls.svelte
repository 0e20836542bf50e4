<script lang="ts">
  import { tooltip } from '../action';
  import { SCREEN_ACTIONS } from './actions';
  import { playersScreen } from './screen.svelte';

  const { project, blank, freeze } = SCREEN_ACTIONS;
  const { isProjecting, isBlank, isFrozen } = $derived(playersScreen.status);
</script>

<button class="button" aria-pressed={isProjecting} title={tooltip(project)} onclick={project.run}>
  <project.icon />{isProjecting ? 'Projecting' : 'Project'}
</button>
{#if isProjecting || isBlank || isFrozen}
  <button
    class={['button', { icon: !isBlank }]}
    aria-pressed={isBlank}
    aria-label={blank.label}
    title={tooltip(blank)}
    onclick={blank.run}
  >
    <blank.icon />{isBlank ? 'Blank' : ''}
  </button>
  <button
    class={['button', { icon: !isFrozen }]}
    aria-pressed={isFrozen}
    aria-label={freeze.label}
    title={tooltip(freeze)}
    onclick={freeze.run}
  >
    <freeze.icon />{isFrozen ? 'Frozen' : ''}
  </button>
{/if}
