// The players' window can only listen.
import { contextBridge, ipcRenderer } from 'electron';
import { PROJECTION_CHANNEL, type Projection } from '@shared/player-view/view';

contextBridge.exposeInMainWorld('onProjection', (listener: (projection: Projection) => void) => {
  ipcRenderer.on(PROJECTION_CHANNEL, (_event, projection: Projection) => listener(projection));
});
