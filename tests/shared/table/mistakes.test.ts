import { describe, expect, test } from 'vitest';
import { threeInAFight } from '../../support/game';

const correct = (game, words, change) => game.run('correct', { entry: game.entry(words).id, ...change });

describe('Back', () => {
  test('changes nothing at the first turn, and says why', () => {
    const game = threeInAFight();
    const { state } = game;
    for (let press = 0; press < 3; press++) expect(game.refusal('back')).toContain('where this fight started');
    expect(game.state).toBe(state);
  });

  test('returns what a turn’s start took', () => {
    const game = threeInAFight().afflict('B', 'Gash', '', { tick: { amount: '3' } });
    expect([game.next().pool('B'), game.run('back').pool('B'), game.next().pool('B')]).toEqual([17, 20, 17]);
  });

  test('has Next use the same upkeep dice, however far back it went', () => {
    const game = threeInAFight().afflict('B', 'Burning').afflict('C', 'Burning').load(1, 2, 4, 4).next(2);
    game.run('back').run('back').next(2);
    expect([game.pool('B'), game.pool('C'), game.next(2).pool('B')]).toEqual([19, 18, 15]);
  });

  test('does not ask for the same real dice twice', () => {
    const game = threeInAFight()
      .run('changeSettings', { changes: { realDice: true } })
      .afflict('B', 'Burning');
    game.next().answer({}, { roll: '3' }).run('back').next();
    expect([game.pool('B'), game.prompts]).toEqual([17, []]);
  });

  test('returns an effect that had ended, with its old count, and the round and the clock', () => {
    const game = threeInAFight().afflict('B', 'Poisoned', '1 round').next(3);
    expect(game.effects('B')).toEqual([]);
    expect([game.run('back').left('Poisoned'), game.round, game.state.world.clock]).toEqual(['1 round', 1, 0]);
  });

  test('leaves notes and prep, and can itself be undone', () => {
    const game = threeInAFight().next().damage('C', 5).run('note', { text: 'A bell rings' });
    game.run('editCharacter', { id: game.id('C'), changes: { defence: 14 } }).run('back');
    expect([game.pool('C'), game.character('C').defence, game.entry('bell').standing]).toEqual([20, 14, undefined]);
    expect([game.undo().active, game.pool('C')]).toEqual(['B', 15]);
  });

  test('returns a removed foe, and keeps the sheet of a player who had just come', () => {
    const game = threeInAFight().next().add('Ana', { side: 'party', health: 9, initiative: 1 });
    game.run('remove', { ids: game.ids('C') }).run('back');
    expect([game.order, game.pool('Ana')]).toEqual([['A', 'B', 'C'], 9]);
  });
});

describe('a correction', () => {
  test('moves old damage to the right target, and leaves the turns since alone', () => {
    const game = threeInAFight().damage('B', 9).next(3).damage('B', 2);
    correct(game, 'B takes 9', { target: game.id('C') });
    expect([game.pool('B'), game.pool('C'), game.round, game.active]).toEqual([18, 11, 2, 'A']);
    expect(game.publicLog.filter((line) => line.includes('takes 9'))).toEqual(['C takes 9 damage from A']);
    expect([game.undo().pool('B'), game.pool('C')]).toEqual([9, 20]);
  });

  test('can itself be corrected, and then cancelled once', () => {
    const game = threeInAFight().damage('B', 9);
    const { id: entry } = game.entry('B takes');
    const after = (change) => game.run('correct', { entry, ...change }).pool('B');
    expect([after({ amount: 4 }), after({ amount: 6 }), after({ cancel: true })]).toEqual([16, 14, 20]);
    expect(() => after({ cancel: true })).toThrow('no longer counts');
  });

  test('raises one who should not have fallen, counting the blows that came after', () => {
    const game = threeInAFight().damage('B', 90).damage('B', 3);
    expect([correct(game, 'B takes 90', { amount: 9 }).pool('B'), game.next().active]).toEqual([8, 'B']);
  });

  test('gives back temporary health', () => {
    const game = threeInAFight();
    game.run('temporaryHealth', { targets: game.ids('A'), amount: 5 }).damage('A', 7);
    expect(correct(game, 'A takes 7', { cancel: true }).damage('A', 6).pool('A')).toBe(19);
  });

  test('changes a healing and a spend', () => {
    const game = threeInAFight()
      .damage('A', 10)
      .run('saveCounter', { design: { name: 'Gold', start: 30 } });
    const [gold] = Object.keys(game.state.counters);
    game
      .run('heal', { targets: game.ids('A'), amount: '8' })
      .run('adjustPool', { owner: null, pool: gold, how: 'spend', amount: '20' });
    correct(correct(game, 'healed', { amount: 3 }), 'spends', { amount: 2 });
    expect([game.pool('A'), game.pool(null, gold)]).toEqual([13, 28]);
  });

  test('moves an effect, changes its length, or cancels it', () => {
    const game = threeInAFight().afflict('B', 'Hex', '2 rounds').next(3);
    const { id: entry } = game.entry('Hex on B');
    game.run('correct', { entry, target: game.id('C'), amount: 5 });
    expect([game.effects('B'), game.effects('C'), game.left('Hex')]).toEqual([[], ['Hex'], '4 rounds']);
    expect(game.run('correct', { entry, cancel: true }).effects('C')).toEqual([]);
  });
});

describe('undo', () => {
  test('names what it will take back', () => {
    expect(threeInAFight().damage('B', 9).campaign.undoable.undo).toContain('B takes 9');
  });

  test('leaves the notes and rolls of an abandoned branch to be found', () => {
    const game = threeInAFight().run('note', { text: 'The bridge is out' }).undo().next();
    expect([game.entry('bridge'), game.campaign.undoable.redo]).toEqual([undefined, null]);
    const found = game.campaign.log.page({ limit: 50, withUndone: true }).find(({ text }) => text.includes('bridge'));
    expect(found.standing).toBe('undone');
  });
});
