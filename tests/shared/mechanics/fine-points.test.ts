import { expect, test } from 'vitest';
import { inTheMarsh, oddsIn } from './salt-marsh';

const withAction = (steps, more = {}) => inTheMarsh({ ...more, actions: { Try: { targets: 'any', do: steps } } });
const trying = (game, ...names) => game.run('use', { action: 'Try', targets: game.ids(...names) });
const SAVE = { check: 'save', who: 'targets', with: 'poise', against: 11 };

test('the GM can change what an editable check is against, and its steps read the new number', () => {
  const game = withAction([{ ...SAVE, editable: true, then: { Breaks: [{ damage: 'against' }] } }]);
  trying(game, 'Troll').answer();
  expect(oddsIn(game, { against: 17 })['Holds: Troll']).toBe('1/4');
  expect(game.load(15).answer({ against: 17 }).pool('Troll')).toBe(13);
});

test('those whom `among` includes count, and are asked for nothing', () => {
  const game = withAction([{ among: 'targets', where: 'target.poise > 5', including: 'party', do: [{ damage: 1 }] }]);
  trying(game, 'Ana', 'Troll').answer();
  expect([game.prompts, game.pool('Ana'), game.pool('Troll')]).toEqual([[], 9, 30]);
});

test('a choice among nobody is not shown', () => {
  const game = withAction([{ choose: 'spared', people: 'targets', except: 'foes' }]);
  const isShown = (name) => game.page({ targets: game.ids(name) }).fields.some(({ key }) => key === 'spared');
  trying(game, 'Troll');
  expect([isShown('Troll'), isShown('Ana')]).toEqual([false, true]);
});

test('the odds say what they took for a missing number, and what a modifier assumes', () => {
  const game = withAction([SAVE]).add('Eel');
  game.afflict('Troll', 'Dazed', '', { modifiers: [{ on: 'save', add: -1, assumed: 'A daze costs 1.' }] });
  expect(trying(game, 'Troll', 'Eel').page().odds().assumed).toBe(
    'Poise 0 for Eel, until you give the numbers. A daze costs 1.',
  );
});

test('a condition has values of its own for those that no action gave it', () => {
  const conditions = { Sinking: { keeps: { depth: 2 }, modifiers: [{ on: 'defence', add: '-depth' }] } };
  const game = withAction([{ effect: 'Sinking', keeps: { depth: 5 } }], { conditions });
  expect(game.afflict('Ana', 'Sinking').effects('Ana')).toEqual(['Sinking']);
  trying(game, 'Troll').answer();
  expect(Object.values(game.state.world.effects).map(({ data }) => data.depth)).toEqual([2, 5]);
});

test('text in a formula keeps its spaces', () => {
  const game = withAction([{ say: "One{if brawn then ' and ' else ''}all" }]);
  expect(trying(game, 'Troll').answer().log.at(-1)).toBe('One and all');
});

test('a cost or a difficulty with labelled parts is a number, and needs no roll', () => {
  const game = withAction([
    { spend: '1[base] + cunning', pool: 'breath' },
    { ...SAVE, against: '(9)[base] + cunning' },
  ]);
  expect(oddsIn(trying(game, 'Troll'))['Holds: Troll']).toBe('11/20');
  expect(game.answer().pool('Ana', 'breath')).toBe(2);
});

test('the players hear no roll and no line of an action whose actor is hidden', () => {
  const game = withAction([{ repeat: 'd4', do: [{ say: '{action} stirs the reeds' }] }]).add('Lurker', {
    hidden: true,
  });
  const before = game.entries.length;
  game.run('use', { action: 'Try', by: game.id('Lurker'), targets: game.ids('Ana') }).finish();
  const logged = game.entries.slice(before);
  expect(logged.map(({ kind }) => kind)).toContain('roll');
  expect(logged.filter((entry) => entry.public)).toEqual([]);
});

test('the odds leave out an effect that an earlier step has suppressed', () => {
  const conditions = { Weak: { modifiers: [{ on: 'damage dealt', add: -2 }] } };
  const steps = [
    { ask: 'Rally' },
    { effect: { name: 'Rallied' }, who: 'actor', as: 'rally' },
    { remove: 'Weak', who: 'actor', while: 'rally' },
    { damage: 5 },
  ];
  const game = inTheMarsh({ conditions, actions: { Rally: { targets: 1, do: steps } } }).afflict('Ana', 'Weak');
  game.run('use', { action: 'Rally', targets: game.ids('Troll') });
  expect(oddsIn(game)['Damage to Troll']).toBe('5');
  expect(game.finish().pool('Troll')).toBe(25);
});

test('healing from a blow can have dice that a modifier sets to their most', () => {
  const steps = [
    { damage: 4, as: 'dealt' },
    { heal: 'dealt / 2 + 1d4', who: 'actor' },
  ];
  const game = inTheMarsh({ actions: { Sip: { targets: 1, do: steps } } }).add('Eel', { health: 20 });
  game.damage('Eel', 10).afflict('Eel', 'Hopeful', '', { modifiers: [{ on: 'healing', most: true }] });
  game.run('use', { action: 'Sip', by: game.id('Eel'), targets: game.ids('Troll') }).finish();
  expect(game.pool('Eel')).toBe(16);
});
