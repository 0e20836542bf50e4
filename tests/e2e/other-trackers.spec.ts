import fs from 'node:fs';
import { obsidianData, obsidianNote } from '../main/library/samples';
import { expect, test } from './app';

async function previewOf(app, page, name, text) {
  fs.writeFileSync(await app.pickInDialogs(name), text);
  await app.type('import');
  return page.getByRole('dialog', { name: /^Import/ });
}

test(
  'an Obsidian fight with the lowest initiative first keeps its order and its turn',
  { tag: '@long' },
  async ({ app }) => {
    const page = await app.launch('keep.spellwarden');
    const preview = await previewOf(app, page, 'data.json', JSON.stringify({ ...obsidianData, descending: false }));
    await expect(preview.getByRole('region', { name: 'Left out' })).toContainText('sets the campaign to lowest first');
    await app.screenshot('import-obsidian-data');
    await page.keyboard.press('Enter');
    await expect(app.order).toContainText(['The Veil', 'Goblin 2', 'Goblin 1', 'Ana']);
    await expect(app.active).toContainText('Goblin 1');
    await expect(app.row('Ana')).toContainText('21/30');
    await app.screenshot('import-obsidian-fight');
  },
);

test('an inline encounter of an Obsidian note can be started', { tag: '@long' }, async ({ app }) => {
  const page = await app.launch('mill.spellwarden');
  const preview = await previewOf(app, page, 'Mill.md', `${obsidianNote}\nOn the road: \`encounter: 3 Bandit, 11\``);
  await expect(preview).toContainText('At the gate');
  await app.screenshot('import-obsidian-note');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Prep', exact: true }).click();
  await page.getByRole('navigation', { name: 'Prep' }).getByRole('button', { name: 'Encounters' }).click();
  await page.getByRole('option', { name: 'Mill: 3 × Bandit' }).click();
  await page.getByRole('button', { name: 'Start the encounter' }).click();
  await expect(app.order).toHaveCount(3);
  await expect(app.row('Bandit 3')).toContainText('11/11');
});
