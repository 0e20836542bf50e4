<!-- A circle cut into segments, which fill clockwise from the top. -->
<script lang="ts">
  interface Props {
    filled: number;
    segments: number;
  }
  const { filled, segments }: Props = $props();

  const RADIUS = 46;

  function pointAt(segment: number): string {
    const angle = (2 * Math.PI * segment) / segments;
    return `${50 + RADIUS * Math.sin(angle)} ${50 - RADIUS * Math.cos(angle)}`;
  }
</script>

<svg class="segment-clock" viewBox="0 0 100 100" aria-hidden="true">
  {#each { length: segments }, at (at)}
    <path class={{ full: at < filled }} d="M50 50L{pointAt(at)}A{RADIUS} {RADIUS} 0 0 1 {pointAt(at + 1)}Z" />
  {/each}
  <circle cx="50" cy="50" r={RADIUS} />
</svg>

<style>
  svg {
    flex: none;
    width: var(--clock-size, 1.5em);
    height: var(--clock-size, 1.5em);
  }
  path {
    fill: currentColor;
    fill-opacity: 0.2;
    stroke: var(--panel);
    stroke-width: 6;
    transition: fill-opacity 260ms ease-out;
  }
  .full {
    fill-opacity: 1;
  }
  circle {
    fill: none;
    stroke: currentColor;
    stroke-width: 5;
  }
</style>
