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
  const facts = spellFacts(systemOf('fifth-edition'), { level: 0, save: 'dex', half: true, damage: 'd8' });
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

test.each([
  ['spell-dice', 'Call the Hob', 'Bring in Hearth hob.'],
  ['spell-dice', 'Marrow Tithe', 'loses health equal to the highest die'],
  ['arylon', 'Glimpse Ahead', 'Modifiers: +6 to effect die'],
  ['thedastria', 'Drain Life', 'Damage: 1d6+the Magic Training bonus'],
])('%s’s %s is read with its effect in words', (id, name, words) => {
  const system = systemOf(id);
  const { data } = system.spellbook.find((one) => one.name === name);
  expect(spellFacts(system, data).find(({ key }) => key === 'full' || key === 'levels')?.value).toContain(words);
});
