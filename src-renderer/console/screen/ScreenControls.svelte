<script lang="ts">
  import Unplug from '@lucide/svelte/icons/unplug';
  import X from '@lucide/svelte/icons/x';
  import { tooltip, type Action } from '../action';
  import { SCREEN_ACTIONS } from './actions';
  import Preview from './Preview.svelte';
  import { playersScreen } from './screen.svelte';

  const { project, blank, freeze, showResult, preview, setUpScreen } = SCREEN_ACTIONS;
  const { isProjecting, isUnplugged, isBlank, isFrozen, isHolding, phones } = $derived(playersScreen.status);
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

{#if isHolding}
  <button class="button primary" title={tooltip(showResult)} onclick={showResult.run}>
    <showResult.icon />Show result<kbd>{showResult.keys}</kbd>
  </button>
{/if}
<button class="button" aria-pressed={isProjecting} title={tooltip(project)} onclick={project.run}>
  {#if isUnplugged}<Unplug />Unplugged{:else}<project.icon />{isProjecting ? 'Projecting' : 'Project'}{/if}
</button>
{#if isProjecting || phones.link || isBlank || isFrozen}
  {@render control(blank, isBlank, 'Blank')}
  {@render control(freeze, isFrozen, 'Frozen')}
{/if}
{@render control(setUpScreen)}

{#if playersScreen.isPreviewPinned}
  <aside class="floating" aria-label="Preview">
    <Preview />
    <button class="button small icon" aria-label="Close the preview" title={tooltip(preview)} onclick={preview.run}>
      <X />
    </button>
  </aside>
{/if}

<style>
  aside {
    position: fixed;
    right: var(--gap);
    bottom: 3.6rem;
    z-index: 10;
    width: 24rem;
  }
  aside button {
    position: absolute;
    top: -0.7rem;
    right: -0.3rem;
    border-radius: 50%;
  }
</style>
