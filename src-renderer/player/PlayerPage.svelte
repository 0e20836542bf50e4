<script lang="ts">
  import type { Feed } from './feeds.svelte';
  import Notice from './Notice.svelte';
  import PlayerScreen from './PlayerScreen.svelte';

  interface Props {
    feed: Feed;
    /** The GM's text size and margin are for the projector alone. */
    isOnLink: boolean;
  }
  const { feed, isOnLink }: Props = $props();

  const { message, contact } = $derived(feed);
  const isShutOut = $derived(contact !== 'live' && contact !== 'lost');
  const sent = $derived(typeof message === 'string' || isShutOut ? null : message);
  const screenful = $derived(sent && isOnLink ? { ...sent, margin: 0, textSize: 100 } : sent);
  const notice = $derived(contact !== 'live' ? contact : typeof message === 'string' ? message : null);

  const hue = $derived(screenful?.view.hue);
  $effect(() => {
    if (hue !== undefined) document.documentElement.style.setProperty('--hue', `${hue}`);
  });
</script>

<main>
  <div class={['view', { stale: contact === 'lost' }]}><PlayerScreen {screenful} addressOf={feed.addressOf} /></div>
  {#if notice}<Notice kind={notice} />{/if}
</main>

<style>
  main {
    position: fixed;
    inset: 0;
  }
  .view {
    position: absolute;
    inset: 0;
  }
  .stale {
    filter: grayscale(1);
  }
</style>
