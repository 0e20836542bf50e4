import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from './app';
import {
  activeOn,
  callMain,
  castWith,
  characterCalled,
  closeDialog,
  givePortrait,
  openSetUp,
  orderOn,
  paint,
  spillingOut,
} from './audience';

const stageOn = (page) => page.getByRole('region', { name: 'Stage' });

test('the table watches a fight, as far as the GM lets it', async ({ app }) => {
  const page = await app.trySample('Spell Dice');
  const players = await app.project();
  const ogre = orderOn(players).filter({ hasText: 'Ogre warden' });

  await test.step('who is up and next, with pools and timers', async () => {
    await expect(players.getByRole('heading')).toHaveText(['Round 2', 'Mira']);
    await expect(activeOn(players)).toContainText(/Mira.*Power 17\/17.*19\/19/s);
    await expect(ogre).toContainText('Next');
    await expect(orderOn(players).filter({ hasText: 'Brannoc' })).toContainText(/Blessed\s*2 rounds/);
    await expect(players.getByRole('region', { name: 'Timers' })).toHaveText('Torch the party 39 min 54 s');
    await expect(players.getByRole('region', { name: 'Party pools' })).toContainText('Hero points 2/3');
  });

  await test.step('health as a number, a bar, a word or nothing, with a preview', async () => {
    const dialog = await openSetUp(app);
    const foes = dialog.getByRole('radiogroup', { name: 'Health of foes' });
    await foes.getByRole('radio', { name: 'Number' }).check();
    await expect(ogre).toContainText('27/34');
    await expect(dialog.getByRole('img', { name: 'What the players see' })).toContainText('27/34');
    for (const [display, text, bars] of [
      ['Bar', 'Next', 1],
      ['Word', 'Hurt Next', 0],
      ['Nothing', 'Next', 0],
    ]) {
      await foes.getByRole('radio', { name: display }).check();
      await expect(ogre).toHaveText(`Ogre warden ${text}`);
      await expect(ogre.locator('.bar')).toHaveCount(bars);
    }
    await dialog.getByLabel('Hold results until told').check();
    await app.screenshot('set-up');
    await closeDialog(app);
  });

  await test.step('a mishap waits for the key, and then gets its card', async () => {
    await castWith(app, '3 3 6');
    await expect(page.getByRole('button', { name: 'Show result' })).toBeVisible();
    await expect(app.active).toContainText('18/19');
    await expect(activeOn(players)).toContainText(/17\/17.*19\/19/s);
    await expect(stageOn(players)).toBeHidden();
    await app.press('R');
    await expect(stageOn(players)).toContainText(/Mira casts Dragon Twine.*= 12/s);
    await expect(stageOn(players).getByRole('img', { name: /^d6/ })).toHaveText(['3', '3', '6']);
    await expect(players.getByRole('article', { name: 'Mishap' })).toContainText('Life drain');
    await expect(activeOn(players)).toContainText('18/19');
  });

  await test.step('damage waits too, and results queue behind it', async () => {
    await app.type('damage 9 Mira', 'heal 9 Mira');
    await expect(page.getByRole('button', { name: 'Show result 1 of 2' })).toBeVisible();
    await app.screenshot('holding');
    await expect(activeOn(players)).toContainText('18/19');
    await app.press('R');
    await expect(stageOn(players)).toContainText('Mira takes 9 damage');
    await expect(activeOn(players)).toContainText('9/19');
    await app.screenshot('players-told', players);
    await app.press('R');
    await expect(stageOn(players)).toContainText('Mira is healed for 9');
    await callMain(app, 'setScreen', { holdsResults: false });
  });

  await test.step('a foe’s pool shows only once its sheet says so', async () => {
    const { id: owner } = await characterCalled(app, 'Ogre warden');
    await callMain(app, 'run', { type: 'saveCounter', owner, design: { name: 'Rage', start: 2, max: 3 } });
    await app.row('Ogre warden').getByText('Ogre warden', { exact: true }).click();
    await app.press('O');
    await page.getByLabel('Show the players its pools and statistics').check();
    await app.screenshot('foe-sheet');
    await expect(ogre).not.toContainText('Rage');
    await page.getByRole('button', { name: 'Done' }).click();
    await expect(ogre).toContainText('Rage');
  });

  await test.step('a rewind runs the clock back, unless motion is reduced', async () => {
    await castWith(app, '1 1 1', 'Avarice');
    await expect(stageOn(players)).toContainText('Time runs back to the start of round 2');
    await expect(activeOn(players)).toContainText('Brannoc');
    await expect(players.locator('.hand').first()).toHaveCSS('animation-name', /run-back/);
    await players.emulateMedia({ reducedMotion: 'reduce' });
    await expect(players.locator('.veil')).toHaveCSS('animation-name', 'none');
    await expect(players.locator('.veil')).toHaveCSS('opacity', '0');
  });

  await test.step('freeze and blank', async () => {
    await app.press('F');
    await app.type('next');
    await app.press('B');
    await expect(players.locator('body')).toHaveText('The screen is blank The GM will light it again.');
    await app.press('B');
    await expect(activeOn(players)).toContainText('Brannoc');
    await app.press('F');
    await expect(activeOn(players)).toContainText('Mira');
  });

  await test.step('forty combatants and a very long name fit, with the active row in view', async () => {
    const name = 'Valdemar Thistlewick the Thrice Banished '.repeat(4).trim();
    await callMain(app, 'run', { type: 'add', name: 'Skeleton', count: 32, initiative: '16' });
    await callMain(app, 'run', { type: 'add', name, side: 'party', health: '1000', initiative: '15' });
    for (let turn = 0; turn < 33; turn++) await callMain(app, 'run', { type: 'next' });
    await expect(activeOn(players)).toContainText(name);
    for (const [width, height] of [
      [1024, 768],
      [1920, 1080],
      [390, 844],
    ]) {
      await app.resize(players, width, height);
      await expect.poll(() => players.evaluate(() => globalThis.innerWidth)).toBe(width);
      await expect.poll(() => spillingOut(players)).toEqual([]);
      await app.screenshot(`players-${width}`, players);
    }
  });

  await test.step('when the app falls silent the fight goes grey, and its heartbeat alone brings it back', async () => {
    const window = await app.electron.browserWindow(players);
    await players.clock.install();
    await callMain(app, 'run', { type: 'next' });
    await expect(activeOn(players)).not.toContainText('Valdemar');
    // Playwright reaches the page through main, so main cannot really be stopped.
    await window.evaluate(({ webContents }) => void (webContents.send = () => {}));
    await players.clock.fastForward(8000);
    await expect(players.getByRole('status')).toContainText('Out of touch');
    await expect(players.locator('.stale')).toHaveCSS('filter', 'grayscale(1)');
    await window.evaluate(({ webContents }) => delete webContents.send);
    await players.getByRole('status').waitFor({ state: 'detached' });
  });
});

