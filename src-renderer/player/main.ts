import '@ui/tokens.css';
import { mount } from 'svelte';
import type { Projection } from '@shared/player-view/view';
import PlayerScreen from './PlayerScreen.svelte';

declare const onProjection: (listener: (projection: Projection) => void) => void;

mount(PlayerScreen, { target: document.body, props: { subscribe: onProjection } });
