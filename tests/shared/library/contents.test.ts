import { describe, expect, test } from 'vitest';
import { checked } from '@shared/base/schemas';
import { portable } from '@shared/features/imports/pack';
import { BOOKS } from '@shared/games/books';
import { SYSTEMS } from '@shared/games/registry';
import { libraryEntry } from '@shared/kernel/library';
import { OUR_OWN } from '@shared/kernel/system';
import { dataSchema } from '@shared/library/kinds';
import { TestGame } from '../../support/game';
import { candles } from '../games/candles/system';

const moth = { name: 'Moth', source: OUR_OWN, tags: ['Vermin'], data: { maxHealth: 3, spells: ['singe'] } };
const swarm = { name: 'Swarm', data: { troops: [{ creature: 'Moth', count: '2' }] } };
const stocked = { ...candles, bestiary: [moth], encounters: [swarm] };

test('a game’s encounter brings its creatures, who know its spells', () => {
  const game = new TestGame(stocked);
  game.run('startPrepared', { id: game.campaign.library.named('encounter', 'Swarm').id }).finish();
  expect([game.pool('Moth 1'), game.pool('Moth 2')]).toEqual([3, 3]);
  expect(game.character('Moth 2').spells).toEqual([game.spell('Singe')]);
  expect(game.campaign.library.named('creature', 'moth').source).toBe('Spellwarden’s own');
});

describe.each(SYSTEMS)('what $name brings', (system) => {
  const { library } = new TestGame(system).campaign;

  test('fits the library, with no name twice', () => {
    for (const entry of library.search({ limit: 10_000 })) {
      checked(dataSchema(system, entry.kind), { ...checked(libraryEntry, entry).data, name: entry.name });
    }
    const book = BOOKS[system.id]?.() ?? {};
    const written = ['spellbook', 'bestiary', 'encounters'].map((part) => [
      ...(system[part] ?? []),
      ...(book[part] ?? []),
    ]);
    expect(['spell', 'creature', 'encounter'].map((kind) => library.all(kind).length)).toEqual(
      written.map((list) => new Set(list.map(({ name }) => name.toLowerCase().replaceAll('’', "'"))).size),
    );
  });

  test('names only spells and creatures that it has', () => {
    for (const { name, data } of system.bestiary ?? [])
      expect(portable(system, library, library.named('creature', name)).data).toEqual(data);
    const creatures = (system.encounters ?? []).flatMap(({ data }) => data.troops.map(({ creature }) => creature));
    expect(creatures.filter((name) => !library.named('creature', name))).toEqual([]);
  });
});
