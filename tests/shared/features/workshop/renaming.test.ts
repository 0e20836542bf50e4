import { expect, test } from 'vitest';
import { attempt } from '@shared/base/refusal';
import { countUses, renaming } from '@shared/features/workshop/renaming';
import { STARTERS } from '@shared/features/workshop/starters';
import { FERRY } from '../../definition/ferry';
import { playing } from '../../../support/game-files';
import { Typist } from '../command-line/typist';
import { drafted } from './drafting';

function renamed(text, path, to) {
  const { layout, written, after } = drafted(text);
  return after(renaming(layout, written, path, to).edits);
}

const PARTS = [
  'stats',
  'pools',
  'checks',
  'conditions',
  'tables',
  'actions',
  'settings',
  'classes',
  'spells',
  'creatures',
];

test.each([FERRY, ...STARTERS.slice(0, -1).map(({ text }) => text)])('no use of anything is stranded: %#', (text) => {
  const { written } = drafted(text);
  const entries = PARTS.flatMap((part) => Object.keys(written[part] ?? {}).map((name) => [part, name]));
  const outcomes = Object.entries(written.checks).flatMap(([check, { outcomes }]) =>
    Object.keys(outcomes).map((name) => ['checks', check, 'outcomes', name]),
  );
  for (const path of [...entries, ...outcomes])
    expect(renamed(text, path, 'Other name').mistakes, `${path}`).toEqual([]);
});

test('a stat is renamed in formulas, text and sheets, and words that only look like it are left', () => {
  const text = `${FERRY.replace('A bell, far off.', 'A rank smell.')}\nsample: { name: S, characters: { Bo: { stats: { rank: 2 } } } }\n`;
  const after = renamed(text, ['stats', 'rank'], 'sea legs').text;
  for (const line of [
    'Rank {sea_legs} {class}',
    '6 + 3 * sea_legs',
    'A rank smell.',
    '  sea legs: {',
    '{ sea legs: 2 }',
  ])
    expect(after).toContain(line);
  const { layout, written } = drafted(text);
  expect(countUses(layout, written, ['stats', 'rank'])).toBe(5);
});

test('an outcome is renamed only where it is that check’s', () => {
  const text = `game: G
checks:
  a: { dice: d6, outcomes: { Hit: total > 3, Miss: otherwise } }
  b: { dice: d6, outcomes: { Hit: total > 4, Miss: otherwise } }
actions:
  Go: { do: [{ check: a, then: { Hit: [{ say: A }] } }, { check: b, then: { Hit: [{ say: B }] } }] }
`;
  const { written } = renamed(text, ['checks', 'a', 'outcomes', 'Hit'], 'Win');
  expect(written.actions.Go.do.map(({ then }) => Object.keys(then))).toEqual([['Win'], ['Hit']]);
  expect(Object.keys(written.checks.a.outcomes)).toEqual(['Win', 'Miss']);
});

test('health keeps its key, and takes the name to be shown', () => {
  expect(renamed(FERRY, ['pools', 'health'], 'Blood').text).toBe(FERRY.replace('Warmth', 'Blood'));
});

test.each([
  ['OIL', /already a “OIL”/],
  ['health', /under Pools/],
  ['Defence', /under Basics/],
  [' ', /name is needed/],
])('a stat cannot be called “%s”', (to, reason) => {
  expect(attempt(() => renamed(FERRY, ['stats', 'guile'], to)).reason).toMatch(reason);
});

function renamedInPlay(game, text, ...renames) {
  return renames.reduce((earlier, [part, from, to]) => {
    const { layout, written, after } = drafted(earlier);
    return after(renaming(layout, written, [part, from], to, game.campaign.system).edits).text;
  }, text);
}
const atTable = () =>
  playing(FERRY, new Typist()).type(
    'add Bo pc Stoker',
    'set sinew 3 Bo',
    'set guile 1 Bo',
    'spend 2 oil Bo',
    'gain 2 fog',
  );
const bo = ({ state }) => Object.values(state.characters)[0];