test('pictures are scaled down and kept, and a bad one changes nothing', { tag: '@long' }, async ({ app }) => {
  await app.launch('Pictures.spellwarden');
  await app.type('add Ana pc hp 20');
  await givePortrait(app, 'Ana', await paint(app, 'ana.png', 900, 1200));
  const dialog = await openSetUp(app, 'Between fights');
  const file = (name, bytes) => {
    fs.writeFileSync(path.join(app.folder, name), bytes);
    return path.join(app.folder, name);
  };
  const vista = fs.readFileSync(await paint(app, 'vista.png', 3200, 800));

  for (const [bad, complaint] of [
    [file('notes.png', 'Not a picture'), 'notes.png is damaged'],
    [file('half.png', vista.subarray(0, vista.length / 2)), 'half.png is damaged'],
    [file('huge.png', Buffer.concat([vista], 20 * 2 ** 20 + 1)), 'at most 20 MB'],
  ]) {
    await dialog.getByLabel('Add a picture').setInputFiles(bad);
    await expect(dialog.getByRole('alert')).toContainText(complaint);
  }
  expect(await callMain(app, 'screenStatus')).toMatchObject({ picture: null, gallery: [] });

  const dataTransfer = await app.page.evaluateHandle((base64) => {
    const transfer = new globalThis.DataTransfer();
    transfer.items.add(new File([Uint8Array.fromBase64(base64)], 'vista.png'));
    return transfer;
  }, vista.toString('base64'));
  await dialog.getByText('Add a picture').dispatchEvent('drop', { dataTransfer });
  await dialog.getByRole('img', { name: 'Picture 1' }).waitFor();
  await dialog.getByLabel('Message').fill('<b>The road</b> north');
  await closeDialog(app);
  await openSetUp(app, 'Between fights');
  await expect(dialog.getByLabel('Message')).toHaveValue('<b>The road</b> north');
  expect(await callMain(app, 'screenStatus')).toMatchObject({ picture: null, message: '' });
  await app.screenshot('not-yet-shown');
  await dialog.getByRole('button', { name: 'Picture 1 Show' }).click();
  await dialog.getByText('On show').waitFor();
  await dialog.getByRole('button', { name: 'Put it up' }).click();
  await expect(dialog.getByRole('button', { name: 'Take it down' })).toBeEnabled();

  await app.quit();
  await app.launch('Pictures.spellwarden');
  const players = await app.project();
  await expect(players.getByText('<b>The road</b> north')).toBeVisible();
  await expect(players.getByRole('img', { name: 'What the GM is showing' })).toHaveJSProperty('naturalWidth', 2560);
  await expect(orderOn(players).locator('img')).toHaveJSProperty('naturalHeight', 640);
  await app.type('undo');
  await expect(orderOn(players).locator('img')).toHaveCount(0);
});

