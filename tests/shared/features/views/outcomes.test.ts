import { expect, test } from 'vitest';
import { threeInAFight } from '../../../support/game';
import { SpellDiceGame } from '../../games/spell-dice/table';

const stageOf = (game) => game.campaign.playerView().stage;
const linesOf = (game) =>
  stageOf(game).outcomes.map(({ name, parts }) => `${name}: ${parts.map(({ text }) => text).join(', ')}`);

function twineAtFour(prepare = () => {}) {
  const game = new SpellDiceGame().add('Rat', { count: 2, health: 3, initiative: 1 });
  game.learn('Twine', { check: 'Will', mostTargets: null, full: { damage: '9', effects: [{ name: 'Entangled' }] } });
  prepare(game);
  game.cast('Twine', '3 2', ['Orc', 'Imp', 'Rat 1', 'Rat 2']);
  return game.resist({ Orc: 2, Imp: 8, 'Rat 1': 3, 'Rat 2': 8 }).finish();
}

test('a spell at four foes gives a line for each, which ends in what it came to', () => {
  const game = twineAtFour();
  expect(linesOf(game)).toEqual([
    'Orc: fails to resist, 9 damage, Entangled',
    'Imp: resists',
    'Rat 1: fails to resist, 9 damage, Entangled, defeated',
    'Rat 2: resists',
  ]);
  expect(stageOf(game)).toMatchObject({ headline: 'Mira casts Twine', lines: [], moreLines: 0 });
  expect(stageOf(game).outcomes.map(({ roll }) => roll)).toEqual([2, 8, 3, 8]);
});

test('a hidden target has no line, also once it is revealed, and one under an alias goes by that', () => {
  const game = twineAtFour((own) => {
    own.run('hide', { ids: own.ids('Imp') }).run('setAlias', { id: own.id('Orc'), alias: 'Stranger' });
  });
  const names = () => stageOf(game).outcomes.map(({ name }) => name);
  expect(names()).toEqual(['Stranger', 'Rat 1', 'Rat 2']);
  const before = stageOf(game);
  game.run('reveal', { ids: game.ids('Imp') });
  expect(stageOf(game)).toEqual(before);
});

test.each([
  [[18, 4], 'B: hit, 4 damage'],
  [[2], 'B: missed'],
])('an attack with the faces %j reads “%s”', (faces, line) => {
  const game = threeInAFight();
  game.run('editCharacter', { id: game.id('B'), changes: { defence: 12 } });
  game.run('editCharacter', { id: game.id('A'), changes: { attacks: [{ name: 'Axe', toHit: 'd20', damage: '1d6' }] } });
  game.load(...faces).run('attack', { target: game.id('B') });
  expect(linesOf(game.finish())).toEqual([line]);
});

test('healing of a foe whose health is secret is told as given, which hides its maximum', () => {
  const game = threeInAFight().run('changeSettings', { changes: { foeHealth: 'word' } });
  game.damage('B', 1).load(6);
  game.run('heal', { targets: game.ids('B', 'C'), amount: '1d6' });
  expect(linesOf(game)).toEqual(['B: 6 healed', 'C: 6 healed']);
});
