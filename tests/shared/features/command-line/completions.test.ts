import { expect, test } from 'vitest';
import { skirmish, vault } from './typist';

test('a verb is offered with its usage', () => {
  expect(skirmish().offers('DAM')).toEqual([
    { text: 'damage ', label: 'damage', hint: 'damage amount [kind] [who] [half who] [by who]' },
  ]);
});

test.each([
  ['secret r', ['secret roll ']],
  ['damage 3 gob', ['damage 3 Goblin 1', 'damage 3 Goblin 2', 'damage 3 Goblin 3', 'damage 3 goblins']],
  ['damage 2d6 + 1 Mira,g2', ['damage 2d6 + 1 Mira,Goblin 2']],
  ['damage 3 ogre w', ['damage 3 Ogre warden']],
  ['damage 3 "og', ['damage 3 "Ogre warden"']],
  ['damage 3 Pell by lurk', ['damage 3 Pell by Vault lurker']],
  ['damage 3 Pell ', []],
  ['attack Pell with ', ['attack Pell with Staff']],
  ['attack Pell by ogre with ', ['attack Pell by ogre with Iron key']],
  ['spend 1 hero p', ['spend 1 Hero points']],
  ['spend 1 power ', ['spend 1 power Mira', 'spend 1 power Pell']],
  ['cast wi', ['cast Wink']],
  ['cast Wink at br', ['cast Wink at Brannoc']],
  ['test wi', ['test Will']],
  ['test will p', ['test will Pell', 'test will party']],
  ['effect stu', ['effect Stunned']],
  ['effect Slow on Pell for 3', ['effect Slow on Pell for 3 rounds']],
  ['effect Slow on Pell for 7 m', ['effect Slow on Pell for 7 minutes']],
  ['effect Slow until end of d', ['effect Slow until end of day']],
  ['effect Slow until start of pe', ['effect Slow until start of Pell’s turn']],
  ['wait 10', ['wait 10 minutes']],
  ['export pdf p', ['export pdf players']],
  ['note gob', []],
])('“%s” goes on as %j', (line, texts) => {
  const offers = vault().offers(line);
  expect(offers.map(({ text }) => text)).toEqual(texts);
});

test('add offers those who are away and the library’s creatures', () => {
  const game = skirmish().type('away Bo');
  game.run('saveEntry', { kind: 'creature', name: 'Boar', data: {} });
  expect(game.offers('add b').map(({ label, hint }) => `${label} ${hint}`)).toEqual(['Bo away', 'Boar library']);
});

test('of twenty goblins eight are offered, after the one that the text already means', () => {
  const offers = skirmish().type('add Goblin x18').offers('hide goblin 1');
  expect(offers.map(({ label }) => label)).toEqual([1, 10, 11, 12, 13, 14, 15, 16].map((number) => `Goblin ${number}`));
});
