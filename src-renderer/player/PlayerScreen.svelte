<!-- The shared view. It fills whatever box it is given, and lays itself out by that box: a wall, a phone or the console's preview. -->
<script lang="ts">
  import type { Screenful } from '@shared/features/views/view';
  import Handheld from './Handheld.svelte';
  import { providePictureAddress, type PictureAddress } from './pictures';
  import { Replays } from './replays';
  import RewindVeil from './RewindVeil.svelte';
  import { isWall } from './shape';
  import Wall from './Wall.svelte';

  interface Props {
    screenful: Screenful | null;
    addressOf: PictureAddress;
  }
  const { screenful, addressOf }: Props = $props();

  /** From this width there is room for a result beside a phone's list. */
  const SIDEWAYS = 560;

  providePictureAddress((hash) => addressOf(hash));

  let width = $state(0);
  let height = $state(0);
  const layout = $derived(isWall(width, height) ? 'wall' : 'handheld');
  const margin = $derived(layout === 'wall' ? (screenful?.margin ?? 0) : 0);
  const size = $derived((screenful?.textSize ?? 100) / 100);
  /** In pixels: the size of plain text, and the least that any may have. */
  const [text, least] = $derived.by(() => {
    if (layout === 'handheld') return [Math.min(22, Math.max(17, Math.min(width, height) / 32)), 14];
    const usual = Math.min(height * 0.037, width * 0.0225) * (1 - margin / 50);
    return [usual * size, Math.min(height * 0.022, usual * 0.7) * Math.min(1, size)];
  });

  const replays = new Replays();
  const isOld = $derived(replays.isOld(screenful?.view ?? null, layout));
  const stage = $derived(screenful?.view.stage);
</script>

<div class={['screen', { lit: screenful, old: isOld }]} bind:clientWidth={width} bind:clientHeight={height}>
  {#if screenful && width > 0}
    <div
      class="inside"
      style="top: {margin}%; right: {margin}%; bottom: {margin}%; left: {margin}%"
      style:font-size="{text}px"
      style:--least="{least}px"
    >
      {#if layout === 'wall'}<Wall {screenful} />{:else}<Handheld
          {screenful}
          isSideways={width > Math.max(height, SIDEWAYS)}
        />{/if}
    </div>
    {#if stage?.rewind && !isOld}{#key stage.serial}<RewindVeil />{/key}{/if}
  {/if}
</div>

<style>
  .screen {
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
    background: radial-gradient(90% 90% at 60% 35%, oklch(0.25 0.04 var(--hue)), oklch(0.13 0.012 var(--hue)));
  }
  .inside {
    --glass: oklch(1 0 0 / 0.055);
    --edge: oklch(1 0 0 / 0.11);
    --dim: oklch(0.8 0.025 72);
    --fine: max(var(--least), 0.72em);
    position: absolute;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .inside :global(.caption) {
    color: var(--dim);
    font-size: max(var(--least), 0.62em);
    font-weight: 700;
    letter-spacing: 0.12em;
    text-transform: uppercase;
  }
  .old :global(.staged *) {
    animation: none !important;
  }
</style>
