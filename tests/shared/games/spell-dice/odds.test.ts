import { expect, test } from 'vitest';
import { fraction, fractionInWords } from '@shared/dice/fraction';
import { execute } from '@shared/engine/execute';
import { waitingPrompts } from '@shared/engine/waiting';
import { SpellDiceGame } from './table';

function planned({ orc, isCantrip = false, spell = 'Avarice' }) {
  const game = new SpellDiceGame({ orc });
  if (isCantrip) game.editSheet('Mira', { cantrips: [game.spell(spell)] });
  return game.begin(spell);
}

function chances(game, values, ...labels) {
  const { chances } = game.page(values).odds();
  return labels.map((start) => fractionInWords(chances.find(({ label }) => label.startsWith(start)).chance));
}

const LABELS = ['Reaches', 'Full effect', 'Identical dice'];

test('two dice against SR 6 and d8+1, plain and as a cantrip', () => {
  const orc = { spellResistance: 6, will: 1 };
  expect(chances(planned({ orc }), {}, ...LABELS)).toEqual(['13/18', '13/24', '1/6']);
  expect(chances(planned({ orc, isCantrip: true }), {}, ...LABELS)).toEqual(['103/108', '187/216', '1/6']);
});

test('four dice against SR 10 and d20+2', () => {
  const game = planned({ orc: { spellResistance: 10, level: 6, will: 2 } });
  expect(chances(game, { extraPower: 1, extraLuck: 1 }, ...LABELS, 'Each triple')).toEqual([
    '65/72',
    '2725/5184',
    '13/18',
    '5/324',
  ]);
});

test('odds say what they take for a number that is not known', () => {
  expect(planned({}).page().odds().assumed).toBeUndefined();
  const game = new SpellDiceGame().add('Rat', { initiative: 1 }).begin('Gold Fever', ['Orc', 'Rat']);
  expect(game.page().odds().assumed).toBe(
    'Spell Resistance 0, Will 0 and Level 1 for Rat, until you give the numbers.',
  );
});

const throws = (count, sides) =>
  count === 0
    ? [[]]
    : throws(count - 1, sides).flatMap((rest) => Array.from({ length: sides }, (_, at) => [...rest, at + 1]));

/** Feeds every throw of the Spell Dice, and then of the Resistance Die, through the real cast. */
function counted(game, spellDice, resistanceDice) {
  const { system, library } = game.campaign;
  const answer = (state, values, faces) => {
    const command = { type: 'answer', prompt: waitingPrompts({ state, system })[0].id, values, faces };
    return execute({ state, system }, command, { step: 99, shelf: library }).value.state;
  };
  const asks = (state, what) => waitingPrompts({ state, system })[0]?.title.includes(what);
  const saves = throws(resistanceDice, 8);
  const counts = [0, 0, 0];
  for (const dice of throws(spellDice, 6)) {
    let state = answer(game.state, {}, { roll: dice.join(' ') });
    if (asks(state, 's for Mira')) {
      counts[2] += saves.length;
      state = answer(state, { result: 'skip' }, {});
    }
    if (!asks(state, 'on the Spell Dice')) continue;
    counts[0] += saves.length;
    for (const save of saves) {
      const { effects } = answer(state, {}, { [`${game.id('Orc')}.roll`]: save.join(' ') }).world;
      if (Object.values(effects).some(({ name }) => name === 'Hexed' || name === 'Avarice')) counts[1]++;
    }
  }
  return counts.map((count) => fractionInWords(fraction(count, 6 ** spellDice * saves.length)));
}

test.each([
  ['two dice', { spell: 'Avarice' }, 2],
  ['a cantrip', { spell: 'Hex', isCantrip: true }, 2],
])('the odds of %s are what every face gives in the real cast', (_, options, dice) => {
  const game = planned({ orc: { spellResistance: 6, will: 1 }, ...options });
  expect(chances(game, {}, ...LABELS)).toEqual(counted(game, dice, 1));
});

test('so are the odds against a detriment, which are marked as assumed', () => {
  const game = new SpellDiceGame({ orc: { spellResistance: 3, will: -1 } });
  game.afflict('Orc', 'Off guard', '', { tags: ['resistanceDetriment'] }).begin('Hex');
  expect(chances(game, {}, ...LABELS)).toEqual(counted(game, 1, 2));
  expect(game.page().odds().assumed).toContain('detriment');
});

test('a check against a DC shows its chance, which a detriment squares', () => {
  const checking = (game) => game.run('test', { character: game.id('Mira'), trait: 'dexterity', difficulty: 16 });
  expect(chances(checking(new SpellDiceGame()), {}, 'Mira reaches DC 16')).toEqual(['1/4']);
  const sluggish = new SpellDiceGame().afflict('Mira', 'Sluggish', '', { tags: ['dexterityDetriment'] });
  expect(chances(checking(sluggish), {}, 'Mira reaches DC 16')).toEqual(['1/16']);
});

test('the damage to expect of Dragon Twine, with its own three 1s, is the mean of every throw', () => {
  // Three dice at SR 0 against a d8: 2d6 on a failure, but 3d6 on three 1s.
  let sixteenths = 0;
  for (const dice of throws(3, 6)) {
    const total = dice[0] + dice[1] + dice[2];
    sixteenths += Math.min(8, total - 1) * (total === 3 ? 21 : 14);
  }
  const { averages } = planned({ spell: 'Dragon Twine' }).page({ extraPower: 1 }).odds();
  expect(averages.find(({ label }) => label === 'Damage to Orc').mean).toEqual(fraction(sixteenths, 16 * 216));
});
