<!-- Text size and margin on a TV that uses the link. Everything is a button, since a remote has only arrows and OK. -->
<script lang="ts">
  import Settings from '@lucide/svelte/icons/settings';
  import { LOOK_RANGES, type OwnLook } from './own-look.svelte';

  interface Props {
    look: OwnLook;
  }
  const { look }: Props = $props();

  const ROWS = [
    ['textSize', 'Text size', 'Smaller text', 'Larger text'],
    ['margin', 'Margin', 'Less margin', 'More margin'],
  ] as const;

  let isOpen = $state(false);
  let opener = $state<HTMLElement>();

  function close() {
    isOpen = false;
    opener?.focus();
  }
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && isOpen && close()} />

<button
  class="opener"
  style:right="{look.values.margin}%"
  style:bottom="{look.values.margin}%"
  aria-label="Text size and margin"
  aria-expanded={isOpen}
  bind:this={opener}
  onclick={() => (isOpen = !isOpen)}
>
  <Settings />
</button>
{#if isOpen}
  <div class="menu" role="dialog" aria-label="Text size and margin">
    {#each ROWS as [key, label, less, more] (key)}
      {const value = $derived(look.values[key])}
      <span>{label}</span>
      <button aria-label={less} aria-disabled={value <= LOOK_RANGES[key].min} onclick={() => look.step(key, -1)}>
        −
      </button>
      <output>{value}%</output>
      <button aria-label={more} aria-disabled={value >= LOOK_RANGES[key].max} onclick={() => look.step(key, 1)}>
        +
      </button>
    {/each}
    <button class="done" onclick={close} {@attach (button) => button.focus()}>Done</button>
  </div>
{/if}

<style>
  button {
    min-width: 2em;
    height: 2em;
    padding: 0;
    border: 0.06em solid var(--line-strong);
    border-radius: 0.5em;
    background: var(--raised);
    color: inherit;
    font: inherit;
    font-weight: 700;
    cursor: pointer;
  }
  button:focus {
    outline: 0.12em solid var(--text);
    outline-offset: 0.08em;
  }
  [aria-disabled='true'] {
    opacity: 0.4;
  }
  .opener {
    position: absolute;
    z-index: 6;
    min-width: 0;
    width: 1.5em;
    height: 1.5em;
    padding: 0.25em;
    border: 0;
    background: none;
    color: var(--muted);
    font-size: 3vmin;
    opacity: 0.6;
  }
  .opener:hover,
  .opener:focus {
    outline: none;
    color: var(--accent);
    opacity: 1;
  }
  .opener :global(svg) {
    display: block;
    width: 100%;
    height: 100%;
  }
  .menu {
    position: absolute;
    bottom: 14%;
    left: 50%;
    z-index: 6;
    display: grid;
    grid-template-columns: auto auto 3em auto;
    align-items: center;
    gap: 0.5em;
    padding: 0.9em 1em;
    border: 0.06em solid var(--accent);
    border-radius: 0.8em;
    background: var(--panel);
    box-shadow: var(--shadow);
    font-size: 3.6vmin;
    transform: translateX(-50%);
  }
  span {
    margin-right: 0.8em;
  }
  output {
    font-weight: 700;
    text-align: center;
  }
  .done {
    grid-column: 1 / -1;
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
