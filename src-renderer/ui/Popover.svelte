<script lang="ts">
  import { Popover } from 'bits-ui';
  import type { Snippet } from 'svelte';

  interface Props {
    /** Names the popover, and is the trigger's tooltip. */
    label: string;
    class?: string;
    trigger: Snippet;
    children: Snippet<[close: () => void]>;
  }
  const { label, class: triggerClass, trigger, children }: Props = $props();

  let open = $state(false);
</script>

<Popover.Root bind:open>
  <Popover.Trigger class={triggerClass} title={label}>{@render trigger()}</Popover.Trigger>
  <Popover.Portal>
    <Popover.Content
      class="floating"
      trapFocus={false}
      role="dialog"
      aria-label={label}
      sideOffset={6}
      collisionPadding={8}
    >
      <div class="stack">{@render children(() => (open = false))}</div>
    </Popover.Content>
  </Popover.Portal>
</Popover.Root>

<style>
  div {
    gap: var(--gap);
    max-width: 24rem;
    padding: 0.5rem;
  }
</style>
