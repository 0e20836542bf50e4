import { once } from 'node:events';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { HEARTBEAT_MS } from '@shared/features/views/view';
import { SYSTEMS } from '@shared/games/registry';
import { everyone } from '@shared/model/people';
import { Chance } from '../../support/chance';
import { threeInAFight } from '../../support/game';
import { movesOf, playRandomly, SECRET, startingGame } from '../../support/random-play';
import { pictureOf, TestScreen, TOKEN } from './screen';

const serving = (game = threeInAFight()) => new TestScreen(game).serve();
const NOTHING = [404, ''];

test('a wrong token, host, path or method gets nothing', async () => {
  const screen = await serving();
  expect(await screen.get(`/${TOKEN}/`)).toEqual([200, 'The page']);
  expect(await screen.get(`/${TOKEN}`)).toEqual([308, '']);

  const paths = [
    '/',
    '/events',
    '//',
    '/%',
    `/${TOKEN.replace('f', 'e')}/events`,
    `/${TOKEN}0/events`,
    `/${TOKEN}/nothing`,
  ];
  for (const path of [...paths, `/${TOKEN}/../console/index.html`, `/${TOKEN}/pictures/`])
    expect(await screen.get(path), path).toEqual(NOTHING);
  const headers = { host: `elsewhere.invalid:${screen.server.port}` };
  expect(await screen.get(`/${TOKEN}/`, { headers })).toEqual(NOTHING);
  for (const method of ['POST', 'PUT', 'DELETE'])
    expect(await screen.get(`/${TOKEN}/events`, { method })).toEqual(NOTHING);
});

test('a link that is no longer the present one says so, and gives nothing else', async () => {
  const [status, page] = await (await serving()).get(`/${TOKEN.replace('f', 'e')}/`);
  expect([status, page]).toEqual([404, expect.stringContaining('This link has been replaced')]);
  expect(page).not.toMatch(new RegExp(`${TOKEN}|<script|src=|href=`));
});

test.each(['off', 'replaced'])('a phone hears “%s” before it is shut out', async (farewell) => {
  const screen = await serving();
  const phone = await screen.phone();
  // It ends only if the response is whole.
  await Promise.all([once(phone.stream, 'end'), screen.server.stop(farewell)]);
  expect(phone.text.endsWith(`event: farewell\ndata: ${farewell}\n\n`)).toBe(true);
});

test('a portrait is served only while it is on show: not when hidden, under an alias or blanked', async () => {
  const screen = await serving();
  const hash = screen.givePortrait('B');
  const served = [200, `${pictureOf('B')}`];
  const { id } = screen.game.character('B');
  expect(await screen.picture(hash)).toEqual(served);
  expect(await screen.picture(screen.addPicture('a map for later'))).toEqual(NOTHING);

  for (const [conceal, disclose] of [
    [(game) => game.run('hide', { ids: [id] }), (game) => game.run('reveal', { ids: [id] })],
    [(game) => game.run('setAlias', { id, alias: 'Stranger' }), (game) => game.run('setAlias', { id, alias: '' })],
    [(_, showing) => showing.change({ isBlank: true }), (_, showing) => showing.change({ isBlank: false })],
  ]) {
    expect(JSON.stringify(screen.after(conceal))).not.toContain(hash);
    expect(await screen.picture(hash)).toEqual(NOTHING);
    screen.after(disclose);
    expect(await screen.picture(hash)).toEqual(served);
  }
});

test('on a busy port it takes another', async () => {
  const first = await serving();
  const second = await new TestScreen(threeInAFight()).serve(first.server.port);
  expect(second.server.port).not.toBe(first.server.port);
  expect(await second.get(`/${TOKEN}/`)).toEqual([200, 'The page']);
});

