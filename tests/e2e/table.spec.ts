// The rules of the table, where the console has a part in them.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from './app';

test('a long wait is one line, finishes with defaults, and can be stopped on the way', async ({ app }) => {
  const page = await app.launch('wait.spellwarden');
  await app.type('add Golem', 'effect Bleeding on Golem', 'effect Burning on Golem', 'wait 8 hours');
  await expect(app.log).toContainText('Bleeding: 4,800 ticks of 1 over 8 hours');
  await expect(app.log).toContainText('Burning: 4,800 ticks of 1d4 over 8 hours');

  const finish = page.getByRole('button', { name: 'Finish with defaults' });
  await app.type('wait 3 years');
  await finish.click();
  await expect(page.getByRole('banner')).toContainText('Day 1097, 02:00');

  await app.type('wait 100 years');
  await finish.click();
  await expect(page.getByRole('progressbar', { name: 'The wait' })).toBeVisible();
  await app.type('note Still listening');
  await app.screenshot('long-wait');
  await page.getByRole('button', { name: 'Stop here' }).click();
  await expect(app.log).toContainText('The wait is cut short');
  await app.quit();
  expect(fs.statSync(path.join(app.folder, 'wait.spellwarden')).size).toBeLessThan(1_000_000);
});

test('a cast is not paid for once its target has gone, and start finds a prepared encounter', async ({ app }) => {
  const page = await app.trySample('Spell Dice');
  await app.type('cast Avarice at Ogre warden', 'remove Ogre warden');
  await expect(app.log).toContainText('A waiting prompt was cancelled. Ogre warden is no longer in the game.');
  await expect(app.prompt).toBeHidden();

  const entry = { type: 'saveEntry', kind: 'encounter', name: 'Bridge', data: { troops: [{ creature: 'Troll' }] } };
  await page.evaluate((command) => globalThis.spellwarden.call('run', command), entry);
  await app.type('end', 'pool 2/6 Alarm', 'start Bridge', 'init 15.5 Troll');
  await expect(app.row('Troll')).toContainText('15.5');
  await app.screenshot('prepared-start');
});
