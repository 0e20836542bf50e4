import { expect, test } from './app';

test('Vonn builds a pool, turns a failure with a plot point, and outlasts a counterspell', async ({ app }) => {
  const page = await app.trySample('Arylon');
  await expect(app.active).toContainText('Vonn');
  await app.screenshot('arylon-sample');

  await app.type('cast Fireball');
  const odds = app.prompt.getByRole('region', { name: 'Exact odds' });
  await app.prompt.getByRole('group', { name: 'Targets' }).getByRole('checkbox', { checked: true }).click();
  await app.prompt.getByRole('checkbox', { name: 'Goblin 2' }).check();
  await app.screenshot('arylon-cast');
  await app.prompt.getByRole('spinbutton', { name: 'Complications' }).fill('0');
  await expect(odds.getByTitle('Exactly 2903861/3686400')).toBeVisible();
  await app.prompt.getByRole('button', { name: 'Step Psyche up' }).click();
  await expect(odds.getByTitle('Exactly 2903861/3686400')).toBeHidden();
  await app.prompt.getByRole('combobox', { name: 'Add a die' }).selectOption({ label: 'Presence d6' });
  await expect(app.prompt.getByRole('group', { name: 'Presence' })).toBeVisible();
  await app.prompt.getByRole('button', { name: 'As built' }).click();
  await app.prompt.getByRole('spinbutton', { name: 'Distance' }).fill('4');
  await app.answer('Vonn casts', '4 5 5');

  await expect(app.prompt.getByRole('spinbutton', { name: 'Mana' })).toHaveValue('18');
  await expect(odds.getByTitle('Exactly 26061/51200')).toBeVisible();
  await app.screenshot('arylon-terms');
  await app.answer('beat 14', '3 7 6 5 1');

  const verdict = app.prompt.getByRole('status');
  await expect(verdict).toHaveText('Does not beat 14 without 2 more');
  await app.screenshot('arylon-placement-fails');
  await app.prompt.getByRole('button', { name: 'Plot point: add the 5' }).click();
  await expect(verdict).toHaveText('Beats 14 by 4');
  await app.prompt.getByRole('button', { name: 'Psyche d10 showing 3' }).click();
  await app.prompt.getByRole('button', { name: 'Fire d8 showing 1, a hitch' }).click();
  await expect(app.prompt.getByLabel('Damage', { exact: true })).toHaveValue('4+d8');
  await app.audit('arylon-placement');
  await app.prompt.getByRole('radio', { name: 'Goblin hexer' }).check();
  await app.answer('place the dice');

  await app.screenshot('arylon-counter');
  await app.answer('Goblin hexer counters');
  // The hexer’s dice cannot beat 18, so giving up is proposed.
  await app.prompt.getByRole('radio', { name: 'Commit', exact: true }).check();
  await app.answer('beat 18', '8 6 8 2');
  await app.answer('place the dice');
  await app.answer('Fireball stands', '8');
  await expect(app.log).toContainText('Vonn’s Fireball works, with a d8 effect die (18 against 14)');
  await expect(app.log).toContainText('Goblin hexer gains 9 Stun');
  await expect(app.log).toContainText('Goblin 2 is defeated');
  await expect(page.getByRole('region', { name: 'Character' })).toContainText('10/28');
  await app.screenshot('arylon-landed');

  await app.type('next', 'next');
  await app.screenshot('arylon-upkeep');
  await app.answer('Isaude’s held spells');
  await expect(app.log).toContainText('Isaude spends 3 Mana');

  await app.type('cast Rite of Sanctuary');
  await app.screenshot('arylon-ritual');
  await app.answer('Isaude casts', '5 5 5');
  await app.screenshot('arylon-ritual-long');
  await app.prompt.getByLabel('It takes').fill('At once');
  await app.screenshot('arylon-ritual-terms');
  await app.answer('beat 16', '8 3 3 3', '9 4 4 4 4 4');
  await app.screenshot('arylon-ritual-placement');
  await app.answer('place the dice');
  await expect(app.log).toContainText('Isaude’s Rite of Sanctuary works, with a d10 effect die (24 against 16)');
});

test('a failed spell brings its backlash, and a spectral ally joins an attack', async ({ app }) => {
  await app.trySample('Arylon');
  await app.type('cast Fireball');
  await app.answer('Vonn casts', '2 2 2');
  await app.answer('beat 7', '2 2 2 3 2');
  await app.screenshot('arylon-backlash');
  await app.answer('place the dice');
  await expect(app.log).toContainText('Vonn gains 4 Stun');

  await app.type('cast Spectral Ally');
  await app.answer('Vonn casts', '1 1');
  await app.answer('beat 3', '5 5 2 2');
  await app.answer('place the dice');
  await app.type('attack');
  await expect(app.prompt.getByRole('checkbox', { name: /Spectral ally/ })).toBeChecked();
  await app.screenshot('arylon-attack');
  await app.answer('Vonn attacks', '1 4 5');
  await expect(app.prompt).toContainText('9 against Defence 7');
});

test('raising a die on the sheet raises the mana that comes from it', { tag: '@long' }, async ({ app }) => {
  const page = await app.trySample('Arylon');
  await page.getByRole('button', { name: 'Sheet' }).click();
  const sheet = page.getByRole('dialog', { name: 'Vonn’s sheet' });
  await sheet.getByRole('combobox', { name: 'Size of Arcane' }).selectOption('d12');
  await expect(sheet).toContainText('10 Psyche + 12 Arcane + 8 Evoking');
  await app.audit('arylon-sheet');
  await sheet.getByRole('combobox', { name: 'Level of Fireball' }).selectOption('d12 master');
  await sheet.getByRole('group', { name: 'Spells known' }).scrollIntoViewIfNeeded();
  await app.screenshot('arylon-sheet-spells');
  await sheet.getByRole('button', { name: 'Done' }).click();
  await expect(page.getByRole('region', { name: 'Character' })).toContainText('30/30');

  await app.type('cast Fireball');
  await expect(app.prompt.getByRole('spinbutton', { name: 'Area' })).toHaveValue('8');
});
