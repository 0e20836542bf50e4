// The players' window. It is sent the broadcast and a heartbeat, and nothing else.
import type { BrowserWindow, Rectangle } from 'electron';
import {
  DELIVERY_CHANNEL,
  HEARTBEAT_CHANNEL,
  HEARTBEAT_MS,
  picturesIn,
  type Delivery,
} from '@shared/features/views/view';
import { createWindow } from '../windows/hardening';
import type { Broadcast } from './broadcast';

/** It is hidden until it has been placed. */
export function createPlayersWindow(broadcast: Broadcast, bounds: Partial<Rectangle>): BrowserWindow {
  const window = createWindow('player', {
    ...bounds,
    show: false,
    backgroundColor: '#000000',
    // It never has the focus, and must stay current all the same.
    webPreferences: { backgroundThrottling: false },
  });
  window.removeMenu();
  const { webContents } = window;

  let stopWatching: (() => void) | undefined;
  webContents.on('did-finish-load', () => {
    const delivered = new Set<string>();
    stopWatching?.();
    stopWatching = broadcast.watch(() => {
      if (window.isDestroyed()) return;
      const delivery: Delivery = { json: broadcast.json, pictures: {} };
      for (const hash of picturesIn(broadcast.screenful)) {
        const picture = delivered.has(hash) ? null : broadcast.picture(hash);
        if (!picture) continue;
        delivery.pictures[hash] = picture;
        delivered.add(hash);
      }
      webContents.send(DELIVERY_CHANNEL, delivery);
    });
  });
  // The page outlives a main process that hangs, and has to be able to tell.
  const heartbeat = setInterval(() => {
    if (!window.isDestroyed() && !webContents.isCrashed()) webContents.send(HEARTBEAT_CHANNEL);
  }, HEARTBEAT_MS);
  window.on('closed', () => {
    clearInterval(heartbeat);
    stopWatching?.();
  });

  webContents.on('before-input-event', (_event, { type, key }) => {
    if (type === 'keyDown' && key === 'F11') window.setFullScreen(!window.isFullScreen());
  });
  return window;
}
