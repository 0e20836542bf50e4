import { expect, test } from './app';
import { callMain, closeDialog } from './audience';
import { BadNetwork } from './bad-network';
import { giveOwnPort, launchBrowser, obstacle } from './phone-browser';
import { acceptAll, fightToTheEnd, Phone, requestsOn, switchPhonesOn } from './seated';

test.skip(obstacle !== '', obstacle);

let browser;
test.beforeEach(async () => (browser = await launchBrowser()));
test.afterEach(() => browser.close());

const phonesAt = (links, app) => Promise.all(links.map((link) => Phone.at(link, browser, app)));
const trayOf = ({ page }) => page.getByRole('region', { name: 'Your roll' });
const poolOn = ({ page }, name) => page.getByRole('button', { name }).first();
const outOfTouch = ({ page }) => page.getByText('Out of touch with the GM');

/** Ends a sample's fight, and leaves the party alone. */
async function clearTheField(app) {
  const { state } = await callMain(app, 'snapshot');
  const ids = Object.values(state.characters).flatMap(({ id, side }) => (side === 'party' ? [] : id));
  await callMain(app, 'run', { type: 'remove', ids });
  await callMain(app, 'run', { type: 'end' });
}

test('four phones play a fight in Fifth Edition', async ({ app }) => {
  const page = await app.trySample('Fifth Edition');
  await clearTheField(app);
  await app.type('add Kobold x5 hp 1 init 1 group', 'add Lurking horror hidden init 0');
  const phones = await phonesAt(Array(4).fill(await switchPhonesOn(app)), app);
  const [mira, brannoc, odile, wren] = phones;

  await test.step('they ask for seats, and the GM goes on typing', async () => {
    await app.bar.fill('note The door');
    await mira.audit('watching');
    await mira.button('Take a seat').tap();
    await mira.page.getByLabel('Your own name').fill((mira.player = 'Sam'));
    await mira.button((mira.name = 'Mira')).tap();
    await Promise.all([brannoc.askFor('Brannoc'), odile.askFor('Odile'), wren.askFor('Wren')]);
    await expect(requestsOn(app)).toHaveCount(4);
    await expect(app.bar).toBeFocused();
    await expect(requestsOn(app).first()).toContainText('Esc, Y');
    await mira.audit('asking');
    await app.screenshot('seats-asking');
    await app.bar.fill('');
    await requestsOn(app).first().getByRole('button', { name: 'Accept' }).click();
    await acceptAll(app, 3);
  });

  await test.step('they roll initiative', async () => {
    await app.type('start');
    await expect(mira.page).toHaveTitle('Your roll · Mira');
    await mira.audit('initiative');
    await mira.typeDice(20);
    await mira.audit('real-dice');
    await mira.submit();
    await mira.audit('ahead');
    await expect(app.prompt).toContainText('Sam has answered');
    await app.screenshot('seats-initiative');
    await Promise.all(
      [brannoc, odile, wren].map(async (phone, at) => (await phone.typeDice(14 - 5 * at), phone.submit())),
    );
    await expect(app.active).toContainText('Mira');
    await expect(mira.page).toHaveTitle('Your turn · Mira');
    await expect(brannoc.page).toHaveTitle('You’re next · Brannoc');
    expect(await mira.page.evaluate(() => globalThis.buzzes)).toContainEqual([120, 70, 120, 70, 240]);
    await mira.audit('turn', true);
    await brannoc.audit('next');
  });

  await test.step('a cast waits for one key, the foes save, and the player rolls its damage', async () => {
    await mira.button('Fireball').tap();
    await mira.button('Kobold 2').tap();
    await mira.prompt.getByRole('button', { name: 'More' }).tap();
    await expect(mira.prompt.getByRole('alert')).toHaveText('Mira has no level 4 slots.');
    await mira.audit('objection');
    await mira.prompt.getByRole('button', { name: 'Less' }).tap();
    await expect(mira.prompt.getByRole('alert')).toHaveCount(0);
    await expect(mira.prompt).not.toContainText('horror');
    await mira.audit('cast', true);
    await mira.submit();
    await expect(requestsOn(app)).toContainText('Targets: Kobold 1, Kobold 2');
    await mira.audit('waiting');
    await app.audit('seats-request', '[aria-label="From the players"]');
    // Its prompt comes just after a command of the GM's own, and still leaves the focus alone.
    const [{ key }] = (await callMain(app, 'seats')).requests;
    await app.type('note The door holds');
    await callMain(app, 'settleRequest', { request: key, verdict: 'accept' });
    await expect(app.prompt).toContainText(/Fireball: .*save/);
    await expect(app.bar).toBeFocused();
    await app.answer(/Fireball: .*save/);
    await mira.button('Roll').waitFor();
    await mira.audit('damage');
    await app.screenshot('seats-awaiting');
    await mira.button('Roll').tap();
    await expect(trayOf(mira)).toContainText('Kobold 2 takes');
    await expect(trayOf(mira)).toHaveAttribute('aria-busy', 'false');
    await mira.audit('landed');
    await expect(app.log.getByText('Sam', { exact: true }).first()).toBeVisible();
    await expect(app.log.locator('.line:has(.seat):has(.total)').first()).toHaveText(/= \d+\s*$/);

    const dice = await trayOf(mira).textContent();
    await mira.page.emulateMedia({ reducedMotion: 'no-preference' });
    await mira.page.reload();
    await expect(trayOf(mira)).toHaveText(dice);
    expect(await trayOf(mira).getAttribute('aria-busy'), 'they do not fall again').toBe('false');
    await mira.page.emulateMedia({ reducedMotion: 'reduce' });
    await mira.tap('End turn');
  });

  await test.step('the GM edits one request and declines another', async () => {
    await brannoc.button('End turn').waitFor();
    await brannoc.page.emulateMedia({ reducedMotion: 'no-preference' });
    await brannoc.tap('Longsword');
    await expect(brannoc.button('Kobold 3')).toContainText('Unhurt');
    await brannoc.audit('attack');
    await brannoc.submit();
    await brannoc.audit('rattling');
    await wren.tap('Dodge');
    await wren.submit();
    await expect(requestsOn(app)).toHaveCount(2);
    await requestsOn(app).last().getByRole('button', { name: 'Decline' }).click();
    await expect(wren.page.getByRole('alert')).toHaveText('The GM declined: Wren: Dodge');
    await wren.audit('declined');
    await requestsOn(app).getByRole('button', { name: 'Edit' }).click();
    await expect(app.prompt.locator('[type=submit]')).toBeFocused();
    await app.prompt.getByLabel('One-off').fill('+30');
    const inTheAir = await brannoc.watchDice();
    await page.keyboard.press('Enter');
    await expect(trayOf(brannoc)).toContainText('+37');
    await app.screenshot('seat-tumbling', brannoc.page);
    expect(await inTheAir.evaluate(({ landing }) => landing), 'nothing gives the result away').toEqual(['0']);
    await brannoc.audit('hit');
    // A natural 1 misses all the same. The GM made this roll, and so it is the GM who lets the miss stand.
    const [{ state }, { prompts }] = await Promise.all([callMain(app, 'snapshot'), callMain(app, 'seats')]);
    if (Object.keys(state.world.procedures).length > Object.keys(prompts).length) await app.answer(/Brannoc attacks/);
    await brannoc.page.emulateMedia({ reducedMotion: 'reduce' });
  });

  await test.step('the rest of the fight', async () => {
    const actions = { Mira: 'Fire Bolt', Brannoc: 'Longsword', Odile: 'Mace', Wren: 'Shortsword' };
    const answered = await fightToTheEnd(app, phones, actions);
    expect(answered.filter((title) => !title.startsWith('Kobold'))).toEqual([]);
  });

  await test.step('the sheet, the table, and a private word', async () => {
    await odile.tab('Sheet');
    await expect(odile.page.getByRole('region', { name: 'Effects' })).toContainText(
      'Damage calls for a Constitution save',
    );
    await odile.audit('sheet');
    await odile.tab('Table');
    await expect(odile.page.getByRole('list', { name: 'Turn order' })).toContainText('Wren');
    await odile.audit('table');
    await wren.tab('GM');
    await wren.page.getByLabel('Message to the GM').fill('I pocket the stoker’s key while nobody is looking');
    await wren.tap('Send');
    await page.getByRole('button', { name: /I pocket/ }).waitFor();
    await app.screenshot('seats-message');
    await page.getByRole('button', { name: /I pocket/ }).click();
    await page.getByLabel('Message to Wren’s player').fill('It is warm, and it hums');
    await page.keyboard.press('Enter');
    await expect(wren.page.getByRole('log')).toContainText('It is warm');
    await wren.audit('messages');
    await app.audit('seats-list', '[role=dialog]');

    const seatOf = (name) => page.getByRole('list', { name: 'Seats' }).getByRole('listitem').filter({ hasText: name });
    await seatOf('Brannoc’s player').getByRole('button', { name: 'End seat' }).click();
    await brannoc.button('Take a seat').waitFor();
    await brannoc.audit('ended');
    await mira.page.emulateMedia({ reducedMotion: 'no-preference' });
    await seatOf('Sam').getByLabel('Brannoc').click();
    await mira.button('Brannoc').tap();
    await mira.button('Longsword').waitFor();
    expect(await mira.page.locator('.tumbling').count(), 'his last roll is not thrown again').toBe(0);
    await mira.audit('two');
    await closeDialog(app);
    await app.press('b');
    await mira.page.getByText('The GM has paused').waitFor();
    await mira.audit('paused');
    await app.press('b');
    await expect(mira.button('Longsword')).toBeEnabled();
  });
});

