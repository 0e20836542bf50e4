// A d100 game that is rolled under, as a GM might first write one.
import { describe, expect, test } from 'vitest';
import { previewRules } from '@shared/engine/rule-preview';
import { SYSTEMS } from '@shared/games/registry';
import { attackInWords } from '@shared/mechanics/describing/rules';
import { kindsOfTest } from '@shared/mechanics/trait-tests';
import { choiceOf, mistakesIn, playing } from '../../support/game-files';
import { Typist } from '../features/command-line/typist';
import { drafted } from '../features/workshop/drafting';

const MUD = `game: Mud
stats: { fight: { default: 40 }, will: { default: 30 }, armour: { default: 0, tested: false } }
pools: { health: { max: 20 }, wounds: { max: 3, harm: true } }
damage types: [steel, rot]
checks:
  skill: { dice: d100, under: true, outcomes: { Success: total <= trait, Failure: otherwise } }
  attack: { dice: d100, under: true, outcomes: { Hit: total <= fight, Miss: otherwise } }
conditions:
  Bleeding: { tick: { amount: '1', type: rot } }
  Routed: { tags: [helpless] }
creatures:
  Ghoul: { health: 9, attacks: [{ name: Claw, damage: '3', type: steel }] }
`;

const inMud = (text = MUD) => playing(text, new Typist()).type('add Ada pc', 'add Ghoul x4');

describe('a weapon with no roll to hit', () => {
  const clawing = (game) => game.run('attack', { attacker: game.id('Ghoul 1'), target: game.id('Ada') });

  test.each([
    [40, 17],
    [41, 20],
  ])('makes a check that has dice of its own: %i against 40 leaves %i', (face, left) => {
    expect(clawing(inMud().load(face)).finish().pool('Ada')).toBe(left);
  });

  test('does so among several attacks', () => {
    const game = inMud(`${MUD}actions: { Rend: { targets: 1, do: [{ attacks: 2 }] } }`).load(41, 40);
    expect(game.type('use Rend at Ada by Ghoul 1').finish().pool('Ada')).toBe(17);
  });

  test('is not said to always hit, and nobody is asked for dice that would not be rolled', () => {
    const game = inMud();
    expect(attackInWords(game.character('Ghoul 1').attacks[0], game.campaign.system).text).toBe(
      'Claw: 3 steel damage.',
    );
    expect(JSON.stringify(clawing(game).page())).not.toContain('always hits');
    game.run('attack', { attacker: game.id('Ada'), target: game.id('Ghoul 1') });
    expect(JSON.stringify(game.page())).not.toContain('Roll to hit');
  });

  test('always hits where the check rolls the weapon’s dice', () => {
    const game = inMud(MUD.replace('attack: { dice: d100', 'attack: { dice: weapon.toHit')).load(100);
    expect(clawing(game).finish().pool('Ada')).toBe(17);
  });
});

describe('a check by a side', () => {
  const morale = (who) => `${MUD}triggers:
  - { on: defeated, do: [{ check: skill, who: ${who}, with: will, then: { Failure: [{ effect: Routed }] } }] }`;
  const checksIn = ({ log }) => log.filter((line) => /: (Success|Failure)/.test(line));

  test('leaves out whoever has just fallen, and those who fell before', () => {
    const game = inMud(morale('friends')).load(1, 1, 1).play('damage 9 Ghoul 1').load(31, 30).play('damage 9 Ghoul 2');
    expect([1, 2, 3, 4].map((at) => game.effects(`Ghoul ${at}`))).toEqual([[], [], ['Routed'], []]);
    expect(checksIn(game).slice(3)).toEqual(['Ghoul 3’s skill: Failure (31)', 'Ghoul 4’s skill: Success (30)']);
  });

  test('has odds in which a friend’s failure is bad, and a foe’s good', () => {
    const { chances } = inMud(morale('everyone')).type('damage 9 Ghoul 1').page().odds();
    const failures = chances.filter(({ label }) => label.startsWith('Failure')).map(({ label, tone }) => [label, tone]);
    expect(Object.fromEntries(failures)).toEqual({
      'Failure: Ada': 'good',
      'Failure: Ghoul 2': 'bad',
      'Failure: Ghoul 3': 'bad',
      'Failure: Ghoul 4': 'bad',
    });
  });

  test('is made by the fallen under `each`, and other steps reach them too', () => {
    const steps = '[{ each: foes, acts: true, do: [{ check: skill, with: will }] }, { effect: Routed, who: foes }]';
    const game = inMud(`${MUD}actions: { Toll: { do: ${steps} } }`).play('damage 9 Ghoul 1', 'use Toll by Ada');
    expect([checksIn(game).length, game.effects('Ghoul 1')]).toEqual([4, ['Routed']]);
  });
});

