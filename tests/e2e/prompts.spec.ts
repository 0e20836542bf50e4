import { expect, test } from './app';

test('a cast with real dice fits a small window, and a window zoomed to 150%', async ({ app }) => {
  const page = await app.trySample('Spell Dice');
  const window = await app.electron.browserWindow(page);
  await app.type('add Rat x20');
  await app.press('c');
  await app.prompt.waitFor();
  await page.keyboard.press('t');
  await expect(app.prompt.getByLabel('Faces:')).toBeFocused();
  await page.keyboard.type('7 2');
  await page.keyboard.press('Enter');
  await expect(app.prompt.getByRole('alert')).toContainText('d6 cannot show 7');

  for (const [width, height, zoom] of [
    [1280, 720, 1],
    [1366, 768, 1.5],
  ]) {
    await app.resize(page, width, height);
    await window.evaluate(({ webContents }, factor) => webContents.setZoomFactor(factor), zoom);
    await expect.poll(() => page.evaluate(() => globalThis.innerHeight)).toBe(height / zoom);
    for (const name of ['Cast', 'Type real dice', 'Cancel'])
      await expect(app.prompt.getByRole('button', { name })).toBeInViewport({ ratio: 1 });
    await expect(app.prompt.getByRole('alert')).toBeInViewport({ ratio: 1 });
    await expect(app.prompt.getByText('72%')).toBeInViewport({ ratio: 1 });
    await app.prompt.getByRole('radio', { name: 'Dragon Twine' }).focus();
    await expect(app.prompt.getByRole('checkbox', { name: 'Ogre warden' })).toBeInViewport({ ratio: 0.9 });
    await app.prompt.getByLabel('Faces:').focus();
    await expect(app.prompt.getByLabel('Faces:')).toBeInViewport({ ratio: 0.9 });
  }
});

test('a target that is ticked joins a proposed one, unless the spell takes only one', async ({ app }) => {
  await app.trySample('Spell Dice');
  const targets = app.prompt.getByRole('group', { name: 'Target' });
  const pick = (name) => targets.getByRole('checkbox', { name }).check();
  const picked = targets.locator('label:has(:checked)');
  await app.press('c');
  await expect(picked).toHaveText(['Ogre warden']);
  await pick('Goblin 1');
  await expect(picked).toHaveText(['Goblin 1']);

  await app.prompt.getByRole('button', { name: 'Cancel' }).click();
  await app.type('cast Forked Tongue at g3 by Pell');
  await pick('Goblin 1');
  await expect(picked).toHaveText(['Goblin 1', 'Goblin 3']);
  await app.screenshot('cast-at-several');
});

for (const [game, line] of [
  ['Mistrunner', 'cast Cinder Lash'],
  ['Arylon', 'cast Rite of Sanctuary by Isaude'],
]) {
  test(`${game}’s longest cast prompt fits 1366×768 with its dice`, async ({ app }) => {
    await app.trySample(game);
    await app.type(line);
    await app.prompt.getByRole('button', { name: 'Type real dice' }).click();
    await app.screenshot(`longest-prompt-${game}`);
    const fields = app.prompt.locator('.scroll.stack');
    expect(await fields.evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight)).toBe(0);
  });
}
