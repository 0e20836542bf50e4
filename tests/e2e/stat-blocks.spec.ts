import { FILES, FROM_A_PDF } from '../shared/games/fifth-edition/reader/blocks';
import { expect, test } from './app';

test('a stat block pasted into the bar is previewed, and fights beside one from the bestiary', async ({ app }) => {
  const page = await app.trySample('Fifth Edition');
  await app.electron.evaluate(({ clipboard }, text) => clipboard.writeText(text), FROM_A_PDF);
  await app.bar.focus();
  await page.keyboard.press('ControlOrMeta+V');
  const preview = page.getByRole('region', { name: 'Bog Wyrm, as it was read' });
  await expect(preview).toContainText(/Stays text\s*Reek of Peat/);
  await expect(preview).toContainText('Marsh Gas (Recharge 5-6)');
  await app.screenshot('stat-block-preview');
  await page.getByRole('button', { name: 'Import 1' }).click();
  await expect(preview).toBeHidden();

  await app.type('add Bog Wyrm init 3', 'add Owlbear init 2');
  await expect(app.row('Bog Wyrm')).toContainText('85');
  await expect(app.row('Owlbear')).toContainText('59');
  await app.row('Owlbear').click();
  await app.screenshot('stat-block-at-the-table');

  // Outside any field, and as another tool's JSON.
  const actor = { ...FILES.Foundry, name: 'Fen Wyrm', effects: [{ name: 'Hunted', statuses: ['marked'] }] };
  await app.electron.evaluate(({ clipboard }, text) => clipboard.writeText(text), JSON.stringify(actor));
  await app.bar.blur();
  await page.keyboard.press('ControlOrMeta+V');
  await expect(page.getByRole('region', { name: 'Fen Wyrm, as it was read' })).toContainText(/Runs\s*Bite/);
  await expect(page.getByText('These effects on it were left out: Hunted.')).toBeVisible();
  await app.screenshot('stat-block-left-out');
});
