import fs from 'node:fs';
import { expect, test } from './app';

async function playing(app, name, ...lines) {
  const page = await app.launch('example.spellwarden');
  fs.copyFileSync(`docs/examples/${name}.yaml`, await app.pickInDialogs(`${name}.yaml`));
  await app.type('import');
  const preview = page.getByRole('dialog', { name: `Import ${name}.yaml` });
  await expect(preview).toContainText(/check/i);
  await page.keyboard.press('Enter');
  await preview.waitFor({ state: 'hidden' });
  await app.type(...lines);
  const screen = await app.project();
  await app.resize(screen, 1280, 720);
  return screen;
}

async function lookAtSheet(app, name) {
  await app.row('Ida').click();
  await app.press('o');
  await app.page.getByRole('button', { name: 'Done' }).waitFor();
  await app.screenshot(name);
  await app.page.keyboard.press('Escape');
}

test('two labelled dice feed a pool, and thresholds turn damage into marks', { tag: '@long' }, async ({ app }) => {
  const screen = await playing(app, 'dawn-and-dusk', 'add Ida pc', 'set brawn 2 Ida', 'add Hollow queen', 'start');
  await app.type('use Strike at Hollow by Ida');
  await expect(app.prompt).toContainText('65% Success');
  await app.audit('dawn-prompt');
  await app.page.keyboard.press('Escape');
  await app.type('use Strike at Hollow by Ida = 5 9, 8');
  await expect(app.row('Hollow queen')).toContainText('6/8');
  await expect(screen.locator('body')).toContainText('Gloom');
  await app.screenshot('dawn-screen', screen);
  await lookAtSheet(app, 'dawn-sheet');
});

test(
  'the Attack button runs a game’s own attack, whose hit goes to a stress box',
  { tag: '@long' },
  async ({ app }) => {
    const screen = await playing(app, 'tall-tales', 'add Ida pc', 'set clash 3 Ida', 'add Toll troll', 'start');
    await app.type('attack Toll by Ida');
    await app.audit('fate-prompt');
    await app.answer('Attack', '+ + 0 0');
    await app.answer('Attack', '0 0 0 -');
    await expect(app.prompt).toContainText('Toll troll takes a hit of 1');
    await app.audit('fate-soak');
    await app.screenshot('fate-screen', screen);
    await app.answer('takes a hit');
    await expect(app.log).toContainText('Box 1');
    await lookAtSheet(app, 'fate-sheet');
  },
);

test('a wild die explodes beside a trait die, in an order of cards', { tag: '@long' }, async ({ app }) => {
  const screen = await playing(app, 'dust-and-brass', 'add Ida pc', 'add Rustler x2', 'start');
  await app.type('use Shoot at Rustler 1 by Ida');
  await app.audit('wild-prompt');
  await app.page.keyboard.press('Escape');
  await app.type('use Shoot at Rustler 1 by Ida = 2 6 3, 1 2 3');
  await expect(app.row('Rustler 1')).toContainText('Shaken');
  await app.screenshot('wild-screen', screen);
  await lookAtSheet(app, 'wild-sheet');
});
