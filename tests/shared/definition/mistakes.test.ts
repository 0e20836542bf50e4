import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { checkDesign } from '@shared/definition/check';
import { readGame } from '@shared/definition/read';
import { rehearse } from '@shared/features/command-line/samples';
import { SYSTEMS } from '@shared/games/registry';
import { seeded } from '../../support/game';
import { mistakesIn } from '../../support/game-files';
import { FERRY, lineOf } from './ferry';

const designIn = (text) => readGame(text, SYSTEMS, { rehearse }).design;

describe('a mistake names its line, its cause and the likely fix', () => {
  test('a sound file has none', () => expect(mistakesIn(FERRY)).toEqual([]));

  test.each([
    ['spend: 1, pool: oil', 'spend: 1, pool: oli', 'no pool "oli". Did you mean "oil"?'],
    ['check: risk', 'check: rsik', 'no check "rsik". Did you mean "risk"?'],
    ['check: risk', 'or: guil\n        check: risk', 'no stat or pool "guil". Did you mean "guile"?'],
    ['table: Omen', 'table: Portent', 'no table "Portent". Use "Omen".'],
    ['effect: Chilled', 'effect: Chiled', 'no condition "Chiled". Did you mean "Chilled"?'],
    ['          Smooth:', '          Smoth:', 'no outcome of "risk" called "Smoth". Did you mean "Smooth"?'],
    ['add: guile', 'add: guil', 'no stat, pool or value "guil". Did you mean "guile"?'],
    ['add: guile', 'add: target.guil', 'no stat or pool "guil". Did you mean "guile"?'],
    ['add: guile', 'ad: guile', 'no key "ad". Did you mean "add"?'],
    ['add: guile', 'add: guile +', 'in "guile +": '],
    ['add: guile', 'add: guile + lucky charm', 'a name has no spaces. Write "guile + lucky_charm".'],
    ['add: guile', 'add: side = "pc"', 'no choice of "side" called "pc". Use "party", "ally" or "foe".'],
    ['add: guile', 'add: target.class != "Pilt"', 'Did you mean "Pilot"?'],
    ['Rough: total >= 9', 'Rough: successes >= 9', 'its count of successes, is "total"'],
    ['do: [{ gain: 1, pool: oil }]', 'do: [{ heal: 1 }]', '"Stoke" has no targets, so this heal would go to nobody'],
    ['add: guile', 'add: @guile', 'Leave out any "@"'],
    ['initiative: d8 + guile', 'initiative: d8 + oil', 'no stat "oil"'],
    ['rules.lean_times', 'rules.lean', 'no setting "lean". Did you mean "leantimes"?'],
    ['{ spend: 1, pool: oil }', '{ spnd: 1, pool: oil }', 'no step "spnd". Did you mean "spend"?'],
    ['{ spend: 1, pool: oil }', '{ spend: 1 }', 'lacks "pool"'],
    ['{ spend: 1, pool: oil }', '{ spend: 1, pool: oil, heal: 2 }', '"spend" and "heal" are two steps'],
    ['{ table: Omen }', 'say: {actor} slips', 'put it in quotes'],
    ['{ table: Omen }', 'say: It is {actr}', 'Did you mean "actor"?'],
    ['rank, type: scald', 'rank, type: scold', 'no damage type "scold". Did you mean "scald"?'],
    ['for: 2 rounds', 'for: 2 ronds', 'in "for": '],
    ['on: risk', 'on: risks', 'no check, action or stat "risks". Did you mean "risk"?'],
    ['on: risk, add', 'add', 'a modifier needs "on"'],
    ['refills: long rest', 'refills: long rets', 'Did you mean "long rest"?'],
    ['sinew: { default: 0 }', 'sinew: 0', '"sinew" needs keys under it, as in "{ default: 0 }"'],
    ['default: 1, min: 1', 'default: 9, min: 1', 'the default is not between "min" and "max"'],
    ['formula: 4 + sinew', 'formula: 4 + haul', '"haul" depends on itself: haul → haul.'],
    ['max: 6, harm', 'max: d6, harm', '"d6" has dice, and nobody rolls here'],
    ['max: 3, starts', 'max: rank, starts', 'a shared pool is on no sheet'],
    ['  dread: {', '  total: {', 'formulas already use "total"'],
    ['  dread: {', '  OIL: {', '"OIL" is here twice'],
    ['Rough: total >= 9', 'Rough: otherwise', '"otherwise" always fits'],
    ['Rough: total >= 9', '9: total >= 9', 'an outcome needs a word in its name'],
    ['      4:\n', '      3-4:\n', 'the rows "1-3" and "3-4" overlap at 3'],
    ['1-3: A bell', '2-3: A bell', 'no row is for a roll of 1.'],
    ['Guile: 2', 'Guil: 2', 'no key "Guil". Did you mean "guile"?'],
    ['spells: [Ember]', 'spells: [Embers]', 'no spell "Embers". Did you mean "Ember"?'],
    ['creature: Eel', 'creature: Eels', 'no creature "Eels". Did you mean "Eel"?'],
    ['damageType: scald', 'damage typ: scald', 'Did you mean "damageType"?'],
    ['round: 10 seconds', 'round: soon', 'a round lasts from 1 second to 1 hour'],
    ['format: 1', 'format: 2', 'needs a newer Spellwarden'],
    ['format: 1', 'extend: Arilon', 'no game "Arilon". Did you mean "Arylon"?'],
    ['    targets: 1', '\ttargets: 1', 'Indent with spaces'],
  ])('%j written as %j', (right, wrong, cause) => {
    const [first] = mistakesIn(FERRY.replace(right, wrong)).filter((one) => one.includes(cause));
    expect(first ?? mistakesIn(FERRY.replace(right, wrong))).toMatch(new RegExp(`^line ${lineOf(right)}: `));
  });

  test('no-break spaces from a web page, and numbers in quotes, are no mistakes', () => {
    const pasted = FERRY.replace(/^ +|: /gm, (gap) => gap.replaceAll(' ', '\u00a0'));
    expect(designIn(pasted)).toEqual(designIn(FERRY));
    expect(designIn(FERRY.replace(/(format|targets|min): 1/g, '$1: "1"'))).toEqual(designIn(FERRY));
    expect(mistakesIn(FERRY.replace('format: 1', 'format: "2"')).join()).toContain('a newer Spellwarden');
  });

  test('all are listed at once, in order, and a broken rule is not also called missing where it is used', () => {
    const text = FERRY.replace('dice: 2d8', 'dice: 2d').replace('pool: fog', 'pool: frog').replace('tested', 'tasted');
    const lines = mistakesIn(text).map((one) => parseInt(one.slice('line '.length)));
    expect(lines).toEqual(['tested', 'dice: 2d8', 'pool: fog'].map((words) => lineOf(words)));
  });

  test('a circle is found through a pool and through a class', () => {
    expect(mistakesIn(FERRY.replace('stats: { guile: 1 }', 'stats: { guile: oil }'))).toEqual([
      expect.stringContaining('guile → oil → guile'),
    ]);
  });

  test('a table is held only to the totals that its dice can make', () => {
    const table = (rows) => `game: G\ntables: { T: { dice: d2 * 10 + d2, rows: { ${rows} } } }`;
    expect(mistakesIn(table('11-12: a, 21-22: b'))).toEqual([]);
    expect(mistakesIn(table('11-12: a, 21: b'))).toEqual([expect.stringContaining('a roll of 22')]);
  });

  test.each(['', '- a list', 'Dear diary'])('%j is no game', (text) =>
    expect(mistakesIn(text)).toEqual([expect.stringMatching(/^line 1: this is not a game file/)]),
  );
});

