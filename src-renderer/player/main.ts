import '@ui/tokens.css';
import { mount } from 'svelte';
import { PhoneFeed, WindowFeed, type OnDelivery } from './feeds.svelte';
import PlayerPage from './PlayerPage.svelte';
import PhonePage from './seat/PhonePage.svelte';

// The app's own window has a preload that gives this. A phone has none.
const { onDelivery } = window as { onDelivery?: OnDelivery };

const target = document.body;
if (onDelivery) mount(PlayerPage, { target, props: { feed: new WindowFeed(onDelivery), isOnLink: false } });
else mount(PhonePage, { target, props: { feed: new PhoneFeed() } });
