import { expect, test } from './app';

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