test(
  'a players’ window that crashes or hangs comes back, and one that keeps crashing is given up',
  { tag: '@long' },
  async ({ app }) => {
    const page = await app.launch('Crashes.spellwarden');
    await app.type('add Ana pc hp 20');
    const window = await app.electron.browserWindow(await app.project());
    // Through main, since Playwright cannot follow a page past its crash.
    const expectDrawn = () => expect.poll(() => window.evaluate(() => globalThis.drawn)).toContain('Ana');
    await window.evaluate(({ webContents }) => {
      const read = async () => (globalThis.drawn = await webContents.executeJavaScript('document.body.innerText'));
      const timer = setInterval(() => webContents.isCrashed() || void read(), 100);
      webContents.on('destroyed', () => clearInterval(timer));
      globalThis.drawn = '';
    });
    const fail = (how) =>
      window.evaluate(async ({ webContents }, how) => {
        const gone = new Promise((resolve) => webContents.once('render-process-gone', resolve));
        if (how === 'hang') void webContents.executeJavaScript('for (;;);');
        else process.kill(webContents.getOSProcessId(), 'SIGKILL');
        await gone;
        globalThis.drawn = '';
      }, how);

    for (const how of ['crash', 'hang', 'crash']) {
      await expectDrawn();
      await fail(how);
      await expect(page.getByText('has been started again')).toBeVisible();
    }
    await expectDrawn();
    await fail('crash');
    await expect(page.getByText('projecting has stopped')).toBeVisible();
    await expect(page.getByRole('button', { name: 'Project', exact: true })).toBeVisible();
    await expect(orderOn(await app.project())).toContainText(['Ana']);
  },
);

