import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge } from '@shared/contract/contract';

let calls = 0;
let ready: Promise<unknown> | undefined;

const bridge: Bridge = {
  // Not `invoke`, whose reply can overtake the events sent before it. Here a call resolves after what it changed has come.
  async call(name, input) {
    await (ready ??= ipcRenderer.invoke('ready'));
    return new Promise((resolve) => {
      const number = ++calls;
      ipcRenderer.send(`call:${name}`, number, input);
      ipcRenderer.once(`reply:${number}`, (_event, result: Parameters<typeof resolve>[0]) => resolve(result));
    });
  },
  on(name, listener) {
    const relay = (_event: unknown, payload: Parameters<typeof listener>[0]) => listener(payload);
    ipcRenderer.on(`event:${name}`, relay);
    return () => ipcRenderer.off(`event:${name}`, relay);
  },
};

contextBridge.exposeInMainWorld('spellwarden', bridge);
