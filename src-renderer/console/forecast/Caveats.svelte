<!-- What the forecast has left out, and what it has taken for granted. -->
<script lang="ts">
  import type { Figures } from '@shared/features/forecast/figures';

  interface Props {
    figures: Figures;
  }
  const { figures }: Props = $props();
</script>

{#snippet list(title: string, lines: string[])}
  <div>
    <h3 class="eyebrow">{title}</h3>
    <ul class="muted">
      {#each lines as line, at (at)}<li>{line}</li>{/each}
    </ul>
  </div>
{/snippet}

<div class="caveats">
  {@render list('Left out', figures.leftOut)}
  {@render list('Assumed', figures.assumed)}
</div>

<style>
  .caveats {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
    gap: 0.8rem 1.5rem;
  }
  ul {
    margin-top: 0.2rem;
    padding-left: 1rem;
    font-size: 0.87rem;
    overflow-wrap: anywhere;
  }
</style>
