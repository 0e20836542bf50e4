import { describe, expect, test } from 'vitest';
import { systemOf, SYSTEMS } from '@shared/games/registry';
import { formulaInWords } from '@shared/mechanics/describing/formulas';
import { modifierInWords } from '@shared/mechanics/describing/modifiers';
import { asLines } from '@shared/mechanics/describing/passages';
import { effectRulesInWords, stepsInWords } from '@shared/mechanics/describing/steps';
import { topicsOf } from '@shared/mechanics/describing/topics';
import { marsh, Typist } from '../features/command-line/typist';

function looked(game, name) {
  const { topic } = game.reading(`look ${name}`).intent;
  const found = topicsOf(game.campaign, game.context.library).find(
    (one) => one.kind === topic.kind && one.name === topic.name,
  );
  return asLines(found.passages()).split('\n');
}

test.each([
  ['natural > 1 and total >= against', 'the die is above 1 and the total is at least the number to beat'],
  ['d20 + @spellResistance - target.guard', 'd20 + spell resistance − the target’s guard'],
  ['4d6kh3', '4d6 (keeping the highest 3)'],
  ['(level)d6 * 2', '(level)d6 × 2'],
  ['max(1, floor(level / 2))', 'the higher of 1 and (level ÷ 2, rounded down)'],
  ['if target.has.Prone then 2 else 0', '2 if the target has Prone, or else 0'],
  ['2d6 +', '2d6 +'],
])('the formula %s', (formula, words) => {
  expect(formulaInWords(formula)).toBe(words);
});

test.each([
  [{ on: 'move', add: -1 }, '−1 to move.'],
  [
    { on: 'damage taken', type: ['fire', 'cold'], times: 0.5, unless: 'magical' },
    'Takes half fire or cold damage, unless it is magical.',
  ],
  [
    { on: 'attack', aimed: true, roll: 'advantage', if: 'other.side = "foe"' },
    'Advantage on attack aimed at them, if the other’s side is foe.',
  ],
  [{ on: 'defence', add: 2, offered: true, label: 'Cover' }, 'Cover: +2 to defence, when the GM ticks it.'],
])('the modifier %j', (modifier, words) => {
  expect(modifierInWords(modifier)).toBe(words);
});

test('a step’s condition heads it, and the prompt’s own arrangements are left out', () => {
  const steps = [
    { ask: 'Ready?' },
    { if: 'level > 4', then: [{ heal: 'd8', who: 'party' }], else: [{ stop: true }] },
    { lose: 1, pool: 'hope', if: 'tired' },
  ];
  expect(asLines(stepsInWords(steps, { rules: {} })).split('\n')).toEqual([
    'If level is above 4: Heal the party by d8.',
    'Otherwise: Nothing more happens.',
    'If tired: Lose 1 hope.',
  ]);
});

describe('look', () => {
  test('an action', () => {
    expect(looked(marsh(), 'marsh l')).toEqual([
      '1 target.',
      'Spend 1 breath.',
      'Roll gambit (2d6 + cunning):',
      '    Clean: Deal 2d6 + rank fire damage.',
      '    Messy:',
      '        Deal d6 fire damage.',
      '        Gain 1 tide.',
      '    Botched: Roll on Mire.',
    ]);
  });

  test('a check', () => {
    expect(looked(marsh(), 'check gambit')).toEqual([
      'Roll 2d6.',
      'The first that fits is the result:',
      '    Clean: the total is at least 10.',
      '    Messy: the total is at least 7.',
      '    Botched: otherwise.',
    ]);
  });

  test('a table, whose whole name beats the start of a condition’s', () => {
    expect(looked(marsh(), 'Mire')).toEqual([
      'Roll d6.',
      '1–4: The water creeps in.',
      '    Gain 1 tide.',
      '5–6: Something brushes past.',
      '    Put Rattled on the actor for 2 rounds.',
    ]);
  });

  test('conditions, of the game and of the library', () => {
    expect(looked(marsh(), 'Drenched')).toEqual(['Takes half fire damage.']);
    expect(looked(marsh(), 'up Burning')).toContain('At the start of their turn: They take d4 damage.');
  });

  test('someone at the table, and what nobody knows', () => {
    expect(looked(marsh(), 'Ana')).toEqual(['Sword: d20 + 4 to hit, 2d6 damage.']);
    expect(marsh().mistake('look Dragon')).toBe('There is no rule, spell or creature called “Dragon”.');
  });

  const spellOf = (id, name) => looked(new Typist(systemOf(id)), `spell ${name}`).map((line) => line.trim());

  test.each([
    ['spell-dice', 'Something Behind You', /2 (on|to)/],
    ['spell-dice', 'Amber', /2 (to )?defence/i],
    ['spell-dice', 'Amber', /no damage/],
    ['spell-dice', 'Kiln', /d4/],
    ['spell-dice', 'Rime Fetter', /detriment/],
    ['thedastria', 'Spell Shield', /\+2/],
    ['thedastria', 'Weakness', /−1/],
    ['thedastria', 'Rock Armor', /2/],
    ['thedastria', 'Clover Poultice', /d4/],
    ['mistrunner', 'Stolen Breath', /cast/],
  ])('%s’s %s gives %s once', (id, name, rule) => {
    expect(spellOf(id, name).filter((line) => rule.test(line))).toHaveLength(1);
  });

  test('a reminder hides no rule that it leaves out or gets wrong', () => {
    const modifiers = [
      { on: 'defence', add: 2 },
      { on: 'attack', add: 2 },
      { on: 'speed', add: -1 },
    ];
    const effect = { name: 'Odd', note: '+2 Defence and +1 speed. Cannot attack.', modifiers };
    expect(
      asLines(effectRulesInWords(effect, { rules: {} }))
        .split('\n')
        .slice(1),
    ).toEqual(['+2 to attack.', '−1 to speed.']);
  });

  test.each([
    ['thedastria', 'Walking Bomb', 'for as many rounds as the Magic Training bonus:'],
    ['thedastria', 'Weakness', 'for as many rounds as the Dragon Die + 1:'],
    ['thedastria', 'Arcane Bolt', 'Deal spirit damage equal to d6 + the Magic Training bonus.'],
    ['thedastria', 'Heal', 'by (the mana put in)d6.'],
    ['spell-dice', 'Tar Pit', 'against the DC'],
    ['spell-dice', 'Avarice', 'Tempted: They resist again'],
  ])('%s’s %s names no variable', (id, name, words) => {
    expect(spellOf(id, name).join(' ')).toContain(words);
  });

  test.each(SYSTEMS)('all of $name is told with no code showing', (system) => {
    const game = new Typist(system, { sample: system.sample !== undefined });
    const topics = topicsOf(game.campaign, game.context.library);
    expect(topics.length).toBeGreaterThan(10);
    for (const { name, passages } of topics)
      expect(asLines(passages()), name).not.toMatch(/[{}@]|undefined|NaN|\[object|>=/);
  });
});

test.each([
  ['', 'Deal 2d6 fire damage.'],
  ['A **hot**\nspark.', 'A hot spark.'],
])('a cast’s prompt says what the spell does, given the description %j', (description, words) => {
  const game = new Typist();
  const data = { damage: '2d6', damageType: 'fire' };
  game.campaign.library.rows.put({ id: '900', kind: 'spell', name: 'Spark', description, tags: [], data });
  game.add('Ana', { spells: ['900'] }).type('cast Spark by Ana');
  expect(game.page().fields.find(({ key }) => key === 'spell').help).toBe(words);
});
