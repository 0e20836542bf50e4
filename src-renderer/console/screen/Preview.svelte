<script lang="ts">
  import { plural } from '@shared/base/words';
  import PlayerScreen from '../../player/PlayerScreen.svelte';
  import { addressOf } from './pictures.svelte';
  import { playersScreen } from './screen.svelte';

  /** It is laid out at this width and then shrunk, so that its lines break as they do on the wall. */
  const FULL_WIDTH = 1280;

  let width = $state(0);
  const { isBlank, isFrozen, heldResults } = $derived(playersScreen.status);
  const standstill = $derived(
    isBlank ? 'Blank' : isFrozen ? 'Frozen' : heldResults > 0 ? `Holding ${plural(heldResults, 'result')}` : '',
  );
</script>

<div class="preview" role="img" aria-label="What the players see" bind:clientWidth={width}>
  <div class="full" aria-hidden="true" inert style:width="{FULL_WIDTH}px" style:scale={width / FULL_WIDTH}>
    <PlayerScreen screenful={playersScreen.screenful} {addressOf} />
  </div>
  {#if standstill}<span class="badge warn">{standstill}</span>{/if}
</div>

<style>
  .preview {
    position: relative;
    aspect-ratio: 16 / 9;
    overflow: hidden;
    border-radius: var(--radius);
    outline: 1px solid var(--line);
    background: black;
  }
  .full {
    position: absolute;
    aspect-ratio: inherit;
    transform-origin: top left;
  }
  .badge {
    position: absolute;
    bottom: 0.4rem;
    left: 0.4rem;
    background: var(--panel);
  }
</style>
