// Corrections of Fifth Edition's blows and spells leave things as the right ones would have.
import { describe, expect, test } from 'vitest';
import { healthOf } from '@shared/table/pools';
import { Fifth, fight } from './table';

const line = (game, words) => game.entries.find(({ text }) => text.startsWith(words)).id;
const correct = (game, words, change) => game.run('correct', { entry: line(game, words), ...change });
const story = (game) =>
  game.entries
    .filter(({ standing, kind }) => standing !== 'cancelled' && kind !== 'correction')
    .map(({ text }) => text)
    .join('\n');
const health = (game, name) => {
  const { value, max } = healthOf(game.campaign, game.character(name));
  return `${value}/${max}`;
};
const resisting = (game, name, type) =>
  game.run('editCharacter', { id: game.id(name), changes: { modifiers: [{ on: 'damage taken', type, times: 0.5 }] } });
const striking = (steps) => {
  const game = new Fifth().play('add Bo pc hp 50').add('Fiend', { actions: { Strike: { targets: 1, do: steps } } });
  return () => game.run('use', { by: game.id('Fiend'), action: 'Strike', targets: game.ids('Bo') }).finish();
};
const MIXED = { damage: 10, type: 'piercing', and: [{ damage: 10, type: 'cold' }] };

test('a new amount is shared among a blow’s types, always as they first stood', () => {
  const game = resisting(striking([MIXED])(), 'Bo', 'piercing');
  const entry = line(game, 'Bo takes');
  const taken = (amount) => 50 - game.run('correct', { entry, amount }).pool('Bo');
  // 9 halved and 9; 1 halved and 0; nothing; 20 halved and 20.
  expect([18, 1, 0, 40].map(taken)).toEqual([13, 0, 0, 30]);
});

describe('a drain', () => {
  const drain = (game) => game.play('attack Bo with Life Drain by Specter = 19, 2 3 4');
  const drained = () => drain(new Fifth().play('add Specter', 'add Wraith', 'add Bo pc hp 30', 'add Cy pc hp 30'));

  test('is not carried to someone who takes nothing', () => {
    const game = drained();
    correct(game, 'Bo takes', { target: game.id('Wraith') });
    expect([game.effects('Wraith'), game.effects('Bo'), health(game, 'Bo')]).toEqual([[], [], '30/30']);
    expect(story(game)).not.toContain('Drained');
  });

  test('is what its new target takes', () => {
    const game = resisting(drained(), 'Cy', 'necrotic');
    correct(game, 'Bo takes', { target: game.id('Cy') });
    expect([health(game, 'Bo'), health(game, 'Cy')]).toEqual(['30/30', '26/26']);
    expect(story(game)).toContain('Drained ×4 on Cy');
  });

  test('follows the amount, up and down', () => {
    const game = drained();
    const entry = line(game, 'Bo takes');
    const after = (amount) => health(game.run('correct', { entry, amount }), 'Bo');
    expect([3, 25, 12].map(after)).toEqual(['27/27', '5/5', '18/18']);
    expect(story(game)).toContain('Drained ×12 on Bo until the next long rest');
    expect([after(0), game.effects('Bo')]).toEqual(['30/30', []]);
  });

  test('changes only its own share of a stack', () => {
    const game = drain(drained());
    const [first, second] = game.entries.filter(({ text }) => text.startsWith('Bo takes')).map(({ id }) => id);
    expect(health(game.run('correct', { entry: second, amount: 2 }), 'Bo')).toBe('19/19');
    game.run('correct', { entry: first, target: game.id('Cy') });
    expect([health(game, 'Bo'), health(game, 'Cy')]).toEqual(['28/28', '21/21']);
  });

  test('of one type follows that type, and a fixed count follows nothing', () => {
    const stack = (name, count) => ({ effect: { name, stacks: true }, count });
    const game = striking([{ ...MIXED, as: 'dealt', counting: 'cold' }, stack('Chilled', 'dealt'), stack('Cut', 20)])();
    correct(game, 'Bo takes', { amount: 8 });
    expect([game.effect('Chilled').count, game.effect('Cut').count]).toEqual([4, 20]);
  });
});

describe('a fall that is taken back', () => {
  const felled = () =>
    new Fifth().play('add Sol pc hp 56 init 5', 'add Wick pc hp 60 init 9', 'start', 'damage 9 Wick', 'damage 60 Sol');

  function expectNeverFell(game, left) {
    correct(game, 'Sol takes 60', { amount: 3 });
    expect(story(game)).not.toMatch(/is down|death save|Dying|Stable|dies|defeated/i);
    expect([game.pool('Sol'), game.effects('Sol'), game.prompts]).toEqual([left, [], []]);
    const { spent, defeated } = game.state.world.bodies[game.id('Sol')];
    expect([spent.deathfailures ?? 0, spent.deathpasses ?? 0, defeated]).toEqual([0, 0, false]);
  }

  test('takes a later blow’s failed death save, though healing was misplaced in between', () => {
    const game = felled().play('heal 8 Sol');
    const entry = game.entries.findLast(({ kind }) => kind === 'healing').id;
    game.run('correct', { entry, target: game.id('Wick') });
    expect([story(game).match(/Sol is down/g).length, game.effects('Sol')]).toEqual([1, ['Dying']]);
    expectNeverFell(game.play('damage 1 Sol'), 52);
  });

  test('takes the saves of their turns, and the death that those came to', () => {
    const game = felled().load(1, 1).play('next', 'next', 'next');
    expect(story(game)).toContain('Sol is dead');
    expectNeverFell(game, 53);
  });

  test('takes the saves that the clock brought, and their being stable', () => {
    const game = felled().play('end').load(12, 12, 12).play('wait 1 minute');
    expect(game.effects('Sol')).toEqual(['Stable']);
    expectNeverFell(game, 53);
  });

  test('calls off a save that waits', () => {
    const game = felled()
      .run('changeSettings', { changes: { realDice: true } })
      .next();
    expect(game.prompts).toHaveLength(1);
    expectNeverFell(game, 53);
  });

  test('keeps the saves if the right amount fells them too', () => {
    const game = correct(felled().play('damage 1 Sol'), 'Sol takes 60', { amount: 58 });
    expect(game.pool('Sol', 'deathfailures')).toBe(1);
  });
});

test('concentration ends when the last effect that it holds is cancelled', () => {
  const game = fight().play('cast Bless at Bran, Mira by Odile');
  const holds = () => game.effects('Odile').some((name) => name.startsWith('Concentrating'));
  const cancel = (name) => {
    const { id } = game.entries.find(({ event }) => event?.type === 'effect' && event.effect.bearer === game.id(name));
    game.run('correct', { entry: id, cancel: true });
    return holds();
  };
  expect(['Bran', 'Mira'].map(cancel)).toEqual([true, false]);
  game.undo();
  expect(holds()).toBe(true);
});
