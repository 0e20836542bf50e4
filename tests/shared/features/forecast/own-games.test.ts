// Bots in games that they were not written for.
import { systemOf } from '@shared/games/registry';
import { describe, expect, test } from 'vitest';
import { figuresOf, oneFightOf } from '../../../support/forecasts';
import { TestGame } from '../../../support/game';
import { playing } from '../../../support/game-files';

/** Ana goes first, and deals 1 with each Poke. */
function duel(rules, actions, { health = 20, foeHealth = 10 } = {}) {
  const game = playing(`game: Duel\n${rules}`);
  const Poke = { targets: 1, do: [{ damage: 1 }] };
  game.add('Ana', { side: 'party', health, initiative: 20, actions: { Poke } });
  return game.add('Imp', { health: foeHealth, initiative: 1, actions });
}
const once = (game, plan) => figuresOf(game, { fights: 1, ...plan });
const leaving = (effect) => ({ targets: 1, do: [{ effect }] });

describe.each([
  ['a trigger', 'triggers: [{ on: turn end, do: [{ damage: 10, who: actor }] }]'],
  ['a tick', 'tick: { when: turnEnd, does: damage, amount: "10" }'],
])('a burn that is written as %s', (_, burn) => {
  const rules = `conditions: { Burning: { ${burn} } }`;
  const actions = { Scratch: { targets: 1, do: [{ damage: 2 }] }, Ignite: leaving('Burning') };

  test('is preferred to a weak blow, and is not lit twice', () => {
    const used = oneFightOf(duel(rules, actions)).flatMap((line) => /^Imp uses (\w+)/.exec(line)?.[1] ?? []);
    expect(used).toEqual(['Ignite', 'Scratch']);
  });

  test('is credited to whoever lit it', () => {
    expect(once(duel(rules, actions)).damage).toContainEqual({ name: 'Imp', isFoe: true, mean: 20 });
  });
});

test.each([11, 19])('a table whose one bite is on %i of a d20 bites as often', (row) => {
  const rows = `1-${row - 1}: Circles., ${row}: { text: Bites., do: [{ damage: 20 }] }, ${row + 1}+: Circles.`;
  const game = duel(`tables: { Moods: { dice: d20, rows: { ${rows} } } }`, {
    Strike: { targets: 1, do: [{ table: 'Moods' }] },
  });
  const { wins, leftOut } = figuresOf(game, { fights: 150 });
  // It has nine turns before the tenth Poke.
  expect(Math.abs(wins.chance - 0.95 ** 9)).toBeLessThan(wins.margin * 1.5);
  expect(leftOut.join()).not.toContain('Strike');
});

describe('being helpless', () => {
  const stared = (more) =>
    once(duel(`conditions: { Stone: { tags: [helpless]${more} } }`, { Stare: { ...leaving('Stone'), uses: 1 } }));

  test('for good is a drop, and can lose the fight', () => {
    expect(stared('')).toMatchObject({ allDrop: { chance: 1 }, anyDrops: { chance: 1 }, anyDies: { chance: 0 } });
  });

  test.each([', duration: 3 rounds', ', triggers: [{ on: turn end, do: [{ remove: this }] }]'])(
    'for a while is neither%s',
    (more) => expect(stared(more)).toMatchObject({ wins: { chance: 1 }, anyDrops: { chance: 0 } }),
  );
});

describe('a turn of three points', () => {
  const points = (refill) => `pools:
  health: { max: 40 }
  acts: { name: Actions, max: 3 }
  mana: { max: 3 }
triggers: [{ on: turn start, do: [${refill}] }]
actions:
  Jab: { targets: 1, do: [{ spend: 1, pool: acts }, { damage: 2 }] }
  Heave: { targets: 1, do: [{ spend: 3, pool: acts }, { damage: 5 }] }
  Blast: { if: side = "party", targets: 1, do: [{ spend: 1, pool: acts }, { spend: 1, pool: mana }, { damage: 3 }] }`;
  const table = (refill = '{ set: 3, pool: acts }') =>
    playing(`game: Points\n${points(refill)}`)
      .add('Ana', { side: 'party', initiative: 20 })
      .add('Rat', { health: 15, initiative: 1 });
  const movesIn = (lines) =>
    lines
      .join('\n')
      .split(/^Round \d+$/m)
      .slice(1)
      .map((round) => round.match(/(?<=Ana uses )\w+/g));

  test('is spent on what does most for each point', () => {
    expect(movesIn(oneFightOf(table()))).toEqual([
      ['Blast', 'Blast', 'Blast'],
      ['Jab', 'Jab', 'Jab'],
    ]);
    expect(once(table()).assumed).toContain('Each acts for as long as their Actions last, in every turn.');
  });

  test('is not saved by a side that saves its resources', () => {
    const [first] = movesIn(oneFightOf(table(), { party: { resources: 'save' } }));
    expect(first).toEqual(['Jab', 'Jab', 'Jab']);
  });

  test('is one move, where the pool only creeps back', () => {
    const [first] = movesIn(oneFightOf(table('{ gain: 1, pool: acts }')));
    expect(first).toHaveLength(1);
  });
});

