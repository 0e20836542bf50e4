import { once } from 'node:events';
import { request } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { PhoneServer } from '@main/screen/phone-server';
import { SeatRoutes } from '@main/seats/routes';
import { TestScreen, TOKEN } from '../screen/screen';
import { anaAndBo } from './table';

async function served() {
  const { game, table, ana, bo } = anaAndBo();
  const { broadcast } = new TestScreen(game);
  const options = { address: '127.0.0.1', port: 0, token: TOKEN, files: new Map(), broadcast, onViewersChanged() {} };
  const server = await PhoneServer.start({ ...options, seats: new SeatRoutes(table.seats) });
  onTestFinished(() => server.stop());
  const { port } = server;

  async function open(path, body, headers) {
    const sending = request({
      host: '127.0.0.1',
      port,
      path,
      method: body === undefined ? 'GET' : 'POST',
      headers,
      agent: false,
    });
    const [response] = await once(sending.on('error', () => {}).end(body), 'response');
    return response.on('error', () => {});
  }
  let count = 0;
  /** Gives the status, and the reason if there is one. */
  async function post(phone, wish, { headers = { origin: `http://127.0.0.1:${port}` }, link = TOKEN } = {}) {
    const body = typeof wish === 'string' ? wish : JSON.stringify({ id: `over-http-${++count}`, ...wish });
    const response = await open(`/${link}/seat/${phone.token}`, body, headers);
    const text = Buffer.concat(await response.toArray()).toString();
    return [response.statusCode, text ? JSON.parse(text).reason : undefined];
  }
  const everything = () => JSON.stringify([game.state, game.campaign.database.meta('revision')]);
  return { game, table, ana, bo, port, open, post, everything };
}

test('an intent needs the link, its own host and its own origin', async () => {
  const { game, ana, port, open, post, everything } = await served();
  const [wish, before] = [ana.adjusting('Health', -1), everything()];
  const elsewhere = [403, 'That did not come from the players’ page.'];
  for (const origin of ['http://elsewhere.test', `http://127.0.0.1:${port + 1}`, 'null'])
    expect(await post(ana, wish, { headers: { origin } })).toEqual(elsewhere);
  expect(await post(ana, wish, { headers: {} })).toEqual(elsewhere);
  const renamed = { host: `elsewhere.test:${port}`, origin: `http://elsewhere.test:${port}` };
  expect(await post(ana, wish, { headers: renamed })).toEqual([404, undefined]);
  expect(await post(ana, wish, { link: '0'.repeat(20) })).toEqual([404, undefined]);
  expect(await post({ token: 'f'.repeat(32) }, wish)).toEqual([409, 'Only a seat can do that. Take a seat first.']);
  const events = `/${TOKEN}/seat/${ana.token}/events`;
  expect((await open(events, undefined, { origin: 'http://elsewhere.test' })).statusCode).toBe(403);
  expect(everything()).toBe(before);

  const stream = await open(events);
  expect(`${await once(stream, 'data')}`).toContain('"standing":"seated"');
  expect([await post(ana, wish), game.pool('Ana')]).toEqual([[200, undefined], 19]);
});

test('what is malformed, too large or a command is refused with the reason, and changes nothing', async () => {
  const { game, ana, bo, post, everything } = await served();
  const [wish, before] = [ana.adjusting('Health', -1), everything()];
  const malformed = [
    ...['', '{"id":', 'null', '[]', '['.repeat(7000) + ']'.repeat(7000), JSON.stringify(wish)],
    { type: 'damage', targets: game.ids('Orc'), amount: '99' },
    { type: 'cancel', prompt: '1:page 1' },
    { ...wish, anyway: true },
    { ...wish, by: 0.5 },
    { ...wish, by: '-1d6' },
    { ...ana.acting('Sword'), values: { Target: { id: 1 } } },
    { type: 'message', text: 'a'.repeat(501) },
    { type: 'ask', name: 'Two\nlines', characters: ['Bo'] },
  ];
  // Shared between two seats, since each is heard only ten times a second.
  for (const [at, one] of malformed.entries())
    expect(await post(at % 2 ? ana : bo, one)).toEqual([400, expect.stringContaining('That is not a valid intent.')]);

  const padded = (bytes) => JSON.stringify({ id: 'a-large-one', type: 'look' }).padEnd(bytes);
  expect(await post(ana, padded(16_000))).toEqual([200, undefined]);
  for (const bytes of [16_001, 50_000])
    expect(await post(bo, padded(bytes))).toEqual([413, 'An intent can be at most 16 kB.']);
  expect(everything()).toBe(before);
});

test('of a flood ten are heard, and another seat is served all the same', async () => {
  const { game, table, ana, bo, post } = await served();
  const flood = Array.from({ length: 40 }, (_, at) => post(ana, { type: 'message', text: `Spam ${at}` }));
  expect(await post(bo, bo.adjusting('Health', -2))).toEqual([200, undefined]);
  const refused = (await Promise.all(flood)).filter(([status]) => status !== 200);
  expect(refused).toEqual(Array(30).fill([429, 'A phone can send at most 10 things a second.']));
  expect([table.gm.readMessages(ana.key).length, game.pool('Bo')]).toEqual([10, 18]);
});
