import { describe, expect, test } from 'vitest';
import { fraction, fractionInWords } from '@shared/dice/fraction';
import { execute } from '@shared/engine/execute';
import { waitingPrompts } from '@shared/engine/waiting';
import { ArylonGame } from './table';

const throwsOf = (dice) =>
  dice.reduce((all, sides) => all.flatMap((some) => Array.from({ length: sides }, (_, at) => [...some, at + 1])), [[]]);

function shown(game, values) {
  const { chances, averages } = game.page(values).odds();
  const lines = [...chances, ...averages].map(({ label, chance, mean }) => [label, fractionInWords(chance ?? mean)]);
  return Object.fromEntries(lines);
}

test('Vonn’s fireball against a threshold of 14, before and after it is settled', () => {
  const game = new ArylonGame().begin('Fireball');
  const stated = { threshold: '14' };
  const odds = { Success: '26061/51200', Botch: '323/25600', Backlash: '25139/51200' };
  expect(shown(game, stated)).toMatchObject(odds);
  expect(shown(game.answer(stated))).toMatchObject(odds);
});

test('the same against a Veil of 3d6', () => {
  expect(shown(new ArylonGame().begin('Fireball'))).toMatchObject({
    Success: '2903861/3686400',
    'Mana spent': '23/2',
  });
});

test.each([
  [[8, 6, 6, 4], {}],
  [[4, 10, 4, 6], { hitchAdds: 'nothing', botches: false }],
  [[6, 8], {}],
])('the damage expected of %j agrees with placing every throw by hand, under %j', (extra, rules) => {
  const throws = throwsOf(extra);
  let [twiceTheDamage, drops] = [0, 0];
  for (const faces of throws) {
    const dice = faces.map((face, at) => ({ value: face === 1 && rules.hitchAdds ? 0 : face, sides: extra[at] }));
    const [first, second, ...rest] = dice.sort((a, b) => b.value - a.value || a.sides - b.sides);
    const [margin, effect] = [first.value + second.value - 6, Math.max(4, ...rest.map(({ sides }) => sides))];
    if (margin <= 0 || (rules.botches !== false && faces.filter((face) => face === 1).length >= 3)) continue;
    twiceTheDamage += 2 * margin + effect + 1;
    drops += (120 / effect) * Math.min(effect, Math.max(0, margin + effect - 8));
  }
  const pool = { sizes: { psyche: 0, discipline: 0, evoking: 0, signature: 0, style: 0 }, extra };
  const game = new ArylonGame({ rules }).add('Imp', { health: 9 }).begin('Fireball', ['Imp']);
  expect(shown(game, { pool, threshold: '6' })).toMatchObject({
    'Damage to Imp': fractionInWords(fraction(twiceTheDamage, 2 * throws.length)),
    'Drops Imp': fractionInWords(fraction(drops, 120 * throws.length)),
  });
});

test('a spell whose own damage reads the margin is foreseen by it', () => {
  const game = new ArylonGame().write('Rime', { levels: [{ outcome: { damage: '@margin' } }] }).begin('Rime');
  const pool = { sizes: { psyche: 0, discipline: 0, mysticism: 0, style: 0 }, extra: [4, 4] };
  // Two throws of 7 and one of 8, among 16.
  expect(shown(game, { pool, threshold: '6' })['Damage to Orc']).toBe('1/4');
});

test('a master’s fireball has its odds in an arena of thirty', () => {
  const game = new ArylonGame({ levels: { Fireball: 12 } }).add('Imp', { count: 30, health: 9 });
  const odds = shown(
    game.begin(
      'Fireball',
      Array.from({ length: 30 }, (_, at) => `Imp ${at + 1}`),
    ),
  );
  expect([odds.Success, odds['Drops Imp 30']]).toEqual(['2903861/3686400', odds['Drops Imp 1']]);
});

test('odds that rest on an assumed Veil say so', () => {
  const game = new ArylonGame().begin('Thunder Glyph');
  expect(game.page().odds().assumed).toBe('The Veil rolls 2d6 for a plain glyph.');
  expect(game.page({ kind: 'complexGlyph' }).odds().assumed).toBeUndefined();
});

test('twelve d12s botch as often as the binomial says', () => {
  const pool = { sizes: { psyche: 0, discipline: 0, mysticism: 0, style: 0 }, extra: Array(12).fill(12) };
  const safe = 11n ** 12n + 12n * 11n ** 11n + 66n * 11n ** 10n;
  expect(shown(new ArylonGame().begin('Mend'), { pool }).Botch).toBe(
    fractionInWords(fraction(12n ** 12n - safe, 12n ** 12n)),
  );
});