test('a 65th viewer is turned away until one of the 64 leaves', async () => {
  const screen = await serving();
  const phones = await Promise.all(Array.from({ length: 64 }, () => screen.phone()));
  expect(await screen.get(`/${TOKEN}/events`)).toEqual([503, 'At most 64 can watch at once.']);
  screen.after((game) => game.damage('A', 7));
  await Promise.all(phones.map((phone) => phone.until('13/20')));

  phones[0].stream.destroy();
  await expect.poll(() => screen.server.viewers.count, { timeout: 30_000 }).toBe(63);
  await (await screen.phone()).until('13/20');
});

describe('a viewer who stops reading', () => {
  const CHANGES = 100;

  /** About 25 MB of changes, which is far more than a connection holds. */
  async function stalled() {
    const screen = await serving(threeInAFight().add('Rat'.repeat(60), { count: 900 }));
    const slow = await screen.phone();
    slow.stream.pause();
    // Frozen, so that the view is not built a hundred times.
    screen.set({ isFrozen: true });
    for (let change = 1; change <= CHANGES; change++) screen.set({ textSize: 70 + (change % 2) });
    screen.set({ isFrozen: false });
    screen.after((game) => game.damage('A', 7));
    return { screen, slow };
  }

  test('holds nobody up, and gets the latest view instead of a backlog', async () => {
    const { screen, slow } = await stalled();
    await (await screen.phone()).until('13/20');
    slow.stream.resume();
    await slow.until('13/20');
    expect(slow.text.split('data: ').length).toBeLessThan(CHANGES / 2);
  });

  test('gives up their seat, while one who reads hears the heartbeat', async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    onTestFinished(() => vi.useRealTimers());
    const { screen } = await stalled();
    const reader = await screen.phone();
    // The system's own buffers take the first megabytes.
    for (let textSize = 70; screen.server.viewers.count > 1; textSize = 141 - textSize) {
      reader.text = '';
      screen.set({ textSize });
      await reader.until(`"textSize":${textSize}`);
      vi.advanceTimersByTime(HEARTBEAT_MS);
      await reader.until('event: beat');
    }
    screen.after((game) => game.damage('A', 1));
    await reader.until('12/20');
  });
});

test.each(SYSTEMS)(
  '$name: games that differ only in secrets send phones the same bytes and pictures',
  async (system) => {
    const [one, other] = await Promise.all(
      [1, 2].map(async (side) => {
        const screen = await serving(startingGame(system, { seed: 7 }));
        const chance = new Chance(side);
        const phone = await screen.phone();
        const [hero] = everyone(screen.game.state);
        const hashes = [
          screen.givePortrait(hero.name, 'the hero'),
          ...[1, 2].map((n) => screen.addPicture(`spy ${n}`)),
        ];
        const pictures = [];

        for (const move of movesOf(9, 30)) {
          const name = `${SECRET} ${chance.pick(['wolf', 'wraith', 'spy'])}`;
          // They share one turn, so that Next is pressed as often in both games however many they are.
          const lurkers = { count: side, health: 900 * side, initiative: 8, grouped: true, hidden: true };
          if (move % 20 === 0) screen.after((game) => game.add(name, { ...lurkers, portrait: hashes[side] }));
          for (let secrets = chance.between(0, 2); secrets > 0; secrets--)
            screen.after((game) => game.run('note', { text: name }));
          if (move % 10 === 5) screen.set({ holdsResults: !screen.showing.settings.holdsResults });
          screen.after((game) => playRandomly(game, move));
          pictures.push(await Promise.all(hashes.map((hash) => screen.picture(hash))));
          // A phone that keeps up is sent every change.
          await phone.until(screen.broadcast.json);
        }
        screen.set({ isBlank: true });
        await phone.until('data: "blank"');
        return { stream: phone.text.replaceAll('event: beat\ndata:\n\n', ''), pictures: JSON.stringify(pictures) };
      }),
    );
    expect(one).toEqual(other);
    expect(one.stream.split('data: ').length).toBeGreaterThan(8);
    expect(one.pictures).toContain('the hero');
    expect(one.stream + one.pictures).not.toMatch(new RegExp(`${SECRET}|spy`));
  },
);
