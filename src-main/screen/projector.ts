// Where the players' window goes, as displays come and go.
// A full-screen window is never moved or hidden, only closed and made anew. macOS leaves full screen asynchronously and
// ignores `setBounds` until it has, and hiding leaves the window's Space behind, black. `close` waits for any transition.
import { app, powerSaveBlocker, screen, type BrowserWindow, type Display, type Rectangle } from 'electron';
import type { Notice } from '@shared/contract/contract';
import type { Outlet } from '@shared/contract/screen';
import type { CampaignHost } from '../campaign-host';
import { isOnSomeDisplay } from '../windows/console-window';
import type { Broadcast } from './broadcast';
import { keepAlive } from './keep-alive';
import { createPlayersWindow } from './players-window';

const NOTICES = {
  oneDisplay: 'There is one display, so a projector that mirrors it shows the console too.',
  wayland: 'On Wayland an app cannot place its windows. Drag the players’ screen to the projector and press F11.',
  unplugged: 'The projector is gone. The players’ screen comes back when it is plugged in again.',
  revived: 'The players’ screen stopped working, and has been started again.',
  givenUp: 'The players’ screen keeps failing, so projecting has stopped. Press P to try again.',
};

function isOnWayland(): boolean {
  const platform = app.commandLine.getSwitchValue('ozone-platform') || process.env.XDG_SESSION_TYPE;
  return process.platform === 'linux' && platform === 'wayland';
}

/** A number is the id of the display that the window fills. */
type Place = number | 'window' | 'unplugged' | 'off';

export class Projector {
  private window: BrowserWindow | null = null;
  private place: Place = 'off';
  private wakefulness = 0;

  constructor(
    private readonly host: CampaignHost,
    private readonly broadcast: Broadcast,
    private readonly onChanged: () => void,
  ) {
    screen.on('display-added', (_event, display) => this.pluggedIn(display));
    screen.on('display-removed', () => this.keepOffTheConsole());
    screen.on('display-metrics-changed', () => this.keepOffTheConsole());
  }

  get isOn(): boolean {
    return this.place !== 'off';
  }

  get isUnplugged(): boolean {
    return this.place === 'unplugged';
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
    if (this.isOn && this.place !== display.id) this.fill(display);
  }

  /** Full screen on another display if there is one, and otherwise an ordinary window. */
  start(): void {
    if (this.isOn) return;
    this.wakefulness = powerSaveBlocker.start('prevent-display-sleep');
    const display = this.chosenDisplay();
    if (display) return this.fill(display);

    const { bounds } = this.host.memory.read().players;
    const window = this.open('window', bounds && isOnSomeDisplay(bounds) ? bounds : { width: 1280, height: 720 });
    window.on('close', () => this.remember({ bounds: window.getNormalBounds() }));
    window.showInactive();
    this.tell(isOnWayland() ? NOTICES.wayland : NOTICES.oneDisplay);
  }

  stop(): void {
    if (!this.isOn) return;
    powerSaveBlocker.stop(this.wakefulness);
    this.leaveFor('off');
  }

  private otherDisplays(): Display[] {
    const consoleWindow = this.host.window();
    if (isOnWayland() || consoleWindow.isDestroyed()) return [];
    const consoleDisplay = screen.getDisplayMatching(consoleWindow.getBounds());
    return screen.getAllDisplays().filter(({ id }) => id !== consoleDisplay.id);
  }

  private chosenDisplay(): Display | undefined {
    const others = this.otherDisplays();
    const wanted = this.isOn ? this.place : this.host.memory.read().players.display;
    return others.find(({ id }) => id === wanted) ?? others[0];
  }

  private pluggedIn({ id }: Display): void {
    if (!this.isOn) return;
    if (typeof this.place === 'number') return this.keepOffTheConsole();
    const others = this.otherDisplays();
    // The system may have moved the console to the new display, and so freed the old one.
    const display = others.find((other) => other.id === id) ?? others[0];
    if (display) this.fill(display);
  }

  /** Left alone, the system would move the window to a display that remains, which is the GM's. */
  private keepOffTheConsole(): void {
    const { place } = this;
    if (typeof place !== 'number' || this.otherDisplays().some(({ id }) => id === place)) return;
    this.leaveFor('unplugged');
    this.tell(NOTICES.unplugged);
  }

  private fill({ id, bounds }: Display): void {
    this.remember({ display: id });
    const window = this.open(id, bounds);
    // Some desktops give the focus to whatever goes full screen, and the GM's keys would then do nothing.
    window.on('focus', () => this.host.window().focus());
    // A new window may have been sized for another display's scale.
    window.setBounds(bounds);
    window.showInactive();
    window.setFullScreen(true);
  }

  private open(place: Place, bounds: Partial<Rectangle>): BrowserWindow {
    this.leaveFor(place);
    const window = (this.window = createPlayersWindow(this.broadcast, bounds));
    const whileCurrent = (act: () => void) => () => this.window === window && act();
    window.on(
      'closed',
      whileCurrent(() => this.stop()),
    );
    keepAlive(window.webContents, {
      revived: whileCurrent(() => this.tell(NOTICES.revived)),
      givenUp: whileCurrent(() => {
        this.stop();
        this.tell(NOTICES.givenUp, 'problem');
      }),
    });
    return window;
  }

  private leaveFor(place: Place): void {
    const { window } = this;
    this.window = null;
    this.place = place;
    if (window && !window.isDestroyed()) window.close();
    this.onChanged();
  }

  private remember(changes: ReturnType<CampaignHost['memory']['read']>['players']): void {
    const { memory } = this.host;
    memory.update({ players: { ...memory.read().players, ...changes } });
  }

  private tell(text: string, tone: Notice['tone'] = 'info'): void {
    this.host.send('notice', { tone, text });
  }
}
