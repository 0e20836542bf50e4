import { expect, test } from './app';
import { activeOn, callMain, characterCalled, orderOn } from './audience';
import { seriousFindings } from './axe';

test('the players can follow an order of 20, 40 and 200', { tag: '@long' }, async ({ app }) => {
  const page = await app.launch('Siege.spellwarden');
  const run = (type, input) => callMain(app, 'run', { type, ...input });
  const pass = (turns) =>
    page.evaluate(async (count) => {
      for (let turn = 0; turn < count; turn++) await globalThis.spellwarden.call('run', { type: 'next' });
    }, turns);
  await run('add', { name: 'Ana', side: 'party', health: '20', initiative: '30' });
  await run('add', { name: 'Guard', count: 19, health: '9', initiative: '20' });
  await run('start');
  const players = await app.project();
  const row = (name) => orderOn(players).filter({ has: players.getByText(name, { exact: true }) });
  const expectInSight = async (...names) => {
    for (const name of names) await expect(row(name)).toBeInViewport({ ratio: 0.99 });
  };
  const expectUp = async (name, next) => {
    await expect(activeOn(players)).toContainText(name);
    await expectInSight('Ana', name, next);
  };

  await test.step('the party, the active row and the next are in sight', async () => {
    await pass(2);
    await expectUp('Guard 2', 'Guard 3');
    await pass(10);
    await expectUp('Guard 12', 'Guard 13');
    await app.screenshot('order-20', players);
  });

  await test.step('arrivals above do not push the active row out of sight', async () => {
    await run('add', { name: 'Archer', count: 20, health: '9', initiative: '25' });
    await expect(orderOn(players)).toHaveCount(40);
    await expectUp('Guard 12', 'Guard 13');
    await app.screenshot('order-40', players);
  });

  await test.step('of 200, the front of the queue is drawn, and a hidden turn moves nothing', async () => {
    await run('add', { name: 'Rat', count: 161, health: '2', initiative: '10' });
    await run('hide', { ids: [(await characterCalled(app, 'Guard 13')).id] });
    // Ana follows the other 6 guards who are seen, and the rats.
    await expect(row('Ana')).toContainText('In 168 turns');
    await expect(orderOn(players)).toHaveCount(1 + 24);
    await expect(players.getByText(/^1\d\d more$/)).toBeVisible();
    await pass(1);
    await run('roll', { dice: 'd6' });
    await players.getByRole('region', { name: 'Stage' }).waitFor();
    await expectUp('Guard 12', 'Guard 14');
    await expect(row('Ana')).toContainText('In 168 turns');
    await pass(30);
    await expectUp('Rat 24', 'Rat 25');
    await app.screenshot('order-200', players);
    expect(await seriousFindings(players)).toEqual([]);
  });

  await test.step('it keeps its place when the active one hides, and on a phone', async () => {
    await run('hide', { ids: [(await characterCalled(app, 'Rat 24')).id] });
    await expect(activeOn(players)).toContainText('Rat 25');
    await expectInSight('Rat 25');
    await app.screenshot('order-after-hiding', players);
    await app.resize(players, 390, 844);
    await expect(orderOn(players)).toHaveCount(199);
    for (const rat of [25, 26, 27, 28, 29, 30, 31]) {
      await pass(1);
      await expect(players.getByRole('button', { name: `Up now Rat ${rat}` })).toBeInViewport();
      await expect(players.getByRole('button', { name: `Then Rat ${rat + 1}` })).toBeInViewport();
      await expectInSight('Ana');
    }
    await players.getByRole('button', { name: 'Up now' }).click();
    await expectInSight('Rat 31', 'Rat 32');
    await row('Rat 161').scrollIntoViewIfNeeded();
    await run('roll', { dice: 'd6' });
    await pass(1);
    await expect(activeOn(players)).toContainText('Rat 32');
    await expectInSight('Rat 161');
    await app.screenshot('order-phone', players);
  });

  await test.step('after the fight the party is in sight again', async () => {
    await app.resize(players, 1280, 720);
    await run('end');
    await expectInSight('Ana');
    await app.screenshot('order-between', players);
  });

  await test.step('closing the campaign on the heels of a step leaves the screen dark', async () => {
    await page.evaluate(() => {
      const { call } = globalThis.spellwarden;
      return Promise.all([call('run', { type: 'roll', dice: 'd6' }), call('closeCampaign')]);
    });
    await expect(players.getByRole('main')).toHaveText(/^\s*Waiting for the GM[^\d]*$/);
    await page.getByRole('heading', { name: 'Spellwarden' }).waitFor();
    await expect(page.getByText('could not be read')).toHaveCount(0);
  });
});
