import { expect, test } from './app';

test('stunts, a mishap, a Harrowing and a long cast in the sample', async ({ app }) => {
  await app.trySample('Thedastria');
  await expect(app.active).toContainText('Ember Quill');
  await app.screenshot('thedastria-sample');

  await app.type('cast Flame Blast at Blight wolf 2, Hollow magister');
  // Mind d8 and Magic Training d6 both fall short of 5 in 16 of 48 throws.
  await expect(app.prompt).toContainText(/Success\s*67%|67%\s*Success/);
  await app.screenshot('thedastria-cast');
  await app.answer('Ember Quill casts', '6 6 5');

  await expect(app.prompt.getByRole('status')).toHaveText('5 of 5 points left');
  await app.prompt.getByRole('button', { name: 'Mana Shield' }).click();
  await app.page.keyboard.press('1');
  await app.page.keyboard.press('1');
  await expect(app.prompt.getByRole('status')).toHaveText('0 of 5 points left');
  await expect(app.prompt.getByRole('button', { name: 'Mighty Spell' })).toBeDisabled();
  await app.audit('thedastria-stunts', 'form[aria-label=Prompt]');
  await app.answer('stunts');

  // Spellpower is 13, and 15 with the stunt, which is Difficulty 6.
  await app.screenshot('thedastria-grid');
  await app.answer('the targets test', '5 1', '5 1');
  await expect(app.log).toContainText('Hollow magister fails to resist');
  await expect(app.row('Ember Quill')).toContainText('Mana Shield');

  await app.type('cast Glyph of Warding');
  await app.screenshot('thedastria-risky-cast');
  await app.answer('Ember Quill casts', '2 3 4 1');
  await app.screenshot('thedastria-discipline');
  await app.answer('tests Self-Discipline', '2 3 1');
  await app.screenshot('thedastria-mishap');
  await app.answer('Mana Drain for Ember Quill');
  // 32, less 4 and 6 for the two casts in light leather, and 10 drained.
  await expect(app.log).toContainText('(Mana Drain) → 12/32');

  for (const name of ['Bramblehoof', 'Hollow magister', 'Slate', 'Blight wolf', 'Shade', 'Ember Quill']) {
    await app.press('n');
    await expect(app.active).toContainText(name);
  }
  await expect(app.prompt).toContainText('Harrowing: Thistledown, 2 minutes into the Fade');
  await app.screenshot('thedastria-harrowing');
  await app.answer('Harrowing', '4 2 6');
  await app.answer('The demon has Thistledown');
  await expect(app.row('Thistledown')).toContainText('Abomination');

  await app.type('next', 'next', 'next');
  await app.screenshot('thedastria-long-cast');
  await app.answer('Slate finishes Rock Armor', '7 1 2 3');
  await expect(app.log).toContainText('Rock Armor on Slate for 1 hour');
});

test(
  'Imposing Spell cows an attacker, and a glyph waits for someone to step on it',
  { tag: '@long' },
  async ({ app }) => {
    await app.trySample('Thedastria');
    await app.type('cast Arcane Bolt at Hollow magister');
    await app.answer('Ember Quill casts', '5 2 5');
    await app.prompt.getByRole('button', { name: 'Imposing Spell' }).click();
    await app.answer('stunts');
    await app.answer('the targets test', '1 1');

    await app.type('attack Ember Quill by Blight wolf 1');
    await app.screenshot('thedastria-attack');
    await app.answer('attacks', '5 1');
    await expect(app.log).toContainText('Blight wolf 1 dares not attack');

    await app.type('cast Glyph of Paralysis');
    await app.prompt.getByLabel('Or an object').fill('the doorway');
    await app.screenshot('thedastria-glyph');
    await app.prompt.getByLabel('It takes').fill('At once');
    await app.answer('Ember Quill casts', '5 1 2 3');
    await app.screenshot('thedastria-trap');
    await app.page.getByRole('button', { name: 'Spring it' }).click();
    await app.answer('Spring it');
    await app.answer('the targets test', '1 1');
    await expect(app.log).toContainText('Paralysed');
  },
);

