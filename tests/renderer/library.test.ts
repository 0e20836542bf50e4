import { expect, test } from 'vitest';
import { systemOf } from '@shared/games/registry';
import { ranksIn } from '../../src-renderer/console/library/ranks';
import { spellFacts } from '../../src-renderer/console/library/spell-facts';

const counted = (tags) => tags.map((tag) => ({ tag, count: 1 }));

test('a dozen numbered tags of one word are a list, by their value', () => {
  const ranks = ['1/8', '1/4', '1/2', 1, 2, 3, 4, 5, 6, 9, 10, 21].map((rank) => `CR ${rank}`);
  const all = counted([...ranks.toSorted(), 'undead', 'level 1', 'level 2']);
  expect(ranksIn(all)).toEqual([{ word: 'CR', tags: counted(ranks) }]);
  expect(ranksIn(counted(ranks.slice(1)))).toEqual([]);
});

test('a spell is read without the fields that it does not use', () => {
  const facts = spellFacts(systemOf('fifth-edition').spell, { level: 0, save: 'dex', half: true, damage: 'd8' });
  expect(facts.map(({ title, value }) => `${title}: ${value}`)).toEqual([
    'Level: 0',
    'Casting time: Action',
    'Save: Dex',
    'Half damage on a save: Yes',
    'Usual target: A foe',
    'Most targets: 1',
    'Damage: d8',
  ]);
});
