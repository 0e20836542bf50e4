<!-- A menu that opens where the pointer is, as after a right click. -->
<script lang="ts">
  import { DropdownMenu } from 'bits-ui';
  import type { MenuItem } from './menu-item';
  import MenuItems from './MenuItems.svelte';
  import { overlay } from './overlays';

  interface Props {
    label: string;
    at: { x: number; y: number };
    groups: MenuItem[][];
    onclose: () => void;
  }
  const { label, at, groups, onclose }: Props = $props();
</script>

<DropdownMenu.Root open onOpenChange={onclose}>
  <DropdownMenu.Portal>
    <DropdownMenu.Content
      class="floating menu"
      aria-label={label}
      customAnchor={{ getBoundingClientRect: () => new DOMRect(at.x, at.y) }}
      side="right"
      align="start"
      collisionPadding={8}
      preventScroll={false}
      {@attach overlay}
    >
      <MenuItems {groups} />
    </DropdownMenu.Content>
  </DropdownMenu.Portal>
</DropdownMenu.Root>
