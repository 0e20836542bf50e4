<!-- Names to click on, with a search once there are many. -->
<script lang="ts">
  import { folded, grouped } from '@shared/base/words';

  interface Props {
    label: string;
    names: readonly string[];
    onpick: (name: string) => void;
  }
  const { label, names, onpick }: Props = $props();

  const [SEARCHED_FROM, MOST_SHOWN] = [16, 120];
  let wanted = $state('');
  const found = $derived(wanted ? names.filter((name) => folded(name).includes(folded(wanted))) : names);
</script>

{#if names.length >= SEARCHED_FROM}
  <input type="search" aria-label="Search: {label}" placeholder="Search" bind:value={wanted} />
{/if}
{#if names.length > 0}
  <div class="row wrap" role="group" aria-label={label}>
    {#each found.slice(0, MOST_SHOWN) as name (name)}
      <button class="chip" onclick={() => onpick(name)}><span class="clip">{name}</span></button>
    {:else}
      <span class="help">None has that in its name.</span>
    {/each}
    {#if found.length > MOST_SHOWN}<span class="help">and {grouped(found.length - MOST_SHOWN)} more</span>{/if}
  </div>
{/if}

<style>
  input {
    max-width: 16rem;
  }
</style>
