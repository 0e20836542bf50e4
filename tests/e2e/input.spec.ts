// Double clicks, held keys, other layouts and input methods, as the system sends them.
import { expect, test } from './app';

const [ALT, CONTROL, META, SHIFT] = [1, 2, 4, 8];
const MOD = process.platform === 'darwin' ? META : CONTROL;

async function atTheTable(app) {
  const page = await app.launch('Input.spellwarden');
  await app.type('add Ana pc hp 20 init 9', 'add Bo pc hp 20 init 8', 'add Cy hp 20 init 7', 'add Di hp 20 init 6');
  return page;
}

/** Waits until all that was sent has been done and drawn, so that a step too many would show. */
const settled = (app) => app.page.evaluate(() => globalThis.spellwarden.call('snapshot').then(() => undefined));

async function expectUp(app, name) {
  await settled(app);
  await expect(app.active).toContainText(name);
}

test('a double click is one click, except on steppers and dice', async ({ app }) => {
  const page = await atTheTable(app);
  const button = (name) => page.getByRole('button', { name, exact: true });
  // At a person's pace: the page has changed before the second click comes.
  const doubleClick = async (control) => {
    await control.click();
    await settled(app);
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
  };

  await doubleClick(button('Start the fight'));
  await expectUp(app, 'Ana');
  await doubleClick(button('Next turn'));
  await expectUp(app, 'Bo');
  await doubleClick(button('End'));
  await settled(app);
  await expect(button('Start the fight')).toBeVisible();

  await doubleClick(button('Rest'));
  await expect(app.prompt.locator('[type=submit]')).toBeFocused();
  await doubleClick(app.prompt.locator('[type=submit]'));
  await settled(app);
  await expect(app.prompt).toContainText('Foes are still at the table');
  await button('Cancel').click();

  await doubleClick(button('Add a d6'));
  await expect(page.getByLabel('Dice to roll')).toHaveValue('2d6');
  await app.row('Ana').getByTitle('Change Ana’s').click();
  await doubleClick(button('−1'));
  await expect(app.row('Ana')).toContainText('18/20');
  await page.keyboard.press('Escape');

  await test.step('a dialog that it opens stays open, until a click beside it', async () => {
    await app.press('ControlOrMeta+3');
    await doubleClick(button('Previously…'));
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.mouse.click(5, 400);
    await expect(page.getByRole('dialog')).toBeHidden();
  });
});

test('keys work on any layout, act once when held, and leave an input method alone', async ({ app }) => {
  const page = await atTheTable(app);
  const cdp = await page.context().newCDPSession(page);
  /** The letter is the one that the system gives as the key's code. */
  const press = async (key, code, letter, modifiers = 0) => {
    const event = { key, code, modifiers, windowsVirtualKeyCode: letter.charCodeAt(0) };
    await cdp.send('Input.dispatchKeyEvent', { ...event, type: 'rawKeyDown' });
    await cdp.send('Input.dispatchKeyEvent', { ...event, type: 'keyUp' });
  };
  const hold = async (key) => {
    for (let times = 0; times < 3; times++) {
      await page.keyboard.down(key);
      await settled(app);
    }
    await page.keyboard.up(key);
  };
  await app.press('s');

  for (const [layout, up, ...stroke] of [
    ['Russian', 'Bo', 'т', 'KeyN', 'N'],
    ['Greek', 'Cy', 'ν', 'KeyN', 'N'],
    ['Hebrew undo', 'Bo', 'ז', 'KeyZ', 'Z', MOD],
    ['Arabic redo', 'Cy', '~', 'KeyZ', 'Z', MOD | SHIFT],
    ['AZERTY undo', 'Bo', 'z', 'KeyW', 'Z', MOD],
    ['Dvorak', 'Cy', 'n', 'KeyL', 'N'],
    ['Dvorak’s comma, where W is', 'Cy', ',', 'KeyW', '\xbc'],
    ['Dvorak’s semicolon, where Z is', 'Cy', ';', 'KeyZ', '\xba', MOD],
    ['Polish AltGr', 'Cy', 'ń', 'KeyN', 'N', CONTROL | ALT],
    ['Option on a Mac', 'Cy', '∑', 'KeyW', 'W', ALT],
    ['Russian Back', 'Bo', 'Т', 'KeyN', 'N', SHIFT],
    ['Hebrew hold', 'Cy', "'", 'KeyW', 'W'],
  ]) {
    await press(...stroke);
    await test.step(layout, () => expectUp(app, up));
  }
  await press('é', 'Digit2', '2', MOD);
  await expect(page.getByRole('navigation', { name: 'Prep' })).toBeVisible();
  await press('&', 'Digit1', '1', MOD);

  await test.step('held keys', async () => {
    await hold('n');
    await expectUp(app, 'Di');
    await hold('d');
    await expect(page.getByLabel('Amount')).toHaveValue('');
    await hold('1');
    await expect(page.getByLabel('Amount')).toHaveValue('111');
    await page.keyboard.press('Escape');
  });

  await test.step('the keys of an input method answer no prompt and close no dialog', async () => {
    const compose = async (key, code) => {
      await cdp.send('Input.imeSetComposition', { text: 'はし', selectionStart: 2, selectionEnd: 2 });
      await press(key, code, '\xe5');
      await cdp.send('Input.insertText', { text: '橋' });
      await settled(app);
    };
    await app.press('l');
    await expect(page.getByRole('textbox', { name: 'Note' })).toBeFocused();
    await compose('Escape', 'Escape');
    await expect(page.getByRole('textbox', { name: 'Note' })).toHaveValue('橋');
    await press('л', 'KeyK', 'K', MOD);
    await expect(app.bar).toBeFocused();

    await app.press('a');
    await press('е', 'KeyT', 'T');
    const faces = app.prompt.getByLabel('Faces:').first();
    await expect(faces).toBeFocused();
    await compose('Enter', 'Enter');
    await expect(faces).toHaveValue('橋');
    await expect(app.prompt.getByRole('alert')).toBeHidden();
    await app.prompt.getByRole('button', { name: 'Cancel' }).click();
  });

  await app.type('end', 'rest');
  await hold('Enter');
  await expect(app.prompt).toContainText('Foes are still at the table');
});

