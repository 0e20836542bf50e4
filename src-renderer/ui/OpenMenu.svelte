<!-- A menu while it is open: under its button, or where the pointer is, as after a right click. -->
<script lang="ts">
  import { DropdownMenu } from 'bits-ui';
  import type { MenuItem } from './menu-item';
  import { overlay, sparing } from './overlays';

  interface Props {
    label: string;
    at: HTMLElement | DOMRect;
    groups: MenuItem[][];
    onclose: () => void;
  }
  const { label, at, groups, onclose }: Props = $props();

  const placing = $derived(
    at instanceof DOMRect
      ? ({
          customAnchor: { getBoundingClientRect: () => at },
          side: 'right',
          align: 'start',
          onOpenAutoFocus: focusFirstItem,
        } as const)
      : ({ customAnchor: at, align: 'end', sideOffset: 4, onInteractOutside: sparing(at) } as const),
  );

  let menu = $state<HTMLElement | null>(null);

  /** The library does this only if it heard the key that opened the menu, and it was not there yet to hear it. */
  function focusFirstItem(event: Event) {
    event.preventDefault();
    (menu?.querySelector<HTMLElement>('[role=menuitem]:not([data-disabled])') ?? menu)?.focus();
  }
</script>

<DropdownMenu.Root open onOpenChange={onclose}>
  <DropdownMenu.Portal>
    <DropdownMenu.Content
      class="floating menu"
      aria-label={label}
      {...placing}
      bind:ref={menu}
      collisionPadding={8}
      preventScroll={false}
      {@attach overlay(() => onclose())}
    >
      {#if at instanceof DOMRect}<p class="eyebrow clip" aria-hidden="true">{label}</p>{/if}
      {#each groups.filter((group) => group.length > 0) as group, index (index)}
        {#if index > 0}<hr />{/if}
        {#each group as item, place (place)}
          <DropdownMenu.Item class="menu-item" disabled={item.disabled} onSelect={item.run}>
            {#if item.icon}<item.icon />{:else if groups.flat().some(({ icon }) => icon)}<i></i>{/if}
            <span class="grow clip name">{item.label}</span>
            {#if item.keys}<kbd class="muted">{item.keys}</kbd>{/if}
          </DropdownMenu.Item>
        {/each}
      {/each}
    </DropdownMenu.Content>
  </DropdownMenu.Portal>
</DropdownMenu.Root>

<style>
  p {
    max-width: 22rem;
    padding: 0.3rem 0.6rem;
  }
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
