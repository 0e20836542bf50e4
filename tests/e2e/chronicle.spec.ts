import fs from 'node:fs';
import { expect, test } from './app';

const HOUR = 3_600_000;

async function writeNote(app, text, isPublic) {
  await app.press('L');
  const dialog = app.page.getByRole('dialog');
  await dialog.getByRole('textbox', { name: 'Note' }).fill(text);
  await dialog.getByLabel('The players may read it').setChecked(isPublic);
  await dialog.getByRole('button', { name: 'Write it' }).click();
  await expect(dialog).toBeHidden();
}

test('the GM searches the chronicle, and exports an evening without its secrets', async ({ app }) => {
  const page = await app.trySample('Spell Dice');
  await app.type('note The mayor did it', 'note A second thought', 'undo', 'damage 2d6 Ogre warden');
  await writeNote(app, '<img src=x> guards Bo’s 竜', true);
  await page.getByRole('button', { name: 'Chronicle', exact: true }).click();
  await expect(app.log).toContainText('<img src=x> guards');
  await app.screenshot('chronicle');

  const search = page.getByRole('textbox', { name: 'Search the chronicle' });
  const found = page.getByRole('list', { name: 'Found' }).getByRole('listitem');
  await search.fill("bo's 竜");
  await expect(found).toHaveText([/<img src=x> guards/]);
  await search.fill('second th');
  await expect(page.getByText('0 entries found')).toBeVisible();
  await page.getByLabel('Undone notes and rolls').check();
  await expect(found).toHaveText([/Undone\s+A second thought/]);
  await search.fill('gre warden');
  await expect(found.first()).toContainText('Ogre warden takes');
  await app.screenshot('chronicle-search');
  await found.filter({ hasText: 'Brannoc takes' }).getByRole('button', { name: 'Session 1 · Round 1' }).click();
  await expect(app.log.getByText('Brannoc takes')).toBeInViewport();

  const exporting = page.getByRole('region', { name: 'Export' });
  async function exported(file, start) {
    const picked = await app.pickInDialogs(file);
    await start();
    await expect(page.getByText(`Saved ${file}`)).toBeVisible({ timeout: 20_000 });
    return fs.readFileSync(picked, 'utf8');
  }
  const clicking = (name) => () => exporting.getByRole('button', { name }).click();

  expect(await exported('gm.md', () => app.type('export md'))).toMatch(/Vault lurker[^]*The mayor did it/);
  const html = await exported('players.html', clicking('HTML'));
  expect(html).toMatch(/@page[^]*data:font\/woff2[^]*<svg[^]*&#60;img src=x&#62; guards/);
  expect(html).not.toMatch(/lurker|mayor|second thought/);
  expect(await exported('players.pdf', clicking('PDF'))).toMatch(/^%PDF[^]*Fraunces[^]*%%EOF\s*$/);
  expect(app.electron.windows()).toHaveLength(1);

  await clicking('Copy a recap')();
  await expect(page.getByText('Copied the players’ recap')).toBeVisible();
  const recap = await app.electron.evaluate(({ clipboard }) => clipboard.readText());
  expect(recap).toMatch(/^The Counting Vault · Session 1\r?\n[^]*The party was still fighting[^]*guards Bo’s 竜/);
  expect(recap).not.toContain('mayor');

  await clicking('Edit the recap')();
  const wording = page.getByRole('textbox', { name: 'Recap' });
  await expect(wording).toHaveValue(/The party was still fighting/);
  await app.audit('recap', '[role=dialog]');
  await wording.fill('We robbed the vault.');
  await page.keyboard.press('Escape');
  expect(await exported('reworded.html', clicking('HTML'))).toContain('<p>We robbed the vault.</p>');

  await app.pickInDialogs('no such folder/log.csv');
  await clicking('CSV')();
  await expect(page.getByRole('alert')).toContainText('log.csv could not be saved: no such file or directory');
});

test('after six idle hours the console offers a new session, and projects what came before', async ({ app }) => {
  const page = await app.trySample('Spell Dice');
  await app.type('end', 'note The mayor did it');
  await writeNote(app, 'The vault door is barred from within.', true);

  const offer = page.getByRole('region', { name: 'A new session' });
  const comeBackAfter = async (hours) => {
    await page.clock.setFixedTime(Date.now() + hours * HOUR);
    await page.evaluate(() => globalThis.dispatchEvent(new Event('focus')));
    // Calls are answered in order, so the console has its answer once this one has.
    await page.evaluate(() => globalThis.spellwarden.call('activity'));
  };
  await comeBackAfter(5.9);
  await expect(offer).toBeHidden();
  await comeBackAfter(6.1);
  await expect(offer).toContainText('6 hours ago');
  await app.screenshot('session-offer');
  await offer.getByRole('button', { name: 'Start session 2' }).click();

  const previously = page.getByRole('dialog', { name: 'Previously' });
  for (const text of ['The mayor did it', 'Brannoc', '19/28', 'Torch']) await expect(previously).toContainText(text);
  await expect(previously.getByRole('textbox', { name: 'Title' })).toBeFocused();
  const wording = previously.getByRole('textbox', { name: 'Recap' });
  await expect(wording).toHaveValue(/The party fought[^]*barred from within/);
  await app.screenshot('previously');
  await wording.fill(`${await wording.inputValue()}\n\nSomething knocks.`);
  const opening = app.electron.waitForEvent('window');
  await previously.getByRole('button', { name: 'Project' }).click();
  const projector = await opening;
  await expect(projector.getByText('The vault door is barred from within.')).toBeVisible();
  await expect(projector.locator('body')).toContainText('Something knocks.');
  await expect(projector.locator('body')).not.toContainText('mayor');
  await app.screenshot('previously-projected', projector);

  await page.clock.setFixedTime(Date.now());
  await previously.getByRole('textbox', { name: 'Title' }).fill('The drowned stair');
  await previously.getByRole('button', { name: 'Start session 2' }).click();
  await page.getByRole('button', { name: 'Chronicle', exact: true }).click();
  const sessions = page.getByRole('navigation', { name: 'Sessions' }).getByRole('button');
  await expect(sessions).toHaveText([/Session 2: The drowned stair\s+Now/, /Session 1/]);
  await page.getByRole('button', { name: 'End session 2' }).click();
  await expect(page.getByRole('button', { name: /^End session/ })).toBeHidden();
  await sessions.last().click();
  await expect(app.log).toContainText('The vault fight begins');
  await app.screenshot('sessions');
});
