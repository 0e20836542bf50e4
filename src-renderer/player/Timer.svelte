<script lang="ts">
  import type { PublicTimer } from '@shared/features/views/view';
  import Ring from '@ui/Ring.svelte';

  interface Props {
    timer: PublicTimer;
  }
  const { timer }: Props = $props();

  const { name, on, left, share, suppressed } = $derived(timer);
</script>

<p class={['timer', { suppressed }]}>
  <Ring {share} size="1.3em" />
  <span><b>{name}</b> <span class="on">{on}</span></span>
  <span class="left">{suppressed ? 'Suppressed' : left || 'Until removed'}</span>
</p>

<style>
  .timer {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.5em;
    padding: 0.35em 0.7em 0.35em 0.5em;
    border-radius: 0.7em;
    background: var(--glass);
  }
  .on {
    color: var(--dim);
  }
  .on:not(:empty)::before {
    content: '· ';
  }
  .left {
    color: var(--accent);
    font-weight: 600;
    white-space: nowrap;
  }
  .suppressed b {
    text-decoration: line-through;
  }
</style>
