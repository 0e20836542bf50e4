<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import type { MenuItem } from './menu-item';
  import OpenMenu from './OpenMenu.svelte';

  interface Props {
    label: string;
    /** Asked for only when the menu opens. Each list is a group. */
    items: () => MenuItem[][];
    small?: boolean;
  }
  const { label, items, small = false }: Props = $props();

  let button = $state<HTMLElement>();
  let isOpen = $state(false);
</script>

<button
  bind:this={button}
  type="button"
  class={['button quiet icon', { small }]}
  aria-label={label}
  title={label}
  aria-haspopup="menu"
  aria-expanded={isOpen}
  onclick={() => (isOpen = !isOpen)}
>
  <Ellipsis />
</button>
{#if isOpen && button}<OpenMenu {label} at={button} groups={items()} onclose={() => (isOpen = false)} />{/if}
