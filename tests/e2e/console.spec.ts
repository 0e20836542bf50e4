import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from './app';

const THREE = ['add Ana pc hp 20 init 20', 'add Bo pc hp 20 init 15', 'add Orc hp 20 init 10', 'start'];

test('bad input names its cause, keeps the text and changes nothing', async ({ app }) => {
  const page = await app.trySample('Spell Dice');
  await app.type('spend 16 Power Mira');
  const before = [await app.order.allInnerTexts(), await app.log.innerText()];
  const mistakes = {
    'frobnicate the ogre': 'frobnicate',
    'roll 999999d6': '1,000 dice',
    'roll d6 = 7': 'd6 cannot show 7',
    'damage 3 Gob': 'Goblin 1, Goblin 2 or Goblin 3',
    'cast Dragon Twine at Ogre': 'Mira has 1 Power, and this takes 2',
  };
  for (const [line, cause] of Object.entries(mistakes)) {
    await app.enter(line);
    await expect(page.getByRole('alert')).toContainText(cause);
    await expect(app.bar).toHaveValue(line);
  }
  await app.screenshot('refusal');
  expect([await app.order.allInnerTexts(), await app.log.innerText()]).toEqual(before);

  await page.getByRole('button', { name: 'Do it anyway' }).click();
  await expect(app.log).toContainText('The GM overrules');
  await page.keyboard.press('t');
  await page.keyboard.type('7 2');
  await page.keyboard.press('Enter');
  await expect(app.prompt.getByRole('alert')).toContainText('d6 cannot show 7');
  await expect(app.prompt.getByLabel('Faces:')).toHaveValue('7 2');
});

test('a waiting prompt blocks nothing and survives a restart', async ({ app }) => {
  await app.trySample('Spell Dice');
  await app.press('c');
  await expect(app.prompt.getByRole('button', { name: 'Cast' })).toBeFocused();
  await expect(app.prompt.getByRole('region', { name: 'Exact odds' })).toContainText('72%');
  await app.screenshot('cast');
  await app.type('damage 2 g1');
  await expect(app.row('Goblin 1')).toContainText('5/7');

  await app.kill();
  await app.launch();
  await app.prompt.waitFor();
  await app.press('Enter');
  await expect(app.log).toContainText('Mira casts Dragon Twine at Ogre warden');
});

test('the single keys run a round', async ({ app }) => {
  const page = await app.launch('Keys.spellwarden');
  expect(fs.existsSync(path.join(app.folder, 'Keys.spellwarden'))).toBe(true);
  await app.screenshot('empty');
  await app.type(...THREE);

  const inDialog = async (key, text) => {
    await app.press(key);
    await expect(
      page.getByRole('dialog').getByRole('textbox').or(page.getByRole('dialog').getByRole('combobox')).first(),
    ).toBeFocused();
    await page.keyboard.type(text);
    await app.screenshot(`dialog-${key}`);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog')).toBeHidden();
  };
  await app.press('ArrowUp');
  await inDialog('d', '9');
  await inDialog('h', '2');
  await inDialog('e', 'Prone');
  await expect(app.row('Orc')).toContainText(/13\/20.*Prone/s);
  await expect(app.log).toContainText('Orc takes 9 damage from Ana');

  await app.press('Alt+ArrowUp');
  await expect(app.order).toContainText(['Ana', 'Orc', 'Bo']);
  for (const [key, name] of [
    ['w', 'Orc'],
    ['n', 'Bo'],
    ['Shift+N', 'Orc'],
    ['ControlOrMeta+Z', 'Bo'],
    ['ControlOrMeta+Shift+Z', 'Orc'],
  ]) {
    await app.press(key);
    await expect(app.active).toContainText(name);
  }
  await app.row('Ana').getByRole('button', { name: 'Holding' }).click();
  await expect(app.active).toContainText('Ana');

  await app.type('roll 2d6+1 = 2 4');
  await expect(app.log).toHaveText(/= 7\s*$/);
  await app.press('?');
  await expect(page.getByRole('dialog')).toContainText('Next turn');
  await app.screenshot('help');
  await page.keyboard.press('ControlOrMeta+K');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.keyboard.type('next');
  await expect(app.bar).toHaveValue('next');
});

