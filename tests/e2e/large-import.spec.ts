import fs from 'node:fs';
import { expect, test } from './app';

test(
  'a large import shows its progress, stops at Escape, and is then taken back whole',
  { tag: '@long' },
  async ({ app }) => {
    const page = await app.launch('big.spellwarden');
    const rows = Array.from({ length: 20_000 }, (_, at) => `Rat ${at},3`);
    fs.writeFileSync(await app.pickInDialogs('creatures.csv'), ['Name,HP', ...rows].join('\n'));
    const rats = () =>
      page.evaluate(async () => (await globalThis.spellwarden.call('libraryCount', { kind: 'creature' })).value);

    await app.enter('import');
    await page.getByRole('button', { name: 'Import 20,000' }).click();
    await expect(page.getByRole('progressbar', { name: 'Importing' })).toHaveAttribute('aria-valuenow', /^[1-9]/);
    await app.screenshot('import-under-way');
    await page.keyboard.press('Escape');

    const banner = page.getByRole('region', { name: 'Part of an import' });
    await expect(banner).toContainText('Only part of creatures.csv is imported.');
    await app.audit('import-stopped');
    expect(await rats()).toBeGreaterThan(0);
    expect(await rats()).toBeLessThan(rows.length);

    await banner.getByRole('button', { name: 'Take it all back' }).click();
    await expect.poll(rats).toBe(0);
    await expect(banner).toBeHidden();
  },
);