describe('a running condition, under new rules', () => {
  const WORSE = MUD.replace("amount: '1'", "amount: '3'");
  const bleeding = (text) => inMud(text).play('effect Bleeding on Ada');
  const afterARound = (game) => game.play('wait 6 seconds').pool('Ada');

  test('takes the new tick, as does one that starts later', () => {
    const game = playing(WORSE, bleeding()).play('effect Bleeding on Ghoul 1');
    expect([afterARound(game), game.pool('Ghoul 1')]).toEqual([17, 6]);
  });

  test('takes it when a step left it, and under a new name', () => {
    const cut = 'actions: { Cut: { targets: 1, do: [{ effect: Bleeding }] } }\n';
    const renamed = `${(WORSE + cut).replaceAll('Bleeding', 'Gashed')}renamed: { conditions: { Bleeding: Gashed } }`;
    expect(afterARound(playing(renamed, inMud(MUD + cut).play('use Cut at Ada by Ghoul 1')))).toBe(17);
  });

  test('keeps a tick that the GM set', () => {
    const game = bleeding();
    const { id, tick } = game.effect('Bleeding');
    game.run('editEffect', { id, design: { tick: { ...tick, amount: '2' } } });
    expect(afterARound(playing(WORSE, game))).toBe(18);
  });

  test('begins to tick by the clock, and stops ticking', () => {
    const timed = MUD.replace("amount: '1'", "amount: '1', when: interval, every: 2 seconds");
    expect(afterARound(playing(timed, bleeding()))).toBe(17);
    expect(afterARound(playing(MUD.replace(/Bleeding: .*/, 'Bleeding: {}'), bleeding(timed)))).toBe(20);
  });

  test('gains and loses tags, but for those that the GM has changed', () => {
    const game = inMud().play('effect Routed on Ada');
    const tagsUnder = (tags) => playing(MUD.replace('[helpless]', tags), game).effect('Routed').tags;
    expect(tagsUnder('[cannotAct]')).toEqual(['cannotAct']);
    game.run('editEffect', { id: game.effect('Routed').id, design: { tags: ['goesFirst'] } });
    expect(tagsUnder('[cannotAct, cannotCast]')).toEqual(['goesFirst', 'cannotCast']);
  });
});

test.each([
  MUD.replace('type: rot', 'type: rott'),
  MUD.replace('type: steel', 'type: steel, and: [{ damage: 1, type: rott }]'),
  `${MUD}actions: { A: { targets: 1, do: [{ damage: 1, and: [{ damage: 1, type: rott }] }] } }`,
  `${MUD}actions: { A: { targets: 1, do: [{ effect: { name: Sore, tick: { type: rott } } }] } }`,
])('a misspelt damage type is a mistake in a tick and in any part of a blow (%#)', (text) => {
  expect(mistakesIn(text)).toEqual([expect.stringContaining('no damage type "rott". Did you mean "rot"?')]);
});

test.each([
  ['helples', '', 'helpless'],
  ['cannot act', '', 'cannotAct'],
  ['', 'actions: { A: { targets: 1, do: [{ effect: { name: Sore, tags: [goesFrist] } }] } }', 'goesFirst'],
  ['helpless, cursed', '', null],
  ['hapless', `modifiers: [{ on: skill, add: -5, if: 'has("hapless")' }]`, null],
])('the tags “%s” load, with a warning if one is a near miss that nothing reads (%#)', (tags, more, meant) => {
  const { mistakes, warnings } = drafted(MUD.replace('helpless', tags) + more).after([]);
  expect(mistakes).toEqual([]);
  expect(warnings.map(({ cause }) => cause)).toEqual(meant ? [expect.stringContaining(`mean "${meant}"?`)] : []);
});

