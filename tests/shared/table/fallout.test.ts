// A correction leaves things as they would have been, whatever followed from the mistake.
import { expect, test } from 'vitest';
import { arylon } from '@shared/games/arylon/system';
import { mistrunner } from '@shared/games/mistrunner/system';
import { playing } from '../../support/game-files';
import { Typist } from '../features/command-line/typist';

const RULES = `game: Deep
tables:
  Doom:
    dice: d6
    rows:
      1-2: { text: Dead., do: [{ defeat: actor }] }
      3-5: { text: 'A scar.[[ It is cursed.]]' }
      6: { text: Second wind., do: [{ heal: 4, who: actor }] }
triggers: [{ on: zero, if: side != "foe", do: [{ table: Doom }] }]`;

function felled() {
  const game = playing(RULES, new Typist()).type('add Bo pc hp 12 init 2', 'add Orc hp 9 init 5', 'start');
  game.run('changeSettings', { changes: { realDice: true } }).type('damage 13 Bo');
  const entry = game.entry('Bo takes').id;
  return [game, (change) => game.run('correct', { entry, ...change })];
}

const counting = (game) => game.entries.filter(({ standing }) => standing !== 'cancelled').map(({ text }) => text);

test('a roll that is still waiting is called off', () => {
  const [game, correct] = felled();
  expect(game.prompts).toHaveLength(1);
  expect(correct({ amount: 1 }).prompts).toEqual([]);
  expect(game.pool('Bo')).toBe(11);
});

test('healing that the fall gave goes with it', () => {
  const [game, correct] = felled();
  expect(game.answer({}, { row: '6' }).pool('Bo')).toBe(4);
  expect(correct({ amount: 2 }).pool('Bo')).toBe(10);
});

test('a death goes from the game and from the story', () => {
  const [game, correct] = felled();
  game.answer({}, { row: '1' });
  expect(correct({ amount: 2 }).state.world.bodies[game.id('Bo')].defeated).toBe(false);
  expect(counting(game).join()).not.toMatch(/Dead|defeated|down|back up/);
});

test('what was rolled stands if the right amount would have felled them too', () => {
  const [game, correct] = felled();
  game.answer({}, { row: '1' });
  expect(correct({ amount: 12 }).state.world.bodies[game.id('Bo')].defeated).toBe(true);
  expect(game.prompts).toEqual([]);
});

test('the odds have the chance of defeat, and the players do not read a row’s aside', () => {
  const [game] = felled();
  const { chance } = game
    .page()
    .odds()
    .chances.find(({ label }) => label === 'Bo is defeated');
  expect(chance).toEqual({ numerator: 1n, denominator: 3n });
  game.answer({}, { row: '4' });
  expect([game.log.at(-1), game.publicLog.at(-1)]).toEqual([
    'For Bo, Doom: A scar. It is cursed.',
    'For Bo, Doom: A scar.',
  ]);
});

const plain = () => new Typist().type('add Bo pc hp 20 init 2', 'add Orc hp 9 init 5');
const corrected = (game, words, change) => game.run('correct', { entry: game.entry(words).id, ...change });

test.each([
  ['healing that was wasted', ['damage 10 Bo', 'heal 8 Bo'], 2, 20],
  ['healing that had room to spare', ['damage 3 Bo', 'heal 15 Bo'], 8, 20],
  ['a blow after a full recovery', ['damage 10 Bo', 'heal 20 Bo', 'damage 5 Bo'], 2, 15],
  ['a fall and a return', ['damage 30 Bo', 'heal 5 Bo'], 3, 20],
  ['a night’s rest', ['damage 5 Bo', 'rest 8 hours'], 12, 20],
])('a correction counts with %s', (_, lines, amount, left) => {
  const game = plain().play(...lines);
  expect(corrected(game, `Bo takes ${lines[0].split(' ')[1]}`, { amount }).pool('Bo')).toBe(left);
  expect(counting(game).join()).not.toMatch(/is down|back up/);
});

test('a foe who has left with the fight cannot be corrected back into it', () => {
  const game = plain().type('start', 'damage 9 Orc', 'end');
  expect(game.refusal('correct', { entry: game.entry('Orc takes').id, cancel: true })).toContain('Undo as far as that');
});

test('the players’ screen tells a result as it has been corrected', () => {
  const game = plain().type('start', 'next');
  game.run('editCharacter', { id: game.id('Bo'), changes: { attacks: [{ name: 'Axe', toHit: 'd20', damage: 'd8' }] } });
  game
    .load(20, 8, 8)
    .run('attack', { target: game.id('Orc') })
    .finish();
  corrected(game, 'Orc takes', { amount: 2 });
  expect(
    game.campaign
      .playerView()
      .stage.outcomes[0].parts.map(({ text }) => text)
      .join(),
  ).toMatch(/2 damage$/);
});

test('Arylon: a faint that the right amount would not have caused gives back the held spell', () => {
  const game = new Typist(arylon, { sample: true });
  const held = game.effects('Isaude');
  expect(game.type('gain 25 Stun Isaude').effects('Isaude')).toEqual(['Passed out']);
  expect(corrected(game, 'Isaude gains 25', { amount: 2 }).effects('Isaude')).toEqual(held);
});

test('Mistrunner: so it is with being done for the day', () => {
  const game = new Typist(mistrunner, { sample: true });
  const before = game.effects('Odo');
  expect(game.type(`spend ${game.pool('Odo', 'pa')} Pa Odo`).effects('Odo')).toContain('Done for the day');
  expect(corrected(game, 'Odo spends', { amount: 2 }).effects('Odo')).toEqual(before);
});

test.each(['3 rounds', '10 minutes'])(
  'an effect of %s that is moved to someone else keeps its length in the log',
  (span) => {
    const game = plain().type('start', `effect Hexed on Bo for ${span}`, 'next', 'next');
    expect(corrected(game, 'Hexed on Bo', { target: game.id('Orc') }).log).toContain(`Hexed on Orc for ${span}`);
  },
);
