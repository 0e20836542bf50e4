<script lang="ts">
  import type { Backdrop } from '@shared/features/views/view';
  import Fitted from './Fitted.svelte';
  import { pictureAddress } from './pictures';

  interface Props extends Backdrop {
    /** Stands in when the GM has put nothing up. */
    standIn: string;
  }
  const { picture, message, standIn }: Props = $props();

  /** Anything longer reads as a page, not as a caption. */
  const CAPTION = 140;

  const addressOf = pictureAddress();
  const address = $derived(picture && addressOf(picture));
  const words = $derived(message || (address ? '' : standIn));
  const isPage = $derived(words.length > CAPTION || words.split('\n').length > 3);
</script>

<div class={['backdrop', { pictured: address, captioned: address && words, page: isPage }]}>
  {#if address}
    {#key address}
      <div class="picture">
        <img class="glow" src={address} alt="" />
        <img src={address} alt="What the GM is showing" />
      </div>
    {/key}
  {/if}
  {#if words}<Fitted><p class={{ display: !isPage }}>{words}</p></Fitted>{/if}
</div>

<style>
  .backdrop {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.4em 1em;
  }
  .captioned {
    grid-template-rows: minmax(0, 1fr) 3.4em;
  }
  .captioned.page {
    grid-template: minmax(0, 1fr) / minmax(0, 2fr) minmax(0, 3fr);
  }
  .picture {
    position: relative;
    overflow: hidden;
    border-radius: 0.8em;
    animation: fade-in 500ms;
  }
  img {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
  .glow {
    object-fit: cover;
    opacity: 0.4;
    filter: blur(1.2em);
  }
  p {
    max-width: 26em;
    font-size: 2em;
    text-wrap: balance;
    white-space: pre-line;
  }
  .pictured p {
    max-width: none;
    font-size: 1.3em;
  }
  .page p {
    max-width: 40em;
    font-size: 1.05em;
    line-height: 1.35;
    text-align: start;
    text-wrap: pretty;
  }
  @keyframes fade-in {
    from {
      opacity: 0;
    }
  }
</style>
