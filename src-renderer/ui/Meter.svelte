<script lang="ts">
  import type { PoolStyle } from '@shared/model/counter';
  import SegmentClock from './SegmentClock.svelte';

  interface Props {
    value: number;
    max: number | null;
    style?: PoolStyle;
    /** Health changes colour as it falls. */
    tone?: 'health' | 'magic' | 'accent';
    /** A click on a pip fills up to it, or empties from it. */
    onpick?: (value: number) => void;
  }
  const { value, max, style = 'bar', tone = 'magic', onpick }: Props = $props();

  const MOST_PIPS = 10;
  const MOST_SEGMENTS = 24;
  const share = $derived(max ? Math.min(1, Math.max(0, value / max)) : 0);
  const colour = $derived(tone !== 'health' ? tone : share > 0.5 ? 'good' : share > 0.25 ? 'warn' : 'bad');
  const pips = $derived(max ?? value);

  function pick(event: Event, at: number) {
    // Or whatever it stands in would take the click too.
    event.stopPropagation();
    onpick?.(at < value ? at : at + 1);
  }
</script>

<!-- The number always stands beside it, so this is decoration. -->
{#if style === 'clock' && max !== null && max > 1 && max <= MOST_SEGMENTS}
  <span class="dial" style:color="var(--{colour})"><SegmentClock filled={value} segments={max} /></span>
{:else if style !== 'bar' && pips <= MOST_PIPS}
  <span class="pips" style:color="var(--{colour})" aria-hidden="true">
    {#each { length: Math.max(0, pips) }, at (at)}<i
        class={{ full: at < value, pickable: onpick }}
        role="presentation"
        onclick={onpick && ((event) => pick(event, at))}
      ></i>{/each}
  </span>
{:else if max !== null}
  <span class="bar {colour}" style:color="var(--{colour})" aria-hidden="true">
    <i style:width="{share * 100}%"></i>
  </span>
{/if}

<style>
  .bar {
    display: block;
    flex: 1;
    min-width: 1.2em;
    height: 0.4em;
    border-radius: 1em;
  }
  .good {
    background: color-mix(in srgb, var(--good) 18%, transparent);
  }
  .warn {
    background: color-mix(in srgb, var(--warn) 18%, transparent);
  }
  .bad {
    background: color-mix(in srgb, var(--bad) 18%, transparent);
  }
  .magic {
    background: color-mix(in srgb, var(--magic) 18%, transparent);
  }
  .accent {
    background: color-mix(in srgb, var(--accent) 18%, transparent);
  }
  .bar i {
    display: block;
    height: 100%;
    background: light-dark(color-mix(in oklch, currentColor 78%, white), currentColor);
    border-radius: inherit;
    transition: width 260ms ease-out;
  }
  .dial {
    display: flex;
  }
  .pips {
    display: inline-flex;
    flex: none;
    gap: 0.2em;
  }
  .pips i {
    width: 0.66em;
    height: 0.66em;
    border: 0.11em solid;
    border-radius: 50%;
  }
  .pickable:hover {
    scale: 1.35;
  }
  .full {
    background: currentColor;
  }
</style>
