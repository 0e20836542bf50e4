<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { DropdownMenu } from 'bits-ui';
  import type { MenuItem } from './menu-item';
  import { overlay } from './overlays';

  interface Props {
    label: string;
    /** Asked for only when the menu opens. Each list is a group. */
    items: () => MenuItem[][];
    small?: boolean;
  }
  const { label, items, small = false }: Props = $props();
</script>

<DropdownMenu.Root>
  <DropdownMenu.Trigger class={['button quiet icon', { small }]} title="More">
    <Ellipsis /><span class="unseen">{label}</span>
  </DropdownMenu.Trigger>
  <DropdownMenu.Portal>
    <DropdownMenu.Content
      class="floating"
      align="end"
      sideOffset={4}
      collisionPadding={8}
      preventScroll={false}
      {@attach overlay}
    >
      {#each items().filter((group) => group.length > 0) as group, at (at)}
        {#if at > 0}<hr />{/if}
        {#each group as item (item.label)}
          <DropdownMenu.Item class="menu-item" disabled={item.disabled} onSelect={item.run}>
            {#if item.icon}<item.icon />{/if}
            <span class="grow clip name">{item.label}</span>
            {#if item.keys}<kbd class="muted">{item.keys}</kbd>{/if}
          </DropdownMenu.Item>
        {/each}
      {/each}
    </DropdownMenu.Content>
  </DropdownMenu.Portal>
</DropdownMenu.Root>

<style>
  hr {
    margin: 0.25rem 0;
    border: 0;
    border-top: 1px solid var(--line);
  }
  .name {
    min-width: 9rem;
    max-width: 22rem;
  }
</style>