test('a new mage is written down, takes a starting set and gains a level', { tag: '@long' }, async ({ app }) => {
  const page = await app.launch();
  await page.getByRole('radio', { name: 'Thedastria' }).check();
  await app.pickInDialogs('Ponies.spellwarden');
  await page.getByRole('button', { name: 'New campaign' }).click();
  await page.getByLabel('New character’s name').fill('Juniper');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Juniper’s sheet' }).click();

  const sheet = page.getByRole('dialog');
  const pick = (trait, die) =>
    sheet.getByRole('group', { name: trait, exact: true }).getByRole('button', { name: die }).click();
  await sheet.getByLabel('Class').selectOption('mage');
  await pick('Mind', 'd8');
  await pick('Keen Knowledge of Primal', 'd8');
  await expect(sheet.getByRole('row', { name: 'Primal' })).toContainText(/15$/);
  await sheet.getByLabel('Class').evaluate((field) => field.scrollIntoView());
  await app.audit('thedastria-sheet', '[role=dialog]');
  await sheet.getByRole('checkbox', { name: 'Glyph of Warding' }).check();
  await sheet.getByRole('button', { name: 'Done' }).click();
  await expect(sheet.getByRole('alert')).toContainText('Glyph of Warding requires the spell Glyph of Paralysis.');
  await app.screenshot('thedastria-sheet-spells');
  await sheet.getByRole('checkbox', { name: 'Glyph of Warding' }).uncheck();
  await expect(sheet.getByRole('alert')).toBeHidden();
  await sheet.getByLabel('Maximum Mana').fill('40');
  await sheet.getByLabel('Maximum Mana').clear();
  await sheet.getByRole('button', { name: 'Done' }).click();
  await expect(page.getByLabel('Juniper: Mind')).toHaveValue('8');
  await expect(page.getByRole('row', { name: 'Juniper' })).toContainText('Mana 15');

  await page.getByRole('button', { name: 'House rules' }).click();
  await page.getByRole('combobox', { name: 'Advanced stunts' }).selectOption('school');
  await page.getByRole('button', { name: 'Add a stunt' }).click();
  await page.getByLabel('Stunt', { exact: true }).fill('Lingering Frost');
  await app.screenshot('thedastria-house-rules');
  await page.getByRole('button', { name: 'Apply' }).click();
  await expect(page.getByRole('button', { name: 'Apply' })).toBeHidden();

  await page.getByRole('navigation', { name: 'Prep' }).getByRole('button', { name: 'Spells' }).click();
  const flameBlast = page.getByRole('listbox').getByRole('option', { name: 'Flame Blast' });
  await flameBlast.click();
  await expect(flameBlast).toContainText('check against your book');
  await app.screenshot('thedastria-spell');
  await page.getByRole('button', { name: 'Edit', exact: true }).click();
  await app.screenshot('thedastria-spell-editor');
  await page.getByLabel('Checked against my book').check();
  await expect(flameBlast).not.toContainText('check against your book');

  await page.getByRole('button', { name: 'Party', exact: true }).click();
  await page.getByRole('button', { name: 'To the table' }).click();
  await app.row('Juniper').click();
  await app.screenshot('thedastria-new-mage');
  await page.getByRole('button', { name: 'Primal starting spells' }).click();
  await expect(page.getByRole('button', { name: 'Winter’s Grasp' })).toBeVisible();
  await page.getByRole('button', { name: 'Level up' }).click();
  await expect(app.prompt).toContainText('gains 2 + 1d6');
  await app.screenshot('thedastria-level-up');
  await app.answer('Juniper reaches level 2', '6');
  await expect(page.getByText('Level 2 mage')).toBeVisible();
});
