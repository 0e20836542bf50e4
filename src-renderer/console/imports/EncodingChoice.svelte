<script lang="ts">
  import { ENCODINGS } from '@shared/features/imports/preview';
  import Choice from '@ui/Choice.svelte';
  import { importing } from './importing.svelte';

  interface Props {
    /** Null where there were no bytes of text to decode. */
    encoding: string | null;
  }
  const { encoding }: Props = $props();

  const options = Object.entries(ENCODINGS).map(([value, label]) => ({ value, label }));
</script>

{#if encoding}
  <span class="label">Encoding</span>
  <div><Choice label="Encoding" {options} value={encoding} onchange={(to) => importing.setEncoding(to)} /></div>
{/if}

<style>
  div {
    width: 17rem;
  }
</style>
