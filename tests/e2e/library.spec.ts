import fs from 'node:fs';
import { improvedInitiative } from '../main/library/samples';
import { expect, test } from './app';

const FOES = `Name;HP;AC;Tags;Speed;Stat block
Bog Ghoul;22 (5d8);12;Undead, Marsh;30 ft;"**Claws** 2d4+2 slashing"
Goblin;2d6;TEMP;Horde;30 ft;
;lots;13;Horde;;
<img src=x>;5;10;;;<b>bold</b>
`;

const preview = ({ page }) => page.getByRole('dialog', { name: /^Import/ });
const option = ({ page }, name) => page.getByRole('listbox').getByRole('option', { name });

async function openPrep({ page }, tab) {
  await page.getByRole('button', { name: 'Prep', exact: true }).click();
  await page.getByRole('navigation', { name: 'Prep' }).getByRole('button', { name: tab }).click();
}

const drop = ({ page }, name, text) =>
  page.evaluate(
    (file) => {
      const dataTransfer = new globalThis.DataTransfer();
      dataTransfer.items.add(new File([file.text], file.name));
      globalThis.document.body.dispatchEvent(
        new globalThis.DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
      );
    },
    { name, text },
  );

test('a GM imports a spreadsheet, prepares an encounter from it, and sends in reinforcements unseen', async ({
  app,
}) => {
  const page = await app.launch('mill.spellwarden');
  await app.type('add Ana pc hp 20 init 30');
  await openPrep(app, 'Creatures');
  await app.screenshot('library-empty');
  fs.writeFileSync(await app.pickInDialogs('foes.csv'), FOES);
  await app.type('import');
  await preview(app).waitFor();
  await page.keyboard.press('ControlOrMeta+K');
  await expect(app.bar).toBeFocused();
  await expect(preview(app)).toBeHidden();
  await app.type('import');
  await expect(preview(app).getByRole('region', { name: 'Left out' })).toContainText('Row 4lotsIt has no name.');
  await expect(preview(app)).toContainText('AC is kept as text: “TEMP” is not a number.');
  await app.screenshot('import-spreadsheet');
  await page.keyboard.press('Enter');
  await expect(option(app)).toHaveCount(3);

  await option(app, '<img src=x>').click();
  await expect(page.getByRole('region', { name: '<img src=x>' })).toContainText('<b>bold</b>');
  await page.getByRole('searchbox').fill('undead');
  await expect(option(app)).toHaveCount(1);
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: '2d4+2' }).click();
  await expect(page.getByText(/^2d4\+2 = \d+$/)).toBeVisible();
  await app.screenshot('library-creature');

  await openPrep(app, 'Encounters');
  await page.getByRole('button', { name: 'New encounter' }).click();
  await expect(page.getByRole('textbox', { name: 'Name', exact: true })).toBeFocused();
  await page.keyboard.type('At the ford');
  for (const [field, typed, name] of [
    ['Add a creature', 'gob', 'Goblin'],
    ['Add a reinforcement', 'ghoul', 'Bog Ghoul'],
  ]) {
    await page.getByLabel(field).fill(typed);
    await page.keyboard.press('Enter');
    await page.getByLabel(`How many: ${name}`).fill('2');
  }
  await page.getByRole('textbox', { name: 'Notes' }).fill('The ghouls rise in round 1d4.');
  await app.screenshot('library-encounter');
  await page.getByRole('button', { name: 'Start the encounter' }).click();
  await expect(app.order).toHaveCount(3);
  await expect(app.active).toContainText('Ana');

  const screen = await app.project();
  await openPrep(app, 'Encounters');
  await expect(option(app, 'At the ford')).toContainText('2 × Goblin, 2 × Bog Ghoul');
  await page.getByRole('button', { name: 'Send them in' }).click();
  await expect(app.row('Bog Ghoul 2')).toContainText('22/22');
  await openPrep(app, 'Encounters');
  await expect(page.getByRole('group', { name: 'Bog Ghoul' })).toContainText('Already sent');
  await expect(page.getByRole('button', { name: 'All sent' })).toBeDisabled();
  await app.type('damage 1 Ana');
  await expect(screen.locator('body')).toContainText('19/20');
  expect(await screen.content()).not.toMatch(/Ghoul|ford/);
});

test('a dropped export goes on with its fight in one undoable step, and a cut-off one is refused', async ({ app }) => {
  const page = await app.launch('marsh.spellwarden');
  const text = JSON.stringify(improvedInitiative);
  await drop(app, 'improved-initiative.json', text.slice(0, 500));
  await expect(page.getByText('This JSON is damaged or cut off')).toBeVisible();
  await drop(app, 'improved-initiative.json', text);
  await expect(preview(app)).toContainText('in round 3');
  await app.screenshot('import-fight');
  await page.keyboard.press('Enter');
  await expect(app.active).toContainText('Bog Ghoul 1');
  await expect(app.row('Mira')).toContainText('13/24');
  await app.type('undo');
  await expect(app.order).toHaveCount(0);
});