test('four phones play a fight in Thedastria, on a bad network', { tag: '@long' }, async ({ app }) => {
  giveOwnPort(app);
  await app.trySample('Thedastria');
  await clearTheField(app);
  await app.type('wait 1 minute', 'add Fern pc hp 20');
  const profile = { defence: 2, attacks: [{ name: 'Bite', toHit: 'd6', damage: '1' }], sheet: { body: 4, mind: 4 } };
  await callMain(app, 'run', {
    type: 'add',
    name: 'Wolf',
    count: 4,
    health: '1',
    initiative: '0',
    grouped: true,
    profile,
  });
  for (const [at, name] of ['Ember Quill', 'Bramblehoof', 'Slate', 'Fern'].entries())
    await app.type(`init ${9 - at} ${name}`);
  await app.type('start');
  const link = await switchPhonesOn(app);
  const [flaky, mute] = await Promise.all([BadNetwork.before(link), BadNetwork.before(link)]);
  const phones = await phonesAt([link, flaky.link, link, mute.link], app);
  const [ember, bramble, slate, fern] = phones;
  await Promise.all(['Ember Quill', 'Bramblehoof', 'Slate', 'Fern'].map((name, at) => phones[at].askFor(name)));
  await acceptAll(app, 4);
  await fern.button('Attack').waitFor();
  // It takes 7.5 seconds to notice. The next steps fill most of them, and a good connection would outlast the rest.
  mute.state = 'silent';
  await fern.skip(4);

  await test.step('a reply is lost, and the retry acts once', async () => {
    const [before] = (await poolOn(bramble, /Stamina/).textContent()).match(/\d+/);
    await poolOn(bramble, /Stamina/).tap();
    await bramble.tap('-5');
    await bramble.audit('pool');
    flaky.state = 'deaf';
    await bramble.tap('Take 5');
    await expect.poll(() => flaky.intents.filter(({ type }) => type === 'adjust').length).toBeGreaterThan(1);
    flaky.state = 'good';
    await bramble.page.getByRole('dialog').waitFor({ state: 'detached' });
    await expect(app.row('Bramblehoof')).toContainText(`${before - 5}/34`);
  });

  await test.step('a connection drops and a page is frozen, and both catch up', async () => {
    const lock = await slate.page.context().newCDPSession(slate.page);
    await lock.send('Page.setWebLifecycleState', { state: 'frozen' });
    flaky.drop();
    await outOfTouch(bramble).waitFor();
    await expect(bramble.button('Warhammer')).toBeDisabled();
    await bramble.audit('lost');
    await app.type('effect Blessed on Bramblehoof, Slate, Fern for 3 rounds');
    flaky.state = 'good';
    await lock.send('Page.setWebLifecycleState', { state: 'active' });
    for (const phone of [bramble, slate]) await phone.page.getByText('Blessed').waitFor();
  });

  await test.step('doubles bring the stunts to the phone', async () => {
    await ember.tap('Arcane Bolt');
    await expect(ember.prompt.getByRole('region', { name: 'Odds', exact: true })).toContainText(/Stunts\s*\d+%/);
    await ember.audit('odds');
    await ember.typeDice(4, 4, 4);
    await ember.audit('three-dice');
    await ember.submit();
    await acceptAll(app, 1);
    await ember.prompt.getByRole('button', { name: /Mana Shield/ }).tap();
    await expect(ember.prompt).toContainText('1 of 4 stunt points left');
    await ember.prompt.getByRole('button', { name: /Fast Casting/ }).scrollIntoViewIfNeeded();
    await expect(ember.prompt.getByText('1 of 4 stunt points left')).toBeInViewport({ ratio: 1 });
    await ember.audit('stunts');
  });

  await test.step('the app is killed in the middle of that prompt, and it is answered once the app is back', async () => {
    await app.kill();
    await outOfTouch(ember).waitFor();
    await app.launch();
    for (const phone of [ember, bramble, slate]) await outOfTouch(phone).waitFor({ state: 'detached' });
    await expect(ember.prompt).toContainText('1 of 4 stunt points left');
    await ember.submit();
    await expect(requestsOn(app)).toContainText('Mana Shield');
    await acceptAll(app, 1);
    await expect(app.log).toContainText('Ember Quill performs Mana Shield');
  });

  await test.step('a connection that has gone silent is noticed', async () => {
    await outOfTouch(fern).waitFor();
    await expect(fern.page.getByText('Blessed')).toHaveCount(0);
    mute.drop();
    mute.state = 'good';
    await fern.page.getByText('Blessed').waitFor();
  });

  const actions = { 'Ember Quill': 'Arcane Bolt', Bramblehoof: 'Warhammer', Slate: 'Winter’s Grasp', Fern: 'Attack' };
  const answered = await fightToTheEnd(app, phones, actions);
  expect(answered.filter((title) => !/Wolf|the targets test/.test(title))).toEqual([]);
  for (const network of [flaky, mute]) network.close();
});

test('someone who is added can be asked for at once, and Enter takes their changed answer @long', async ({ app }) => {
  await app.trySample('Forged in the Dark');
  const pike = await Phone.at(await switchPhonesOn(app), browser, app);
  await pike.tap('Take a seat');
  await expect(pike.button('Wren')).toBeVisible();
  await app.type('add Pike pc', 'set prowl 1 Pike');
  await pike.tap('Pike');
  await app.press('Escape');
  await acceptAll(app, 1);

  await app.type('test prowl Pike');
  await pike.prompt.getByText('Push for a die').tap();
  await expect(pike.prompt).toContainText('2d6');
  await pike.typeDice(6, 6);
  await pike.submit();
  await expect(app.prompt).toContainText('asks for this');
  await expect(app.prompt.getByLabel('Push for a die')).toBeChecked();
  await app.screenshot('seats-changed-answer');
  await app.prompt.locator('[type=submit]').click();
  await expect(app.page.getByRole('log')).toContainText('Pike’s action: Critical');
  await expect(app.page.getByRole('log')).toContainText('Pike gains 2 Stress');
  await expect(requestsOn(app)).toHaveCount(0);
});