describe('the preview of a changed file', () => {
  const previewOf = (text, game = inMud()) => previewRules(game.campaign, choiceOf(text), SYSTEMS);

  test('lists the rules that differ, and no others', () => {
    const text = MUD.replace("amount: '1'", "amount: '3'")
      .replace("damage: '3'", 'damage: d8')
      .replace('Routed', 'Shy');
    const { rules, table } = previewOf(`${text}modifiers: [{ on: skill, add: 5 }]`);
    expect(table).toEqual([]);
    expect(rules.map(({ name, after }) => `${name} ${after}`).sort()).toEqual([
      'Bleeding (condition) changed',
      'Ghoul (library creature) changed',
      'Modifiers new',
      'Routed (condition) removed',
      'Shy (condition) new',
    ]);
    expect(previewOf(`# A remark\n${MUD}`)).toMatchObject({ rules: [], table: [] });
  });

  test('lists a setting with the table, and not with the rules', () => {
    const { rules, table } = previewOf(`${MUD.replace(/^round:.*\n/m, '')}round: 17 seconds`);
    expect([rules, table.map(({ name, after }) => `${name} ${after}`)]).toEqual([[], ['Seconds in a round 17']]);
  });

  test('calls a value that is kept by its name', () => {
    const game = inMud(MUD.replace('armour', 'plate mail')).play('set plate mail 2 Ada');
    expect(previewOf(MUD, game).characters[0]).toMatchObject({ name: 'Ada', kept: ['Plate mail'] });
  });
});

describe('the game’s own modifiers', () => {
  const RULED = `${MUD}modifiers:
  - { on: damage taken, label: Armour, type: steel, add: -armour }
  - { on: damage taken, label: Hide, add: -armour }
  - { on: damage taken, add: -1 }
  - { on: check, label: Wounded, add: -10 * wounds }
actions: { Maim: { do: [{ gain: 2, pool: wounds }] } }`;

  test('go by its rules if they have no label, and are left out of the log where they come to nothing', () => {
    const { text } = inMud(RULED).play('damage 3 steel Ada').entry('Ada takes');
    expect(text).toContain('3 less 1 Game rules →');
  });

  test('are no box to tick while they come to nothing', () => {
    const boxesIn = (game) =>
      game
        .type('test will Ada')
        .page()
        .fields.find(({ key }) => key.endsWith('modifiers'));
    expect(boxesIn(inMud(RULED))).toBeUndefined();
    expect(boxesIn(inMud(RULED).play('use Maim by Ada')).options).toMatchObject([{ label: 'Wounded', hint: '-20' }]);
  });
});

test('a test offers no check that has a use or a stat of its own, unless there is no other', () => {
  const kindsIn = (text) => kindsOfTest(inMud(text).campaign.system);
  const nerve = 'checks:\n  nerve: { dice: d100, outcomes: { Holds: total <= will, Breaks: otherwise } }';
  expect(kindsIn(MUD.replace('checks:', nerve))).toEqual(['skill']);
  expect(kindsIn(MUD.replace('total <= fight', 'total <= 50'))).toEqual(['skill']);
  expect(kindsIn(MUD.replace('total <= fight', 'total <= trait'))).toEqual(['skill', 'attack']);
  expect(kindsIn(MUD.replace(/ {2}skill: .*\n/, ''))).toEqual(['attack']);
});

test.each([
  [MUD, ['40', '30', '+0']],
  [MUD.replace('default: 40', 'default: 40, signed: true'), ['+40', '30', '+0']],
  [
    MUD.replace('under: true, outcomes: { Success: total <= trait', 'outcomes: { Success: total + trait >= 99'),
    ['40', '+30', '+0'],
  ],
])('a score that is rolled under is not shown as a bonus (%#)', (text, shown) => {
  const game = inMud(text);
  expect(game.campaign.system.traits(game.campaign, game.character('Ada')).map((one) => one.shown)).toEqual(shown);
});
