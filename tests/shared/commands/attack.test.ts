import { expect, test } from 'vitest';
import { TestGame, threeInAFight } from '../../support/game';

/** A swings a sword of d20+4 and 1d8+2 at an orc with a defence of 14. */
function swinging() {
  const game = threeInAFight().add('Orc', { health: 20, defence: 14, initiative: 1 });
  game.run('editCharacter', {
    id: game.id('A'),
    changes: { attacks: [{ name: 'Sword', toHit: 'd20+4', damage: '1d8+2' }] },
  });
  return game.run('attack', { target: game.id('Orc'), attack: 'sword' });
}

test.each([
  [10, {}, 13],
  [9, {}, 20],
  [9, { verdict: 'Hit' }, 13],
  [20, { verdict: 'Miss' }, 20],
])('a roll of %i with the ruling %o leaves the orc %i', (face, ruling, health) => {
  expect(swinging().load(face, 5).answer().answer(ruling).pool('Orc')).toBe(health);
});

test('effects change the roll to hit and the defence', () => {
  const game = swinging().afflict('A', 'Blessed', '', { modifiers: [{ on: 'attack', add: 1 }] });
  game.afflict('Orc', 'Cover', '', { modifiers: [{ on: 'defence', add: 2 }] });
  expect(game.answer({}, { roll: '10' }).prompts[0].title).toContain('15 against Defence 16');
});

test('dice typed for one bandit are offered to the next, and to nobody else', () => {
  const game = threeInAFight().run('add', { name: 'Bandit', count: 2, initiative: '1' });
  const attack = (name) => game.run('attack', { attacker: game.id(name), target: game.id('C') });
  attack('Bandit 1').load(10, 3).answer({ toHit: 'd20+4' }).answer({ amount: '1d8+2' });
  attack('Bandit 2').load(10, 8).answer();
  expect(game.prompts[0].title).toContain('14 to hit');
  expect(game.answer().pool('C')).toBe(20 - 5 - 10);
  expect(attack('A').load(10).answer().prompts[0].title).toContain('10 to hit');
});

test('a second click on one answer is refused', () => {
  const game = swinging();
  const prompt = game.prompts[0].id;
  expect(game.run('answer', { prompt }).refusal('answer', { prompt })).toContain('already been answered');
});

test('an attack is cancelled with a notice when its target is removed', () => {
  const game = swinging();
  game.run('remove', { ids: game.ids('Orc') });
  expect([game.prompts, game.log.at(-1)]).toEqual([
    [],
    'A waiting prompt was cancelled. Orc is no longer in the game.',
  ]);
});

test('with no foe left, one of the party is attacked only on purpose', () => {
  const game = new TestGame().add('Ana', { side: 'party' }).add('Bo', { side: 'party' });
  game.run('attack', { attacker: game.id('Ana') });
  expect(game.page().objections).toEqual(['No foe is left to attack.']);
  expect(game.page({ target: game.id('Bo') }).objections).toEqual([]);
});
