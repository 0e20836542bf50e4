import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { OpenCampaign } from '@main/campaign/open-campaign';
import { readGame } from '@shared/definition/read';
import { rehearse } from '@shared/features/command-line/samples';
import { originOf } from '@shared/definition/system';
import { previewRules } from '@shared/engine/rule-preview';
import { anyGame } from '@shared/games/any-game';
import { SYSTEMS } from '@shared/games/registry';
import { thedastria } from '@shared/games/thedastria/system';
import { buttonsOf } from '@shared/mechanics/actions';
import { defenceOf } from '@shared/mechanics/stats';
import { poolInWords, poolsOf } from '@shared/table/pools';
import { TestGame } from '../../support/game';
import { choiceOf, playing } from '../../support/game-files';
import { Typist } from '../features/command-line/typist';
import { oddsIn } from '../mechanics/salt-marsh';
import { FERRY } from './ferry';

const person = (game, name) => game.state.characters[game.id(name)];
const poolsIn = (game, name) =>
  Object.fromEntries(poolsOf(game.campaign, name && game.id(name)).map((pool) => [pool.name, poolInWords(pool)]));
const traitsIn = (game, name) =>
  Object.fromEntries(
    game.campaign.system.traits(game.campaign, person(game, name)).map((one) => [one.name, one.shown]),
  );

function aboard(text = FERRY, game = new TestGame()) {
  playing(text, game).add('Ana', { side: 'party', initiative: 20, sheet: { class: 'Pilot' } });
  game.add('Bo', { side: 'party', initiative: 10, sheet: { class: 'Stoker', sinew: 2, rank: 2 } });
  return game.run('start');
}

describe('from a file alone', () => {
  test('sheets follow stats, classes and settings', () => {
    const game = aboard();
    expect(traitsIn(game, 'Bo')).toEqual({ Class: 'Stoker', Sinew: '+2', Guile: '+0', Rank: '2', Haul: '6' });
    expect(poolsIn(game, 'Ana')).toEqual({ Warmth: '9/9', Oil: '5/5', Dread: '0/6' });
    expect(poolsIn(game, 'Bo').Warmth).toBe('16/16');
    expect(poolsIn(game, null)).toEqual({ Fog: '0/3' });
    expect(defenceOf(game.campaign, person(game, 'Ana')).total).toBe(7);
    expect(game.campaign.system.summary(game.campaign, person(game, 'Bo'))).toBe('Rank 2 Stoker');
    expect(poolsIn(game.run('changeSettings', { houseRules: { leantimes: true } }), 'Ana').Oil).toBe('2/2');
  });

  test('a class brings its actions and its resistance', () => {
    const game = aboard();
    const labels = (name) => buttonsOf(game.campaign, person(game, name)).map(({ label }) => label);
    expect([labels('Ana'), labels('Bo')]).toEqual([['Vent'], ['Stoke', 'Vent']]);
    // 6 + 6 + 1 is Smooth, and 7 + 1 scald is halved.
    game.run('use', { action: 'Vent', targets: [game.id('Bo')], faces: ['6 6', '7'] });
    expect([poolsIn(game, 'Ana').Oil, poolsIn(game, 'Bo').Warmth]).toEqual(['4/5', '12/16']);
  });

  test('a stat is tested with the game’s own check', () => {
    const game = aboard();
    game.run('test', { character: game.id('Bo'), trait: 'sinew' });
    // 2d8 makes 11 or more in 21 ways, and 6 or less in 15.
    expect(Object.values(oddsIn(game))).toEqual(['21/64', '7/16', '15/64']);
  });

  test('pools refill when they say', () => {
    const game = aboard().run('end');
    const adjust = (pool, how, amount) => game.run('adjustPool', { owner: game.id('Ana'), pool, how, amount });
    adjust('dread', 'gain', '5');
    adjust('oil', 'spend', '3');
    expect(poolsIn(game.run('scene', { name: 'The far bank' }), 'Ana')).toMatchObject({ Dread: '3/6', Oil: '2/5' });
    const recovery = (isLong) => game.campaign.system.recovery(game.campaign, person(game, 'Ana'), { isLong });
    expect([recovery(false), recovery(true).map(({ pool }) => pool)]).toEqual([[], ['health', 'oil']]);
  });

  test('a pool can be worked out from another, and a formula that fails gives 0 and says why', () => {
    const text = FERRY.replace('max: 6, harm', 'max: oil.max + 12 / sinew, harm');
    const game = aboard(text);
    expect(poolsIn(game, 'Bo').Dread).toBe('0/10');
    const { max, why } = poolsOf(game.campaign, game.id('Ana')).at(-1);
    expect([max, why.parts[0].label]).toEqual([0, expect.stringMatching(/divi/i)]);
  });

  test('stats that multiply each other’s work cannot hang a sheet', () => {
    const stats = Array.from(
      { length: 15 },
      (_, at) =>
        `s${'x'.repeat(at + 1)}: { formula: ${Array(9)
          .fill(`s${'x'.repeat(at)}`)
          .join('+')} }`,
    );
    const game = playing(`game: G\nstats: { s: { default: 1 }, ${stats.join(', ')} }`).add('Ana');
    expect(Object.values(traitsIn(game, 'Ana')).slice(1, 3)).toEqual(['9', '81']);
  });
});

