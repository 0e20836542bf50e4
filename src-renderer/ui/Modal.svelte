<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { Dialog } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import { overlay } from './overlays';

  interface Props {
    title: string;
    width?: string;
    onclose: () => void;
    /** Enter submits. */
    onsubmit?: () => void;
    children: Snippet;
    footer?: Snippet;
  }
  const { title, width = '32rem', onclose, onsubmit, children, footer }: Props = $props();

  let body = $state<HTMLElement>();

  function focusFirstField(event: Event) {
    event.preventDefault();
    const field =
      body?.closest('form')?.querySelector<HTMLInputElement>('[data-focus-first]:enabled') ??
      body?.querySelector<HTMLInputElement>('input, textarea, select');
    (field ?? body)?.focus();
    if (field?.type === 'text' || field?.type === 'number') field.select();
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    onsubmit?.();
  }
</script>

<Dialog.Root open onOpenChange={onclose}>
  <Dialog.Portal>
    <!-- A click closes it, where the library's press would let a double click close what it had just opened. -->
    <Dialog.Overlay>
      {#snippet child({ props })}<div
          {...props}
          class="overlay"
          onclick={onsubmit ? undefined : onclose}
        ></div>{/snippet}
    </Dialog.Overlay>
    <Dialog.Content onOpenAutoFocus={focusFirstField} interactOutsideBehavior="ignore" preventScroll={false}>
      {#snippet child({ props })}
        <div {...props} class="modal" style:width {@attach overlay(() => onclose())}>
          <form onsubmit={submit} novalidate>
            <div class="row head">
              <Dialog.Title class="display clip grow" level={2}>{title}</Dialog.Title>
              <button type="button" class="button quiet icon" aria-label="Close" onclick={onclose}><X /></button>
            </div>
            <!-- svelte-ignore a11y_no_noninteractive_tabindex (a scrolling region must be reachable by keyboard) -->
            <div class="body stack scroll" tabindex={onsubmit ? -1 : 0} bind:this={body}>{@render children()}</div>
            {#if footer}<div class="row foot">{@render footer()}</div>{/if}
          </form>
        </div>
      {/snippet}
    </Dialog.Content>
  </Dialog.Portal>
</Dialog.Root>

<style>
  .overlay {
    position: fixed;
    inset: 0;
    z-index: 20;
    background: oklch(0.1 0.01 60 / 0.4);
  }
  .modal {
    position: fixed;
    top: 7vh;
    left: 50%;
    z-index: 21;
    max-width: 94vw;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-large);
    outline: none;
    background: var(--panel);
    box-shadow: var(--shadow);
    translate: -50% 0;
  }
  form {
    display: flex;
    flex-direction: column;
    max-height: 87vh;
  }
  .head {
    padding: 0.8rem 0.8rem 0.4rem 1.2rem;
    font-size: 1.3rem;
  }
  .body {
    --chips-height: 22rem;
    padding: 0.4rem 1.2rem 1.1rem;
    outline: none;
  }
  .foot {
    justify-content: end;
    padding: 0.7rem 1.2rem;
    border-top: 1px solid var(--line);
  }
</style>
