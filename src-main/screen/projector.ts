// Where the players' window goes, as displays come and go.
import { app, powerSaveBlocker, screen, type BrowserWindow, type Display } from 'electron';
import type { Outlet } from '@shared/player-view/calls';
import type { Desk } from '../desk';
import { isOnSomeDisplay } from '../windows/console-window';
import type { Broadcast } from './broadcast';
import { createPlayersWindow } from './players-window';

const NOTICES = {
  oneDisplay: 'There is one display, so a projector that mirrors it shows the console too.',
  wayland: 'On Wayland an app cannot place its windows. Drag the players’ screen to the projector and press F11.',
  unplugged: 'The projector is gone. The players’ screen comes back when it is plugged in again.',
};

function isOnWayland(): boolean {
  const platform = app.commandLine.getSwitchValue('ozone-platform') || process.env.XDG_SESSION_TYPE;
  return process.platform === 'linux' && platform === 'wayland';
}

export class Projector {
  private window: BrowserWindow | null = null;
  /** The id of the display that it fills, unless it is an ordinary window or is hidden. */
  private place: number | 'window' | 'unplugged' = 'window';

  constructor(
    private readonly desk: Desk,
    private readonly broadcast: Broadcast,
    private readonly onChanged: () => void,
  ) {
    screen.on('display-added', (_event, display) => this.pluggedIn(display));
    screen.on('display-removed', () => this.keepOffTheConsole());
    screen.on('display-metrics-changed', () => this.keepOffTheConsole());
  }

  get isOpen(): boolean {
    return this.window !== null;
  }

  get isUnplugged(): boolean {
    return this.isOpen && this.place === 'unplugged';
  }

  outlets(): Outlet[] {
    const chosen = this.chosenDisplay();
    return this.otherDisplays().map(({ id, label, size }, at) => ({
      value: `${id}`,
      label: label || `Display ${at + 2}`,
      hint: `${size.width} × ${size.height}`,
      isChosen: id === chosen?.id,
    }));
  }

  choose(id: string): void {
    const display = this.otherDisplays().find((other) => `${other.id}` === id);
    if (!display) return;
    this.remember({ display: display.id });
    this.fill(display);
  }

  /** Full screen on another display if there is one, and otherwise an ordinary window. */
  open(): void {
    if (this.window) return;
    const display = this.chosenDisplay();
    const { bounds } = this.desk.memory.read().players;
    const ordinary = bounds && isOnSomeDisplay(bounds) ? bounds : { width: 1280, height: 720 };
    const window = createPlayersWindow(this.broadcast, display?.bounds ?? ordinary);
    const wakefulness = powerSaveBlocker.start('prevent-display-sleep');
    this.window = window;
    this.place = 'window';
    window.on('close', () => this.place === 'window' && this.remember({ bounds: window.getNormalBounds() }));
    // Some desktops give the focus to whatever goes full screen, and the GM's keys would then do nothing.
    window.on('focus', () => typeof this.place === 'number' && this.desk.window().focus());
    window.on('closed', () => {
      powerSaveBlocker.stop(wakefulness);
      this.window = null;
      this.onChanged();
    });

    if (display) return this.fill(display);
    window.showInactive();
    this.tell(isOnWayland() ? NOTICES.wayland : NOTICES.oneDisplay);
  }

  close(): void {
    this.window?.close();
  }

  private otherDisplays(): Display[] {
    const consoleWindow = this.desk.window();
    if (isOnWayland() || consoleWindow.isDestroyed()) return [];
    const consoleDisplay = screen.getDisplayMatching(consoleWindow.getBounds());
    return screen.getAllDisplays().filter(({ id }) => id !== consoleDisplay.id);
  }

  private chosenDisplay(): Display | undefined {
    const others = this.otherDisplays();
    const wanted = this.isOpen ? this.place : this.desk.memory.read().players.display;
    return others.find(({ id }) => id === wanted) ?? others[0];
  }

  private pluggedIn({ id }: Display): void {
    if (typeof this.place === 'number') return this.keepOffTheConsole();
    const others = this.otherDisplays();
    // The system may have moved the console to the new display, and so freed the old one.
    const display = others.find((other) => other.id === id) ?? others[0];
    if (display) this.fill(display);
  }

  /** Left alone, the system would move the window to a display that remains, which is the GM's. */
  private keepOffTheConsole(): void {
    const { window, place } = this;
    if (!window || typeof place !== 'number' || this.otherDisplays().some(({ id }) => id === place)) return;
    window.hide();
    this.place = 'unplugged';
    this.tell(NOTICES.unplugged);
    this.onChanged();
  }

  private fill({ id, bounds }: Display): void {
    const { window } = this;
    if (!window) return;
    this.place = id;
    this.remember({ display: id });
    // A window cannot be moved while it is full screen.
    window.setFullScreen(false);
    window.setBounds(bounds);
    window.showInactive();
    window.setFullScreen(true);
    this.onChanged();
  }

  private remember(changes: ReturnType<Desk['memory']['read']>['players']): void {
    const { memory } = this.desk;
    memory.update({ players: { ...memory.read().players, ...changes } });
  }

  private tell(text: string): void {
    this.desk.send('notice', { tone: 'info', text });
  }
}
