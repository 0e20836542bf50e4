<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { colourOf, handfulsOf } from './die-meanings';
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
  {#each handfulsOf(dice.slice(0, most)) as { name, tint, dice: some }, at (at)}
    {#each some as die, place (place)}<Die {...die} {tint} {size} />{/each}
    {#if name}<small class="clip" style:color={colourOf(tint)} aria-hidden="true">{name}</small>{/if}
  {/each}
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
  small {
    max-width: 9em;
    margin: 0 0.3em 0 0.1em;
    font-size: 0.85em;
    font-weight: 700;
  }
</style>
