// A corrected blow changes what later rolls meant: the DC of a save, and the tally of death saves.
import { describe, expect, test } from 'vitest';
import { Fifth } from './table';

const correct = (game, words, change) =>
  game.run('correct', { entry: game.entries.find(({ text }) => text.startsWith(words)).id, ...change });
const notices = (game) => game.entries.filter(({ kind }) => kind === 'notice').map(({ text }) => text);

describe('a concentration save', () => {
  /** Eve has +2 to the save, and Bless adds its d4. */
  const blessed = () =>
    new Fifth()
      .play('add Eve pc cleric 5', 'add Fay pc hp 30', 'cast Bless at Eve, Fay by Eve')
      .finish()
      .run('changeSettings', { changes: { realDice: true } });
  const hurt = (amount, faces) => blessed().damage('Eve', amount).answer({}, { roll: faces });

  test('is judged again by the same faces, either way and more than once', () => {
    const game = hurt(30, '9 2');
    const entry = game.entry('Eve takes').id;
    const after = (amount) => game.run('correct', { entry, amount }).effects('Fay');
    expect([game.effects('Fay'), ...[3, 28, 26].map(after)]).toEqual([[], ['Bless'], [], ['Bless']]);
    expect([game.prompts, game.entry('keeps').text]).toEqual([[], 'Eve keeps concentrating (13 against 13)']);
  });

  test('that was passed is lost to a greater blow', () => {
    expect(correct(hurt(4, '6 2'), 'Eve takes', { amount: 30 }).effects('Fay')).toEqual([]);
  });

  test('that still waits takes the new DC, which its prompt names', () => {
    const game = blessed().damage('Eve', 30);
    const titles = () => game.prompts.map(({ title }) => title);
    expect(titles()).toEqual(['Eve rolls to keep concentrating: Constitution save, DC 15']);
    correct(game, 'Eve takes', { amount: 24 });
    expect(titles()).toEqual(['Eve rolls to keep concentrating: Constitution save, DC 12']);
  });

  test('stands, with a word to the GM, once she holds another spell', () => {
    const game = hurt(4, '6 2').play('cast Shield of Faith at Fay by Eve').finish();
    correct(game, 'Eve takes', { amount: 30 });
    expect(game.effects('Fay')).toEqual(['Shield of Faith']);
    expect(notices(game)).toEqual([expect.stringContaining('Eve keeps concentrating (10 against 10)')]);
    expect(game.publicLog.join()).not.toContain('by hand');
  });
});

test('Undead Fortitude is judged again', () => {
  // 10 + 3 against 5 + 12, and then against 5 + 6.
  const game = new Fifth().play('add Slag walker', 'damage 25 Slag').load(10).play('damage 12 Slag');
  expect(game.pool('Slag walker')).toBe(0);
  correct(game, 'Slag walker takes 12', { amount: 6 });
  expect([game.pool('Slag walker'), game.state.world.bodies[game.id('Slag walker')].defeated]).toEqual([1, false]);
});

describe('a death by three failures', () => {
  const dead = (face = 1) =>
    new Fifth()
      .play('add Ann pc hp 9 init 20', 'add Gil pc rogue 5 init 17', 'start', 'damage 38 Gil', 'damage 5 Gil')
      .load(face)
      .next()
      .finish();
  const isDead = (game) => game.state.world.bodies[game.id('Gil')].defeated;
  const tally = (game) => [isDead(game), game.effects('Gil'), game.pool('Gil', 'deathfailures')];

  test('goes with the blow that cost one of them', () => {
    const game = dead();
    expect(isDead(game)).toBe(true);
    expect(tally(correct(game, 'Gil takes 5', { cancel: true }))).toEqual([false, ['Dying'], 2]);
  });

  test.each([{ cancel: true }, { amount: 0 }])('goes with the last of three blows: %o', (change) => {
    const game = new Fifth().play('add Ann pc hp 9 init 20', 'add Gil pc rogue 5 init 17', 'start');
    game.play('damage 38 Gil', 'damage 3 Gil', 'damage 4 Gil', 'damage 5 Gil');
    expect(isDead(game)).toBe(true);
    expect([...tally(correct(game, 'Gil takes 5', change)), notices(game)]).toEqual([false, ['Dying'], 2, []]);
  });

  test('comes again if the last blow only changes its amount, and goes if that was too great', () => {
    const down = () =>
      new Fifth().play('add Ann pc hp 9 init 20', 'add Gil pc rogue 5 init 17', 'start', 'damage 38 Gil');
    const thrice = down().play('damage 3 Gil', 'damage 4 Gil', 'damage 5 Gil');
    expect(isDead(correct(thrice, 'Gil takes 5', { amount: 6 }))).toBe(true);
    expect(tally(correct(down().play('damage 50 Gil'), 'Gil takes 50', { amount: 5 }))).toEqual([false, ['Dying'], 1]);
  });

  test('goes with an earlier blow that is corrected to nothing', () => {
    expect(tally(correct(dead(), 'Gil takes 5', { amount: 0 }))).toEqual([false, ['Dying'], 2]);
  });

  test('stays if that blow only changes its amount', () => {
    const game = correct(dead(), 'Gil takes 5', { amount: 6 });
    expect([isDead(game), game.effects('Gil')]).toEqual([true, []]);
  });

  test('goes if it was that blow that should have felled him', () => {
    expect(tally(correct(dead(), 'Gil takes 38', { amount: 35 }))).toEqual([false, ['Dying'], 2]);
    expect(tally(correct(dead(5), 'Gil takes 38', { amount: 35 }))).toEqual([false, ['Dying'], 1]);
  });

  test('goes if he was up in between, and should have fallen a blow later', () => {
    const game = new Fifth().play('add Gil pc rogue 5', 'damage 38 Gil', 'heal 1 Gil');
    game.play('damage 9 Gil', 'damage 1 Gil', 'damage 1 Gil', 'damage 1 Gil');
    correct(game, 'Gil takes 38', { amount: 29 });
    // 38 − 29 + 1 − 9 leaves 1. The next blow fells him, and the last two cost a failure each.
    expect([...tally(game), notices(game)]).toEqual([false, ['Dying', 'Next death save'], 2, []]);
  });
});
