<script lang="ts">
  import { wearHue } from '@ui/hues';
  import type { Feed } from './feeds.svelte';
  import LookMenu from './LookMenu.svelte';
  import Notice from './Notice.svelte';
  import { OwnLook } from './own-look.svelte';
  import PlayerScreen from './PlayerScreen.svelte';
  import { isWall } from './shape';

  interface Props {
    feed: Feed;
    /** The GM's text size and margin are for the projector alone. */
    isOnLink: boolean;
  }
  const { feed, isOnLink }: Props = $props();

  let width = $state(0);
  let height = $state(0);
  const look = new OwnLook();

  const { message, contact } = $derived(feed);
  const isShutOut = $derived(contact !== 'live' && contact !== 'lost');
  const sent = $derived(typeof message === 'string' || isShutOut ? null : message);
  const screenful = $derived(sent && isOnLink ? { ...sent, ...look.values } : sent);
  const notice = $derived(contact !== 'live' ? contact : typeof message === 'string' ? message : null);

  const hue = $derived(screenful?.view.hue);
  $effect(() => {
    if (hue !== undefined) wearHue(hue);
  });
</script>

<main bind:clientWidth={width} bind:clientHeight={height}>
  <div class={['view', { stale: contact === 'lost' }]}><PlayerScreen {screenful} addressOf={feed.addressOf} /></div>
  {#if notice}<Notice kind={notice} />{/if}
  {#if isOnLink && screenful && isWall(width, height)}<LookMenu {look} />{/if}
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
