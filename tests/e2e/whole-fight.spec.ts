import fs from 'node:fs';
import { expect, test } from './app';

test('a GM runs a Spell Dice fight from an empty campaign to an exported log', async ({ app }) => {
  let page = await app.launch();

  await test.step('create the campaign and enter two characters', async () => {
    await page.getByLabel('Campaign name').fill('Ashfall Keep');
    await page.getByRole('radio', { name: 'Spell Dice' }).check();
    await page.getByRole('button', { name: 'New campaign' }).click();
    for (const name of ['Mira', 'Bo']) {
      await page.getByLabel('New character’s name').fill(name);
      await page.keyboard.press('Enter');
      await page.getByLabel(`${name}: Life`).fill('20');
      await page.keyboard.press('Enter');
    }
    await page.getByLabel('Mira: Spellcaster').check();
    await page.getByRole('button', { name: 'Mira’s sheet' }).click();
    const sheet = page.getByRole('dialog');
    await sheet.getByLabel('Level', { exact: true }).fill('4');
    await sheet.getByLabel('Will').fill('+3');
    await expect(sheet).toContainText('Power 5 → 17');
    for (const spell of ['Dragon Twine', 'Avarice']) {
      await sheet.getByRole('group', { name: 'Spells known' }).getByRole('checkbox', { name: spell }).check();
    }
    await sheet.getByRole('button', { name: 'Done' }).click();

    await page.getByRole('button', { name: 'Bo’s sheet' }).click();
    await sheet.getByRole('button', { name: 'Add an attack' }).click();
    await sheet.getByLabel('Attack', { exact: true }).fill('Sword');
    await sheet.getByLabel('Roll to hit').fill('d20+4');
    await sheet.getByLabel('Damage', { exact: true }).fill('1d8+2');
    await sheet.getByRole('button', { name: 'Done' }).click();
    await expect(sheet).toBeHidden();
    await app.screenshot('party-grid');
  });

  await test.step('add four goblins, one hidden, and start', async () => {
    await app.type(
      'add Goblin x3 hp 12 def 11 init 9',
      'add Goblin hp 12 init 5 hidden',
      'init 18 Bo',
      'init 15 Mira',
      'start',
    );
    await expect(app.order).toContainText(['Bo', 'Mira', 'Goblin 1', 'Goblin 2', 'Goblin 3', 'Goblin 4']);
    await expect(app.active).toContainText('Bo');
  });

  const players = await app.project();
  const playersOrder = players.getByRole('list', { name: 'Turn order' }).getByRole('listitem');
  await expect(playersOrder).toContainText(['Bo', 'Mira', 'Goblin 1', 'Goblin 2', 'Goblin 3']);
  await expect(playersOrder).toHaveCount(5);

  await test.step('attack', async () => {
    await app.type('attack g1 with Sword');
    await app.answer('Bo attacks', '10');
    await app.screenshot('attack');
    await app.answer('14 against Defence 11', '3');
    await expect(app.row('Goblin 1')).toContainText('7/12');
    await app.press('n');
    await expect(app.active).toContainText('Mira');
  });

  await test.step('cast Dragon Twine with two 4s', async () => {
    await app.type('cast Dragon Twine at g2');
    await app.answer('Mira casts', '4 4');
    await app.prompt.getByRole('checkbox', { name: 'Goblin 3' }).check();
    await app.screenshot('two-fours');
    await app.answer('Two 4s');
    await app.prompt.getByRole('spinbutton', { name: 'Goblin 2: SR' }).fill('6');
    await app.screenshot('resistance');
    await app.answer('8 on the Spell Dice', '3');
    await app.prompt.getByRole('radio', { name: 'highest' }).check();
    await app.answer('the caster chooses');
    await expect(app.row('Goblin 2')).toContainText(/8\/12.*Entangled/s);
    await expect(app.row('Goblin 3')).toContainText('Prone');
    await expect(page.getByRole('region', { name: 'Party' })).toContainText('15/17');
    await app.screenshot('after-cast');
    await app.screenshot('players-after-cast', players);
  });

  await test.step('cast with three 1s, and the round restarts', async () => {
    await app.type('cast Avarice at g1');
    await app.prompt.getByRole('button', { name: 'Raise Extra Power' }).click();
    await app.answer('Mira casts', '1 1 1');
    await app.answer('Three 1s');
    await expect(app.active).toContainText('Bo');
    await expect(app.row('Goblin 1')).toContainText('12/12');
    await expect(app.row('Goblin 2')).not.toContainText('Entangled');
    await expect(page.getByRole('region', { name: 'Party' })).toContainText('17/17');
    await expect(app.log).toContainText('Mira had cast Dragon Twine');
    await expect(playersOrder.and(players.locator('[aria-current=true]'))).toContainText('Bo');
    await app.screenshot('rewound');
  });

  await test.step('undo that, kill the process, and reopen to the same state', async () => {
    await app.press('ControlOrMeta+Z');
    await expect(app.active).toContainText('Mira');
    await expect(app.row('Goblin 2')).toContainText('Entangled');
    await expect(app.log).not.toContainText('Unmade');
    const before = [await app.order.allInnerTexts(), await app.log.innerText()];

    await app.kill();
    page = await app.launch();
    await page.getByRole('button', { name: 'Table', exact: true }).click();
    await expect.poll(async () => [await app.order.allInnerTexts(), await app.log.innerText()]).toEqual(before);
    await expect(page.getByRole('button', { name: 'Redo' })).toBeEnabled();
  });

  await test.step('rest', async () => {
    await app.type('end', 'rest 8 hours');
    await app.screenshot('rest');
    await app.answer('A long rest');
    await expect(page.getByRole('region', { name: 'Party' })).toContainText('17/17');
    await expect(page.getByRole('banner')).toContainText('Day 2, 02:00');
  });

  await test.step('export the log for the GM and for the players', async () => {
    const exported = async (line, name) => {
      const file = await app.pickInDialogs(name);
      await app.type(line);
      await expect.poll(() => fs.existsSync(file)).toBe(true);
      return fs.readFileSync(file, 'utf8');
    };
    const [gm, theirs] = [await exported('export md', 'gm.md'), await exported('export md players', 'players.md')];
    if (process.env.SCREENSHOTS) fs.writeFileSync(`${process.env.SCREENSHOTS}/log.md`, gm);
    for (const copy of [gm, theirs]) {
      expect(copy).toMatch(
        /Round 1.*Bo hits Goblin 1 with Sword.*Mira casts Dragon Twine at Goblin 2.*A rest of 8 hours/s,
      );
      expect(copy).not.toContain('Avarice');
    }
    expect(gm).toContain('Goblin 4');
    expect(theirs).not.toContain('Goblin 4');
  });
});
