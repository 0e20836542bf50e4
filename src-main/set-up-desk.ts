import { app, type BrowserWindow } from 'electron';
import type { AppMemory } from './app-memory';
import { Desk } from './desk';
import { allHandlers } from './handlers';
import { serveCalls } from './ipc';
import { reloadAfterCrashes } from './safekeeping/crashes';
import { installMenu } from './windows/menu';

/** Opens the requested campaign, or else the last one. Gives what a later launch should do with its file. */
export function setUpDesk(window: BrowserWindow, memory: AppMemory, requested?: string): (file?: string) => void {
  const desk = new Desk(window, memory);
  serveCalls(allHandlers(desk), { console: window.webContents });
  reloadAfterCrashes(desk);
  app.on('will-quit', () => desk.putAway());

  const { current } = memory.read();
  if (requested) desk.openOrCreate(requested);
  else if (current) desk.open(current);
  setImmediate(() => installMenu(desk));

  return (file) => {
    if (file) desk.openOrCreate(file);
    if (window.isMinimized()) window.restore();
    window.focus();
  };
}
