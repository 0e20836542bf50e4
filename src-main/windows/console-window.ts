import { screen, type BrowserWindow, type Rectangle } from 'electron';
import type { AppMemory } from '../app-memory';
import { createWindow } from './hardening';

export function isOnSomeDisplay(bounds: Rectangle): boolean {
  const { x, y, width, height } = screen.getDisplayMatching(bounds).workArea;
  return bounds.x < x + width && bounds.x + bounds.width > x && bounds.y < y + height && bounds.y + bounds.height > y;
}

export function createConsoleWindow(memory: AppMemory): BrowserWindow {
  const { bounds, isMaximized } = memory.read().console;
  const window = createWindow('console', {
    title: 'Spellwarden',
    ...(bounds && isOnSomeDisplay(bounds) ? bounds : { width: 1366, height: 768 }),
    minWidth: 960,
    minHeight: 600,
    autoHideMenuBar: true,
  });
  // The menu's accelerators go by a key's place, and on AZERTY the minus is where the 6 is.
  window.webContents.on('before-input-event', (event, { type, key, control, alt }) => {
    if (type !== 'keyDown' || !control || alt || (key !== '+' && key !== '-')) return;
    event.preventDefault();
    window.webContents.zoomLevel += key === '+' ? 0.5 : -0.5;
  });
  if (isMaximized) window.maximize();
  window.on('close', () =>
    memory.update({ console: { bounds: window.getNormalBounds(), isMaximized: window.isMaximized() } }),
  );
  return window;
}
