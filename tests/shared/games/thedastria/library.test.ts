import { expect, test } from 'vitest';
import { thedastria } from '@shared/games/thedastria/system';
import { rules } from '@shared/model/rules';
import { bringIn } from '../../../main/library/support';
import { TestGame } from '../../../support/game';
import { ThedastriaGame } from './table';

const names = (entries) => entries.map(({ name }) => name);

test('the rules and spells are plain data, as a game file would give them', () => {
  const data = [thedastria.rules, thedastria.spellbook];
  expect(JSON.parse(JSON.stringify(data))).toEqual(data);
  expect(rules.safeParse(thedastria.rules).error).toBeUndefined();
});

function facing(creature) {
  const game = new ThedastriaGame({ fight: false });
  game.run('saveEntry', { kind: 'encounter', name: 'One', data: { troops: [{ creature }] } });
  return game.run('startPrepared', { id: game.campaign.library.named('encounter', 'One').id }).finish();
}

test.each(names(thedastria.bestiary))('%s keeps the rules of learning, and its attack wounds', (name) => {
  const game = facing(name);
  expect(thedastria.objection(game.campaign, game.character(name))).toBeNull();
  game
    .run('attack', { attacker: game.id(name), target: game.id('Mage') })
    .answer({}, { roll: '4' })
    .finish();
  expect(game.pool('Mage')).toBeLessThan(20);
});

test.each(names(thedastria.encounters))('%s starts a fight', (name) => {
  const game = new ThedastriaGame({ fight: false });
  game.run('startPrepared', { id: game.campaign.library.named('encounter', name).id }).finish();
  expect(game.order.length).toBeGreaterThanOrEqual(4 + 3);
});

test.each([
  ['Orchard spider', 'Web', ['Prone'], 30],
  ['Mage hunter', 'Still the air', [], 26],
])('%s’s %s works on a mage who fails', (name, action, effects, mana) => {
  const game = facing(name);
  game
    .run('use', { action, by: game.id(name), targets: game.ids('Mage') })
    .answer()
    .load(4)
    .resist({ Mage: 3 });
  expect([game.effects('Mage'), game.mana]).toEqual([effects, mana]);
});

test('damage wakes whoever Leaden Lids has put to sleep', () => {
  const game = new ThedastriaGame().cast('Leaden Lids', '6 1 2').resist({ Ogre: 1 });
  expect([game.effects('Ogre'), game.damage('Ogre', 1).effects('Ogre')]).toEqual([['Asleep'], []]);
});

test('Herdsong helps one test', () => {
  const game = new ThedastriaGame().cast('Herdsong', '6 1 2', { at: ['Friend', 'Mage'] });
  game.run('test', { character: game.id('Friend'), trait: 'body', difficulty: 5 }).answer({}, { roll: '4 1' });
  expect([game.entry('Body test').text, game.effects('Friend')]).toEqual([
    'Friend passes the Body test (5 against 5)',
    [],
  ]);
});

test('a Glyph of Paralysis from a pack of version 1 sets a trap', async () => {
  const game = new TestGame(thedastria);
  const data = { test: 'body', full: { effects: [{ name: 'Held', duration: '@dragon rounds' }] } };
  const entries = ['Glyph of Paralysis', 'Snare'].map((name) => ({ kind: 'spell', name, data }));
  await bringIn(game, 'old.json', { format: 'spellwarden-pack', version: 1, system: 'thedastria', entries });
  const spellOf = (name) => thedastria.spell.parse(game.campaign.library.named('spell', name).data);
  expect(spellOf('Glyph of Paralysis')).toMatchObject({
    ...{ trap: true, aim: 'nobody' },
    full: { effects: [{ duration: '@dragon turns' }] },
  });
  expect(spellOf('Snare')).toMatchObject({ trap: false, aim: 'foe' });
});
