<script lang="ts">
  import Info from '@lucide/svelte/icons/info';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import X from '@lucide/svelte/icons/x';
  import { notices } from '../notices.svelte';

  const toast = $derived(notices.current);
</script>

<div class="place" aria-live="polite">
  {#if toast}
    <div class={['floating row', toast.tone]} role={toast.tone === 'problem' ? 'alert' : undefined}>
      {#if toast.tone === 'problem'}<TriangleAlert />{:else}<Info />{/if}
      <span class="grow">{toast.text}</span>
      {#if toast.offer}<button class="button small" onclick={toast.offer.run}>{toast.offer.label}</button>{/if}
      <button class="button quiet icon small" aria-label="Dismiss" onclick={() => notices.dismiss()}><X /></button>
    </div>
  {/if}
</div>

<style>
  .place {
    position: fixed;
    top: 3.3rem;
    right: 0.6rem;
    z-index: 40;
    max-width: min(34rem, 60vw);
  }
  .floating {
    gap: var(--gap);
    padding: 0.45rem 0.4rem 0.45rem 0.8rem;
    border-color: var(--accent);
    overflow-wrap: anywhere;
  }
  .floating.problem {
    border-color: var(--bad);
    color: var(--bad);
  }
</style>
