import { expect, test } from './app';
import { activeOn, orderOn, spillingOut } from './audience';

async function gather(app) {
  const page = await app.launch('Orders.spellwarden');
  await app.type('add Ana pc hp 20', 'add Brannoc pc hp 26', 'add Ogre hp 34', 'add Goblin x2 hp 7 group');
  return [page, await app.project()];
}

async function choose(app, name) {
  await app.page.getByRole('button', { name: 'Kind of order' }).click();
  await app.page.getByRole('dialog').getByLabel(name).check();
  await app.audit('kinds', '[role=dialog]');
  await app.page.keyboard.press('Escape');
}

async function look(app, players, name) {
  await app.audit(name, '[aria-label="The fight"]');
  await app.screenshot(`${name}-players`, players);
  expect(await spillingOut(players)).toEqual([]);
}

test('a fight by cards, with a lair', async ({ app }) => {
  const [page, players] = await gather(app);
  await choose(app, 'By cards');
  await app.type('init KS Brannoc', 'init joker Ogre', 'init 3c Goblin 1');
  await app.row('Ana').getByTitle('Initiative').click();
  await page.getByLabel('Initiative: a card').fill('10h');
  await page.keyboard.press('Enter');
  await app.type('start');
  await expect(app.order).toHaveText([/Ogre/, /Brannoc/, /Ana/, /Goblin/]);
  await expect(page.getByText('50 cards left')).toBeVisible();
  await expect(activeOn(players).getByRole('img', { name: 'red joker' })).toBeVisible();

  await page.getByRole('button', { name: 'Fight menu' }).click();
  await page.getByRole('menuitem', { name: 'Add a lair or hazard' }).click();
  await page.getByLabel('Name').fill('Rising water');
  await page.getByLabel('What it does').fill('The lowest step goes under.');
  await app.audit('hazard-dialog', '[role=dialog]');
  await page.getByLabel('Name').press('Enter');
  await expect(orderOn(players).first()).toContainText('Rising water');
  await app.type('next');
  await look(app, players, 'cards');

  await app.type('next', 'next', 'next');
  await expect(app.log).toContainText('The deck is shuffled, after a joker');
  await expect(page.getByRole('region', { name: 'Character' })).toContainText(/Lair or hazard.*lowest step/s);
  await expect(activeOn(players)).toContainText('Rising water');
  await look(app, players, 'hazard');
  await app.press('O');
  await page.getByLabel('Name').fill('The flood');
  await page.getByLabel('Name').press('Enter');
  await expect(app.active).toContainText(/20.*The flood/s);
});

test('a fight by sides, turned to lowest first and then rerolled', { tag: '@long' }, async ({ app }) => {
  const [page, players] = await gather(app);
  await app.type('order sides', 'init 6 Ana', 'init 14 Ogre', 'start');
  await expect(orderOn(players)).toHaveText([/The foes.*Ogre/s, /Goblin/, /The party.*Ana/s, /Brannoc/]);
  await look(app, players, 'sides');

  await choose(app, 'The lowest goes first');
  await expect(app.order).toHaveText([/6.*Ana/s, /6.*Brannoc/s, /14.*Ogre/s, /14.*Goblin/s]);
  await app.type('order highest first', 'order rerolled', 'next', 'next', 'next', 'next');
  await expect(page.getByText('Rerolled each round', { exact: true })).toBeVisible();
  await expect(players.getByRole('heading', { name: 'Round 2' })).toBeVisible();
  const numbers = (await app.order.getByTitle('Initiative').allTextContents()).map(Number);
  expect(numbers).toEqual(numbers.toSorted((a, b) => b - a));
});

test('the actor picks who is next, by mouse, key and command', { tag: '@long' }, async ({ app }) => {
  const [page, players] = await gather(app);
  await app.type('order picked', 'start');
  await expect(page.getByText('Pick who goes first')).toBeVisible();
  await look(app, players, 'picked-start');
  await page.getByRole('button', { name: 'Give Ogre the turn' }).click();
  await app.type('next Brannoc');
  await expect(page.getByRole('button', { name: /^Give .* the turn$/ })).toHaveCount(2);
  await expect(players.getByText('Still to act').locator('..')).toContainText(/Ana.*Goblin/s);
  await look(app, players, 'picked');

  await app.row('Goblin').getByText('Goblin').first().click();
  await app.press('U');
  await expect(activeOn(players)).toContainText('Goblin');
  await app.press('N');
  await expect(page.getByText('Pick who opens round 2')).toBeVisible();
  await page.getByRole('button', { name: 'Give Ana the turn' }).click();
  await expect(players.getByRole('heading')).toHaveText(['Round 2', 'Ana']);
});

test('with no order, both screens show who has waited longest', async ({ app }) => {
  const [page, players] = await gather(app);
  await choose(app, 'None');
  await app.type('start', 'next Brannoc', 'next Ana', 'next Ogre', 'next Ana');
  await expect(page.getByText('Waited longest: Goblin 1 and Goblin 2')).toBeVisible();
  await expect(app.row('Brannoc')).toContainText('3 ago');
  await expect(orderOn(players).filter({ hasText: 'Waited longest' })).toContainText('Goblin');
  await look(app, players, 'spotlight');

  await page.getByRole('button', { name: 'Give Goblin 1 the spotlight' }).click();
  await expect(orderOn(players).filter({ hasText: 'Waited longest' })).toContainText('Brannoc');
  await app.resize(page, 1024, 700);
  await app.resize(players, 390, 800);
  await look(app, players, 'spotlight-small');
});
