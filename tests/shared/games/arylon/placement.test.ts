import { describe, expect, test } from 'vitest';
import { temporaryFile } from '../../../support/folder';
import { ArylonGame, STRONG, WEAK } from './table';

/** Each roll in the log, as its kept faces and its total. */
const rolls = (game) =>
  game.entries.flatMap(({ roll }) =>
    roll ? `${roll.dice.flatMap(({ face, dropped }) => (dropped ? [] : face)).join('+')}=${roll.total}` : [],
  );

const testEvoking = (game, dice) =>
  game.run('test', { character: game.id('Vonn'), trait: 'evoking', difficulty: 9 }).answer({}, { dice });

describe('the logged roll', () => {
  test('shows the players its faces, and no total, until the dice are placed', () => {
    const game = new ArylonGame().roll('Witchlight', 5, '10 5 4 8');
    expect(rolls(game)).toEqual([]);
    expect(game.publicLog).toContain('Vonn has 10, 5, 4 and 8 to place');
  });

  test.each([
    ['as proposed', undefined, '10+8=18'],
    ['rearranged', ['effect', 'total', 'bank', 'total', 'bank'], '5+8=13'],
    ['with a plot point', ['total', 'total', 'effect', 'total', 'bank'], '10+5+8=23'],
  ])('has the total that was used: %s', (_, slots, logged) => {
    const game = new ArylonGame().set('Vonn', 'plot', 1).cast('Fireball', 5, STRONG, { targets: [], place: { slots } });
    expect(rolls(game)).toEqual([logged]);
  });

  test('comes before the damage that it earns', () => {
    // A margin of 13, and 2 on the effect die.
    expect(rolls(new ArylonGame().cast('Fireball', 5, STRONG))).toEqual(['10+8=18', '2=15']);
  });

  test('counts a hitch as the house rule does', () => {
    const game = new ArylonGame({ rules: { hitchAdds: 'nothing' } });
    expect(rolls(testEvoking(game, '6 1 1').answer())).toEqual(['6+1=6']);
  });

  test('of a botch keeps no die, however high', () => {
    expect(rolls(new ArylonGame().cast('Fireball', 5, '10 1 1 8 1'))).toEqual(['=0']);
  });
});

describe('cancelling the placement', () => {
  test('leaves a failure its backlash', () => {
    const game = new ArylonGame().roll('Fireball', 11, WEAK).cancel();
    // 12 mana, half as much backlash, and 1 stun for a learned spell.
    expect([game.toll(), game.prompts]).toEqual([[16, 7], []]);
    expect(game.log).toContain('Vonn’s Fireball fails (5 against 11)');
  });

  test('gives up a success, but neither its mana nor its certain stun', () => {
    const game = new ArylonGame({ sheet: { bloodMagic: true } });
    game.roll('Fireball', 11, STRONG, { terms: { blood: true } }).cancel();
    // Half of 12 mana, and as much stun, with 1 more for a learned spell.
    expect([game.toll(), game.pool('Orc')]).toEqual([[22, 7], 40]);
    expect(game.log).toContain('Vonn’s Fireball is abandoned (18 against 11)');
  });

  test.each([STRONG, WEAK])('does not keep a caster with no mana awake, after %s', (dice) => {
    const game = new ArylonGame().set('Vonn', 'mana', 12).roll('Fireball', 11, dice).cancel();
    expect(game.effects('Vonn')).toEqual(['Passed out']);
  });

  test('of a trait test settles it as proposed', () => {
    expect(testEvoking(new ArylonGame(), '2 3 4').cancel().log.at(-1)).toContain(
      'fails the Evoking test, with a d8 effect die (7 against 9)',
    );
  });

  test('of a failed counter stuns its caster and leaves the spell standing, even after a restart', () => {
    const game = new ArylonGame({ path: temporaryFile() }).caster('Hexer', {}, { side: 'foe' });
    game.set('Vonn', 'mana', 12).roll('Fireball', 11, STRONG, { targets: ['Orc'] });
    game
      .answer({ counter: game.id('Hexer') })
      .answer()
      .answer({ decision: 'cast' }, { dice: '2 2 2 2' })
      .cancel()
      .reopen();
    // 19 mana against a total of 18, and half of that, rounded down, in backlash.
    expect(game.toll('Hexer')).toEqual([9, 9]);
    expect(game.prompts.map(({ title }) => title)).toEqual(['Vonn’s Fireball stands']);
    expect([game.cancel().effects('Vonn'), game.pool('Orc')]).toEqual([['Passed out'], 40]);
    game.campaign.close();
  });
});
