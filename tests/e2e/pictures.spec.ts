// The README's pictures. `npm run pictures` retakes them.
import fs from 'node:fs';
import { expect, test } from './app';
import { Workshop } from './workshop';

test.skip(!process.env.SCREENSHOTS, 'It only takes pictures.');

test('the console with a cast waiting, and the players’ screen as it lands', async ({ app }) => {
  await app.trySample('Spell Dice');
  await app.press('c');
  await app.prompt.getByRole('button', { name: 'Raise Luck Dice' }).click();
  await app.screenshot('console');

  const players = await app.project();
  await app.resize(players, 1280, 720);
  await app.answer('Mira casts', '6 6 4');
  await app.answer('Two 6s');
  await app.answer('Dragon Twine', '3');
  await app.answer('the caster chooses');
  await expect(players.getByText('Wracked').first()).toBeVisible();
  await app.screenshot('players', players);
});

test('the workshop, with an action on its bench', async ({ app }) => {
  const parts = fs.readFileSync('docs/games.md', 'utf8').match(/(?<=```yaml\r?\n)[^`]+/g);
  const shop = await Workshop.open(app, parts.slice(0, 5).join('\n'));
  await shop.go('Hurl a coal');
  await expect(shop.odds.first()).toBeVisible();
  await app.screenshot('workshop');
});

test('the forecast of a prepared encounter', async ({ app }) => {
  const page = await app.trySample('Fifth Edition');
  await app.type('forecast dragon');
  await page.getByRole('button', { name: 'Open in full' }).click();
  await expect(page.getByRole('region', { name: 'Forecast' })).toContainText('1,000 fights', { timeout: 100_000 });
  await app.screenshot('forecast');
});
