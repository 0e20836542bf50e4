<!-- A picture on a phone, which opens with a tap to fill the screen, where it can be panned. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { pictureAddress } from './pictures';

  interface Props {
    hash: string;
    label: string;
  }
  const { hash, label }: Props = $props();

  const addressOf = pictureAddress();
  const address = $derived(addressOf(hash));
  let isOpen = $state(false);

  /** A map is looked at from its middle. */
  function centre({ currentTarget }: Event) {
    const pan = (currentTarget as HTMLElement).parentElement;
    pan?.scrollTo((pan.scrollWidth - pan.clientWidth) / 2, (pan.scrollHeight - pan.clientHeight) / 2);
  }
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && (isOpen = false)} />

{#if address}
  <button class="small" onclick={() => (isOpen = true)}><img src={address} alt={label} /></button>
  {#if isOpen}
    <div class="large" role="dialog" aria-label={label}>
      <div class="pan"><img src={address} alt="" onload={centre} /></div>
      <button class="close" aria-label="Close" onclick={() => (isOpen = false)} {@attach (button) => button.focus()}>
        <X />
      </button>
    </div>
  {/if}
{/if}

<style>
  button {
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    cursor: pointer;
  }
  .small {
    position: relative;
    z-index: 1;
    display: block;
    margin: 0.4em auto;
  }
  .small img {
    display: block;
    max-width: 100%;
    max-height: 45vh;
    border-radius: 0.6em;
  }
  .large {
    position: fixed;
    inset: 0;
    z-index: 4;
    background: black;
  }
  .pan {
    display: flex;
    height: 100%;
    overflow: auto;
  }
  .pan img {
    flex: none;
    max-height: 100%;
    margin: auto;
  }
  .close {
    position: absolute;
    top: 12px;
    right: 12px;
    width: 48px;
    height: 48px;
    padding-top: 3px;
    border: 1px solid var(--line-strong);
    border-radius: 50%;
    background: var(--panel);
  }
</style>
