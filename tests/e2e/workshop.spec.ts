import { FERRY } from '../shared/definition/ferry';
import { expect, test } from './app';
import { Workshop } from './workshop';

test(
  'a new game goes from nothing to a projected roll with odds, by mouse and with only names and numbers typed',
  { tag: '@long' },
  async ({ app }) => {
    test.slow();
    const shop = await Workshop.open(app);
    const { page } = shop;
    await app.audit('workshop-start');
    await shop.click(/^Nothing/);
    await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Salt and Smoke');
    await app.audit('workshop-nothing');

    await shop.go('Stats');
    await shop.add(/^A number/, 'grit');
    await shop.add(/^A number/, 'wits');

    await shop.go('Pools');
    await shop.add(/^Points to spend/, 'nerve');
    await shop.build(shop.group('nerve'), 'Maximum', 'Stats', 'grit');
    await expect(shop.group('nerve').getByRole('textbox', { name: 'Maximum' })).toHaveValue('3 + grit');

    await shop.go('Checks');
    await shop.add(/^Three outcomes/, 'move');
    await shop.group('Partly').getByRole('textbox', { name: 'Number' }).fill('6');
    await shop.group('Partly').getByRole('textbox', { name: 'Name' }).fill('At a cost');
    await shop.go('Conditions');
    await shop.add(/^A bonus or penalty/, 'Shaken');

    await shop.go('Actions');
    await shop.add(/^With no target/, 'Dare');
    await shop.addStep(shop.group('Steps'), 'Spend from a pool');
    await shop.addStep(shop.group('Steps'), 'Make a check');
    await shop.build(shop.group('Make a check'), 'Adds', 'Stats', 'wits');
    await shop.addStep(shop.group('Failure'), 'Start a condition');
    await expect(shop.group('Start a condition').getByRole('combobox', { name: 'Who' })).toHaveValue('actor');

    // 2d6 + 2 makes 10 in 15 ways of 36, and less than 6 in 3.
    await shop.click('Raise Hero’s Wits');
    await shop.click('Raise Hero’s Wits');
    await expect(shop.odds).toContainText([/Success\s*5\/12/, /At a cost\s*1\/2/, /Failure\s*1\/12/]);
    await shop.bench.getByRole('checkbox', { name: 'Shaken' }).check();
    await expect(shop.odds).toContainText([/Success\s*5\/18/, /At a cost\s*5\/9/, /Failure\s*1\/6/]);
    await shop.click(/^Roll it/);
    await expect(page.getByRole('region', { name: 'What happened' })).toContainText('Nerve 2/3');
    await app.audit('workshop-action');

    await shop.apply();
    await expect(page.getByRole('button', { name: /^Undo/ })).toContainText('Play by the rules of Salt and Smoke');
    await shop.click('Party');
    await page.getByLabel('New character’s name').fill('Ana');
    await shop.click('Add to the party');
    await page.getByLabel('Ana: Wits').fill('2');
    await shop.click('To the table');
    const opening = app.electron.waitForEvent('window');
    await shop.click('Project');
    const screen = await opening;

    await app.row('Ana').getByText('Ana').click();
    await shop.click('Dare');
    await expect(app.prompt.getByRole('region', { name: 'Exact odds' })).toContainText(
      /42%\s*Success.*At a cost\s*50%/s,
    );
    await app.prompt.locator('[type=submit]').click();
    await expect(app.log).toContainText(/Ana spends 1 Nerve.*Ana rolls for Dare: 2d6\+2/s);
    const [, outcome] = /Ana’s move: (Success|At a cost|Failure)/.exec(await app.log.innerText());
    await expect(screen.locator('body')).toContainText('Ana uses Dare');
    await expect(screen.locator('body')).toContainText(outcome);

    await test.step('back in the workshop, a step can start a condition that is made only now', async () => {
      await shop.show();
      await shop.go('Conditions');
      await shop.add(/^Only a reminder/, 'Soaked');
      await shop.go('Dare');
      await expect(shop.group('Start a condition').getByRole('option', { name: 'Soaked' })).toBeAttached();
    });
  },
);

test('steps move by drag, keys and menu, a rename follows its uses, and comments survive it all', async ({ app }) => {
  const shop = await Workshop.open(
    app,
    FERRY.replace('pool: oil }\n      - check', 'pool: oil } # the price\n      - check'),
  );
  const { page } = shop;
  const stepsIn = (branch) => shop.group(branch).getByRole('button', { name: 'Move the step' });
  const spend = shop.group('Spend from a pool').getByRole('button', { name: 'Move the step' });
  await shop.go('Vent');

  await spend.dragTo(shop.group('Rough'));
  await expect(stepsIn('Rough')).toHaveCount(1);
  await expect(spend).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await expect(stepsIn('Aground')).toHaveCount(3);
  await page.keyboard.press('ArrowDown');
  await shop.group('Roll on a table').getByRole('button', { name: 'Move or remove this step' }).click();
  await page.getByRole('menuitem', { name: 'Remove' }).click();
  await stepsIn('Smooth').press('Delete');
  await expect(stepsIn('Smooth')).toHaveCount(0);
  await shop.click('Take back a change');
  await expect(stepsIn('Smooth')).toHaveCount(1);

  await shop.pick(shop.group('Start a condition'), 'Effect', 'A new condition…');
  await page.keyboard.type('Soaked\n');
  await shop.go('Pools');
  await shop.group('oil').getByRole('textbox', { name: 'Name' }).fill('tar');
  await page.keyboard.press('Enter');
  await expect(page.getByText('oil is now tar, here and in 3 other places.')).toBeVisible();

  const text = await shop.exported();
  expect(text).toContain(`          Aground:
            - { spend: 1, pool: tar } # the price
            - { effect: Soaked, who: actor, for: 2 rounds }
`);
  expect(text).toContain('  Soaked: {}\n');
  await expect(shop.status).toHaveText('No mistakes');
});