test('a campaign’s values follow what is renamed, in one step that undoes', () => {
  const game = atTable().type('effect Chilled on Bo');
  game.run('changeSettings', { houseRules: { leantimes: true }, changes: { initiative: 'd6+sinew' } });
  game.type('spend 2 oil Bo');
  game.run('saveEntry', { kind: 'creature', name: 'Ox', data: { sheet: { sinew: 5 }, maxima: { oil: 7 } } });
  const before = game.state;
  const text = renamedInPlay(
    game,
    FERRY,
    ['stats', 'sinew', 'brawn'],
    ['stats', 'brawn', 'Strong arm'],
    ['pools', 'oil', 'fuel'],
    ['pools', 'fog', 'mist'],
    ['classes', 'Stoker', 'Engineer'],
    ['settings', 'lean times', 'famine'],
    ['conditions', 'Chilled', 'Cold'],
  );
  const { settings, world } = playing(text, game).state;
  expect(bo(game).sheet).toEqual({ class: 'Engineer', strongarm: 3, guile: 1 });
  expect([Object.values(world.bodies)[0].spent, world.counters]).toEqual([{ fuel: 2 }, { mist: 2 }]);
  expect([settings.houseRules, settings.initiative]).toEqual([{ famine: true }, 'd6+Strong_arm']);
  expect(Object.values(world.effects).map(({ name }) => name)).toEqual(['Cold']);
  expect(game.campaign.library.named('creature', 'Ox').data).toMatchObject({
    sheet: { strongarm: 5 },
    maxima: { fuel: 7 },
  });
  expect(game.undo().state).toEqual(before);
});

test('two stats change places once, however often the file is applied, and can change back', () => {
  const game = atTable();
  const swap = (text) =>
    renamedInPlay(
      game,
      text,
      ['stats', 'sinew', 'spare arm'],
      ['stats', 'guile', 'sinew'],
      ['stats', 'spare arm', 'guile'],
    );
  const swapped = swap(FERRY);
  playing(`${swapped}# Again\n`, playing(swapped, game));
  expect(bo(game).sheet).toMatchObject({ sinew: 1, guile: 3 });
  const back = swap(swapped);
  playing(`${back}# Again\n`, playing(back, game));
  expect(bo(game).sheet).toMatchObject({ sinew: 3, guile: 1 });
  expect(bo(playing(swap(back), game)).sheet).toMatchObject({ sinew: 1, guile: 3 });
});

test('the steps of characters, effects and the GM’s entries follow new names, and the game’s own stay the game’s', () => {
  const game = atTable();
  const steps = [
    { spend: 1, pool: 'oil' },
    { check: 'risk', add: 'guile', then: { Smooth: [{ gain: 'sinew', pool: 'fog' }] } },
  ];
  const attacks = [{ name: 'Oar', toHit: 'd20+@sinew', damage: 'd4+@guile' }];
  game.add('Cy', { sheet: { sinew: 2, guile: 0 }, attacks, actions: { Flare: { do: steps } } });
  game.afflict('Cy', 'Tired', '', { modifiers: [{ on: 'guile', add: -1 }], tick: { does: 'spend', pool: 'oil' } });
  game.run('saveEntry', { kind: 'spell', name: 'Spark', data: { cost: '1', pool: 'oil', damage: 'd4+@sinew' } });
  const swap = [
    ['stats', 'sinew', 'arm'],
    ['stats', 'guile', 'sinew'],
    ['stats', 'arm', 'guile'],
  ];
  const text = renamedInPlay(game, FERRY, ...swap, ['pools', 'oil', 'fuel'], ['checks', 'risk', 'dare']);
  playing(text, game);
  expect(game.character('Cy').attacks).toMatchObject([{ toHit: 'd20+@guile', damage: 'd4+@sinew' }]);
  expect(game.effect('Tired')).toMatchObject({ modifiers: [{ on: 'sinew' }], tick: { pool: 'fuel' } });
  expect(game.campaign.library.named('spell', 'Spark').data).toMatchObject({ pool: 'fuel', damage: 'd4+@guile' });

  const fuel = game.pool('Cy', 'fuel');
  game.type('spend 2 fog', 'use Flare by Cy = 8 8');
  expect([fuel - game.pool('Cy', 'fuel'), game.pool(null, 'fog')]).toEqual([1, 2]);
  expect(
    playing(text.replace('health: 9', 'health: 11'), game).campaign.library.named('creature', 'Eel').data.maxHealth,
  ).toBe(11);
});

test('nothing is noted of a name that the campaign never had, or that is given back', () => {
  expect(renamedInPlay(new Typist(), FERRY, ['stats', 'sinew', 'brawn'])).not.toContain('renamed');
  expect(renamedInPlay(atTable(), FERRY, ['stats', 'sinew', 'brawn'], ['stats', 'brawn', 'sinew'])).not.toContain(
    'renamed',
  );
});

test('a sample’s lines follow a new name', () => {
  const text = `${FERRY}sample: { name: S, play: [add Bo pc, spend 1 oil Bo] }\n`;
  expect(renamed(text, ['pools', 'oil'], 'lamp fuel')).toMatchObject({
    mistakes: [],
    text: expect.stringContaining('spend 1 lamp fuel Bo'),
  });
});
