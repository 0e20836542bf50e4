<script lang="ts">
  interface Props {
    label: string;
    value: string;
    placeholder?: string;
    suggestions?: readonly string[];
    oninput: (value: string) => void;
  }
  const { label, value, placeholder, suggestions, oninput }: Props = $props();

  const id = $props.id();
</script>

<input
  type="text"
  aria-label={label}
  {value}
  {placeholder}
  list={suggestions && id}
  autocomplete="off"
  oninput={(event) => oninput(event.currentTarget.value)}
/>
{#if suggestions}
  <datalist {id}>
    {#each new Set(suggestions) as suggestion (suggestion)}<option value={suggestion}></option>{/each}
  </datalist>
{/if}
