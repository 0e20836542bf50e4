<!-- A trait's dice, between the buttons that step it. A click on them lists every size. Below d4 it has none. -->
<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { diceOf, sizeInWords, steppedDown, steppedUp } from '@shared/games/arylon/ratings';
  import Die from '@ui/Die.svelte';

  interface Props {
    name: string;
    /** 0 for none. */
    size: number;
    ladder: readonly number[];
    isRequired?: boolean;
    onchange: (size: number) => void;
  }
  const { name, size, ladder, isRequired = false, onchange }: Props = $props();

  const lower = $derived(steppedDown(size));
  const higher = $derived(steppedUp(size, ladder));
</script>

<!-- The list does all that the buttons do, so it is the tile's one stop for the keyboard. -->
<div class={['tile', { unrated: size === 0 }]} role="group" aria-label={name}>
  <div class="dice" data-repeats>
    <button
      type="button"
      tabindex="-1"
      aria-label="Step {name} down"
      disabled={lower === size}
      onclick={() => onchange(lower)}
    >
      <Minus />
    </button>
    <span class="size">
      {#each size > 0 ? diceOf(size) : [] as sides, at (at)}
        <Die {sides} size="2.1rem" />
      {:else}
        <span class="none help">none</span>
      {/each}
      <select aria-label="Size of {name}" bind:value={() => size, onchange}>
        {#if !isRequired}<option value={0}>None</option>{/if}
        {#each ladder as rung (rung)}<option value={rung}>{sizeInWords(rung)}</option>{/each}
      </select>
    </span>
    <button
      type="button"
      tabindex="-1"
      aria-label="Step {name} up"
      disabled={higher === size}
      onclick={() => onchange(higher)}
    >
      <Plus />
    </button>
  </div>
  <span class="name clip" title={name}>{name}</span>
  {#if size > 0 && !isRequired}
    <button type="button" tabindex="-1" class="drop" aria-label="Drop {name}" onclick={() => onchange(0)}><X /></button>
  {/if}
</div>

<style>
  .tile {
    position: relative;
    display: grid;
    justify-items: center;
    min-width: 5.6rem;
    padding: 0.25rem 0.15rem 0.1rem;
    border: 1px solid color-mix(in srgb, var(--accent) 35%, var(--line));
    border-radius: var(--radius-large);
    background: var(--accent-wash);
  }
  .unrated {
    border: 1px dashed var(--line);
    background: none;
    color: var(--muted);
  }
  .dice {
    display: flex;
    align-items: center;
  }
  .size {
    position: relative;
    display: flex;
    border-radius: var(--radius);
  }
  .size:hover {
    background: var(--raised);
  }
  .size:has(:focus-visible) {
    outline: 2px solid var(--accent);
  }
  select {
    position: absolute;
    inset: 0;
    width: 100%;
    min-width: 0;
    padding: 0;
    opacity: 0;
    cursor: pointer;
  }
  .none {
    width: 2.1rem;
    line-height: 2.1rem;
    text-align: center;
  }
  .name {
    max-width: 7.5rem;
    padding: 0 0.2rem;
    font-size: 0.87rem;
    font-weight: 600;
  }
  button {
    display: grid;
    place-items: center;
    width: 1.72rem;
    height: 1.72rem;
    border-radius: 50%;
    color: var(--muted);
  }
  button:hover:enabled {
    background: var(--raised);
    color: var(--text);
  }
  button:disabled {
    opacity: 0.2;
  }
  .drop {
    position: absolute;
    top: -0.45rem;
    right: -0.35rem;
    width: 1.2rem;
    height: 1.2rem;
    border: 1px solid var(--line-strong);
    background: var(--raised);
    font-size: 0.75rem;
    opacity: 0;
  }
  .tile:is(:hover, :focus-within) .drop {
    opacity: 1;
  }
</style>