describe('changing the rules', () => {
  test('is one step, which undo takes back', () => {
    const game = new TestGame().add('Ana', { health: 20 });
    const before = game.state;
    playing(FERRY, game);
    expect(game.state.settings).toMatchObject({ initiative: 'd8 + guile', roundSeconds: 10 });
    expect(poolsIn(game, 'Ana').Warmth).toBe('20/20');
    expect(game.undo().state).toEqual(before);
    expect(game.campaign.system).toBe(anyGame);
    expect(game.redo().campaign.system.name).toBe('Night Ferry');
  });

  test('keeps values that the new rules have no place for, and gives them back', () => {
    const game = aboard();
    playing(FERRY.replace('max: 5, tested', 'max: 1, tested').replaceAll('sinew', 'brawn'), game);
    expect(traitsIn(game, 'Bo')).toMatchObject({ Rank: '1', Brawn: '+0' });
    expect(traitsIn(playing(FERRY, game), 'Bo')).toMatchObject({ Rank: '2', Sinew: '+2' });
  });

  test('leaves the GM’s own settings alone, unless the file changes them', () => {
    const game = aboard().run('changeSettings', { changes: { initiative: 'd4', roundSeconds: 3 } });
    playing(FERRY.replace('10 seconds', '1 minute'), game);
    expect(game.state.settings).toMatchObject({ initiative: 'd4', roundSeconds: 60 });
  });

  test.each([
    ['its cost', FERRY.replace('spend: 1, pool: oil', 'spend: 2, pool: oil'), []],
    ['the name of its pool', FERRY.replaceAll('oil', 'fuel'), []],
    ['something else', FERRY.replace('10 + 3 * rank', '20'), ['Ana: Vent']],
  ])('a prompt that waits through a change to %s is not left half under the old rules', (_, text, waiting) => {
    const game = aboard();
    game.run('use', { action: 'Vent', targets: [game.id('Bo')] });
    expect(playing(text, game).prompts.map(({ title }) => title)).toEqual(waiting);
  });

  test('is previewed, with the prompts that it would cancel', () => {
    const game = aboard();
    game.run('use', { action: 'Vent', targets: [game.id('Bo')] });
    const text = FERRY.replace('10 + 3 * rank', '20')
      .replaceAll('risk', 'peril')
      .replace('max: 5, tested', 'max: 1, tested');
    const preview = previewRules(game.campaign, choiceOf(text), SYSTEMS);
    const differences = [
      { name: 'Warmth', before: '16/16', after: '20/20' },
      { name: 'Rank', before: '2', after: '1' },
    ];
    expect(preview).toMatchObject({
      rules: [
        ['Rank (stat)', 'changed'],
        ['Stoker (class)', 'changed'],
        ['Risk (check)', 'removed'],
        ['Chilled (condition)', 'changed'],
        ['Vent (action)', 'changed'],
        ['Peril (check)', 'new'],
      ].map(([name, after]) => ({ name, before: null, after })),
      characters: [{ name: 'Bo', differences, kept: ['Rank'] }],
      cancelled: ['Ana: Vent'],
    });
    expect(playing(text, game).state.world.procedures).toEqual({});
    expect(game.log.at(-1)).toBe('“Ana: Vent” was cancelled, since it began under other rules. Begin it again.');
  });

  test('a design with a mistake changes nothing, whatever its text says', () => {
    const { file } = choiceOf(FERRY);
    const forged = { ...file, design: file.design.replace('"pool":"oil"', '"pool":"gold"') };
    expect(new TestGame().refusal('adoptGame', { game: { file: forged } })).toContain('no pool "gold"');
  });

  test('a game with steps in code is not given up for another', () => {
    expect(new TestGame(thedastria).refusal('adoptGame', { game: choiceOf(FERRY) })).toContain('extend: ');
  });

  test('the campaign opens where the file has never been', () => {
    const folder = mkdtempSync(path.join(tmpdir(), 'spellwarden-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const file = path.join(folder, 'ferry.spellwarden');
    aboard(FERRY, new TestGame(anyGame, { path: file })).campaign.close();
    const opened = OpenCampaign.open(file);
    expect([opened.system.name, opened.state.game.text]).toEqual(['Night Ferry', FERRY]);
    opened.close();
  });
});

describe('extend', () => {
  const HOUSE = `game: Thin Veil
extend: Thedastria
settings: { weary: { default: true } }
stats: { luck: { default: 1 } }
triggers:
  - { on: turn start, if: rules.weary, do: [{ lose: luck, pool: mana }] }
spells:
  Marsh Fire: { text: A green flame. }
`;

  test('adds a spell, a stat and a house rule to a game in code', () => {
    const game = playing(HOUSE, new TestGame(thedastria));
    const { system } = game.campaign;
    expect(system.spellbook.map(({ name }) => name)).toEqual([
      ...thedastria.spellbook.map(({ name }) => name),
      'Marsh Fire',
    ]);
    game.add('Vonn', { side: 'party', initiative: 5, sheet: { class: 'mage', luck: 2 } });
    const mana = () => poolsOf(game.campaign, game.id('Vonn')).find(({ key }) => key === 'mana');
    game.run('start');
    expect(mana().max - mana().value).toBe(2);
    game.run('changeSettings', { houseRules: { weary: false } }).run('next');
    expect(mana().max - mana().value).toBe(2);
  });

  test('replaces what has the same name, in any case', () => {
    const game = playing(
      'game: Low\nextend: any game\nchecks: { TEST: { dice: d4, outcomes: { Four: total = 4, Less: otherwise } } }',
    );
    expect(Object.keys(game.campaign.system.rules.checks)).toEqual(['TEST', 'save', 'attack']);
  });
});

describe('Any game', () => {
  test('takes stats as the GM goes, for tests and initiative', () => {
    const game = new TestGame().add('Ana');
    const initiative = { changes: { initiative: 'd20+@dex' } };
    expect(game.refusal('changeSettings', initiative)).toContain('dex');
    game.run('addStat', { name: 'Dex' }).run('changeSettings', initiative);
    game.run('editCharacter', { id: game.id('Ana'), changes: { sheet: { dex: 3 } } });
    game.run('test', { character: game.id('Ana'), trait: 'dex', difficulty: 15 });
    expect(Object.values(oddsIn(game))).toEqual(['9/20', '11/20']);
    expect(game.refusal('removeStat', { name: 'dex' })).toContain('Initiative');
    expect(game.refusal('addStat', { name: 'd6' })).toContain('cannot be a stat’s name');
  });

  test('refuses someone’s own initiative at once if it names no stat', () => {
    const game = new TestGame().add('Ana');
    expect(game.refusal('editCharacter', { id: game.id('Ana'), changes: { initiative: 'd20+@dex' } })).toContain('dex');
    expect(game.refusal('add', { name: 'Bo', profile: { initiative: 'd20+@dex' } })).toContain('dex');
  });

  test('a natural 20 hits and doubles the dice, unless that is switched off', () => {
    const game = new TestGame().add('Ana', { attacks: [{ name: 'Club', toHit: 'd20', damage: 'd6+1' }] });
    game.add('Orc', { health: 30, defence: 25 });
    const swing = (...faces) => game.run('attack', { attacker: game.id('Ana'), target: game.id('Orc'), faces });
    expect(poolsIn(swing('20', '3 4'), 'Orc').Health).toBe('22/30');
    game.run('changeSettings', { houseRules: { criticals: false } });
    expect(poolsIn(swing('20'), 'Orc').Health).toBe('22/30');
  });
});

const GAMES = path.resolve('src-shared/games');
test.each(readdirSync(GAMES, { recursive: true }).filter((file) => file.endsWith('.yaml')))(
  'the shipped %s has no mistakes, and needs no tidying, since it is used as it stands',
  (file) => {
    const text = readFileSync(path.join(GAMES, file), 'utf8');
    const written = parse(text);
    const { base } = originOf(SYSTEMS.find(({ name }) => name === written.game));
    const { mistakes, design } = readGame(text, SYSTEMS, { rehearse, under: base });
    // The names of stats and spell fields are the one thing that is put right as a shipped file is loaded.
    const keyed = (fields) =>
      Object.fromEntries(Object.entries(fields).map(([key, one]) => [key.replaceAll('_', ''), one]));
    for (const one of Object.values(written.creatures ?? {})) one.stats &&= keyed(one.stats);
    for (const [name, one] of Object.entries(written.spells ?? {})) written.spells[name] = keyed(one);
    expect({ mistakes, design }).toEqual({ design: written });
  },
);

test('a condition’s action objects while its `if` does not hold', () => {
  const text = FERRY.replace(
    '  Chilled:\n',
    '  Chilled:\n    actions: { Thaw: { if: guile > 1, do: [{ remove: this }] } }\n',
  );
  const game = playing(text)
    .add('Cy', { sheet: { guile: 1 } })
    .add('Di', { sheet: { guile: 2 } });
  const thaw = (name) =>
    game.afflict(name, 'Chilled').refusal('use', { action: 'Thaw', effect: game.effect('Chilled').id });
  expect([thaw('Di'), thaw('Cy'), game.effects('Di')]).toEqual([null, 'Thaw cannot be used now.', []]);
});

test('a spell field called cost has the game’s default, and is paid once, by the game’s own casting', () => {
  const game = playing(
    `
game: Brine
format: 1
pools: { breath: { max: 9 } }
spell fields: { cost: { default: 1 } }
casting: [{ spend: spell.cost, pool: breath }]
classes: { Caller: { spells: { Ripple: 1, Breaker: 1 } } }
spells: { Ripple: { aim: nobody }, Breaker: { aim: nobody, cost: 3 } }
`,
    new Typist(),
  ).play('add Ana pc Caller');
  const breathAfter = (spell) => poolsIn(game.play(`cast ${spell} by Ana`).finish(), 'Ana').Breath;
  expect(['Ripple', 'Breaker'].map(breathAfter)).toEqual(['8/9', '5/9']);
  expect(game.campaign.system.spellSummary({ cost: '3' })).toBe('Cost 3');
});
