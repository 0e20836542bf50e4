import { describe, expect, test } from 'vitest';
import { fraction, fractionInWords } from '@shared/dice/fraction';
import { execute } from '@shared/engine/execute';
import { waitingPrompts } from '@shared/engine/waiting';
import { thedastria } from '@shared/games/thedastria/system';
import { valueOf } from '@shared/table/pools';
import { ThedastriaGame } from './table';

const chances = ({ chances }) =>
  Object.fromEntries(chances.map(({ label, chance }) => [label, fractionInWords(chance)]));
const shown = (game, values = {}) => chances(game.page(values).odds());
const share = (all, happens) => fractionInWords(fraction(all.filter(happens).length, all.length));

const everyThrow = (dice) =>
  dice.reduce(
    (throws, sides) => throws.flatMap((faces) => Array.from({ length: sides }, (_, at) => [...faces, at + 1])),
    [[]],
  );

/** Answers the waiting prompt once for each throw, always from the same state. */
function outcomes(game, key, dice) {
  const prompt = game.prompts.at(-1).id;
  const services = { step: 1000, faces: () => 1, shelf: game.campaign.library, history: null };
  return everyThrow(dice).map((faces) => {
    const { state, entries } = execute(
      game.campaign,
      { type: 'answer', prompt, faces: { [key]: faces.join(' ') } },
      services,
    ).value;
    const after = { state, system: thedastria };
    return { after, log: entries.map(({ text }) => text).join('\n'), next: waitingPrompts(after)[0]?.title ?? '' };
  });
}

describe.each([
  { sheet: {}, dice: [6, 6, 6], difficulty: 4, exact: { Success: '3/4', Stunts: '11/36', Mishap: '1/24' } },
  {
    sheet: { mind: 8, talents: { creation: 4 } },
    dice: [8, 6, 4, 6],
    difficulty: 6,
    exact: { Success: '23/48', Stunts: '37/144', Mishap: '25/288' },
  },
  // Of the 96 throws, 20 fall short of 7, and 10 of those have a Dragon Die of 1.
  {
    sheet: { mind: 4, magicTraining: 4 },
    rules: { result: 'sum' },
    dice: [4, 4, 6],
    difficulty: 7,
    exact: { Success: '19/24', Mishap: '5/48' },
  },
])('$dice against Difficulty $difficulty', ({ sheet, rules, dice, difficulty, exact }) => {
  const requires = [{ kind: 'specialization', name: 'Gambler' }];
  const gambler = { sheet: { ...sheet, specializations: requires }, rules, mage: { spells: [] } };
  const begun = () => new ThedastriaGame(gambler).write('Risk', { difficulty, requires }).begin('Risk');

  test('has the exact odds', () => expect(shown(begun())).toMatchObject(exact));

  test('agrees with every throw through the real cast', () => {
    const game = begun();
    const all = outcomes(game, 'roll', dice);
    expect(shown(game)).toMatchObject({
      Success: share(all, ({ log }) => log.includes('Risk works')),
      Stunts: share(all, ({ log }) => log.includes('Doubles')),
      Mishap: share(all, ({ next }) => next.startsWith('A mishap')),
    });
  });
});

test('the full effect is a success that the target then fails to resist', () => {
  const game = new ThedastriaGame().begin('Arcane Bolt');
  expect(shown(game)).toMatchObject({ Success: '3/4', 'Full effect on Ogre': '3/8', Stunts: '11/36' });
  const all = outcomes(game.answer({}, { roll: '4 1 2' }), `${game.id('Ogre')}.roll`, [6, 6]);
  expect(share(all, ({ after }) => valueOf(after, game.id('Ogre'), 'health') === 37)).toBe('1/2');
});

test('each row of the mishap table, and the mana that a drain adds, follow from the second test', () => {
  const game = new ThedastriaGame().begin('Glyph of Warding');
  // 25/36 to fail and 1/6 for the 1, then 5/6 to fail again and 1/6 for the row.
  expect(shown(game).Harrowing).toBe('125/7776');
  expect(
    game
      .page()
      .odds()
      .averages.find(({ label }) => label === 'Mana spent').mean,
  ).toEqual(fraction(5 * 7776 + 10 * 125, 7776));
  const all = outcomes(game.answer({}, { roll: '2 3 1' }), 'roll', [6, 6]);
  expect(share(all, ({ next }) => next.startsWith('Harrowing'))).toBe('5/36');
});

test('a long cast shows its odds before it is paid for', () => {
  const game = new ThedastriaGame().begin('Rock Armor');
  expect([shown(game), game.mana]).toEqual([{ Success: '3/4', Stunts: '11/36' }, 30]);
});

test('the stunt picker shows what Puissant Casting does to the odds', () => {
  const game = new ThedastriaGame().cast('Daze', '4 4 3');
  const full = (puissant) => shown(game, { stunts: { puissant } })['Full effect on Ogre'];
  expect([0, 1, 3].map(full)).toEqual(['1/2', '2/3', '5/6']);
});

test('the odds follow the GM’s changes, and say what they assume', () => {
  const game = new ThedastriaGame().begin('Arcane Bolt');
  // Two 6s are doubles with any Dragon Die, and ten other pairs with two of its faces: 26 of 216.
  expect(shown(game, { difficulty: 6, targets: [] })).toEqual({ Success: '11/36', Stunts: '13/108' });
  expect(game.page().odds().assumed).toMatch(/check against your book.*11 is Difficulty 4/);
});

test.each([
  [[4, 4, 4, 4, 4], 0, false, 4],
  [[20, 4, 12], -1, false, 9],
  [[10, 8], 3, false, 2],
  [[20, 4, 12], 1, true, 22],
  [[8, 8, 4, 10], 0, true, 19],
  [[6, 4], 0, true, 40],
])('stunts on %j plus %i, summed %s, against %i match a brute-force count', (dice, bonus, isSummed, difficulty) => {
  const result = (faces) => bonus + (isSummed ? faces.reduce((a, b) => a + b) : Math.max(...faces.slice(0, -1)));
  const [mind, magicTraining, ...others] = dice;
  const otherTalents = others.map((die, at) => ({ name: `Gift ${'ABC'[at]}`, die, helpsCasting: true }));
  const rules = { result: isSummed ? 'sum' : 'highest' };
  const game = new ThedastriaGame({ sheet: { mind, magicTraining, otherTalents }, rules }).begin('Heroic Offense');
  expect(shown(game, { difficulty, oneOff: `${bonus}` }).Stunts ?? '0').toBe(
    share(everyThrow([...dice, 6]), (faces) => result(faces) >= difficulty && new Set(faces).size < faces.length),
  );
});
