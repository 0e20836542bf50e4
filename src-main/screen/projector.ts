// The players' window. It is sent the projection and nothing else.
import { screen, type BrowserWindow } from 'electron';
import { PROJECTION_CHANNEL, type Projection } from '@shared/player-view/view';
import type { Desk } from '../desk';
import { isOnSomeDisplay } from '../windows/console-window';
import { createWindow } from '../windows/hardening';

export class Projector {
  private window: BrowserWindow | null = null;
  private projection: Projection = null;

  constructor(
    private readonly desk: Desk,
    private readonly onClosed: () => void,
  ) {}

  get isOpen(): boolean {
    return this.window !== null;
  }

  show(projection: Projection): void {
    this.projection = projection;
    this.window?.webContents.send(PROJECTION_CHANNEL, projection);
  }

  /** Full screen on another display if there is one, and otherwise an ordinary window. */
  open(): void {
    if (this.window) return;
    const { desk } = this;
    const consoleDisplay = screen.getDisplayMatching(desk.window().getBounds());
    const other = screen.getAllDisplays().find(({ id }) => id !== consoleDisplay.id);
    const { bounds } = desk.memory.read().players;
    const place = other
      ? { ...other.bounds, fullscreen: true }
      : bounds && isOnSomeDisplay(bounds)
        ? bounds
        : { width: 1280, height: 720 };

    const window = createWindow('player', { ...place, show: false, webPreferences: { backgroundThrottling: false } });
    this.window = window;
    window.removeMenu();
    window.showInactive();
    window.webContents.on('did-finish-load', () => this.show(this.projection));
    window.on('close', () => other || desk.memory.update({ players: { bounds: window.getNormalBounds() } }));
    window.on('closed', () => {
      this.window = null;
      this.onClosed();
    });
    if (!other)
      desk.send('notice', {
        tone: 'info',
        text: 'There is one display, so a projector that mirrors it shows the console too.',
      });
  }

  close(): void {
    this.window?.close();
  }
}
