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
  if (isMaximized) window.maximize();
  window.on('close', () =>
    memory.update({ console: { bounds: window.getNormalBounds(), isMaximized: window.isMaximized() } }),
  );
  return window;
}
