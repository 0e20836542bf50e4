import { expect, test } from './app';

const blockOf = (page, name) => page.getByRole('region', { name: `Stat block of ${name}` });

test('a level 5 party fights a dragon and its kobolds with real dice, and then rests', async ({ app }) => {
  const page = await app.trySample('Fifth Edition');
  const shows = (name, text) => expect(app.row(name)).toContainText(text);
  const nextIs = async (name) => {
    await app.press('n');
    await expect(app.active).toContainText(name);
  };
  await expect(page.getByRole('group', { name: /Cinder dragon can act/ })).toBeVisible();
  await app.screenshot('fifth');
  await app.press('t');

  await test.step('Fireball', async () => {
    await app.type('cast Fireball at Kobold stoker 1-4, Cinder dragon');
    await app.screenshot('fifth-cast');
    await page.keyboard.press('Enter');
    // The DC is 8 + 3 + 4. The dragon adds 3 and the kobolds 2, so the first two kobolds fail, with 14 and 7.
    await app.answer('Fireball: Dexterity save, DC 15', '12', '5', '20', '13', '13');
    await app.answer('damage', '1 1 1 1 2 2 2 2');
    // 12 fire fells those two, 6 leaves the others with 1, and the dragon is immune.
    await shows('Kobold stoker 1', /stoker 1\D*0\/7.*stoker 2\D*0\/7.*stoker 3\D*1\/7.*stoker 4\D*1\/7/s);
    await shows('Cinder dragon', '152/152');
    const heights = await app
      .row('Kobold stoker 1')
      .locator('.combatant')
      .evaluateAll((rows) => rows.map((row) => row.clientHeight));
    expect(new Set(heights).size).toBe(1);
  });

  await test.step('the lair, on 20', async () => {
    await app.press('n');
    await app.prompt.getByRole('radio', { name: 'Tremor' }).check();
    await app.screenshot('fifth-lair');
    // DC 12. With Bless, Mira has 9 + 1 + 2, Brannoc 12 + 1 + 1 and Wren 3 + 1 + 7, who falls. Odile has 10 + 2.
    for (const [name, faces] of Object.entries({ Mira: '9 1', Brannoc: '12 1', Wren: '3 1', Odile: '10' }))
      await app.prompt.getByLabel(`Faces: ${name}`).fill(faces);
    await app.answer('The lair of Cinder dragon stirs');
    await shows('Wren', 'Prone');
    await expect(app.order.filter({ hasText: 'Prone' })).toHaveCount(1);
    await expect(app.active).toContainText('Brannoc');
  });

  await test.step('a blessed blow, and a legendary answer', async () => {
    // 9 + 4 for Bless + 7 beats AC 18, for 5 + 4.
    await app.type('attack Cinder dragon = 9 4, 5');
    await shows('Cinder dragon', '143/152');
    // 11 + 8 meets AC 19, for 3 + 5. He keeps his feet with 7 + 1 + 7.
    await app.press('q');
    await expect(page.getByRole('menuitem')).toHaveText(['Cinder dragon: Tail Swipe', 'Cinder dragon: Roar']);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('menu')).toBeHidden();
    await app.type('use Tail Swipe at Brannoc by Cinder dragon = 11, 3, 7 1');
    await shows('Brannoc', '36/44');
    await expect(blockOf(page, 'Cinder dragon')).toContainText(/Legendary actions\s*1\/2/);
  });

  await test.step('concentration is kept, and then lost', async () => {
    await nextIs('Cinder dragon');
    // 15 + 8 bites for 4 + 4 + 5 and 3 fire. Half of 16 is under 10, so the DC is 10, which 8 + 2 meets.
    await app.type('attack Odile with Bite = 15, 4 4, 3');
    await app.answer('concentrating', '8');
    await shows('Odile', /22\/38.*Concentrating/s);
    // 10 + 8 meets AC 18, for 4 + 5. This time 7 + 2 falls short, and Bless ends on all three.
    await app.type('attack Odile with Claw = 10, 4');
    await app.answer('concentrating', '7');
    await shows('Odile', '13/38');
    await expect(app.log).toContainText('Odile loses concentration');
    await expect(app.order.filter({ hasText: 'Bless' })).toHaveCount(0);
  });

  await test.step('two fall, and one of them dies', async () => {
    // Both fail with 3 + 2 and take 40. What is left over, 8 and 27, is less than either's maximum.
    await app.type('use Cinder Breath at Mira, Odile = 3, 3, 4 4 4 4 4 4 4 4 4 4');
    await shows('Mira', /0\/32.*Dying/s);
    await shows('Odile', /0\/38.*Dying/s);
    await app.type('heal 6 Mira by Wren');
    await expect(app.row('Mira')).not.toContainText('Dying');

    await app.press('n');
    await app.screenshot('fifth-dying');
    await app.answer('Death save', '10');
    await expect(app.log).toContainText('Odile makes a death save');
    await app.type('next');
    await expect(app.active).toContainText('Kobold');
    // With advantage 15 + 4 hits. Beside someone unconscious that is critical, and costs two failures.
    await app.type('attack Odile by Kobold stoker 3 = 15 3, 1 1');
    await expect(page.getByRole('region', { name: 'Party' })).toContainText(/Passed\D*1\/3.*Failed\D*2\/3/s);

    await app.type('damage 143 cold Cinder dragon by Wren', 'damage 1 Kobold stoker 3-4 by Wren');
    for (const name of ['Wren', 'Mira', 'Brannoc']) await nextIs(name);
    await app.press('n');
    await app.answer('Death save', '9');
    await expect(app.log).toContainText('Odile is dead');
    await shows('Odile', 'Dead');
  });

  await test.step('XP, and a short rest', async () => {
    await app.type('end');
    // 3,900 and four times 25, among the three who live.
    await expect(app.log).toContainText('Wren gains 1333 XP');
    await app.type('rest 1 hour');
    await app.answer('A short rest');
    // Brannoc lacks 8, which one d10 + 2 is reckoned to heal. Mira lacks 26, and her d6 + 2 is reckoned as 6.
    await app.screenshot('fifth-rest');
    await app.answer('Mira spends hit dice', '1 2 3 4');
    await app.answer('Brannoc spends hit dice', '5');
    await shows('Brannoc', '43/44');
    await shows('Mira', '24/32');
    await expect(app.log).toContainText('Mira spends 4 Hit dice');
  });
});

