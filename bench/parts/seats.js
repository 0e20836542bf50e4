import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { Agent, request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { onPath, PHONE_BROWSER, provide } from '../../scripts/linux-packages.js';
import { fileOf, launchApp, launchBare, using } from '../apps.js';
import { prepare } from '../campaigns.js';
import { keyToPaint, turning, watch } from '../frames.js';
import { byTurns } from '../timing.js';

const SEATS = 8;
const FLOODING_CONNECTIONS = 48;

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

/** Makes a party of the eight who act next, and gives them, the very next last. */
async function formParty(app) {
  const { order, active } = (await app.call('snapshot')).state.world.encounter;
  const ids = Array.from({ length: SEATS }, (_, at) => order[(order.indexOf(active[0]) + SEATS - at) % order.length]);
  for (const id of ids) await app.run('editCharacter', { id, changes: { side: 'party' } });
  const { characters } = (await app.call('snapshot')).state;
  return ids
    .map((id) => characters[id])
    .map(({ shownAs: { name, number }, attacks }) => ({
      character: number === null ? name : `${name} ${number}`,
      action: attacks[0].name,
    }));
}

/** The last is given the page. Gives the others, each with the address of their seat. */
async function seatAll(app, party, { link, agent, phone }) {
  const seated = [];
  for (const one of party.slice(0, -1)) {
    const { token } = await post(agent, `${link}seat/`, intent({ type: 'ask', name: '', characters: [one.character] }));
    const address = `${link}seat/${token}`;
    const listening = request(`${address}/events`, { agent }, (stream) => stream.on('error', () => {}).resume());
    listening.on('error', () => {}).end();
    seated.push({ ...one, address });
  }
  await phone.goto(link);
  await phone.getByRole('button', { name: 'Take a seat' }).click();
  await phone.getByRole('button', { name: party.at(-1).character, exact: true }).click();
  while ((await app.call('seats')).requests.length < SEATS) await sleep(50);
  for (const { key } of (await app.call('seats')).requests)
    await app.call('settleRequest', { request: key, verdict: 'accept' });
  await phone.getByRole('navigation').waitFor();
  return seated;
}

async function duringFlood(seated, { link, agent }, measure) {
  const senders = [
    ...seated.map(
      ({ address, ...wish }) =>
        () =>
          post(agent, address, intent({ type: 'tryAction', ...wish, values: {} })),
    ),
    () => post(agent, `${link}seat/`, '['.repeat(15_000)),
  ];
  let [isOn, served] = [true, 0];
  const floods = Array.from({ length: FLOODING_CONNECTIONS }, async (_, at) => {
    while (isOn) if ((await senders[at % senders.length]()).page) served++;
  });
  const result = await measure();
  isOn = false;
  await Promise.all(floods);
  if (served === 0) throw new Error('The flood never reached the rules.');
  return result;
}

/** Each run has a copy of its own, since it leaves seats behind. */
function withSeats(browser) {
  const name = randomUUID();
  fs.copyFileSync(fileOf('usual'), fileOf(name));
  return using(launchApp(name), async (app) => {
    const agent = new Agent({ keepAlive: true });
    const phone = await browser.newPage({ viewport: { width: 360, height: 700 }, isMobile: true });
    try {
      const pages = [app.page, await app.project()];
      await Promise.all(pages.map(watch));
      const alone = await keyToPaint(pages, 'n');
      await app.call('setPhones', { address: '127.0.0.1', isOn: true });
      const network = { link: (await app.call('screenStatus')).phones.link, agent, phone };
      const seated = await seatAll(app, await formParty(app), network);
      await watch(phone);
      const { lag } = await keyToPaint([app.page, phone], 'n', 'ControlOrMeta+z');
      await phone.close();
      const flooded = await duringFlood(seated, network, () => keyToPaint(pages, 'n'));
      return { alone: alone.median, lag, flooded: flooded.median };
    } finally {
      agent.destroy();
    }
  });
}

export async function seats(report) {
  const obstacle = provide(PHONE_BROWSER);
  if (obstacle) return report.skip('A seat behind the GM’s', obstacle);
  await prepare('usual');
  const browser = await chromium.launch({ executablePath: onPath('chromium') });
  const measures = { bare: turning(launchBare), app: () => withSeats(browser) };
  const { bare, app } = await byTurns(measures).finally(() => browser.close());
  report.row('A seat behind the GM’s, with 8 seated', app.lag, 50);
  report.yardstick('Next turn at that table, with the phones off', app.alone);
  report.row('The same with 8 seated, during a flood', app.flooded, bare.median + 10, 'bare + 10 ms');
}
