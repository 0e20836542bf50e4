<script lang="ts">
  import { Popover } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import { overlay, sparing } from './overlays';

  interface Props {
    /** Names the popover, and is the trigger's tooltip. */
    label: string;
    class?: string;
    trigger: Snippet;
    children: Snippet<[close: () => void]>;
  }
  const { label, class: triggerClass, trigger, children }: Props = $props();

  let button = $state<HTMLElement>();
  let open = $state(false);

  function close() {
    open = false;
    button?.focus();
  }
</script>

<!-- Every row has some of these, so until it is opened it is only a button. -->
<button
  bind:this={button}
  type="button"
  class={triggerClass}
  title={label}
  aria-haspopup="dialog"
  aria-expanded={open}
  onclick={() => (open = !open)}
>
  {@render trigger()}
</button>
{#if open}
  <Popover.Root bind:open>
    <Popover.Portal>
      <Popover.Content
        class="floating"
        customAnchor={button}
        trapFocus={false}
        role="dialog"
        aria-label={label}
        sideOffset={6}
        collisionPadding={8}
        onInteractOutside={sparing(button)}
      >
        <div class="stack" {@attach overlay(close)}>{@render children(close)}</div>
      </Popover.Content>
    </Popover.Portal>
  </Popover.Root>
{/if}

<style>
  div {
    gap: var(--gap);
    max-width: min(27rem, 90vw);
    padding: 0.5rem;
  }
</style>
