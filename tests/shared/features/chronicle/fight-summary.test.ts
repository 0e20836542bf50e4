import { expect, test } from 'vitest';
import { gainsInWords, lastFightIn } from '@shared/features/chronicle/fight-summary';
import { runningTimers, timersInWords } from '@shared/features/chronicle/timers';
import { copyOf } from '../../../support/evening';
import { Typist } from '../command-line/typist';

const fight = () =>
  new Typist().play(
    'add Orc hp 10 init 20',
    ...['Ana', 'Bo', 'Cy'].map((name, at) => `add ${name} pc hp 20 init ${9 - at}`),
    'start',
  );

test('the summary credits damage to foes, without overkill, and healing to whoever gave it', async () => {
  const game = fight().play('damage 8 Ana', 'heal 5 Ana by Cy', 'next', 'damage 3 Bo', 'damage 25 Orc', 'end');
  expect(lastFightIn((await copyOf(game, 'gm')).sessions[0]).fighters).toEqual([
    { name: 'Ana', dealt: 10, taken: 8, healed: 0 },
    { name: 'Bo', dealt: 0, taken: 3, healed: 0 },
    { name: 'Cy', dealt: 0, taken: 0, healed: 5 },
  ]);
});

test('healing in a foe’s turn is not credited to that foe', () => {
  const game = fight().play('damage 8 Ana', 'heal 2 Ana');
  expect(game.entries.at(-1).text).toBe('Ana is healed for 2 → 14/20');
  expect(game.play('next', 'next', 'heal 2 Ana').entries.at(-1).text).toContain('from Bo');
});

test('gains and timers that are alike are told once', () => {
  const gain = (target, amount) => ({
    id: target,
    text: `${target}’s own`,
    statistic: { target, amount, subject: 'XP' },
  });
  expect(gainsInWords([gain('Ana', 2550), gain('Bo', 2550), gain('Cy', 10)])).toEqual([
    'Ana and Bo gain 2,550 XP each',
    'Cy’s own',
  ]);
  const game = fight().play('effect Blessed on Ana, Bo for 2 rounds', 'effect Blessed on Cy for 3 rounds');
  expect(timersInWords(runningTimers(game.state))).toEqual([
    'Blessed on Ana and Bo (2 rounds)',
    'Blessed on Cy (3 rounds)',
  ]);
});

const storyOf = async (game) => lastFightIn((await copyOf(game, 'gm')).sessions[0]).story;

test('every fall is told', async () => {
  const game = fight().play('damage 20 Bo', 'heal 5 Bo', 'next', 'next', 'next', 'next', 'damage 5 Bo', 'end');
  expect(await storyOf(game)).toContain(
    'Bo went down to Orc in round 1, and was back up at once. Bo went down again to Orc in round 2.',
  );
});

test('damage that is typed after an attack is no part of it', async () => {
  const attacks = [{ name: 'Axe', toHit: 'd20', damage: 'd6' }];
  const game = fight();
  game.run('editCharacter', { id: game.id('Orc'), changes: { attacks } });
  game.type('attack Ana with Axe = 15, 2', 'damage 12 Bo', 'end');
  expect(await storyOf(game)).toContain('when Orc dealt 12 damage.');
});
