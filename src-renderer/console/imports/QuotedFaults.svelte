<!-- A game file's mistakes or warnings, each above its line of the file. -->
<script lang="ts">
  import { mistakeInWords } from '@shared/definition/faults';
  import type { QuotedFault } from '@shared/features/imports/preview';

  interface Props {
    faults: readonly QuotedFault[];
  }
  const { faults }: Props = $props();
</script>

<ul class="stack">
  {#each faults as fault, at (at)}
    <li>
      <p>{mistakeInWords(fault)}</p>
      {#if fault.text}<code class="clip">{fault.text}</code>{/if}
    </li>
  {/each}
</ul>

<style>
  li {
    list-style: none;
    padding-left: 0.7rem;
    border-left: 3px solid var(--warn);
    overflow-wrap: anywhere;
  }
  code {
    display: block;
    color: var(--muted);
    font-size: 0.85rem;
  }
</style>
