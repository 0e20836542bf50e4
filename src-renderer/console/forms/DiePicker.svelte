<script lang="ts">
  import Die from '@ui/Die.svelte';

  interface Props {
    label: string;
    value: number | null;
    sides?: readonly number[];
    /** A second click on the chosen die clears it. */
    allowsNone?: boolean;
    onchange: (sides: number | null) => void;
  }
  const { label, value, sides = [4, 6, 8, 10, 12], allowsNone = false, onchange }: Props = $props();

  /** A sheet has many pickers, so each is one stop for Tab, and the arrows move within it. */
  const tabStop = $derived(sides.find((size) => size === value) ?? sides[0]);

  function move({ key, currentTarget }: KeyboardEvent & { currentTarget: HTMLElement }) {
    const neighbour = { ArrowLeft: currentTarget.previousElementSibling, ArrowRight: currentTarget.nextElementSibling }[
      key
    ];
    if (neighbour instanceof HTMLElement) neighbour.focus();
  }
</script>

<div class="row wrap" role="group" aria-label={label}>
  {#each sides as size (size)}
    <button
      type="button"
      aria-label="d{size}"
      tabindex={size === tabStop ? 0 : -1}
      onkeydown={move}
      aria-pressed={size === value}
      onclick={() => onchange(allowsNone && size === value ? null : size)}
    >
      <Die sides={size} marked={size === value} size="2.3rem" />
    </button>
  {/each}
</div>

<style>
  button {
    border-radius: var(--radius);
  }
</style>
