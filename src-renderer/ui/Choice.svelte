<script lang="ts" generics="Value extends string">
  import Chips from './Chips.svelte';

  interface Props {
    label: string;
    options: readonly { value: Value; label: string; hint?: string }[];
    value: Value;
    /** Up to this many options are laid out as chips. More go in a list that drops down. */
    mostChips?: number;
    /** Those that a digit picks, from 1 up. */
    digits?: readonly string[];
    onchange: (value: Value) => void;
  }
  const { label, options, value, mostChips = 0, digits, onchange }: Props = $props();
</script>

{#if options.length <= mostChips}
  <Chips {label} {options} {digits} single chosen={[value]} onchange={([chosen = value]) => onchange(chosen)} />
{:else}
  <select aria-label={label} {value} onchange={(event) => onchange(event.currentTarget.value as Value)}>
    {#each options as option (option.value)}
      <option value={option.value}>{option.label}{option.hint ? ` · ${option.hint}` : ''}</option>
    {/each}
  </select>
{/if}
