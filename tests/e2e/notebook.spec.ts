import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from './app';

const VAULT = {
  'Places/The mill.md': [
    '---\ntags: [place]\n---',
    '> [!quote]\n> The wheel turns, though the stream is dry. [[Mayor Holt|A tall stranger]] waits by the door.',
    '![[mill.png]]',
    '## What is here\nThe loft hides 2d6 silver. %% and a body %% If they linger, roll on [[Road]], or bring in a [[Ditch hound]].',
  ].join('\n\n'),
  'People/Mayor Holt.md': '#npc\nHe burnt [[The mill]]. <img src=x onerror=alert(1)>',
  'Road.md': '#table\n\n| d6 | What comes |\n|--|--|\n| 1-5 | Only wind |\n| 6 | [[Beasts]] at dusk |',
  'Rules.pdf': '%PDF',
  '.obsidian/app.json': '{}',
};

test('an evening from the notebook: a vault, a table, a prepared fight and its summary', async ({ app }) => {
  const page = await app.trySample('Spell Dice');
  const vault = path.join(app.folder, 'Vault');
  for (const [file, text] of Object.entries(VAULT)) {
    fs.mkdirSync(path.dirname(path.join(vault, file)), { recursive: true });
    fs.writeFileSync(path.join(vault, file), text);
  }
  fs.copyFileSync('resources/window-icon.png', path.join(vault, 'mill.png'));
  const button = (name) => page.getByRole('button', { name, exact: true });
  await app.type('end');

  await app.press('ControlOrMeta+4');
  const choosing = page.waitForEvent('filechooser');
  await button('Import a folder of notes').click();
  await (await choosing).setFiles(vault);
  await expect(page.getByRole('dialog')).toContainText(/3 new pages[^]*1 left out[^]*Rules\.pdf/);
  await page.keyboard.press('Enter');

  // The GM's text stays text, and links lead both ways.
  await expect(page.getByRole('region', { name: 'Mayor Holt' })).toContainText('<img src=x');
  await page.getByRole('group', { name: 'Linked from' }).getByRole('button', { name: 'The mill' }).click();
  await button('Ditch hound').click();
  await expect(page.getByRole('region', { name: 'Linked' })).toContainText('Bite');
  await expect(page.getByRole('img', { name: 'mill.png' })).toBeVisible();
  await page.getByText('The wheel turns').hover();
  await app.audit('notebook');

  const players = await app.project();
  await page.getByText('The wheel turns').hover();
  await app.press('z');
  await expect(players.getByText('A tall stranger waits by the door.')).toBeVisible();
  await expect(players.locator('body')).not.toContainText('Holt');
  await page.getByRole('img', { name: 'mill.png' }).hover();
  await app.press('z');
  await expect(players.getByText('A tall stranger')).toBeHidden();
  const takeDown = page.getByRole('button', { name: /^Take down/ });
  await app.screenshot('notebook-showing');
  await takeDown.click();
  await expect(takeDown).toBeHidden();

  await button('New page').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Beasts');
  const text = page.getByRole('textbox', { name: 'Text' });
  await text.fill('1-3\tWolves\n4-6\tA [[dit');
  await expect(page.getByRole('button', { name: /Ditch hound Tab/ })).toBeVisible();
  await app.screenshot('notebook-editing');
  await text.press('Tab');
  await button('Make it a random table').click();
  await button('Done').click();
  await button('Roll d6').click();
  await expect(page.getByRole('status').filter({ hasText: /^(Wolves|A Ditch hound)$/ })).toBeVisible();
  await app.screenshot('notebook-table');

  await app.pickInDialogs('');
  await app.type('Export the notebook as a folder');
  await expect(page.getByText('Saved the folder')).toBeVisible();
  const exported = path.join(app.folder, 'The Counting Vault - Notebook');
  expect(fs.readFileSync(path.join(exported, 'People/Mayor Holt.md'), 'utf8')).toBe(VAULT['People/Mayor Holt.md']);

  await app.press('ControlOrMeta+2');
  await button('Encounters').click();
  await page.getByRole('option', { name: /The unlicensed bridge/ }).click();
  await page
    .getByRole('textbox', { name: 'Loot' })
    .fill(
      'the toll box %% 1d4 curses %% and 2d6 silver, all wrapped in a mouldy flag from [[The mill|somewhere far upstream]]',
    );
  await page.getByRole('textbox', { name: 'Loot' }).blur();
  await app.press('ControlOrMeta+1');
  await app.type('table Road = 6, 1', 'note Holt lit the fire', 'look the mill');
  await expect(page.getByRole('region', { name: 'Look up' })).toBeVisible();
  await app.type('start The unlicensed bridge');
  await expect(page.getByRole('region', { name: 'Look up' })).toBeHidden();
  await app.type('look the mill');
  await expect(app.log).toContainText('Road: Wolves at dusk');
  await expect(page.getByRole('region', { name: 'Look up' })).toContainText('The loft hides');
  await expect(page.getByRole('group').filter({ hasText: 'Notes on' })).toContainText(
    /toll has gone up[^]*the toll box/,
  );
  await app.screenshot('tactics');

  await app.type('damage 99 Ditch hound by Mira', 'damage 5 Pell by Hedge sorcerer', 'end');
  const summary = page.getByRole('region', { name: 'Summary of the fight' });
  await expect(summary).toContainText('Mira felled Ditch hound');
  await expect(summary.getByRole('row', { name: /^Mira/ })).toHaveText(/Mira\s*11\s*0\s*0/);
  const loot = summary.getByRole('textbox', { name: 'Loot' });
  await expect(loot).toHaveValue(
    'the toll box and 2d6 silver, all wrapped in a mouldy flag from somewhere far upstream',
  );
  expect(await loot.evaluate((box) => box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth)).toBe(
    true,
  );
  await app.audit('fight-summary');
  await button('Roll 2d6').click();
  await expect(button('Roll 2d6')).toBeHidden();
  await button('Hand it out').click();
  await expect(app.log).toContainText(/Loot: the toll box and \d+ silver/);
  await button('Put the summary away').click();
  await expect(summary).toBeHidden();

  await app.press('k');
  await page.getByRole('button', { name: 'Hero points 2/3' }).locator('i').first().click();
  await expect(app.log).toContainText(/Hero points.* → 0\/3/);
  await app.type('roll 3d8+1');
  await expect(page.getByPlaceholder('3d8+1')).toBeVisible();

  await app.press('ControlOrMeta+3');
  await page.getByRole('textbox', { name: 'Search the chronicle' }).fill('the holt');
  await expect(page.getByRole('group', { name: 'Pages found' }).getByRole('button')).toHaveText([
    'Mayor Holt',
    'The mill',
  ]);
  await button('Edit: Holt lit the fire').click();
  await page.getByRole('checkbox', { name: 'The players may read it' }).check();
  await button('Done').click();
  await expect(page.getByRole('list', { name: 'Found' }).getByLabel('Secret')).toBeHidden();
  await app.screenshot('search-pages');
});

