import { expect, test } from './app';

test('nothing typed into a sheet or a house rule is lost by leaving it', async ({ app }) => {
  const page = await app.trySample('Thedastria');
  const sheet = page.getByRole('dialog');
  const click = (name) => page.getByRole('button', { name, exact: true }).click();
  await click('Prep');

  await test.step('Escape and Ctrl+K save', async () => {
    for (const [key, stamina] of [
      ['Escape', '41'],
      ['ControlOrMeta+K', '42'],
    ]) {
      await click('Bramblehoof’s sheet');
      await sheet.getByLabel('Maximum Stamina').fill(stamina);
      await page.keyboard.press(key);
      await expect(page.getByLabel('Bramblehoof: Stamina')).toHaveValue(stamina);
    }
  });

  await test.step('edits that are refused wait in the sheet until they are discarded', async () => {
    await click('Bramblehoof’s sheet');
    await sheet.getByLabel('Notes').fill('Owes Slate a favour');
    await click('Add a specialization');
    await expect(sheet.getByLabel('Specialization', { exact: true }).last()).toBeFocused();
    await page.keyboard.press('Escape');
    await expect(page.getByText('Your edits wait in Bramblehoof’s sheet.')).toContainText('A name is needed.');
    await click('Open the sheet');
    await expect(sheet).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(page.getByText('Your edits wait')).toBeVisible();
    await page.getByLabel('Bramblehoof: Level').fill('9');
    await page.keyboard.press('Enter');
    await expect(page.getByText('Your edits wait')).toBeHidden();
    await click('Bramblehoof’s sheet');
    await expect(sheet.getByLabel('Level')).toHaveValue('9');
    await expect(sheet.getByLabel('Notes')).toHaveValue('Owes Slate a favour');
    await click('Discard edits');
    await expect(sheet.getByLabel('Notes')).not.toHaveValue('Owes Slate a favour');
  });

  await test.step('a mage is made by keyboard, and changes their mind about a starting set', async () => {
    await sheet.getByLabel('Class').selectOption('mage');
    await sheet
      .getByRole('group', { name: 'Magic Training' })
      .getByRole('button', { pressed: true })
      .press('ArrowRight');
    await page.keyboard.press('Space');
    await page.keyboard.press('Tab');
    await expect(sheet.getByLabel('Magic Training adds')).toBeFocused();
    await expect(sheet.getByLabel('Magic Training adds')).toHaveAttribute('placeholder', '+3');
    await sheet.getByRole('radio', { name: 'Balanced' }).check();
    await sheet.getByRole('radio', { name: 'Entropy' }).check();
    const known = sheet.getByRole('group', { name: 'Spells known' }).locator('label:has(:checked)');
    await expect(known).toContainText(['Daze', 'Drain Life', 'Weakness']);
    await expect(known).toHaveCount(3);
    await click('Done');
  });

  await test.step('a stunt is kept without Apply', async () => {
    await click('House rules');
    await page.getByLabel('Stunt', { exact: true }).first().fill('Second Wind');
    await click('Party');
    await click('House rules');
    await expect(page.getByLabel('Stunt', { exact: true }).first()).toHaveValue('Second Wind');
  });
});
