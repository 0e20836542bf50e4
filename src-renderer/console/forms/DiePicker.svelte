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
</script>

<div class="row wrap" role="group" aria-label={label}>
  {#each sides as size (size)}
    <button
      type="button"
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