test('a mistake shows on its field and in the text, and Ctrl+Z takes it back and no step of the campaign', async ({
  app,
}) => {
  const shop = await Workshop.open(app, FERRY);
  const { page } = shop;
  await app.type('add Ana pc');
  await shop.show();
  await shop.go('Vent');
  await shop.group('Make a check').getByRole('textbox', { name: 'Adds' }).fill('guil');
  await expect(shop.group('Make a check')).toContainText('Did you mean "guile"?');
  await expect(page.getByRole('button', { name: 'Apply' })).toBeDisabled();
  await expect(shop.bench).toContainText('from before the mistake');
  await app.audit('workshop-mistake');

  await shop.go('Stats');
  await shop.click('1 mistake');
  await shop.click(/Actions › Vent/);
  await expect(shop.group('Make a check').getByRole('textbox', { name: 'Adds' })).toBeFocused();
  await shop.click('Text');
  await shop.click('1 mistake');
  await shop.click(/^Line \d+/);
  await page.locator('.cm-lintRange-error').hover();
  await expect(page.locator('.cm-diagnostic')).toContainText('Did you mean "guile"?');

  await app.press('ControlOrMeta+Z');
  await expect(shop.status).toHaveText('No mistakes');
  await expect(shop.text).toContainText('add: guile');
  await expect(page.getByRole('button', { name: /^Undo/ })).toContainText('Add Ana');
});

test(
  'the text completes, explains and keeps its keys to itself, and a draft outlives the view and the app',
  { tag: '@long' },
  async ({ app }) => {
    const shop = await Workshop.open(app, FERRY);
    let { page } = shop;
    await app.type('add Ana pc', 'add Orc', 'start');
    await shop.show();
    await shop.click('Text');
    await shop.text.getByText('refills').first().hover();
    await expect(page.getByRole('tooltip')).toContainText('When it comes back.');

    await shop.text.press('ControlOrMeta+End');
    await expect(shop.text.getByText('Shallows')).toBeInViewport();
    await page.keyboard.type('trig');
    await page.getByRole('option', { name: 'triggers' }).click();
    await page.keyboard.press('Escape');
    await page.keyboard.press('Enter');
    await page.keyboard.insertText('- { on: round, do: [{ gain: 1, pool: ');
    await page.keyboard.type('fo');
    await expect(page.getByRole('listbox').getByRole('option')).toHaveText(['fog']);
    await app.screenshot('workshop-text');
    await page.getByRole('option', { name: 'fog' }).click();
    await shop.click('Forms');
    await shop.click(/^Go to line/);
    await expect(shop.text).toBeFocused();
    await page.keyboard.press('ControlOrMeta+End');
    await expect(shop.text.getByText('Shallows')).toBeInViewport();
    await page.keyboard.insertText(' }] }');
    await page.keyboard.press('Enter');

    // Neither N, a held key nor a paste of several lines means here what it means at the table.
    await page.keyboard.type('# nnnn');
    for (let held = 0; held < 3; held++) await page.keyboard.down('Backspace');
    await page.keyboard.up('Backspace');
    await app.electron.evaluate(({ clipboard }) => clipboard.writeText('ote\n# a\tb\n'));
    await page.keyboard.press('ControlOrMeta+V');
    await expect(shop.text).toContainText('# note');
    await expect(shop.status).toHaveText('No mistakes');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(page.getByRole('button', { name: /^Undo/ })).toContainText(/Start/i);
    await app.audit('workshop-text-sound');

    await shop.click('Table');
    await shop.show();
    const text = await shop.exported();
    expect(text.replace(/\s+/g, ' ')).toBe(
      `${FERRY}triggers: - { on: round, do: [{ gain: 1, pool: fog }] } # note # a b `.replace(/\s+/g, ' '),
    );
    await app.quit();
    page = await app.launch('Test.spellwarden');
    const again = new Workshop(app);
    await again.show();
    expect(await again.exported()).toBe(text);

    await again.click('New');
    await again.click(/^Percentile/);
    await again.click('New');
    await again.click(/^Night Ferry/);
    await expect(page.getByRole('heading', { name: 'Night Ferry' })).toBeVisible();
    expect(await again.exported()).toBe(text);
  },
);

