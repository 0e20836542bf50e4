<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { tooltip } from '../action';
  import { SCREEN_ACTIONS } from './actions';
  import Preview from './Preview.svelte';
  import { playersScreen } from './screen.svelte';

  const { preview } = SCREEN_ACTIONS;
</script>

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
