<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Die from './Die.svelte';

  interface Props {
    dice: readonly Omit<ComponentProps<typeof Die>, 'size'>[];
    size?: string;
    /** How many are drawn. The rest are counted. */
    most?: number;
  }
  const { dice, size, most = 24 }: Props = $props();
</script>

<span class="dice">
  {#each dice.slice(0, most) as die, at (at)}<Die {...die} {size} />{/each}
  {#if dice.length > most}<span class="muted">and {dice.length - most} more</span>{/if}
</span>

<style>
  .dice {
    display: inline-flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3em;
    vertical-align: middle;
  }
</style>