test('a vault in standard Markdown is drawn, and its secrets are kept from the players', async ({ app }) => {
  const page = await app.trySample('Spell Dice');
  const vault = path.join(app.folder, 'Vault');
  for (const folder of ['Places', 'img']) fs.mkdirSync(path.join(vault, folder), { recursive: true });
  const cave = [
    'The miller smiles. <!-- SECRET\n\nSECRET --> See [the inn](../Old%20Inn.md).',
    '> [!quote] Read aloud\n> Water drips.',
    '> The door is ajar.\n> > [!secret]- SECRET\n> > [[SECRET]] for 2d6 ![](../img/old%20map.png)\n>\n> It creaks.',
    '- [ ] Find the key\n- [x] Meet Holt',
  ];
  fs.writeFileSync(path.join(vault, 'Places/Cave.md'), cave.join('\n\n'));
  fs.writeFileSync(path.join(vault, 'Old Inn.md'), 'Warm.');
  fs.copyFileSync('resources/window-icon.png', path.join(vault, 'img/old map.png'));
  await app.type('end');
  await app.press('ControlOrMeta+4');
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Import a folder of notes' }).click();
  await (await choosing).setFiles(vault);
  await page.getByRole('button', { name: 'Import 2' }).click();
  await expect(page.getByRole('img', { name: 'img/old map.png' })).toBeVisible();
  await expect(page.getByRole('img', { name: 'Done' })).toBeVisible();
  const boxes = await page
    .locator('.passage')
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  for (const [at, { top }] of boxes.slice(1).entries()) expect(top - boxes[at].bottom).toBeGreaterThan(4);
  await app.audit('notebook-standard');

  const players = await app.project();
  const shown = players.locator('body');
  const door = page.locator('.passage', { hasText: 'The door is ajar' });
  for (const isSelected of [false, true]) {
    await page.getByText('The miller smiles').hover();
    await app.press('z');
    await expect(shown).toContainText('The miller smiles. See the inn.');
    if (isSelected)
      await door.evaluate((one) =>
        getSelection().setBaseAndExtent(one.firstElementChild, 0, one, one.childNodes.length),
      );
    else await page.getByText('The door is ajar').hover();
    await app.press('z');
    await expect(shown).toContainText(/The door is ajar\.\s*It creaks\./);
    await expect(shown).not.toContainText(/SECRET|2d6/);
    await expect(players.locator('img')).toHaveCount(0);
  }

  await page.getByRole('button', { name: 'the inn', exact: true }).click();
  await expect(page.getByRole('group', { name: 'Linked from' })).toContainText('Cave');
});