test(
  'pasted cells are reassigned, edited without a Save, duplicated, deleted and exported',
  { tag: '@long' },
  async ({ app }) => {
    const page = await app.trySample('Spell Dice');
    await openPrep(app, 'Creatures');
    const filler = Array.from({ length: 400 }, (_, at) => `Rat ${at}\t1`);
    await app.electron.evaluate(
      ({ clipboard }, cells) => clipboard.writeText(cells),
      ['Name\tLeP', 'Wyrm\t40', ...filler].join('\n'),
    );
    await page.keyboard.press('ControlOrMeta+V');
    await preview(app).getByLabel('Column LeP').selectOption({ label: 'Life' });
    await expect(preview(app)).toContainText('Life 40');
    await page.keyboard.press('Enter');

    await page.getByRole('checkbox', { name: 'Yours' }).check();
    await expect(option(app, 'Rat 0')).toBeVisible();
    // Narrowing the list holds it at the top for a moment.
    await expect(async () => {
      await page.getByRole('listbox').evaluate((list) => (list.scrollTop = list.scrollHeight));
      await expect(option(app, 'Wyrm')).toBeVisible({ timeout: 1000 });
    }).toPass();
    await option(app, 'Wyrm').click();
    await page.getByRole('button', { name: 'Edit' }).click();
    await page.getByLabel('Health dice').fill('d');
    await page.getByRole('button', { name: 'Done' }).click();
    await expect(page.getByRole('alert')).toContainText('Not saved yet');
    await page.getByLabel('Health dice').fill('8d8');
    await page.getByLabel('Add a tag').fill('Boss');
    await page.keyboard.press('Enter');
    await app.screenshot('library-editor');

    await page.getByRole('button', { name: 'Duplicate' }).click();
    await expect(option(app, 'Wyrm (copy)')).toHaveAttribute('aria-selected', 'true');
    await page.getByRole('button', { name: 'Delete' }).click();
    await expect(option(app, 'Wyrm')).toHaveCount(1);
    await page.getByRole('button', { name: 'Add to the table' }).click();

    await page.getByRole('checkbox', { name: 'Boss' }).check();
    const saved = await app.pickInDialogs('bosses.json');
    await page.getByRole('button', { name: 'Import and export' }).click();
    await page.getByRole('menuitem', { name: 'Export these creatures as a pack' }).click();
    await expect(page.getByText('Saved bosses.json.')).toBeVisible();
    expect(JSON.parse(fs.readFileSync(saved, 'utf8')).entries).toMatchObject([
      { name: 'Wyrm', tags: ['Boss'], data: { maxHealth: 40, healthDice: '8d8' } },
    ]);

    await openPrep(app, 'Spells');
    await option(app, 'Dragon Twine').click();
    await app.screenshot('library-spell');
    await page.getByRole('button', { name: 'Table', exact: true }).click();
    await expect(app.row('Wyrm')).toContainText('40/40');
  },
);

test(
  'a game’s entries are found, edited, put back, deleted and brought back, and play',
  { tag: '@long' },
  async ({ app }) => {
    const page = await app.trySample('Thedastria');
    await openPrep(app, 'Creatures');
    await option(app, 'Hedge witch').click();
    const witch = page.getByRole('region', { name: 'Hedge witch' });
    await expect(witch).toContainText('Spellwarden’s own');
    await expect(witch).toContainText('Arcane Bolt');
    await app.screenshot('library-built-in');

    await page.getByLabel('Add a tag').fill('Boss');
    await page.keyboard.press('Enter');
    await expect(witch).toContainText('Your version');
    await app.screenshot('library-edited');
    await page.getByRole('checkbox', { name: 'Yours' }).check();
    await expect(option(app)).toHaveCount(1);
    await page.getByRole('button', { name: 'Use the game’s' }).click();
    await expect(witch).not.toContainText('Boss');
    await expect(option(app)).toHaveCount(0);
    await page.getByRole('checkbox', { name: 'Yours' }).click();

    await witch.getByRole('button', { name: 'Delete' }).click();
    await expect(option(app, 'Road bandit')).toBeVisible();
    await expect(option(app, 'Hedge witch')).toHaveCount(0);
    await page.getByRole('button', { name: 'Import and export' }).click();
    await app.screenshot('library-menu');
    await page.getByRole('menuitem', { name: 'Bring back the game’s deleted creatures' }).click();
    await expect(option(app, 'Hedge witch')).toBeVisible();

    const actions = { Spit: { text: 'Acid, for 2d4.', targets: 1, recharge: 5, do: [{ damage: '2d4' }] } };
    const triggers = [{ on: 'turn start', name: 'Mending', do: [{ heal: 2, who: 'actor' }] }];
    const entries = [{ kind: 'creature', name: 'Toad', data: { maxHealth: 9, actions, triggers } }];
    await drop(
      app,
      'toad.json',
      JSON.stringify({ format: 'spellwarden-pack', version: 2, system: 'thedastria', entries }),
    );
    await expect(preview(app)).toContainText('Toad');
    await page.keyboard.press('Enter');
    await page.getByRole('searchbox').fill('toad');
    await option(app, 'Toad').click();
    await page.getByRole('button', { name: 'Edit' }).click();
    await page.getByLabel('Health dice').fill('2d8');
    await page.getByRole('button', { name: 'Done' }).click();
    await expect(page.getByRole('region', { name: 'Toad' })).toContainText('Spit · recharge 5–6');
    await app.screenshot('library-actions');

    await openPrep(app, 'Conditions');
    await option(app, 'Harrowing').click();
    await app.screenshot('library-condition');
    await openPrep(app, 'Encounters');
    await option(app, 'Toll at the ford').click();
    await expect(page.getByLabel('Health: Hedge witch')).toHaveAttribute('placeholder', '12');
    await app.screenshot('library-built-in-encounter');
    await page.getByRole('button', { name: 'Table', exact: true }).click();
    await app.type('add hedge witch init 1');
    await expect(app.row('Hedge witch')).toContainText('12/12');
  },
);
