// The odds walk the rest of an action once for ways that it cannot tell apart. These are ways that it must tell apart.
import { expect, test } from 'vitest';
import { inTheMarsh, oddsIn } from './salt-marsh';

const conditions = {
  Keen: { modifiers: [{ on: 'damage dealt', add: 4 }] },
  Damp: { note: 'It changes nothing.' },
};

/** On a coin's toss the first steps run, and then the others run either way. */
function oddsAfterToss(onHeads, then, targets = ['Troll']) {
  const steps = [{ let: 'more', be: 0 }, { roll: 'd2', as: 'coin' }, { if: 'coin = 2', then: onHeads }, ...then];
  const game = inTheMarsh({ conditions, actions: { Try: { targets: 'any', do: steps } } }).add('Eel', { health: 9 });
  return oddsIn(game.damage('Troll', 3).run('use', { action: 'Try', targets: game.ids(...targets) }));
}

test.each([
  ['a name', [{ let: 'more', be: 4 }], [{ damage: '2 + more' }]],
  ['a modifier on the actor', [{ effect: 'Keen', who: 'actor' }], [{ damage: 2 }]],
  ['an effect that is asked after', [{ effect: 'Damp', who: 'actor' }], [{ damage: 'if has.damp then 6 else 2' }]],
  ['a pool', [{ gain: 2, pool: 'tide' }], [{ damage: '2 + 2 * tide' }]],
  ['the steps that are left', [{ damage: 4 }], [{ damage: 2 }]],
])('ways that differ in %s each count for themselves', (_, onHeads, then) => {
  expect(oddsAfterToss(onHeads, then)['Damage to Troll']).toBe('4');
  expect(oddsAfterToss(onHeads, then, ['Troll', 'Eel'])).toMatchObject({
    'Damage to Troll': '4',
    'Damage to Eel': '4',
  });
});

test('ways that differ in nothing that is read add up', () => {
  const odds = oddsAfterToss([{ effect: 'Damp', who: 'actor' }], [{ damage: 'd12' }], ['Troll', 'Eel']);
  expect(odds).toMatchObject({ 'Damage to Eel': '13/2', 'Drops Eel': '1/3' });
});

test('what has been marked already is not counted again', () => {
  expect(oddsAfterToss([{ odds: 'Splash' }], [{ damage: 1 }, { odds: 'Splash' }]).Splash).toBe('1');
});

test('healing counts only up to full health, and a later step sees how much there was', () => {
  const mended = { odds: 'Whole', of: 'target.health = 30' };
  expect(oddsAfterToss([], [{ heal: 'd4' }])['Healing for Troll']).toBe('9/4');
  expect(oddsAfterToss([], [{ heal: 'd4' }, mended])).toMatchObject({ 'Healing for Troll': '9/4', Whole: '1/2' });
});
