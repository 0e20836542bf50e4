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

test('real dice are typed down a column, and Escape in a blank field cancels', async ({ app }) => {
  const page = await app.launch('Column.spellwarden');
  const { keyboard } = page;
  const faces = app.prompt.getByLabel('Faces:');
  await app.type('add Ana pc hp 9', 'add Bo pc hp 9', 'add The Ancient Wyrm of the Northern Wastes', 'add Rat');
  await app.press('t');
  await app.press('s');
  await expect(faces.first()).toBeFocused();
  await keyboard.press('Escape');
  await expect(app.prompt).toBeHidden();

  await app.press('s');
  await expect(faces.first()).toBeFocused();
  await expect(app.prompt).toContainText('Blanks are rolled');
  const lefts = await faces.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().left));
  expect(new Set(lefts).size).toBe(1);
  await keyboard.press('ArrowDown');
  await keyboard.type('7');
  await keyboard.press('ArrowUp');
  await keyboard.type('19');
  await keyboard.press('Escape');
  await expect(app.prompt.locator('[type=submit]')).toBeFocused();
  await faces.first().press('Enter');
  await expect(faces.nth(2)).toBeFocused();
  await app.screenshot('prompt-column');
  await keyboard.press('Enter');
  await expect(app.prompt).toBeHidden();
  await expect(app.row('Ana')).toContainText('19');
  await expect(app.row('Bo')).toContainText('7');

  await app.type('damage 2 Ana');
  await app.press('x');
  await expect(page.getByRole('menuitem').first()).toBeFocused();
  await keyboard.press('Enter');
  await expect(page.getByRole('dialog', { name: 'Correct an entry' })).toBeVisible();
});

test('a lone die is not taken for a total, the dying show their tally, and fallen foes fold away', async ({ app }) => {
  const page = await app.trySample('Fifth Edition');
  await app.enter('attack Cinder dragon by Odile advantage = 14');
  await expect(page.getByRole('alert')).toContainText('14 could be the kept die or the total');

  await app.type('damage 44 Brannoc');
  await expect(app.row('Brannoc')).toContainText(/Passed death saves 0\/3\s*Failed death saves 0\/3/);
  await expect(app.row('Brannoc')).not.toContainText('Hit dice');
  await app.type('defeat Odile', 'damage 20 Kobold stoker 1-3', 'attack by Cinder dragon');
  await expect(app.prompt.locator('.chip', { hasText: 'Odile' })).toContainText('dead');
  await expect(app.prompt).not.toContainText('Kobold stoker 1');
  await app.screenshot('prompt-fallen');
  await app.prompt.getByRole('button', { name: 'Show 3 defeated' }).click();
  await expect(app.prompt).toContainText('Kobold stoker 1');
});

test('a prompt that a dialog’s command raises takes the keys, and digits pick who is caught', async ({ app }) => {
  const page = await app.trySample('Fifth Edition');
  await app.type('add Zombie hp 10', 'damage 5 Zombie');
  await app.press('t');
  await page.getByRole('button', { name: 'Correct: Zombie takes 5' }).click();
  await page.keyboard.type('11');
  await page.keyboard.press('Enter');
  await expect(app.prompt.getByLabel('Faces:')).toBeFocused();
  await app.screenshot('prompt-corrected');
  // 20 + 3 against 5 + 11.
  await page.keyboard.type('20');
  await page.keyboard.press('Enter');
  await expect(app.row('Zombie')).toContainText('1/10');

  await app.type('add Magmin', 'damage 30 Magmin');
  await expect(app.prompt).toContainText('Who is caught');
  await page.keyboard.press('2');
  await expect(app.prompt.getByRole('checkbox', { name: 'Brannoc' })).toBeChecked();
  await app.screenshot('prompt-caught');
});
