import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge } from '@shared/contract';

const bridge: Bridge = {
  call: (name, input) => ipcRenderer.invoke(`call:${name}`, input),
  on(name, listener) {
    const relay = (_event: unknown, payload: Parameters<typeof listener>[0]) => listener(payload);
    ipcRenderer.on(`event:${name}`, relay);
    return () => ipcRenderer.off(`event:${name}`, relay);
  },
};

contextBridge.exposeInMainWorld('spellwarden', bridge);
