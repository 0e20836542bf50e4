import { describe, expect, test } from 'vitest';
import { fraction } from '@shared/dice/fraction';
import { ThedastriaGame } from './table';

const onMage = (game) => ({ attacker: game.id('Ogre'), target: game.id('Mage') });
const attacked = (game) => game.run('attack', onMage(game));

function suffering(result) {
  const game = new ThedastriaGame();
  return game.run('thedastria/impose', { caster: game.id('Mage') }).answer({ result });
}

test.each([
  [6, 'd8'],
  [12, 'd20'],
  [20, 'd20'],
])('against someone prone, a d%i is upgraded to a %s', (body, dice) => {
  expect(attacked(suffering('Recoil').edit('Ogre', { body })).field('roll').request.dice).toBe(dice);
});

test('a coup de grace is offered against the helpless alone, and takes all their Stamina through any armour', () => {
  expect(attacked(new ThedastriaGame()).field('coup')).toBeUndefined();
  const game = suffering('5').afflict('Mage', 'Stone', '', { modifiers: [{ on: 'reduction', add: 2 }] });
  expect([attacked(game).answer({ coup: true }).pool('Mage'), game.prompts]).toEqual([0, []]);
});

test('a coup de grace defeats a foe', () => {
  const game = new ThedastriaGame().afflict('Ogre', 'Asleep', '', { tags: ['helpless'] });
  game.run('attack', { attacker: game.id('Friend'), target: game.id('Ogre') }).answer({ coup: true });
  expect(game.state.world.bodies[game.id('Ogre')].defeated).toBe(true);
});

describe('an attack on a mage with Imposing Spell', () => {
  /** The Mind die showed 3, so it is 13, which is Difficulty 5. It is Ogre's turn. */
  const imposing = () =>
    new ThedastriaGame()
      .cast('Heal', '3 5 5')
      .answer({ stunts: { imposing: 1 } })
      .next(2);

  test('counts the test of Courage in its odds', () => {
    const { chances, chart } = attacked(imposing().edit('Ogre', { knowledges: { courage: 8 } }))
      .page()
      .odds();
    // A d6 and a d8 both fall short of 5 one time in three, and a d6 then reaches Defense 4 half of the time.
    expect(chart.succeedsFrom).toBe(5);
    expect(chances.slice(0, 2)).toMatchObject([
      { label: 'Dares', chance: fraction(2, 3) },
      { label: 'Hits Mage', chance: fraction(1, 3) },
    ]);
  });

  test('goes on after a pass', () => {
    const game = attacked(imposing()).answer({}, { roll: '5 1' }).answer({}, { roll: '4' });
    expect(game.load(3).answer().pool('Mage')).toBe(17);
  });

  test('ends with a failure, and the cowed attack nobody until their turn is over', () => {
    const game = attacked(imposing()).answer({}, { roll: '4 6' });
    const onFriend = () => game.refusal('attack', { attacker: game.id('Ogre'), target: game.id('Friend') });
    expect([game.prompts, onFriend()]).toEqual([[], 'Ogre cannot do that, because of Cowed.']);
    game.next();
    expect(onFriend()).toBeNull();
  });

  describe.each([
    ['an attack', (game, roll) => attacked(game).answer({}, { roll })],
    ['its button', (game, roll) => game.press('Imposing Spell', 'Test Courage').resist({ Ogre: roll[0] })],
  ])('when it is a secret, and is tested by %s', (_, tested) => {
    const secret = () => {
      const game = imposing();
      return game.run('editEffect', { id: game.effect('Imposing Spell').id, secret: true });
    };
    const heardOf = (game, roll) => {
      const { length } = game.entries;
      return tested(game, roll)
        .entries.slice(length)
        .flatMap((entry) => entry.public?.text ?? [])
        .filter((text) => /courage|dares|cowed/i.test(text));
    };

    test.each(['5 1', '4 1'])('the players hear nothing of a test that rolls %s', (roll) => {
      expect(heardOf(imposing(), roll)).not.toEqual([]);
      expect(heardOf(secret(), roll)).toEqual([]);
    });

    test('to be cowed is a secret too', () => {
      const game = tested(secret(), '4 1');
      expect(game.state.secretEffects).toHaveProperty(game.effect('Cowed').id);
    });
  });

  test('needs no test from afar', () => {
    const game = imposing().edit(
      'Ogre',
      {},
      { attacks: [{ name: 'Rock', toHit: 'd8', damage: '2', tags: ['ranged'] }] },
    );
    expect(attacked(game).field('roll').request.dice).toBe('d8');
  });
});
