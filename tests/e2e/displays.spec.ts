import { provide, TWO_DISPLAYS } from '../../scripts/linux-packages.js';
import { expect, test } from './app';
import { activeOn, callMain, closeDialog, openSetUp } from './audience';
import { TwoDisplays } from './two-displays';

const obstacle = provide(TWO_DISPLAYS);
test.skip(obstacle !== '', obstacle);

let displays;
test.beforeAll(() => (displays = new TwoDisplays()).start());
test.afterAll(() => displays.stop());

/** Where the players' window is, counting displays from the left. */
const placeOf = (app) =>
  app.electron.evaluate(({ BrowserWindow, screen }) => {
    const window = BrowserWindow.getAllWindows().find((one) => one.webContents.getURL().includes('/player/'));
    if (!window?.isVisible()) return 'hidden';
    const all = screen.getAllDisplays().sort((a, b) => a.bounds.x - b.bounds.x);
    const { id, bounds } = screen.getDisplayMatching(window.getBounds());
    const fills = window.isFullScreen() && JSON.stringify(window.getBounds()) === JSON.stringify(bounds);
    return `${fills ? 'fills' : 'a window on'} display ${all.findIndex((other) => other.id === id) + 1}`;
  });

const keepsAwake = (app) =>
  app.electron.evaluate(({ powerSaveBlocker }) => [0, 1, 2, 3].some((id) => powerSaveBlocker.isStarted(id)));

const displayCount = (app) => app.electron.evaluate(({ screen }) => screen.getAllDisplays().length);

test(
  'the players’ screen follows the projector as it is plugged in and pulled out',
  { tag: '@long' },
  async ({ app }) => {
    const page = await app.launch('Projected.spellwarden', displays.env);
    const window = await app.electron.browserWindow(page);
    const expectPlace = (place) => expect.poll(() => placeOf(app)).toBe(place);
    await app.type('add Ana pc hp 30 init 20', 'add Bo pc init 10', 'start');
    expect(await keepsAwake(app)).toBe(false);
    let players = await app.project();
    // Each display gets a window of its own.
    async function plugIn() {
      const opening = app.electron.waitForEvent('window');
      displays.plugIn();
      players = await opening;
      await expectPlace('fills display 2');
      await expect.poll(() => app.electron.windows().length).toBe(2);
    }

    await test.step('with one display it is an ordinary window, and F11 fills the display', async () => {
      await expect(page.getByText('a projector that mirrors it shows the console too')).toBeVisible();
      await expectPlace('a window on display 1');
      expect(await keepsAwake(app)).toBe(true);
      await activeOn(players).waitFor();
      const own = await app.electron.browserWindow(players);
      for (const place of ['fills display 1', 'a window on display 1']) {
        await own.evaluate(({ webContents }) => webContents.sendInputEvent({ type: 'keyDown', keyCode: 'F11' }));
        await expectPlace(place);
      }
      await window.evaluate((own) => own.focus());
    });

    await test.step('plugging in moves it there, where it stays current without the focus', async () => {
      await plugIn();
      const targets = Object.keys((await callMain(app, 'snapshot')).state.characters).slice(0, 1);
      for (let change = 0; change < 20; change++) await callMain(app, 'run', { type: 'damage', targets, amount: '1' });
      await expect(activeOn(players)).toContainText('10/30');
      const own = await app.electron.browserWindow(players);
      expect(await own.evaluate((one) => [one.isFocused(), one.webContents.backgroundThrottling])).toEqual([
        false,
        false,
      ]);
      await expect.poll(() => window.evaluate((one) => one.isFocused())).toBe(true);
    });

    await test.step('unplugging hides it, and it comes back up to date', async () => {
      displays.unplug();
      await expectPlace('hidden');
      await expect(page.getByRole('button', { name: 'Unplugged' })).toBeVisible();
      await app.type('next');
      expect(await placeOf(app)).toBe('hidden');
      await plugIn();
      await expect(activeOn(players)).toContainText('Bo');
      await expect.poll(() => window.evaluate((one) => one.isFocused())).toBe(true);
    });

    await test.step('of three displays, the GM’s choice is remembered after a restart', async () => {
      displays.plugIn('DUMMY2', 'DUMMY1');
      await expect.poll(() => displayCount(app)).toBe(3);
      expect(await placeOf(app)).toBe('fills display 2');
      await (await openSetUp(app)).getByLabel('Projector').selectOption({ index: 1 });
      await expectPlace('fills display 3');
      await closeDialog(app);
      await app.press('P');
      await expect.poll(() => keepsAwake(app)).toBe(false);

      await app.quit();
      await app.launch(undefined, displays.env);
      await app.project();
      await expectPlace('fills display 3');
    });

    await test.step('losing that one does not put it on the GM’s second monitor', async () => {
      displays.unplug('DUMMY2');
      await expectPlace('hidden');
    });

    await test.step('a session that says it is Wayland gets a window and advice', async () => {
      await app.press('P');
      await expect(app.page.getByRole('button', { name: 'Project', exact: true })).toBeVisible();
      await app.electron.evaluate(({ app: own }) => {
        own.commandLine.removeSwitch('ozone-platform');
        process.env.XDG_SESSION_TYPE = 'wayland';
      });
      await app.project();
      await expect(app.page.getByText('press F11')).toBeVisible();
      await expect.poll(() => placeOf(app)).toMatch(/^a window/);
    });
  },
);
