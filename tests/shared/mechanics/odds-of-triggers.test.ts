// The odds go on through the triggers that damage, healing or a pool sets off.
import { expect, test } from 'vitest';
import { inTheMarsh, oddsIn } from './salt-marsh';

/** Whoever acts does the steps to a target with 6 health, who has the triggers. */
function tried(steps, triggers, { targets = ['Eel'], own = [], rules = {} } = {}) {
  const actions = { Try: { targets: 'any', do: steps }, ...rules.actions };
  const game = inTheMarsh({ ...rules, actions }).add('Kit', { side: 'party', health: 20, triggers: own });
  game.add('Eel', { health: 6, triggers }).add('Pike', { health: 6 });
  return game.run('use', { action: 'Try', by: game.id('Kit'), targets: game.ids(...targets) });
}

const whenHurt = (steps, more) => [{ on: 'damage taken', do: steps, ...more }];

test('armour that gives a point back lowers the chance to drop', () => {
  const soaks = whenHurt([{ heal: 1, who: 'actor', if: 'overkill = 0' }]);
  // A 6 is soaked, and a 7 or an 8 is not.
  expect(oddsIn(tried([{ damage: 'd8' }], soaks))).toMatchObject({ 'Drops Eel': '1/4', 'Healing for Eel': '3/4' });
});

test('healing between two blows counts', () => {
  const once = whenHurt([{ heal: 2, who: 'actor' }], { if: 'health > 2' });
  // 3, less 2, leaves 5 for a d6.
  expect(oddsIn(tried([{ damage: 3 }, { damage: 'd6' }], once))['Drops Eel']).toBe('1/3');
});

test.each([
  ['whatever the blow', 2, '2'],
  ['by half of it', 'amount / 2', '1'],
])('spines hurt the attacker %s', (_, damage, mean) => {
  expect(oddsIn(tried([{ damage: 'd4' }], whenHurt([{ damage }])))['Damage to Kit']).toBe(mean);
});

test('a blow that comes to nothing sets nothing off', () => {
  expect(oddsIn(tried([{ damage: 'd4 - 2' }], whenHurt([{ damage: 2 }])))['Damage to Kit']).toBe('1');
});

test('a condition is judged by the health that the blow leaves', () => {
  const shatters = whenHurt([{ defeat: 'actor' }], { if: 'health <= 3' });
  expect(oddsIn(tried([{ damage: 'd4' }], shatters))['Eel is defeated']).toBe('1/2');
});

test('the attacker’s own trigger adds to the damage', () => {
  const own = [{ on: 'damage dealt', if: 'amount >= 3', do: [{ lose: 2, pool: 'health', who: 'targets' }] }];
  expect(oddsIn(tried([{ damage: 'd4' }], [], { own }))).toMatchObject({ 'Damage to Eel': '7/2', 'Drops Eel': '1/4' });
});

test('what the first blow leaves changes the second', () => {
  const rules = { conditions: { Cracked: { modifiers: [{ on: 'damage taken', times: 2 }] } } };
  const cracks = whenHurt([{ effect: 'Cracked', who: 'actor' }]);
  // 3/2, and then twice that. Only a 2 and a 2 make 6.
  expect(oddsIn(tried([{ damage: 'd2' }, { damage: 'd2' }], cracks, { rules }))).toMatchObject({
    'Damage to Eel': '9/2',
    'Drops Eel': '1/4',
  });
});

test('healing sets triggers off too', () => {
  const game = tried([{ heal: 'd4' }], [{ on: 'healed', if: 'amount > 2', do: [{ damage: 4 }] }]);
  expect(oddsIn(game.damage('Eel', 5))['Damage to Kit']).toBe('2');
});

test('each of several targets has its own', () => {
  const soaks = whenHurt([{ heal: 1, who: 'actor', if: 'overkill = 0' }]);
  expect(oddsIn(tried([{ damage: 'd8' }], soaks, { targets: ['Pike', 'Eel'] }))).toMatchObject({
    'Drops Eel': '1/4',
    'Drops Pike': '3/8',
  });
});

test('a trigger neither reads the action’s names nor replaces them, and stops only itself', () => {
  const steps = [{ let: 'critical', be: true }, { let: 'more', be: 1 }, { damage: 1 }, { heal: 'more' }];
  const spines = whenHurt([{ let: 'more', be: 0 }, { damage: 'd4' }, { stop: true }, { damage: 9 }]);
  expect(oddsIn(tried([{ roll: 'd2', as: 'luck' }, ...steps], spines))).toMatchObject({
    'Damage to Kit': '5/2',
    'Healing for Eel': '1',
  });
});

