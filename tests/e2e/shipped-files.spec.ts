import { expect, test } from './app';
import { Workshop } from './workshop';

test('Forged in the Dark: an action roll ticks a clock on the players’ screen', async ({ app }) => {
  const page = await app.trySample('Forged in the Dark');
  const screen = await app.project();
  await app.row('Wren').click();
  await app.audit('forged');
  await page.getByRole('button', { name: /^Prowl/ }).click();
  await app.prompt.getByRole('radio', { name: 'The vault door' }).check();
  await app.audit('forged-prompt');
  await app.answer('Wren: Prowl', '5 2');
  await expect(app.log).toContainText('It is done, with a real consequence.');
  await expect(screen.locator('body')).toContainText(/The vault door\s*4/);
  await app.screenshot('forged-screen', screen);
});

test('Ironsworn: a move from its menu, with burnt momentum', async ({ app }) => {
  const page = await app.trySample('Ironsworn');
  const screen = await app.project();
  await expect(app.row('Fen wolf')).toContainText(/Progress\s*16\/40/);
  await app.row('Sigrun').click();
  await page.getByRole('button', { name: 'Combat', exact: true }).click();
  await app.screenshot('ironsworn');
  await page.getByRole('menuitem', { name: 'Strike' }).click();
  await app.audit('ironsworn-prompt');
  await app.answer('Sigrun: Strike', '1 6 5');
  await app.prompt.getByText('Burn 7 momentum for a strong hit').click();
  await app.answer('Sigrun could burn momentum');
  await expect(app.log).toContainText('40/40');
  await app.audit('ironsworn-after');
  await app.screenshot('ironsworn-screen', screen);
});

test(
  'Any game’s sample, the credits, and a file’s own sample from the workshop, in the light theme',
  { tag: '@long' },
  async ({ app }) => {
    const page = await app.launch();
    const menu = (action) =>
      app.electron.evaluate(({ Menu }, label) => {
        Menu.getApplicationMenu()
          .items.flatMap(({ submenu }) => submenu.items)
          .find((one) => one.label === label)
          .click();
      }, action);
    await menu('Light or dark');
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
    await app.audit('welcome-light');
    await menu('About Spellwarden');
    await expect(page.getByRole('dialog').getByRole('term')).toContainText([
      'Spell Dice',
      'Fifth Edition',
      'Forged in the Dark',
      'Ironsworn',
      'Any game',
    ]);
    await app.audit('about');
    await app.press('Escape');

    await page.getByRole('button', { name: 'Try Any game' }).click();
    await expect(app.active).toContainText('Isolde');
    await app.press('c');
    await expect(app.prompt).toContainText('Bridge troll');
    await app.screenshot('any-game');
    await app.press('Escape');

    const shop = new Workshop(app);
    await shop.show();
    await app.screenshot('workshop-start-light');
    await shop.click(/^Forged in the Dark/);
    await shop.go('Stats');
    await app.screenshot('workshop-stats-light');
    await shop.go('Actions');
    await expect(shop.odds.first()).toBeVisible();
    await app.audit('workshop-light');
    await shop.click('Apply');
    await shop.click('Try its sample');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('The Tallow Street vault');
    await expect(app.row('Wren')).toBeVisible();

    await shop.click('Prep');
    await shop.click('Party');
    await expect(page.getByRole('columnheader', { name: /Health|Defence|Initiative/ })).toHaveCount(0);
    await shop.click('Wren’s sheet');
    await expect(page.getByRole('dialog')).toContainText('Maximum Stress');
    await expect(page.getByRole('dialog')).not.toContainText(/Maximum Health|Add an attack/);
    await app.screenshot('forged-sheet');
  },
);

test('Fifth Edition: the summary offers the XP of a foe who was never seen', async ({ app }) => {
  const page = await app.trySample('Fifth Edition');
  await app.type('add Mage hidden init 1', 'defeat Mage', 'end');
  const summary = page.getByRole('region', { name: 'Summary of the fight' });
  await summary.getByRole('button', { name: 'Count them too' }).click();
  // 2,300 among four.
  await expect(summary).toContainText('gain 575 XP each');
  await expect(summary).not.toContainText('Left out');
});
