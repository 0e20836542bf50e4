<!-- Comes up from the bottom, where the thumb is. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    onclose: () => void;
    children: Snippet;
  }
  const { title, onclose, children }: Props = $props();
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && onclose()} />

<div class="seat veil" role="presentation" onclick={(event) => event.target === event.currentTarget && onclose()}>
  <div
    class="drawer pile"
    role="dialog"
    aria-modal="true"
    aria-label={title}
    tabindex="-1"
    {@attach (own) => own.focus()}
  >
    <div class="top">
      <h2 class="display">{title}</h2>
      <button class="key plain" aria-label="Close" onclick={onclose}><X /></button>
    </div>
    {@render children()}
  </div>
</div>

<style>
  .veil {
    position: fixed;
    inset: 0;
    z-index: 20;
    display: flex;
    align-items: flex-end;
    justify-content: center;
    background: rgba(0, 0, 0, 0.6);
  }
  .veil .drawer {
    gap: 12px;
    width: 100%;
    max-width: 520px;
    max-height: 92%;
    padding: 8px 14px 16px;
    overflow-y: auto;
    border-top: 1px solid var(--line-strong);
    border-radius: 20px 20px 0 0;
    outline: none;
    background: var(--panel);
    animation: rise 180ms ease-out;
  }
  .top {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    margin-right: -10px;
  }
  h2 {
    font-size: 24px;
  }
  @keyframes rise {
    from {
      transform: translateY(40px);
      opacity: 0;
    }
  }
</style>
