<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { trouble } from './trouble.svelte';
</script>

{#if trouble.current && trouble.isPutOff}
  <button class="button" title={trouble.current.reason} onclick={() => (trouble.isPutOff = false)}>
    <TriangleAlert />File not saved
  </button>
{/if}

<style>
  button.button {
    flex: none;
    border-color: var(--bad);
    color: var(--bad);
  }
</style>