test('the usual jobs take few keys, with a stat block in view', { tag: '@long' }, async ({ app }) => {
  const page = await app.trySample('Fifth Edition');
  const dragon = blockOf(page, 'Cinder dragon');
  const dialog = page.getByRole('dialog');
  /** Each key waits for what it brings up, and after the last nothing is left to answer. */
  async function finishIn(...keys) {
    for (const [key, shown] of keys) {
      await page.keyboard.press(key);
      await (shown ? expect(app.prompt).toContainText(shown) : expect(app.prompt).toBeHidden());
    }
  }
  await page.getByRole('button', { name: 'Dismiss the guide' }).click();
  await expect(app.row('Cinder dragon').getByRole('img', { name: 'AC 18' })).toBeVisible();

  await test.step('a caster’s slots take a class and a level', async () => {
    await app.type('add Ilse pc druid 7 init 1');
    await expect(page.getByRole('region', { name: 'Party' })).toContainText(
      /Ilse.*Level 1 slots\s*4\/4.*Level 2 slots\s*3\/3.*Level 3 slots\s*3\/3.*Level 4 slots\s*1\/1/s,
    );
    await app.press('ControlOrMeta+Z');
  });

  await test.step('Fireball on eight takes one line and two keys', async () => {
    await app.type('add Hell Hound x2 init 2', 'add Ogre x2 init 3');
    await app.type('cast Fireball at kobolds, ogres, hell hounds');
    await expect(app.prompt).toContainText('Mira casts');
    await app.screenshot('fifth-eight');
    await finishIn(['Enter', 'Fireball: Dexterity save, DC 15']);
    const clipped = await app.prompt
      .locator('.name')
      .evaluateAll((names) => names.map((one) => one.scrollHeight > one.clientHeight + 2));
    expect(clipped).toEqual(Array(8).fill(false));
    await app.audit('fifth-saves', 'main');
    await finishIn(['Enter']);
    await expect(app.log).toContainText('Mira spends 1 Level 3 slot');
    const log = await app.log.innerText();
    const rolled = Number(/8d6.*?= (\d+)/s.exec(log)[1]);
    for (const ogre of ['Ogre 1', 'Ogre 2']) {
      const taken = log.includes(`${ogre} makes the Dexterity save`) ? Math.floor(rolled / 2) : rolled;
      await expect(app.row(ogre)).toContainText(`${59 - taken}/59`);
    }
    for (const hound of ['Hell Hound 1', 'Hell Hound 2']) await expect(app.row(hound)).toContainText('45/45');
  });

  await test.step('a save-ends condition takes one line', async () => {
    await app.type('effect Restrained on Mira until str save dc 13');
    await app.press('n');
    await app.answer('Restrained', '12 1');
    // The lair's turn, which is passed.
    await app.prompt.getByRole('radio', { name: 'Nothing' }).check();
    await app.answer('The lair');
    await expect(app.row('Mira')).toContainText('Restrained');
  });

  await test.step('a dragon’s three attacks on anyone take three keys, and show their odds first', async () => {
    // No three blows can drop this one, so all three are made.
    await app.type('add Wall ally hp 100 ac 18 init 0');
    await app.press('n');
    await expect(app.active).toContainText('Cinder dragon');
    await app.screenshot('fifth-dragon');
    await finishIn(['1', 'Multiattack'], ['5', 'hits Wall']);
    // Against AC 18, a claw needs 10 or more. Ten faces deal 8.5, and the 20 deals 12.
    await expect(dragon.getByRole('row', { name: /Claw/ })).toHaveText(/55%\s*4\.[89]\s*0%/);
    await expect(dragon.getByText('Cinder Breath (recharge')).toBeAttached();
    await app.audit('fifth-multiattack', 'main');
    await finishIn(['Enter']);
    await expect(app.log.getByText(/Cinder dragon (hits|misses) Wall/)).toHaveCount(3);
  });

  await test.step('text that does not run is a click from running', async () => {
    await app.type('add Adult Red Dragon init 13', 'add Warden hp 9 init 0');
    await app.row('Warden').getByRole('button', { name: 'Warden', exact: true }).click();
    await app.press('o');
    await dialog
      .getByLabel('Stat block')
      .fill(
        '**Lash.** +7 to hit. 9 (2d6 + 2) cold damage.\n\n**Glare.** A DC 15 Wisdom saving throw, or d4 psychic damage.',
      );
    await page.keyboard.press('Escape');
    const warden = blockOf(page, 'Warden');
    await app.row('Brannoc').getByRole('button', { name: 'Brannoc', exact: true }).click();
    await app
      .row('Warden')
      .getByRole('button', { name: 'Warden', exact: true })
      .click({ modifiers: ['ControlOrMeta'] });

    await warden.getByRole('button', { name: '+7 to hit' }).click();
    await app.answer('Warden attacks', '12');
    await app.answer('19 against AC 19', '3 4');
    await expect(app.log).toContainText('Brannoc takes 9 damage from Warden (cold)');
    await warden.getByRole('button', { name: 'DC 15' }).click();
    await app.screenshot('fifth-dc');
    await app.answer('Brannoc');
    await expect(app.log).toContainText(/Brannoc (makes|fails) the Wisdom save \(\d+ against 15\)/);
    await warden.getByRole('button', { name: 'd4' }).click();
    await app.screenshot('fifth-damage');
    await dialog.getByRole('button', { name: 'Damage' }).click();
    await expect(app.log).toContainText(/Brannoc takes [1-4] damage from Warden \(psychic\)/);
  });

  await test.step('on a large screen the stat block has a column, in either theme', async () => {
    await app.press('n');
    await expect(app.active).toContainText('Adult Red Dragon');
    await app.press('ArrowDown');
    await expect(blockOf(page, 'Adult Red Dragon').getByRole('row', { name: /Bite/ })).toContainText('%');
    await app.screenshot('fifth-red');
    await app.resize(page, 1920, 1080);
    await app.press('1');
    await expect(app.prompt).toContainText('Multiattack');
    await expect(app.prompt).toBeInViewport({ ratio: 0.99 });
    await expect(blockOf(page, 'Adult Red Dragon').getByText('Multiattack.')).toBeInViewport();
    await expect(page.getByRole('region', { name: 'Party' }).getByText('Wren')).toBeInViewport();
    await app.screenshot('fifth-wide');
    await page.keyboard.press('Escape');
    await app.type('Light or dark theme');
    await app.screenshot('fifth-wide-light');
    await app.resize(page, 1366, 768);
    await app.audit('fifth-light', 'main');
    await page.getByTitle('Clock, rest and scene').click();
    const [popover, rest] = await Promise.all(
      [dialog, dialog.getByRole('button', { name: 'Rest' })].map((one) => one.boundingBox()),
    );
    expect(rest.x + rest.width).toBeLessThan(popover.x + popover.width);
    await app.screenshot('fifth-clock');
    await page.keyboard.press('Escape');
  });

  await test.step('the bestiary is searched by type and challenge, and an encounter is weighed', async () => {
    await app.press('ControlOrMeta+2');
    const prep = page.getByRole('navigation', { name: 'Prep' });
    await prep.getByRole('button', { name: 'Creatures' }).click();
    await page.getByLabel('Search creatures').fill('undead cr 1');
    await expect(page.getByRole('listbox').getByRole('option')).toHaveText([/Ghoul/, /Specter/]);
    await page.getByLabel('Search creatures').fill('dragon');
    await page.getByLabel('Filter by CR').selectOption('CR 24');
    await page.getByRole('option', { name: /Ancient Red Dragon/ }).click();
    await expect(page.getByRole('article')).toContainText(/30 \(\+10\).*Legendary actions/s);
    await app.audit('fifth-bestiary', 'main');

    await prep.getByRole('button', { name: 'Encounters' }).click();
    // Four at level 5 can take 500, 750 and 1,100 each.
    const budget = page.getByRole('region', { name: 'Budget' });
    await expect(budget).toContainText(/4,000 XP\s*High.*400 to spare.*2,000.*3,000.*4,400/s);
    await app.screenshot('fifth-budget');
    await page.getByLabel('Add a creature').fill('Ogre');
    await app.screenshot('fifth-finder');
    await page.keyboard.press('Enter');
    await expect(budget).toContainText(/4,450 XP\s*Beyond High/);
  });
});
