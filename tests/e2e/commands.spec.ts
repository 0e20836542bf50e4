import { parse } from 'yaml';
import { expect, test } from './app';
import { callMain } from './audience';

const TWO_LIGHTS = `
game: Two Lights
format: 1
initiative: d6
stats:
  wits: { default: 0 }
  grace: { default: 0 }
pools:
  health: { max: 20 }
  nerve: { max: 5 }
  dusk: { max: 6, starts: 0, shared: true, style: clock }
damage types: [cut, fire]
checks:
  venture:
    dice: d12[Hope] + d12[Fear]
    outcomes:
      Bright: total >= 12 and hope >= fear
      Dim: total >= 12
      Dark: otherwise
  save:
    dice: d20
    add: trait
    outcomes: { Saved: total >= against, Failed: otherwise }
conditions:
  Soaked:
    modifiers:
      - { on: damage taken, type: fire, times: 0.5 }
      - { on: venture, add: -1 }
tables:
  Omens:
    dice: d4
    rows:
      1-3: { text: The light thins., do: [{ gain: 2, pool: dusk }] }
      4: { text: Rain begins., do: [{ effect: Soaked, who: actor, for: 2 rounds }] }
actions:
  Kindle:
    text: Throw a fistful of sparks.
    targets: any
    do:
      - { choose: heat, from: 1, to: 3 }
      - { spend: heat, pool: nerve }
      - check: venture
        add: wits
        then:
          Bright: [{ damage: (heat)d6, type: fire }]
          Dim: [{ damage: d6, type: fire }, { gain: 1, pool: dusk }]
          Dark: [{ table: Omens }]
`;

async function atDusk(app) {
  const page = await app.launch('dusk.spellwarden');
  const file = { text: TWO_LIGHTS, design: JSON.stringify(parse(TWO_LIGHTS)) };
  await callMain(app, 'run', { type: 'adoptGame', game: { file } });
  await app.type('add Ana pc init 20', 'add Kobold x3 init 5', 'set wits 2 Ana', 'start');
  return page;
}

test('a game’s action is typed with its options, and its two dice and its clock are seen everywhere', async ({
  app,
}) => {
  const page = await atDusk(app);
  await app.type('use Kindle heat 2 at kobolds');
  await expect(app.prompt.getByText('Hope', { exact: true })).toBeVisible();
  await expect(app.prompt.getByRole('img', { name: 'Fear d12' })).toBeVisible();
  await app.audit('typed-action');
  await app.answer('Kindle', '3 9');
  await expect(page.getByRole('region', { name: 'Party' })).toContainText('Nerve 3/5');

  await app.type('undo', 'effect Soaked on Kobold 2');
  const screen = await app.project();
  await app.resize(screen, 1280, 720);
  await app.type('gain 2 dusk', 'use Kindle at Kobold 1-2 = 3 9, 6');
  await expect(app.row('Kobold 1')).toContainText('14/20');
  await expect(app.row('Kobold 2')).toContainText('17/20');
  await expect(app.log.getByRole('img', { name: 'Hope d12 3' })).toBeVisible();
  await app.type('roll d12[Hope]+d12[Fear] = 11 4');
  await expect(screen.getByRole('region', { name: 'Stage' })).toContainText(/11\s*Hope\s*4\s*Fear/);
  await page.getByLabel('Dice to roll').fill('d12[Hope]+d12[Fear]');
  await expect(page.getByRole('region', { name: 'Dice' }).getByRole('img', { name: 'Hope d12' })).toBeVisible();
  for (const one of [page, screen]) await expect(one.locator('.segment-clock .full')).toHaveCount(3);
  await app.screenshot('two-dice');
  await app.screenshot('two-dice-players', screen);
});

