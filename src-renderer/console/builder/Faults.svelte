<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { capitalized } from '@shared/base/words';

  interface Props {
    faults: readonly { cause: string; isWarning?: boolean }[];
  }
  const { faults }: Props = $props();
</script>

{#each faults as { cause, isWarning }, at (at)}
  <p class={['fault', { isWarning }]}><TriangleAlert /><span>{capitalized(cause)}</span></p>
{/each}

<style>
  p {
    display: flex;
    flex-basis: 100%;
    gap: 0.35rem;
    color: var(--bad);
    font-size: 0.87rem;
    overflow-wrap: anywhere;
  }
  .isWarning {
    color: var(--warn);
  }
  p :global(svg) {
    margin-top: 0.12em;
  }
</style>
