<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { DropdownMenu } from 'bits-ui';
  import type { MenuItem } from './menu-item';
  import MenuItems from './MenuItems.svelte';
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
      class="floating menu"
      align="end"
      sideOffset={4}
      collisionPadding={8}
      preventScroll={false}
      {@attach overlay}
    >
      <MenuItems groups={items()} />
    </DropdownMenu.Content>
  </DropdownMenu.Portal>
</DropdownMenu.Root>
