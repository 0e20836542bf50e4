<!-- Keeps what is being typed, so that a lone minus sign or a last space is not wiped by the value that comes back. -->
<script lang="ts">
  interface Props {
    label: string;
    value: string;
    placeholder?: string;
    suggestions?: readonly string[];
    isInvalid?: boolean;
    hasLines?: boolean;
    oninput: (text: string) => void;
  }
  const { label, value, placeholder, suggestions, isInvalid = false, hasLines = false, oninput }: Props = $props();

  const id = $props.id();
  let typed = $state<string | null>(null);

  const shared = $derived({
    'aria-label': label,
    'aria-invalid': isInvalid,
    placeholder,
    value: typed ?? value,
    oninput: ({ currentTarget }: { currentTarget: { value: string } }) => oninput((typed = currentTarget.value)),
    onblur: () => (typed = null),
  });
</script>

{#if hasLines}
  <textarea {...shared}></textarea>
{:else}
  <input type="text" autocomplete="off" spellcheck="false" list={suggestions && id} {...shared} />
{/if}
{#if suggestions}
  <datalist {id}>
    {#each suggestions as suggestion (suggestion)}<option value={suggestion}></option>{/each}
  </datalist>
{/if}

<style>
  textarea {
    min-height: var(--control);
    padding-block: 0.26rem;
    resize: none;
  }
</style>