describe('a file as people write it', () => {
  test.each([
    ['CRLF', FERRY.replaceAll('\n', '\r\n')],
    ['a byte order mark', `\uFEFF${FERRY}`],
    ['keys in another case', FERRY.replace('damage types', 'Damage_Types').replace('- check:', '- CHECK:')],
    ['a choice in another case', FERRY.replace('long rest', 'Long Rest')],
    ['one step with no list', FERRY.replace('[{ gain: 1, pool: oil }]', '{ gain: 1, pool: oil }')],
    ['yes for true', FERRY.replace('shared: true', 'shared: yes')],
    ['a number for text', FERRY.replace("cost: '1'", 'cost: 1')],
    ['an alias', FERRY.replace('sinew: {', 'sinew: &plain {').replace('guile: { default: 0 }', 'guile: *plain')],
  ])('reads the same with %s', (_, text) => {
    expect(mistakesIn(text)).toEqual([]);
    expect(designIn(text)).toEqual(designIn(FERRY));
  });
});

describe('a stranger’s file', () => {
  const levels = Array.from({ length: 12 }, (_, at) => `k${at + 1}: &a${at + 1} [${Array(9).fill(`*a${at}`)}]`);
  test.each([
    ['an alias bomb', `game: G\nk0: &a0 [x]\n${levels.join('\n')}`, 'its aliases repeat too much'],
    ['an alias that holds itself', 'game: G\ncasting: &a [{ try: *a }, { try: *a }]', 'at most 50 deep'],
    ['deep nesting', `game: G\ncasting: ${'['.repeat(60)}${']'.repeat(60)}`, 'at most 50 deep'],
    ['nesting past any stack', `game: G\ncasting: ${'['.repeat(20_000)}${']'.repeat(20_000)}`, 'at most 50 deep'],
    ['too much text', `game: G\n#${'x'.repeat(5_000_000)}`, 'at most 5 MB'],
    ['a tag for code', 'game: !!js/function "() => 1"', 'cannot begin with "!"'],
    ['a prototype', 'game: G\n__proto__: { hue: 1 }', 'no key "__proto__"'],
    ['an inherited name', 'game: G\nstats: { constructor: {} }', 'could not read "constructor" as a name'],
    ['another file', 'game: G\nextend: ../other.yaml', 'no game "../other.yaml"'],
    ['code by name', 'game: G\ncasting: [{ step: constructor }]', 'no step in code called "constructor"'],
  ])('%s is refused', (_, text, cause) => expect(mistakesIn(text).join('\n')).toContain(cause));

  test('no damage to a file does more than give mistakes with their lines', () => {
    const random = seeded(13);
    const pieces = [
      '',
      ':',
      '- ',
      '{',
      '}',
      '[',
      ']',
      '"',
      '\n',
      '  ',
      '#',
      '&a',
      '*a',
      'null',
      '0',
      '-1',
      '1e99',
      '.',
    ];
    for (let run = 0; run < Number(process.env.FUZZ_RUNS ?? 300); run++) {
      const tokens = FERRY.split(/(\b)/);
      for (let slip = 0; slip < 2; slip++) {
        const from = random() < 0.5 ? pieces : tokens;
        tokens[Math.floor(random() * tokens.length)] = from[Math.floor(random() * from.length)];
      }
      const reading = readGame(tokens.join(''), SYSTEMS, { rehearse });
      expect(reading.ok || reading.mistakes.length > 0).toBe(true);
      for (const { line, cause } of reading.mistakes ?? [])
        expect(`${line}: ${cause}`).not.toMatch(/^0|NaN|undefined|\[object/);
    }
  });
});

describe('a name that means something only elsewhere', () => {
  const withStep = (step) =>
    FERRY.replace('{ table: Omen }', step).replace('{ gain: 1, pool: oil }', '{ roll: d4, as: heat }');

  test.each([
    ['{ damage: 1, who: who }', '"who" is known only in a check’s own words'],
    ['{ each: who, do: [{ damage: 1 }] }', 'write "targets"'],
    ["{ say: '{who} slips' }", 'write "targets"'],
    ['{ damage: who.guile }', 'write "targets"'],
    ['{ damage: 1, who: source }', '"source" is known only in a condition’s rules or a trigger'],
    ['{ damage: heat }', '"heat" is named elsewhere, and not in "Vent"'],
    ['{ choose: some, people: foes, except: "actor, frends" }', 'Did you mean "friends"?'],
  ])('%s is a mistake', (step, cause) => {
    expect(mistakesIn(withStep(step))).toEqual([expect.stringMatching(`^line ${lineOf('{ table: Omen }')}: `)]);
    expect(mistakesIn(withStep(step))[0]).toContain(cause);
  });

  test('a check’s own words have the roller', () => {
    expect(mistakesIn(withStep("{ check: risk, says: { Rough: '{who} slips' } }"))).toEqual([]);
  });
});

describe('one slip is one mistake', () => {
  const leaves = (value, path = []) =>
    typeof value === 'object' ? Object.entries(value).flatMap(([key, one]) => leaves(one, [...path, key])) : [path];
  const sound = parse(FERRY);
  function causesAfter(path, slip) {
    const written = structuredClone(sound);
    slip(
      path.slice(0, -1).reduce((outer, key) => outer[key], written),
      path.at(-1),
    );
    return (checkDesign(written, SYSTEMS).mistakes ?? []).map(({ cause }) => cause);
  }

  test('whichever value does not fit', () => {
    for (const path of leaves(sound))
      expect(
        causesAfter(path, (outer, key) => (outer[key] = [[{}]])),
        `${path}`,
      ).toHaveLength(1);
  });

  test.each([
    ['refills: scene', 'refills: scenes'],
    ['refills: scene', 'refils: scene'],
    ['on: risk', 'onn: risk'],
    ['targets: 1', 'targts: 1'],
    ['game:', 'gmae:'],
  ])('%s, written as %s', (right, wrong) => expect(mistakesIn(FERRY.replace(right, wrong))).toHaveLength(1));
});

describe('a sample is played as its file is read', () => {
  const withSample = (...lines) =>
    `${FERRY}sample:\n  name: S\n  play:\n${lines.map((line) => `    - ${line}\n`).join('')}`;

  test.each([
    ['strat', 'There is no command called “strat”'],
    ['damage 3 Nobody', 'Nobody'],
    ['spend 99 oil Bo', 'Oil'],
    ['project', 'A sample can only change the table'],
  ])('“%s” is a mistake on its line', (line, cause) => {
    const text = withSample('add Bo pc', line, 'start');
    expect(mistakesIn(text)).toEqual([
      expect.stringContaining(`line ${lineOf(`- ${line}`, text)}: "${line}" cannot be run.`),
    ]);
    expect(mistakesIn(text)[0]).toContain(cause);
  });

  test('a line that needs one that failed is no second mistake, and a misspelt one is', () => {
    const mistakes = mistakesIn(withSample('ad Bo pc', 'damage 1 Bo', 'strat'));
    expect(mistakes).toEqual([expect.stringContaining('"ad Bo pc"'), expect.stringContaining('"strat"')]);
  });

  test('one that is too long is stopped', () => {
    expect(mistakesIn(withSample(...Array(300).fill('note Again')))).toEqual([
      expect.stringContaining('too long to play'),
    ]);
  });

  test('it can use the library of the game that it extends', () => {
    const play = '[add Mira pc wizard 5, add Ogre, cast Fireball at Ogre by Mira]';
    expect(mistakesIn(`game: G\nextend: Fifth Edition\nsample: { name: S, play: ${play} }`)).toEqual([]);
  });
});

test.each([
  ['choose: way, option: [Long way, Short], default: Long way, then: { Short: [] }', 'no key "option"'],
  ['choose: way, options: { Short: [1] }, then: { Short: [] }', 'needs text here'],
  ['chose: way, from: 1, to: 3', 'no step "chose"'],
  ['Choose: way, heal: 2', 'are two steps'],
  ['roll: d6, ass: way', 'no key "ass"'],
])('a broken step is one mistake, though later ones read what it names: %s', (step, cause) => {
  const text = `game: G\nactions:\n  Go:\n    do:\n      - { ${step} }\n      - say: It is {way}\n`;
  expect(mistakesIn(text)).toEqual([expect.stringContaining(cause)]);
});

test('a class’s spells, written as a list, are shown with their levels', () => {
  const text = 'game: Brine\nformat: 1\nspells: { Ripple: {} }\nclasses: { Caller: { spells: [Ripple] } }';
  expect(mistakesIn(text).join()).toContain('give each name a number, as in { Ripple: 1 }');
});

test('a d66 table needs rows only for what a d66 can show', () => {
  const upTo = (last) =>
    `game: Hurt\ntables: { Injuries: { dice: d66, rows: { 11-${last}: Winded., 41-66: Broken. } } }`;
  expect(mistakesIn(upTo(36))).toEqual([]);
  expect(mistakesIn(upTo(35))).toEqual([expect.stringContaining('no row is for a roll of 36-40')]);
});
