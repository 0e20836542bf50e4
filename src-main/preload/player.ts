// The players' window can only listen.
import { contextBridge, ipcRenderer } from 'electron';
import { DELIVERY_CHANNEL, HEARTBEAT_CHANNEL, type Delivery } from '@shared/features/views/view';

contextBridge.exposeInMainWorld('onDelivery', (listener: (delivery: Delivery) => void, onBeat?: () => void) => {
  ipcRenderer.on(DELIVERY_CHANNEL, (_event, delivery: Delivery) => listener(delivery));
  ipcRenderer.on(HEARTBEAT_CHANNEL, () => onBeat?.());
});
