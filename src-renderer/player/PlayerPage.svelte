<script lang="ts">
  import type { Feed } from './feeds.svelte';
  import PlayerScreen from './PlayerScreen.svelte';

  interface Props {
    feed: Feed;
  }
  const { feed }: Props = $props();

  const hue = $derived(feed.screenful?.view.hue);
  $effect(() => {
    if (hue !== undefined) document.documentElement.style.setProperty('--hue', `${hue}`);
  });
</script>

<main>
  <PlayerScreen screenful={feed.screenful} addressOf={feed.addressOf} />
  {#if feed.trouble}<p role="status">{feed.trouble}</p>{/if}
</main>

<style>
  main {
    position: fixed;
    inset: 0;
  }
  p {
    position: absolute;
    inset: auto 1rem 1rem;
    width: fit-content;
    margin: auto;
    padding: 0.6rem 1.1rem;
    border: 1px solid var(--warn);
    border-radius: var(--radius-large);
    background: var(--panel);
    box-shadow: var(--shadow);
    text-align: center;
  }
</style>