test('the GM’s answers still hold after a trigger has thrown dice', () => {
  const steps = [{ damage: 1 }, { choose: 'more', from: 0, to: 5 }, { lose: 'more', pool: 'health', who: 'targets' }];
  const game = tried(steps, whenHurt([{ damage: 'd4' }]));
  expect(oddsIn(game, { more: 4 })['Damage to Eel']).toBe('5');
});

test('a pool that fills is emptied before the next step reads it', () => {
  const steps = [{ roll: 'd4', as: 'rise' }, { gain: 'rise', pool: 'tide' }, { damage: 'tide' }];
  // The tide is full at 4, and then ebbs to 0.
  expect(oddsIn(tried(steps, []))['Damage to Eel']).toBe('3/2');
});

test('a blow of two types sets a trigger off by what gets through', () => {
  const rules = { modifiers: [{ on: 'damage taken', type: 'fire', times: 0.5 }] };
  const blow = { damage: 'd4', type: 'fire', and: [{ damage: 'd2', type: 'cold' }] };
  // The fire comes to 0, 1, 1 or 2, and so 4 of the 8 throws make 3 or more.
  const odds = oddsIn(tried([blow], whenHurt([{ defeat: 'actor' }], { if: 'amount >= 3' }), { rules }));
  expect(odds).toMatchObject({ 'Eel is defeated': '1/2', 'Damage to Eel': '5/2' });
});

test('where a trigger has too many ways, it is named and no damage is given', () => {
  const spite = whenHurt([{ damage: 'amount' }], { name: 'Spite' });
  const game = tried(
    [
      { roll: 'd4', as: 'luck' },
      { odds: 'Lucky', of: 'luck = 4' },
      { repeat: 8, do: [{ damage: 'd100' }] },
    ],
    spite,
  );
  expect(oddsIn(game)).toEqual({ Lucky: '1/4' });
  expect(game.page().odds().assumed).toContain('too long to count Spite');
});

test('ways on which triggers leave the same health are joined, in whatever order it came', () => {
  const knits = whenHurt([
    { let: 'half', be: 'amount / 2' },
    { heal: 'amount', who: 'actor' },
  ]);
  expect(oddsIn(tried([{ repeat: 12, do: [{ damage: 'd4' }] }], knits))).toEqual({
    'Damage to Eel': '30',
    'Healing for Eel': '30',
    'Drops Eel': '0',
  });
});

test('someone whom rolled healing gets up again has not dropped', () => {
  const rallies = [
    {
      on: 'zero',
      do: [
        { roll: 'd2', as: 'luck' },
        { heal: 'd4', who: 'actor', if: 'luck = 2' },
      ],
    },
  ];
  expect(oddsIn(tried([{ damage: 'd8' }], rallies))['Drops Eel']).toBe('3/16');
});

test('a foe who drops counts among the defeated', () => {
  const flees = whenHurt([{ defeat: 'actor' }], { if: 'amount = 1 or amount = 8' });
  expect(oddsIn(tried([{ damage: 'd8' }], flees))).toMatchObject({ 'Eel is defeated': '1/2', 'Drops Eel': '3/8' });
});

test('an effect that a trigger starts has its chance', () => {
  const steps = [{ gain: 'd6', pool: 'tide' }];
  expect(oddsIn(tried(steps, []))['Rattled on Kit']).toBe('1/2');
});

test('the outcomes of a check that is made again are said to be for at least once', () => {
  const rules = { checks: { toss: { dice: 'd2', outcomes: { Heads: 'total = 2', Tails: 'otherwise' } } } };
  const assumedOf = (repeat) =>
    tried([{ repeat, do: [{ check: 'toss' }] }], [], { rules })
      .page()
      .odds().assumed;
  expect([assumedOf(1), assumedOf(2)]).toEqual([undefined, expect.stringContaining('at least once')]);
});

test('a prompt for several attacks with a check of another name asks for nothing twice', () => {
  const rules = { checks: { toss: { dice: 'd2', outcomes: { Heads: 'total = 2', Tails: 'otherwise' } } } };
  const game = tried([{ attacks: 2, do: [{ check: 'toss', then: { Heads: [{ damage: 2 }] } }] }], [], { rules });
  expect(game.page().fields.map(({ key }) => key)).toEqual(['targets', 'oneOff', 'roll']);
  expect(oddsIn(game)['Damage to Eel']).toBe('2');
});

test.each([
  ['a stat', { stats: { bloodied: { formula: 'health <= 3' } } }, { damage: 'if target.bloodied then 4 else 0' }],
  ['a modifier', { modifiers: [{ on: 'damage dealt', add: 4, if: 'other.health <= 3' }] }, { damage: 0 }],
])('%s that goes by health sees what an earlier blow has left', (_, rules, second) => {
  // A d4 leaves 3 or less on half of its faces.
  expect(oddsIn(tried([{ damage: 'd4' }, second], [], { rules }))['Damage to Eel']).toBe('9/2');
});
