<script lang="ts">
  import { DropdownMenu } from 'bits-ui';
  import type { MenuItem } from './menu-item';

  interface Props {
    groups: MenuItem[][];
  }
  const { groups }: Props = $props();
</script>

{#each groups.filter((group) => group.length > 0) as group, at (at)}
  {#if at > 0}<hr />{/if}
  {#each group as item (item.label)}
    <DropdownMenu.Item class="menu-item" disabled={item.disabled} onSelect={item.run}>
      {#if item.icon}<item.icon />{:else if groups.flat().some(({ icon }) => icon)}<i></i>{/if}
      <span class="grow clip name">{item.label}</span>
      {#if item.keys}<kbd class="muted">{item.keys}</kbd>{/if}
    </DropdownMenu.Item>
  {/each}
{/each}

<style>
  hr {
    margin: 0.25rem 0;
    border: 0;
    border-top: 1px solid var(--line);
  }
  i {
    width: 1.1em;
  }
  .name {
    min-width: 9rem;
    max-width: 22rem;
  }
</style>
