<!-- Fills whatever box it is given, and sizes everything by that box: a wall, a phone or the console's preview. -->
<script lang="ts">
  import type { Screenful } from '@shared/features/views/view';
  import { providePictureAddress, type PictureAddress } from './pictures';
  import Scene from './Scene.svelte';

  interface Props {
    screenful: Screenful | null;
    addressOf: PictureAddress;
  }
  const { screenful, addressOf }: Props = $props();

  providePictureAddress((hash) => addressOf(hash));
</script>

<div class={['wall', { lit: screenful }]}>
  {#if screenful}
    <div class="inside" style:inset="{screenful.margin}%" style:--text-size={screenful.textSize / 100}>
      <Scene {screenful} />
    </div>
  {/if}
</div>

<style>
  .wall {
    position: absolute;
    inset: 0;
    overflow: hidden;
    background: black;
    color: var(--text);
    color-scheme: dark;
  }
  /* On a layer of its own it is painted once, and not again under each row that changes. */
  .lit::before {
    content: '';
    position: absolute;
    inset: 0;
    will-change: transform;
    background: radial-gradient(90% 90% at 70% 35%, oklch(0.25 0.04 var(--hue)), oklch(0.13 0.012 var(--hue)));
  }
  .inside {
    position: absolute;
    container: screen / size;
  }
</style>