test('a group test, typed damage, a save that ends an effect and a table, all by mouse', async ({ app }) => {
  const page = await atDusk(app);
  const dialog = page.getByRole('dialog');
  const card = page.getByRole('region', { name: 'Character' });
  await card.getByRole('button', { name: 'Test', exact: true }).click();
  await dialog.getByRole('button', { name: 'The foes' }).click();
  await dialog.getByRole('radio', { name: 'Grace' }).check();
  await dialog.getByRole('radio', { name: 'Save' }).check();
  await dialog.getByLabel('Difficulty').fill('15');
  await app.audit('test-dialog');
  await dialog.getByRole('button', { name: 'Test', exact: true }).click();
  await expect(app.prompt.getByRole('group', { name: /^Kobold \d$/ })).toHaveCount(3);
  await app.screenshot('group-test');
  await app.answer('Grace', '15', '14', '2');
  await expect(app.log).toContainText('Kobold 1’s save: Saved');
  await expect(app.log.getByText('Failed')).toHaveCount(2);

  await card.getByRole('button', { name: 'Effect' }).click();
  await dialog.getByLabel('Effect', { exact: true }).fill('Soaked');
  await dialog.getByLabel('A save at the end').check();
  await dialog.getByRole('radio', { name: 'Wits' }).check();
  await dialog.getByRole('radio', { name: 'Save' }).check();
  await dialog.getByLabel('Difficulty').fill('13');
  await app.audit('save-ends');
  await dialog.getByRole('button', { name: 'Add', exact: true }).click();
  const chip = app.row('Ana').getByRole('button', { name: 'Soaked' });
  await chip.hover();
  await expect(chip).toHaveAttribute('title', /Takes half fire damage/);

  await card.getByRole('button', { name: 'Damage', exact: true }).click();
  await dialog.getByLabel('Amount').fill('9');
  await dialog.getByLabel('Kind of damage').fill('fire');
  await app.screenshot('damage-kind');
  await dialog.getByRole('button', { name: 'Damage' }).click();
  await expect(app.row('Ana')).toContainText('16/20');

  await app.press('n');
  await app.screenshot('save-prompt');
  await app.answer('Soaked', '11');
  await expect(chip).toBeHidden();

  await page.getByRole('button', { name: 'Table…' }).click();
  await page.getByRole('menuitem', { name: 'Omens' }).click();
  await expect(app.log).toContainText(/The light thins|Rain begins/);
  await app.screenshot('by-mouse');
});

test('any rule is read beside the fight', async ({ app }) => {
  const page = await atDusk(app);
  const panel = page.getByRole('region', { name: 'Look up' });
  await app.type('look kin');
  await expect(panel).toContainText('Roll on Omens');
  await app.audit('look-action');
  await panel.getByRole('button', { name: 'All' }).click();
  await app.audit('look-all');
  await panel.getByRole('button', { name: 'Omens' }).click();
  await panel.getByRole('button', { name: 'Roll on it' }).click();
  await expect(app.log).toContainText(/The light thins|Rain begins/);
  await app.screenshot('look-table');
  await panel.getByRole('button', { name: 'Close' }).click();
  await expect(page.getByRole('region', { name: 'Party' })).toBeVisible();
});

test('a spell is read, and its prompt says what it does', async ({ app }) => {
  const page = await app.trySample('Spell Dice');
  await app.type('look Dragon Twine');
  await expect(page.getByRole('region', { name: 'Look up' })).toContainText('Deal 2d6 fire damage');
  await app.screenshot('look-spell-card');
  await page.getByRole('button', { name: 'Cast it' }).click();
  await expect(app.prompt).toContainText('Entangled');
  await app.audit('look-spell');
});

test('the tray reads the actor’s stats, and news of an effect’s end goes with an undo', async ({ app }) => {
  await app.launch('tray.spellwarden');
  const { page } = app;
  await app.type('add Ana pc hp 20 init 9', 'add Orc hp 9 init 1', 'set wits 3 Ana', 'start');
  await page.getByLabel('Dice to roll').fill('d1+wits');
  await expect(page.getByRole('region', { name: 'Dice' })).toContainText('for Ana');
  await app.screenshot('tray-with-a-stat');
  await page.keyboard.press('Enter');
  await expect(app.log).toContainText(/Ana rolls.*= 4/);

  await app.type('effect Dazed on Orc until start of Orc’s turn', 'next');
  const news = page.locator('[aria-live=polite]').getByText('Dazed on Orc ends');
  await expect(news).toBeVisible();
  await app.press('ControlOrMeta+z');
  await expect(app.row('Orc')).toContainText('Dazed');
  expect(await news.count()).toBe(0);
});