test('a choice that no bot takes is named as left out', () => {
  const pushing = (more) => ({
    Claw: {
      targets: 1,
      do: [{ choose: 'push', label: 'Push the roll', ...more }, { damage: 'if push then 2 else 1' }],
    },
  });
  expect(once(duel('', pushing())).leftOut.join()).toContain('Push the roll');
  expect(once(duel('', pushing({ default: true }))).leftOut.join()).not.toContain('Push the roll');
});

test('a caster who cannot pay does something else', () => {
  const game = new TestGame(systemOf('arylon'), { sample: true });
  game.run('adjustPool', { owner: game.id('Vonn'), pool: 'mana', how: 'set', amount: '1' });
  const lines = oneFightOf(game).join('\n');
  expect(lines).toMatch(/Vonn (hits|misses) .* with Staff/);
  expect(lines).not.toContain('Vonn gives up');
});

test('a foe’s move that does nothing is named, even if it is made for want of a better', () => {
  const { unplayed } = once(duel('', { Howl: { targets: 1, do: [{ roll: 'd6', as: 'noise' }] } }));
  expect(unplayed).toEqual(['Imp: Howl, which did nothing here that could be counted.']);
});

describe('health that a trigger takes', () => {
  const dealtIn = (game) => Object.fromEntries(once(game).damage.map(({ name, mean }) => [name, mean]));
  const wounds = `modifiers: [{ on: damage taken, becomes: 0 }]
triggers: [{ on: damage taken, do: [{ lose: full_amount, pool: health }] }]`;

  // The Imp has nine turns before the tenth Poke.
  test('in answer to a blow is credited to whoever struck', () => {
    expect(dealtIn(duel(wounds, { Claw: { targets: 1, do: [{ damage: 2 }] } }))).toEqual({ Ana: 10, Imp: 18 });
  });

  test('when another pool fills is credited to whoever filled it', () => {
    const rules = `pools: { health: { max: 20 }, stress: { max: 3, harm: true } }
triggers: [{ on: pool full, pool: stress, do: [{ lose: 2, pool: health }, { set: 0, pool: stress }] }]`;
    const Howl = { targets: 1, do: [{ gain: 1, pool: 'stress', who: 'targets' }] };
    expect(dealtIn(duel(rules, { Howl }))).toEqual({ Ana: 10, Imp: 6 });
  });

  test.each(['turn start', 'turn end', 'other turn end'])('at each %s is not credited to whoever struck last', (on) => {
    const rules = `triggers: [{ on: ${on}, if: side = "party", do: [{ lose: 1, pool: health }] }]`;
    const Claw = { targets: 1, do: [{ damage: 1 }] };
    expect(dealtIn(duel(rules, { Claw }, { health: 30 }))).toEqual({ Ana: 10, Imp: 9 });
  });
});

describe('a condition on the target', () => {
  const blow = (...steps) => ({ targets: 1, do: steps });
  /** The Imp's first move, when Ana is not Marked and when she is. */
  const firstMoves = (rules, actions) =>
    [[], ['Marked']].map((effects) => {
      const game = duel(rules, actions);
      for (const name of effects) game.afflict('Ana', name);
      return oneFightOf(game).flatMap((line) => /^Imp uses (\w+)/.exec(line)?.[1] ?? [])[0];
    });
  const Claw = blow({ damage: 3 });
  const marked = (design = 'note: Plain to see.') => `damage types: [fire]\nconditions: { Marked: { ${design} } }`;
  const Burn = blow({ damage: 2, type: 'fire' });

  test.each([
    ['the move asks after', marked(), blow({ damage: 'if target.Marked then 6 else 1' })],
    ['the move needs', marked(), blow({ object: 'No mark.', if: 'not target.Marked' }, { damage: 6 })],
    [
      'an action that the move uses asks after',
      `${marked()}\nactions: { Sear: { hidden: true, do: [{ damage: 1 + 5 * target.Marked }] } }`,
      blow({ use: 'Sear' }),
    ],
    ['changes the damage taken', marked('modifiers: [{ on: damage taken, type: fire, times: 3 }]'), Burn],
    [
      'a trigger of the game’s asks after',
      `${marked()}\ntriggers: [{ on: damage taken, if: Marked and type.fire, do: [{ lose: 4, pool: health }] }]`,
      Burn,
    ],
  ])('that %s decides which move is made', (_, rules, Other) => {
    expect(firstMoves(rules, { Claw, Other })).toEqual(['Claw', 'Other']);
  });
});

test('a side keeps at a foe whom only a second blow wounds', () => {
  const game = playing(`game: Shaken
pools: { health: { max: 1 } }
conditions: { Shaken: { tags: [cannotAct] } }
modifiers: [{ on: damage taken, becomes: Shaken }]
triggers: [{ on: damage taken, do: [{ effect: Shaken, who: actor }] }]
actions: { Attack: { if: false, do: [] }, Shoot: { if: side = "party", targets: 1, do: [{ damage: 4 }] } }`);
  game.add('Ida', { side: 'party', initiative: 20 }).add('Thug', { count: 2, initiative: 1 });
  const shot = oneFightOf(game).flatMap((line) => /^Ida uses Shoot on (.+)/.exec(line)?.[1] ?? []);
  expect(shot).toEqual(['Thug 1', 'Thug 1', 'Thug 2', 'Thug 2']);
});
