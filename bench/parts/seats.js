import { randomUUID } from 'node:crypto';
import { Agent, request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { onPath, PHONE_BROWSER, provide } from '../../scripts/linux-packages.js';
import { launchApp, launchBare, using } from '../apps.js';
import { prepareSample } from '../campaigns.js';
import { keyToPaint, turning, watch } from '../frames.js';
import { byTurns } from '../timing.js';

const FLOODING_CONNECTIONS = 48;
const NEWCOMERS = ['Eda pc wizard 5', 'Finn pc cleric 5', 'Gil pc rogue 5', 'Hild pc fighter 5'];

/** In the sample it is Mira's turn, and Brannoc is next. */
const [FIRST, MEASURED] = ['Mira', 'Brannoc'];

async function fillTheTable(app) {
  for (const line of [...NEWCOMERS.map((one) => `add ${one} init 5`), 'add Kobold x7 init 3']) {
    const before = (await app.call('snapshot')).undoable.undo;
    await app.enter(line);
    while ((await app.call('snapshot')).undoable.undo === before) await sleep(50);
  }
}

function post(agent, address, body) {
  return new Promise((resolve, reject) => {
    const headers = { origin: new URL(address).origin };
    const sending = request(address, { method: 'POST', agent, headers }, (reply) =>
      reply.toArray().then((chunks) => resolve(JSON.parse(Buffer.concat(chunks))), reject),
    );
    sending.on('error', reject).end(body);
  });
}

const intent = (wish) => JSON.stringify({ id: randomUUID(), ...wish });

/** Gives the address of each seat that has no page, by its character. */
async function seatAll(app, link, agent, phone) {
  const addresses = {};
  for (const name of (await post(agent, `${link}seat/`, intent({ type: 'look' }))).free) {
    if (name === MEASURED) continue;
    const { token } = await post(agent, `${link}seat/`, intent({ type: 'ask', name: '', characters: [name] }));
    addresses[name] = `${link}seat/${token}`;
    const listening = request(`${addresses[name]}/events`, { agent }, (stream) =>
      stream.on('error', () => {}).resume(),
    );
    listening.on('error', () => {}).end();
  }
  await phone.goto(link);
  await phone.getByRole('button', { name: 'Take a seat' }).click();
  await phone.getByRole('button', { name: MEASURED, exact: true }).click();
  while ((await app.call('seats')).requests.length < 8) await sleep(50);
  for (const { key } of (await app.call('seats')).requests)
    await app.call('settleRequest', { request: key, verdict: 'accept' });
  await phone.getByRole('navigation').waitFor();
  return addresses;
}

async function duringFlood(agent, link, addresses, measure) {
  const odds = (character) => () =>
    post(agent, addresses[character], intent({ type: 'tryAction', character, action: 'Fireball', values: {} }));
  const senders = [odds(FIRST), odds('Eda'), () => post(agent, `${link}seat/`, '['.repeat(15_000))];
  let isOn = true;
  const floods = Array.from({ length: FLOODING_CONNECTIONS }, async (_, at) => {
    while (isOn) await senders[at % senders.length]();
  });
  const result = await measure();
  isOn = false;
  await Promise.all(floods);
  return result;
}

const seated = (browser) => () =>
  using(launchApp('seated'), async (app) => {
    const agent = new Agent({ keepAlive: true });
    const phone = await browser.newPage({
      viewport: { width: 360, height: 700 },
      isMobile: true,
      reducedMotion: 'reduce',
    });
    try {
      const pages = [app.page, await app.project()];
      await Promise.all(pages.map(watch));
      const alone = await keyToPaint(pages, 'n', 'ControlOrMeta+z');
      await app.call('setPhones', { address: '127.0.0.1', isOn: true });
      // A new link, so that the seats of an earlier run are gone.
      await app.call('replacePhoneLink');
      const { link } = (await app.call('screenStatus')).phones;
      const addresses = await seatAll(app, link, agent, phone);
      await watch(phone);
      const withSeats = await keyToPaint([app.page, phone], 'n', 'ControlOrMeta+z');
      await phone.close();
      const flooded = await duringFlood(agent, link, addresses, () => keyToPaint(pages, 'n', 'ControlOrMeta+z'));
      await app.call('setPhones', { isOn: false });
      return { alone: alone.median, lag: withSeats.lag, flooded: flooded.median };
    } finally {
      agent.destroy();
    }
  });

export async function seats(report) {
  const obstacle = provide(PHONE_BROWSER);
  if (obstacle) return report.skip('A seat behind the GM’s', obstacle);
  await prepareSample('fifth-edition', 'seated', fillTheTable);
  const browser = await chromium.launch({ executablePath: onPath('chromium') });
  const { bare, app } = await byTurns({ bare: turning(launchBare), app: seated(browser) }).finally(() =>
    browser.close(),
  );
  report.row('A seat behind the GM’s, with 8 seated', app.lag, 50);
  report.yardstick('A turn at that table, with the phones off', app.alone);
  report.row('The same during a flood of intents', app.flooded, bare.median + 10, 'bare + 10 ms');
}
