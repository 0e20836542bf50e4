import { expect, test } from './app';

const cardOf = (page) => page.getByRole('region', { name: 'Character' });
const itemOf = (page, name) => cardOf(page).getByRole('group', { name });

async function choose(page, item, action) {
  await page.getByRole('button', { name: `More for ${item}` }).click();
  await page.getByRole('menuitem', { name: action }).click();
}

test('raw magic feeds a cast, a foe’s magic is named and countered, and a fetish bursts', async ({ app }) => {
  const page = await app.trySample('Mistrunner');
  await expect(app.active).toContainText('Ysolde');
  await app.screenshot('mistrunner-sample');

  // Fire 3 and two points of raw magic, with +2 from Essence and the wand: only five dice under 5 miss TN 7.
  await app.press('c');
  await expect(app.prompt).toContainText('99%');
  await app.prompt.getByRole('spinbutton', { name: 'Amber bead' }).fill('2');
  await expect(app.prompt).toContainText('99.8%');
  await app.screenshot('mistrunner-cast');
  await app.answer('Ysolde casts', '1 2 3 4 5 6 7');
  await app.screenshot('mistrunner-resist');
  await app.answer('more than 9 resists', '8');
  await expect(app.log).toContainText('Ysolde spends 5 Pa');
  await expect(app.log).toContainText('Marsh witch fails to resist');
  await expect(itemOf(page, 'Amber bead')).toBeHidden();

  await app.press('n');
  await cardOf(page).getByRole('button', { name: 'Identify Drowning Dirge' }).click();
  await app.screenshot('mistrunner-identify');
  await app.answer('Identify Drowning Dirge', '7 1');
  await expect(app.row('Marsh witch')).toContainText('Casting Drowning Dirge');
  await expect(page.getByRole('region', { name: 'Timers' })).toContainText('Grave Chill (unknown)');
  await cardOf(page).getByRole('button', { name: 'Counter Grave Chill' }).click();
  await expect(app.prompt).toContainText('36%');
  await app.screenshot('mistrunner-counter');
  await app.answer('Counter Grave Chill', '9 1');
  await expect(app.row('Kestrel')).not.toContainText('Grave Chill');

  await app.press('n');
  await choose(page, 'Bell of the drowned', 'Destroy: 9 damage');
  await app.prompt.getByRole('checkbox', { name: 'Kestrel' }).check();
  await app.screenshot('mistrunner-blast');
  await app.answer('Bell of the drowned is destroyed');
  await expect(app.row('Kestrel')).toContainText('10/27');

  // The bell served as her grave dust, so the formula now risks trouble.
  await page.getByRole('button', { name: 'Finish now' }).first().click();
  await expect(app.prompt).toContainText('Trouble');
  await app.screenshot('mistrunner-finish');
  await app.answer('Marsh witch finishes', '2 1 1');
  await app.prompt.getByRole('radio', { name: 'Backfire' }).check();
  await app.screenshot('mistrunner-mishap');
  await app.answer('Drowning Dirge');
  await expect(app.log).toContainText('The magic turns on its caster');
});

test(
  'a sheet is edited, a spell improvised, and an item purified, filled and handed over',
  { tag: '@long' },
  async ({ app }) => {
    const page = await app.trySample('Mistrunner');
    await cardOf(page).getByRole('button', { name: 'Sheet' }).click();
    await page.getByRole('radio', { name: '+2' }).check();
    await page.getByRole('spinbutton', { name: 'Runes' }).fill('2');
    await expect(page.getByRole('dialog')).toContainText('Pa 60 → 70');
    await app.screenshot('mistrunner-sheet');
    await page.getByRole('button', { name: 'Done' }).click();

    await app.press('c');
    await app.prompt.getByRole('radio', { name: 'Improvise' }).check();
    await app.prompt.getByLabel('In a few words').fill('A ring of fire');
    await app.prompt.getByLabel('Duration').fill('3 rounds');
    await app.screenshot('mistrunner-improvise');
    await app.answer('Ysolde casts', '=15');
    await app.answer('more than 15 resists');
    await expect(app.row('Marsh witch')).toContainText('A ring of fire');

    await cardOf(page).getByRole('button', { name: 'Enchant', exact: true }).click();
    await app.prompt.getByLabel('Name').fill('River pebble');
    await app.screenshot('mistrunner-enchant');
    await app.answer('Ysolde enchants', '3 1');
    await choose(page, 'River pebble', 'Store raw magic');
    await app.screenshot('mistrunner-store');
    await app.answer('Ysolde stores raw magic', '6 1 1');
    await expect(itemOf(page, 'River pebble')).toContainText('Vessel, 3 points');
    await app.screenshot('mistrunner-items');

    await choose(page, 'River pebble', 'Hand over');
    await app.answer('River pebble changes hands');
    await app.press('n');
    await expect(itemOf(page, 'River pebble')).toContainText('Vessel, 3 points');

    await app.press('a');
    await expect(app.prompt).toContainText('Hits');
    await app.screenshot('mistrunner-attack');
  },
);

test('an edited spell and a house rule change the next cast', async ({ app }) => {
  const page = await app.trySample('Mistrunner');
  const tab = (name) => page.getByRole('navigation', { name: 'Prep' }).getByRole('button', { name });
  await page.getByRole('button', { name: 'Prep', exact: true }).click();
  await tab('Spells').click();
  await page.getByRole('option', { name: 'Cinder Lash' }).click();
  await app.screenshot('mistrunner-spell');
  await page.getByRole('button', { name: 'Edit', exact: true }).click();
  await page.getByLabel('Target number').fill('13');
  await app.screenshot('mistrunner-spell-editor');
  await page.getByRole('button', { name: 'Done' }).click();
  await tab('House rules').click();
  await page.getByLabel('A skill roll’s result').selectOption('highest');
  await app.screenshot('mistrunner-house-rules');

  await page.getByRole('button', { name: 'Table', exact: true }).click();
  await app.press('c');
  await expect(app.prompt).toContainText('TN 13 is out of reach: 5d10kh+1 makes 11 at best');
});