test.each([{}, { hitchAdds: 'nothing', botches: false }])(
  'a larger pool agrees with plain counting, under %j',
  (rules) => {
    const game = new ArylonGame({ rules }).set('Vonn', 'plot', 1).begin('Mend');
    const pool = { sizes: { psyche: 16, discipline: 0, mysticism: 0, style: 0 }, extra: [6, 4, 4, 4] };
    const throws = throwsOf([12, 4, 6, 4, 4, 4]);
    const beats = (count) => (faces) => {
      const isHitch = (face, at) => face === 1 && at !== 1;
      const values = faces.map((face, at) => (isHitch(face, at) && rules.hitchAdds ? 0 : face)).sort((a, b) => b - a);
      const isBotch = rules.botches !== false && faces.filter(isHitch).length >= 3;
      return !isBotch && values.slice(0, count).reduce((a, b) => a + b) > 9;
    };
    const share = (count) => fractionInWords(fraction(throws.filter(beats(count)).length, throws.length));
    expect(shown(game, { pool, threshold: '9' })).toMatchObject({
      Success: share(2),
      'With a plot point': share(3),
    });
  },
);

describe('every combination of faces, through the real procedure', () => {
  /** Answers on the reducer alone, so that one waiting prompt can be answered in many ways. */
  function answered(game, at, values, faces) {
    const command = { type: 'answer', prompt: waitingPrompts(at)[0].id, values, faces };
    const { value } = execute(at, command, { step: 99, faces: () => 1, shelf: game.campaign.library });
    return { state: value.state, system: at.system, log: value.entries.map(({ text }) => text).join('\n') };
  }

  /** The share of all throws whose log has each of the words. `rolls` has the sides of each pool, by its key. */
  function counted(game, plan, veil, rolls, place = {}) {
    const logs = throwsOf(veil).flatMap((veilFaces) => {
      const settled = answered(game, game.campaign, plan, { veil: veilFaces.join(' ') });
      return throwsOf(Object.values(rolls).flat()).map((faces) => {
        const rest = [...faces];
        const typed = Object.entries(rolls).map(([key, dice]) => [key, rest.splice(0, dice.length).join(' ')]);
        const rolled = answered(game, settled, {}, Object.fromEntries(typed));
        return waitingPrompts(rolled).length > 0 ? answered(game, rolled, place, {}).log : rolled.log;
      });
    });
    const share = (words) => fractionInWords(fraction(logs.filter((log) => log.includes(words)).length, logs.length));
    return {
      Success: share(' works'),
      Botch: share('botched'),
      Backlash: share('astray'),
      'Has to give up': share('gives up'),
    };
  }

  /** A line that is not shown claims that it cannot happen. */
  const withZeros = (odds) => ({ Botch: '0', 'Has to give up': '0', ...odds });

  const only = (...extra) => ({ sizes: { psyche: 0, discipline: 0, evoking: 0, mysticism: 0, style: 0 }, extra });

  test.each([{}, { botches: false, hitchAdds: 'nothing' }])('three mixed dice, with the house rules %j', (rules) => {
    const game = new ArylonGame({ rules }).begin('Witchlight');
    const plan = { threshold: '5', pool: only(6, 4, 4) };
    expect(withZeros(shown(game, plan))).toMatchObject(counted(game, plan, [], { dice: [6, 4, 4] }));
  });

  test('a trait past d12', () => {
    const game = new ArylonGame({ rules: { hitchAdds: 'nothing' } }).begin('Witchlight');
    const plan = { threshold: '1', pool: { sizes: { ...only().sizes, psyche: 16 }, extra: [] } };
    expect(withZeros(shown(game, plan))).toMatchObject(counted(game, plan, [], { dice: [12, 4] }));
  });

  test('a rolled Veil of its best two, which the caster cannot always pay', () => {
    const game = new ArylonGame({ rules: { veil: 'bestTwo' } }).set('Vonn', 'mana', 4).begin('Witchlight');
    const plan = { threshold: '3d4', pool: only(4) };
    expect(shown(game, plan)).toMatchObject(counted(game, plan, [4, 4, 4], { dice: [4] }));
  });

  test('a plot point spent on the third die', () => {
    const game = new ArylonGame().set('Vonn', 'plot', 1).begin('Witchlight');
    const plan = { threshold: '6', pool: only(4, 4, 4) };
    const allThree = { slots: ['total', 'total', 'total'] };
    expect(shown(game, plan)['With a plot point']).toBe(counted(game, plan, [], { dice: [4, 4, 4] }, allThree).Success);
  });

  test('two casters together', () => {
    const game = new ArylonGame().caster('Ada').begin('Thunder Glyph');
    const ada = game.id('Ada');
    const plan = { threshold: '6', helpers: [ada], pool: only(4), [`${ada}.pool`]: only(4, 4, 4) };
    expect(withZeros(shown(game, plan))).toMatchObject(
      counted(game, plan, [], { dice: [4], [`${ada}.dice`]: [4, 4, 4] }),
    );
  });
});
