// What the effects of the shipped spells do once they are on someone.
import { describe, expect, test } from 'vitest';
import { ThedastriaGame } from './table';

const landed = (spell, game = new ThedastriaGame()) => game.cast(spell, '6 2 3', { at: ['Ogre'] }).resist({ Ogre: 1 });

test('someone who is Reeling takes no major action, until the end of their next turn', () => {
  const game = landed('Mind Blast').next(2);
  const attack = { attacker: game.id('Ogre'), target: game.id('Mage') };
  expect(game.refusal('attack', attack)).toContain('because of Reeling');
  expect(game.next(4).refusal('attack', attack)).toBeNull();
});

test('a Reeling mage can cast only what takes a minor action', () => {
  const game = new ThedastriaGame().afflict('Mage', 'Reeling');
  expect(() => game.begin('Heal')).toThrow('because of Reeling');
  expect(game.cast('Wisp Lantern', '6 2 3').effects('Mage')).toContain('Wisp Lantern');
});

test('Frostbitten bites with cold', () => {
  const game = new ThedastriaGame();
  game.afflict('Ogre', 'Fur', '', { modifiers: [{ on: 'damage taken', type: 'cold', times: 0 }] });
  expect(landed('Winter’s Grasp', game).next(2).pool('Ogre')).toBe(40);
});

test('a loss of Stamina wakes a sleeper of Leaden Lids', () => {
  const game = landed('Leaden Lids');
  game.run('thedastria/impose', { caster: game.id('Ogre'), mishap: 'burn' }).answer({ loss: 4 });
  expect([game.pool('Ogre'), game.effects('Ogre')]).toEqual([36, []]);
});

describe('Walking Bomb', () => {
  /** The spell's 1 leaves Ogre on 2, and its tick of 3 kills. */
  const burst = () => landed('Walking Bomb', new ThedastriaGame().damage('Ogre', 37).load(1)).load(3).next(2);

  test('bursts once when its bearer falls, on those whom the GM ticks', () => {
    const game = burst();
    expect(game.prompts).toHaveLength(1);
    game.load(4, 5).answer({ bystanders: game.ids('Wolf') });
    expect([game.pool('Wolf'), game.pool('Friend'), game.effects('Ogre'), game.prompts]).toEqual([31, 20, [], []]);
    expect(game.entry('Wolf takes 9').statistic.actor).toBe('Mage');
  });

  test('bursts when its bearer is defeated by hand', () => {
    const game = landed('Walking Bomb');
    expect(game.run('defeat', { ids: game.ids('Ogre') }).prompts).toHaveLength(1);
  });

  test('counts its ticks as its caster’s', () => {
    expect(burst().entry('Ogre takes 3 damage').statistic.actor).toBe('Mage');
  });

  test('the players are not told who is behind a secret effect’s tick', () => {
    const game = new ThedastriaGame().afflict('Ogre', 'Poison', '', { secret: true, tick: { amount: '3' } }).next(2);
    expect(game.entry('Ogre takes 3 damage').public.statistic.actor).toBeUndefined();
  });
});

describe('under Spell Shield, a test that the Dragon Die has no part in', () => {
  function shielded(faces) {
    const game = new ThedastriaGame().cast('Spell Shield', '6 2 3', { at: ['Friend'] });
    return game.cast('Weakness', '6 2 3', { at: ['Friend'] }).answer({}, { [`${game.id('Friend')}.roll`]: faces });
  }

  test.each([
    ['3', 5],
    ['2', 4],
    ['3 6', 5],
    ['=7', 7],
  ])('reads %s as a total of %i', (faces, total) => {
    expect(shielded(faces).entry('Friend rolls to resist').roll.total).toBe(total);
  });

  test('is refused in plain words', () => {
    expect(() => shielded('=2')).toThrow('The roll (d6, d6) cannot total 2: the least is 3.');
    expect(() => shielded('7')).toThrow('A d6 cannot show 7');
    expect(() => new ThedastriaGame().cast('Heal', '=5')).toThrow('each face of the roll (d6, d6, d6), not');
  });
});