test(
  'a file of several megabytes is read, edited and typed in without holding up the console',
  { tag: '@long' },
  async ({ app }) => {
    test.slow();
    const rows = Array.from(
      { length: 30_000 },
      (_, at) => `      ${at + 1}: ${'Something stirs. '.repeat(4).trim()}\n`,
    );
    const shop = await Workshop.open(app);
    const { page } = shop;
    // Were it read on the page, no frame would be drawn between the asking and the answer.
    const framesDuring = async (work) => {
      await page.evaluate(() => {
        globalThis.frames = 0;
        const count = () => (
          globalThis.document.querySelector('[aria-label=Workshop][aria-busy=true]') && globalThis.frames++,
          globalThis.requestAnimationFrame(count)
        );
        count();
      });
      await work();
      return page.evaluate(() => globalThis.frames);
    };
    const opened = async () => {
      await shop.openFile(`game: Big\ntables:\n  Omen:\n    rows:\n${rows.join('')}`);
      await shop.go('Omen');
    };
    expect(await framesDuring(opened)).toBeGreaterThan(5);
    await shop.group('2').getByRole('textbox', { name: 'What happens' }).fill('A bell.');
    await shop.click('Text');
    await expect(shop.text).toContainText('2: A bell.', { timeout: 60_000 });
    await shop.text.press('ControlOrMeta+Home');
    await page.keyboard.type('# mine\n');
    await expect(shop.text).toContainText('# mine');
  },
);

test('an Any game campaign’s own stats carry over, and applying is one step', async ({ app }) => {
  const shop = await Workshop.open(app);
  await app.type('add Ana pc', 'set luck 3 Ana');
  await shop.show();
  await shop.click(/^This campaign’s rules/);
  await shop.go('Stats');
  await expect(shop.group(/^luck$/i)).toBeVisible();
  await shop.apply();
  await app.press('ControlOrMeta+Z');
  await expect(shop.page.getByRole('button', { name: 'Apply' })).toBeVisible();
  await expect(shop.group(/^luck$/i)).toBeVisible();
});

test(
  'a game in code is extended: one of its spells is tried, copied in and changed',
  { tag: '@long' },
  async ({ app }) => {
    await app.trySample('Thedastria');
    const shop = new Workshop(app);
    const { page } = shop;
    await shop.show();
    await shop.click(/^This campaign’s rules/);
    await shop.go('Spells');
    await shop.click('Daze');
    await expect(shop.odds.first()).toContainText('%');
    await expect(page.getByRole('textbox', { name: 'Description' })).toBeDisabled();
    await app.audit('workshop-inherited');
    await shop.click('Change it');
    await page.getByRole('textbox', { name: 'Description' }).fill('Ours.');
    await app.audit('workshop-spell');
    await shop.apply();
    await shop.click('Spells', page.getByRole('navigation', { name: 'Prep' }));
    await page.getByRole('option', { name: /^Daze/ }).click();
    await expect(page.getByRole('region', { name: 'Daze' })).toContainText('Ours.');
  },
);

test('the step builder gives a character an action on their sheet, and a spell steps in the library', async ({
  app,
}) => {
  const page = await app.launch('Test.spellwarden');
  const shop = new Workshop(app);
  await app.type('add Ana pc hp 10', 'damage 5 Ana', 'pool 3 Luck');
  await app.row('Ana').getByText('Ana').click();
  await shop.click('Sheet');
  await shop.click('Actions');
  await shop.click('Add an action');
  await page.keyboard.type('Rally\n');
  await shop.addStep(shop.group('Rally'), 'Spend from a pool');
  await shop.addStep(shop.group('Rally'), 'Heal');
  await shop.group('Heal').getByRole('textbox', { name: 'Heal' }).fill('2 +');
  await expect(shop.group('Heal')).toContainText('In "2 +"');
  await shop.group('Heal').getByRole('textbox', { name: 'Heal' }).fill('2');
  await app.audit('sheet-steps');
  await shop.click('Done');
  await shop.click('Rally');
  await app.prompt.locator('[type=submit]').click();
  await expect(app.row('Ana')).toContainText('7/10');
  await expect(app.log).toContainText('1 Luck');

  await shop.click('Prep');
  await shop.click('Spells');
  await page.getByRole('button', { name: /^New/ }).first().click();
  await page.keyboard.type('Mend');
  await shop.click('Steps');
  await shop.addStep(shop.group('Steps'), 'Heal');
  await page.keyboard.type('3');
  await app.audit('library-steps');
  await shop.click('Done');
  await shop.click('Edit');
  await expect(shop.group('Heal').getByRole('textbox', { name: 'Heal' })).toHaveValue('3');
});

test('a file that is no text is refused, and one in UTF-16 opens', async ({ app }) => {
  const shop = await Workshop.open(app);
  await shop.openFile(Buffer.from(Array.from({ length: 400 }, (_, at) => at % 7)));
  await expect(shop.page.getByText(/is not a game file/)).toBeVisible();
  await shop.openFile(Buffer.from(`\uFEFF${FERRY.replaceAll('\n', '\r\n')}`, 'utf16le'));
  expect(await shop.exported()).toBe(FERRY);
});
