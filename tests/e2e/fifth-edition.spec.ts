import { expect, test } from './app';

test('a level 5 party fights a dragon and its kobolds, and then rests', async ({ app }) => {
  const page = await app.trySample('Fifth Edition');
  const hasHealth = (name, health) => expect(app.row(name)).toContainText(health);
  await expect(page.getByRole('group', { name: /Cinder dragon can act/ })).toBeVisible();
  await app.screenshot('fifth');

  await app.type('cast Fireball at Kobold stoker 1-4, Cinder dragon');
  await app.screenshot('fifth-cast');
  await page.keyboard.press('Enter');
  await expect(app.prompt).toContainText('Fireball: save');
  await app.screenshot('fifth-saves');
  await page.keyboard.press('Enter');
  // The dragon is immune, and may be asked about a failed save.
  await expect(app.log).toContainText('Kobold stoker 4 rolls');
  if (await app.prompt.isVisible()) await page.keyboard.press('Enter');
  await expect(app.log).toContainText('Kobold stoker 4');
  await hasHealth('Cinder dragon', '152/152');

  // 9 + 4 for Bless + 7 beats AC 18, for 5 + 4.
  await app.type('attack Cinder dragon by Brannoc = 9 4, 5');
  await hasHealth('Cinder dragon', '143/152');

  await app.type('use Multiattack at Odile by Cinder dragon');
  await app.screenshot('fifth-multiattack');
  await page.keyboard.press('Escape');
  // She fails with 3 + 2 and takes 40, which is 2 more than she has. Bless goes with her concentration.
  await app.type('use Cinder Breath at Odile by Cinder dragon = 3, 4 4 4 4 4 4 4 4 4 4');
  await hasHealth('Odile', '0/38');
  await hasHealth('Odile', 'Dying');
  await expect(app.row('Brannoc')).not.toContainText('Bless');
  await app.screenshot('fifth-dying');

  await app.type('heal 6 Odile');
  await expect(app.row('Odile')).not.toContainText('Dying');
  await app.type('damage 143 cold Cinder dragon');
  await app.type('end');
  if (await app.prompt.isVisible()) await page.keyboard.press('Enter');
  await app.type('rest 1 hour');
  await app.answer('A short rest');
  await expect(app.prompt).toContainText('Odile');
  await app.screenshot('fifth-rest');
  await page.keyboard.press('Enter');
  // 32 are missing, and a d8 + 2 is reckoned as 7.
  await expect(app.log).toContainText(/Odile spends 4 Hit dice/);
});
