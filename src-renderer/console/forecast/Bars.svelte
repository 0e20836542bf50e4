<!-- Labelled bars on one scale, each with its figure. -->
<script lang="ts" module>
  import type { Tone } from './wording';

  export interface Bar {
    label: string;
    /** From 0 to 1, as is the margin. */
    share: number;
    margin?: number;
    figure: string;
    note?: string;
    tone: Tone;
    /** It heads this bar and those after it. */
    group?: string;
  }
</script>

<script lang="ts">
  interface Props {
    bars: Bar[];
  }
  const { bars }: Props = $props();

  const at = (share: number) => `${100 * Math.min(1, Math.max(0, share))}%`;
</script>

<ul>
  {#each bars as { label, share, margin, figure, note, tone, group }, place (place)}
    <li>
      {#if group}<span class="help group">{group}</span>{/if}
      <span class="clip" title={label}>{label}</span>
      <span class="track" style:color="var(--{tone})">
        <i style:width={at(share)}></i>
        {#if margin}<b style:left={at(share - margin)} style:right={at(1 - share - margin)}></b>{/if}
      </span>
      <strong>{figure}</strong>
      <small class="help">{note}</small>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: fit-content(50%) minmax(2rem, 1fr) minmax(2.5rem, auto) auto;
    gap: 0.15rem 0;
  }
  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
  }
  .group {
    grid-column: 1 / -1;
  }
  li + li .group {
    margin-top: 0.4rem;
  }
  .track {
    position: relative;
    height: 0.5rem;
    margin: 0 0.4rem 0 0.6rem;
    border-radius: 1rem;
    background: var(--line);
  }
  i {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: light-dark(color-mix(in oklch, currentColor 80%, white), currentColor);
  }
  b {
    position: absolute;
    top: calc(50% - 1px);
    height: 2px;
    background: var(--text);
  }
  strong {
    text-align: end;
  }
  small:not(:empty) {
    padding-left: 0.3rem;
    white-space: nowrap;
  }
</style>