test('dialogs and stat blocks take what was typed at its word', async ({ app }) => {
  const page = await atTheTable(app);
  const dialog = page.getByRole('dialog');
  const card = page.getByRole('region', { name: 'Character' });
  const select = (name) => app.row(name).getByRole('button', { name, exact: true });

  await select('Ana').click();
  await select('Cy').click({ modifiers: ['Shift'] });
  await app.press('m');
  await app.screenshot('input-menu');
  await page.getByRole('menuitem', { name: 'Give them a pool' }).click();
  await dialog.getByLabel('Name').fill('Grit');
  await dialog.getByLabel('Starts at').fill('4');
  await app.screenshot('input-pool');
  await page.keyboard.press('Enter');
  for (const name of ['Ana', 'Bo', 'Cy']) {
    await select(name).click();
    await expect(card).toContainText(new RegExp(`${name}.*Grit\\s*4/4`, 's'));
  }

  await app.press('i');
  await dialog.getByLabel('Name').fill('Rat ×2');
  await page.keyboard.press('Enter');
  await expect(app.row('Rat 2')).toBeVisible();

  await app.press('o');
  await dialog
    .getByLabel('Stat block')
    .fill(`**Bite** 1 (1d4 – 1), 2d6 × 10 gp, 2d6*2 or 1d4*3\n\n${'Matted fur. '.repeat(2000)}d66`);
  await page.keyboard.press('Escape');
  const block = page.getByRole('region', { name: /^Stat block of/ });
  const dice = block.getByRole('button', { name: /d\d/ });
  await expect(dice).toHaveText(['1d4 – 1', '2d6 × 10', '2d6*2', '1d4*3']);
  await dice.first().click();
  await expect(app.log).toContainText(/1d4 – 1.*= [0-3]/s);

  await test.step('a long text is there to its end', async () => {
    await expect(async () => {
      await block.locator('.scroll').evaluate((body) => body.scrollTo(0, body.scrollHeight));
      await expect(dice.last()).toHaveText('d66', { timeout: 200 });
    }).toPass();
    const note = `${'x'.repeat(99_990)}the end`;
    await app.type(`note ${note}`);
    await expect.poll(async () => (await app.log.textContent()).includes(note)).toBe(true);
    await app.audit('input-long-text', 'main');
  });

  await app.press('ControlOrMeta+2');
  await page.getByRole('navigation', { name: 'Prep' }).getByRole('button', { name: 'Encounters' }).click();
  await page.getByRole('button', { name: 'New encounter' }).click();
  await page.getByLabel('Add a creature').fill('Genlock x2');
  await app.screenshot('input-builder');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('How many: Genlock', { exact: true })).toHaveValue('2');
});
