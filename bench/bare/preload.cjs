const { contextBridge, ipcRenderer } = require('electron');

contextBridge.exposeInMainWorld('bare', (name) => ipcRenderer.invoke(name));
