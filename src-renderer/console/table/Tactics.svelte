<!-- The notes and loot of a prepared encounter, while it runs. -->
<script lang="ts">
  import type { LibraryEntry } from '@shared/kernel/library';
  import { preparedEncounter } from '@shared/library/prepared';
  import PageText from '../notebook/PageText.svelte';

  interface Props {
    entry: LibraryEntry;
  }
  const { entry }: Props = $props();

  const { loot } = $derived(preparedEncounter.parse(entry.data));
</script>

<details class="panel" open>
  <summary class="eyebrow clip">Notes on {entry.name}</summary>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (so that the keyboard can scroll it) -->
  <div class="scroll" tabindex="0">
    <PageText page={entry} />
    {#if loot}<p><span class="label">Loot</span> {loot}</p>{/if}
  </div>
</details>

<style>
  details {
    display: block;
    flex: none;
  }
  summary {
    padding: 0.45rem 0.8rem;
    cursor: pointer;
  }
  div {
    max-height: 14vh;
    padding: 0.2rem 0.5rem 0.6rem 0.8rem;
  }
</style>
