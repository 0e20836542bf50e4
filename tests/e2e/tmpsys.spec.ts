import { test } from './app';
const over = async (app, n) => { await app.page.waitForTimeout(200); console.log(n, await app.prompt.locator('.scroll').first().evaluate((e) => e.scrollHeight - e.clientHeight)); await app.screenshot(n); };
const esc = (app) => app.prompt.getByRole('button', { name: 'Cancel' }).click();
test('ar', async ({ app }) => {
  const page = await app.trySample('Arylon');
  await app.type('cast Thunder Glyph'); await over(app, 'glyph'); await esc(app);
  await page.getByRole('button', { name: 'Potion or scroll' }).click(); await over(app, 'potion'); await esc(app);
  await app.type('cast Rite of Sanctuary'); await over(app, 'ritual');
  await app.prompt.getByLabel('Casting time').fill('');
  await app.answer('Vonn casts', '5 5 5'); await over(app, 'terms');
  await app.answer('beat 16'); await over(app, 'place');
});
test('mi', async ({ app }) => {
  const page = await app.trySample('Mistrunner');
  await app.screenshot('mist');
  await page.getByRole('button', { name: 'Sheet' }).click();
  const d = page.getByRole('dialog');
  await d.getByRole('button', { name: 'Add an item' }).click();
  await d.getByText('What each one brings').evaluate((e) => e.scrollIntoView({block:'center'}));
  await app.screenshot('items');
});
test('th', async ({ app }) => {
  await app.trySample('Thedastria');
  await app.type('attack Thistledown'); await over(app, 'attack');
});
