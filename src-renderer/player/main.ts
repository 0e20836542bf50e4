import '@ui/tokens.css';
import { mount } from 'svelte';
import { PhoneFeed, WindowFeed, type OnDelivery } from './feeds.svelte';
import PlayerPage from './PlayerPage.svelte';

// The app's own window has a preload that gives this. A phone has none.
const { onDelivery } = window as { onDelivery?: OnDelivery };

mount(PlayerPage, {
  target: document.body,
  props: { feed: onDelivery ? new WindowFeed(onDelivery) : new PhoneFeed(), isOnLink: !onDelivery },
});
