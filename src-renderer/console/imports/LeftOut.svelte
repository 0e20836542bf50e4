<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { grouped } from '@shared/base/words';
  import type { Omission } from '@shared/library/intake/batch';

  interface Props {
    /** The first of them. */
    omissions: Omission[];
    count: number;
  }
  const { omissions, count }: Props = $props();
</script>

<section class="field" aria-label="Left out">
  <h3 class="row"><TriangleAlert />{grouped(count)} left out</h3>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a scrolling region must be reachable by keyboard) -->
  <ul class="scroll" tabindex="0">
    {#each omissions as { place, name, reason }, at (at)}
      <li><span class="muted">{place}</span><strong class="clip" title={name}>{name}</strong><span>{reason}</span></li>
    {/each}
    {#if count > omissions.length}<li class="muted">{grouped(count - omissions.length)} more</li>{/if}
  </ul>
</section>

<style>
  h3 {
    color: var(--warn);
    font-size: 1rem;
  }
  ul {
    max-height: 6.3rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--sunken);
  }
  li {
    display: grid;
    grid-template-columns: 9rem 8.5rem minmax(0, 1fr);
    gap: 0.7rem;
    padding: 0.3rem 0.7rem;
    overflow-wrap: anywhere;
  }
</style>