test('the players’ window is told no secret, and can give no command', async ({ app }) => {
  await app.launch('First.spellwarden');
  const players = await app.project();
  await players.getByRole('heading').waitFor();
  await players.evaluate(() => {
    const asText = (_key, value) => (value instanceof Uint8Array ? new TextDecoder().decode(value) : value);
    globalThis.heard = [];
    globalThis.onDelivery((delivery) => globalThis.heard.push(JSON.stringify(delivery, asText)));
  });
  // Steps in quick succession share a message. A longer timer in main ends after the broadcast's, so each has its own.
  async function run(type, input) {
    await callMain(app, 'run', { type, ...input });
    await app.electron.evaluate(() => new Promise((resolve) => setTimeout(resolve, 20)));
  }
  const idOf = async (name) => (await characterCalled(app, name)).id;
  const faceOf = (name) => callMain(app, 'addPicture', new TextEncoder().encode(`RIFF0000WEBP${name}`));

  /** All that the window hears of one fight. */
  async function fight(hasSecrets) {
    await callMain(app, 'newCampaign', {
      name: 'Keep',
      system: (await callMain(app, 'snapshot')).state.settings.system,
    });
    await expect(players.getByRole('heading')).toHaveText('Keep');
    await players.evaluate(() => (globalThis.heard = []));
    await run('add', { name: 'Ana', side: 'party', health: '20', initiative: '20' });
    if (hasSecrets) await run('add', { name: 'Goblin', count: 2, hidden: true, grouped: true, initiative: '15' });
    await run('add', { name: 'Goblin', initiative: '10' });
    const spy = hasSecrets ? 'Duke' : 'Baron';
    await run('add', { name: spy, hidden: true, initiative: '5', profile: { portrait: await faceOf(spy) } });
    await run('setAlias', { id: await idOf(spy), alias: 'Stranger' });
    await run('reveal', { ids: [await idOf(spy)] });
    await run('start');
    if (hasSecrets) {
      await run('add', {
        name: 'Wraith',
        hidden: true,
        initiative: '1',
        profile: { portrait: await faceOf('Wraith') },
      });
      await run('roll', { dice: 'd20', by: await idOf('Wraith') });
      await run('damage', { targets: [await idOf('Wraith')], amount: '2d6' });
      await run('note', { text: 'The Duke did it' });
      await run('next');
    }
    await run('next');
    await expect(activeOn(players)).toContainText('Goblin');
    return players.evaluate(() => globalThis.heard);
  }

  await test.step('two fights that differ only in secrets sound the same', async () => {
    const plain = await fight(false);
    expect(plain).toHaveLength(5);
    expect(await fight(true)).toEqual(plain);
    expect(plain.join()).not.toMatch(/Baron|WEBP/);
  });

  await test.step('it has no way to call, and main would ignore it if it had', async () => {
    const ways = await players.evaluate(() => ['spellwarden', 'require', 'process'].filter((way) => way in globalThis));
    expect(ways).toEqual([]);
    await app.electron.evaluate(
      ({ session }, filePath) => session.defaultSession.registerPreloadScript({ type: 'frame', filePath }),
      path.resolve('out/preload/console.cjs'),
    );
    await Promise.all([players.waitForEvent('close'), app.press('P')]);
    const armed = await app.project();
    await activeOn(armed).waitFor();
    const before = await callMain(app, 'snapshot');
    await app.electron.evaluate(({ ipcMain }) => void ipcMain.once('call:run', () => (globalThis.hasArrived = true)));
    await armed.evaluate(() => {
      globalThis.answers = [];
      for (const call of [['snapshot'], ['run', { type: 'end' }]])
        void globalThis.spellwarden.call(...call).then((answer) => globalThis.answers.push(answer));
    });
    await expect.poll(() => app.electron.evaluate(() => globalThis.hasArrived)).toBe(true);
    expect(await callMain(app, 'snapshot')).toEqual(before);
    // Any answer would have come ahead of this turn.
    await run('next');
    await expect(activeOn(armed)).toContainText('Stranger');
    expect(await armed.evaluate(() => globalThis.answers)).toEqual([]);
  });
});
