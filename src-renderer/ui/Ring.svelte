<script lang="ts">
  interface Props {
    /** What is left, from 1 to 0. Null, for something that is not on the clock, is dotted. */
    share: number | null;
    size?: string;
  }
  const { share, size = '1.4em' }: Props = $props();
</script>

<svg viewBox="0 0 20 20" style:width={size} style:height={size} aria-hidden="true">
  <circle cx="10" cy="10" r="8" opacity="0.2" />
  <path
    d="M10 2a8 8 0 0 1 0 16a8 8 0 0 1 0-16"
    pathLength="1"
    stroke-dasharray={share === null ? '0.05 0.075' : `${share} 1`}
  />
</svg>

<style>
  svg {
    flex: none;
    overflow: visible;
    fill: none;
    stroke: var(--accent);
    stroke-width: 3.2;
  }
</style>