test('the mouse alone runs a fight', async ({ app }) => {
  const page = await app.launch('Mouse.spellwarden');
  const dialog = page.getByRole('dialog');
  const click = (name, within = page) => within.getByRole('button', { name, exact: true }).click();
  const pick = async (menu, item) => {
    await click(menu);
    await page.getByRole('menuitem', { name: item }).first().click();
  };

  for (const [name, count, initiative] of [
    ['Wolf', '2', '12'],
    ['<b>Bear</b>', '1', '4'],
  ]) {
    await click('Add');
    await dialog.getByLabel('Name').fill(name);
    await dialog.getByLabel('How many').fill(count);
    await dialog.getByLabel('Health').fill('10');
    await dialog.getByLabel('Initiative').fill(initiative);
    await app.screenshot('add');
    await click('Add', dialog);
    await expect(dialog).toBeHidden();
  }
  await click('Start the fight');
  await app.row('Bear').dragTo(app.row('Wolf 2'));
  await expect(app.order).toContainText(['Wolf 1', '<b>Bear</b>', 'Wolf 2']);

  await click('10/10', app.row('Wolf 2'));
  await dialog.getByLabel('Health: 10/10').fill('-7');
  await app.screenshot('pool');
  await click('Change', dialog);
  await click('Next turn');
  await page.getByRole('button', { name: 'Correct: Wolf 2 takes 7' }).click();
  await dialog.getByRole('radio', { name: 'Bear' }).check();
  await app.screenshot('correct');
  await click('Correct it');
  await expect(app.order).toContainText(['10/10', '3/10', '10/10']);

  await click('Pool');
  await dialog.getByLabel('Name').fill('Torches');
  await app.screenshot('counter');
  await click('Make it');
  await expect(page.getByRole('region', { name: 'Party' })).toContainText(/Torches\s*3\/3/);

  await click('Add a d6');
  await click('Add a d6');
  await expect(page.getByRole('region', { name: 'Dice' })).toContainText('Mean 7');
  await app.screenshot('tray');
  await click('Roll');
  await expect(app.log).toContainText('2d6');

  await pick('More for <b>Bear</b>', 'Remove');
  await expect(app.active).toContainText('Wolf 2');
  await pick('Fight menu', 'Pause');
  await click('Timer');
  await dialog.getByLabel('Effect', { exact: true }).fill('Fumes');
  await dialog.getByLabel('Lasts').fill('30 minutes');
  await click('Ticks, modifiers and more');
  await dialog.getByRole('checkbox', { name: 'Ticks' }).check();
  await dialog.getByLabel('When', { exact: true }).selectOption('interval');
  await dialog.getByLabel('Every', { exact: true }).fill('2 minutes');
  await dialog.getByLabel('It', { exact: true }).selectOption('test');
  await dialog.getByLabel('Amount or dice').fill('d20');
  await app.screenshot('effect');
  await click('Add', dialog);

  await click('Day 1, 18:00');
  await app.screenshot('clock');
  await click('Wait 1 hour');
  await expect(app.prompt).toContainText('Fumes');
  await expect(page.getByRole('banner')).toContainText('18:02');
  await app.screenshot('paused-wait');
  await click('Finish with defaults');
  await expect(page.getByRole('banner')).toContainText('19:00');
  await click('Resume');
  await expect(app.active).toContainText('Wolf 2');
});

test('a thousand combatants are listed virtually, with the active one in sight', async ({ app }) => {
  const page = await app.launch('Horde.spellwarden');
  await app.type('add Rat x999 hp 1 init 5', 'add Cat pc hp 9 init 1', 'start', 'resume Cat');
  await expect(app.active).toContainText('Cat');
  await expect(app.active).toBeInViewport();
  expect(await app.order.count()).toBeLessThan(60);
  await app.type('remove Rat 999');
  await app.enter('add Rat x2');
  await expect(page.getByRole('alert')).toContainText('1,000');
});

test('a long log opens at its newest line, with no older ones left to arrive and be announced', async ({ app }) => {
  const page = await app.launch('Long.spellwarden');
  await page.evaluate(async () => {
    for (let line = 1; line <= 70; line++)
      await globalThis.spellwarden.call('run', { type: 'note', text: `Line ${line}.` });
  });
  await app.quit();
  await app.launch('Long.spellwarden');

  await app.log.waitFor();
  expect(await app.log.getByText(/Line \d+\./).count()).toBe(70);
  await expect(app.log.getByText('Line 70.')).toBeInViewport();
});
