// Each limit, by each way in. Those on files, pictures and viewers are tested with the library and the screen.
import { beforeAll, describe, expect, test } from 'vitest';
import { attempt } from '@shared/base/refusal';
import { open } from '../../main/library/support';
import { skirmish } from '../features/command-line/typist';

const NAME = 'x'.repeat(201);
const NOTE = 'x'.repeat(100_001);
const YEARS_101 = 101 * 365 * 24 * 3600;

// A way in gives the reason that it was refused for.
const typed = (line) => (game) => game.mistake(line) ?? attempt(() => game.type(line)).reason;
const form = (type, input) => (game) => game.refusal(type, typeof input === 'function' ? input(game) : input);
const saved = (kind, fields) => form('saveEntry', { kind, name: 'Novel', ...fields });
const edited = (changes) => form('editCharacter', (game) => ({ id: game.id('Orc'), changes }));

/** A whole file is refused, or the one entry in it is left out. */
const imported = (name, content) => async (game) => {
  const preview = await open(game, name, content).catch(({ message }) => ({ problem: message }));
  if (preview.problem) return preview.problem;
  return preview.rows.length === 0
    ? preview.leftOut[0].reason
    : attempt(() => preview.accept({ withFight: true })).reason;
};
const packed = (kind, fields) =>
  imported('pack.json', {
    format: 'spellwarden-pack',
    version: 1,
    system: 'any-game',
    entries: [{ kind, name: 'Novel', data: {}, ...fields }],
  });

const startedFromLibrary = form('startPrepared', (game) => ({
  id: game.campaign.library.named('encounter', 'Horde').id,
}));

/** Five are at the table, and 996 more are prepared. */
function table() {
  const troops = [
    { creature: 'Rat', count: '500' },
    { creature: 'Bat', count: '496' },
  ];
  return skirmish().run('saveEntry', { kind: 'encounter', name: 'Horde', data: { troops } });
}

async function expectRefusal(game, way, limit) {
  const held = () => [game.state, game.entries.length, game.campaign.library.size(), game.campaign.undoable];
  const before = held();
  const reason = await way(game);
  expect(reason).toMatch(limit);
  expect(held()).toEqual(before);
}

const rolling = (dice) => ({
  'typed as a roll': typed(`roll ${dice}`),
  'typed as damage': typed(`damage ${dice} Orc`),
  'typed as health': typed(`add Rat hp ${dice}`),
  'in the dice tray': form('roll', { dice }),
  'in a saved roll': form('saveRoll', { name: 'Fall', dice }),
  'in an effect’s tick': form('effect', { design: { name: 'Hex', tick: { amount: dice } } }),
  'in a character’s initiative': edited({ initiative: dice }),
  'in the library': saved('creature', { data: { initiative: dice } }),
  'in a pack': packed('creature', { data: { initiative: dice } }),
});

const rats = (count) => Array.from({ length: count }, () => ({ name: 'Rat', hp: 1, initiative: 1 }));

describe.each([
  ['1,001 dice', /at most 1,000 dice/, rolling('1001d6')],
  ['a die of 10,001 sides', /at most 10,000 sides/, rolling('d10001')],
  ['dice of 501 characters', /at most 500 characters/, rolling(`d6${'+1'.repeat(248)}+10`)],
  ['brackets 21 deep', /at most 20 deep/, rolling(`${'('.repeat(21)}d6${')'.repeat(21)}`)],
  [
    'dice that explode past 1,000',
    /at most 1,000 dice/,
    { typed: typed('roll 1000d2!'), 'as damage': typed('damage 1000d2! Orc') },
  ],
  [
    'a name of 201 characters',
    /at most 200 characters/,
    {
      'typed for a combatant': typed(`add ${NAME}`),
      'typed for an effect': typed(`effect ${NAME} on Orc`),
      'typed for a scene': typed(`scene ${NAME}`),
      'typed for a fight': typed(`start ${NAME}`),
      'typed for a pool': typed(`pool 3 ${NAME}`),
      'for a character': edited({ name: NAME }),
      'for an attack': edited({ attacks: [{ name: NAME }] }),
      'for an alias': form('setAlias', (game) => ({ id: game.id('Orc'), alias: NAME })),
      'for the campaign': form('changeSettings', { changes: { name: NAME } }),
      'for a session': form('startSession', { title: NAME }),
      'in the library': saved('creature', { name: NAME }),
      'in a pack': packed('creature', { name: NAME }),
      'in a spreadsheet': imported('foes.csv', `Name,HP\n${NAME},7`),
      'from Improved Initiative': imported('export.json', { 'Creatures.a': { Name: NAME, HP: { Value: 7 } } }),
      'from Obsidian': imported('Mill.md', `\`\`\`encounter\ncreatures:\n  - ${NAME}\n\`\`\``),
    },
  ],
  [
    'a note of 100,001 characters',
    /at most 100,000 characters/,
    {
      typed: typed(`note ${NOTE}`),
      'on a character': edited({ notes: NOTE }),
      'on an effect': form('effect', { design: { name: 'Hex', note: NOTE } }),
      'in the library': saved('condition', { description: NOTE }),
      'in a pack': packed('condition', { description: NOTE }),
      'in a spreadsheet': imported('foes.csv', `Name,HP,Notes\nRat,7,${NOTE}`),
    },
  ],
  [
    'a jump of 101 years',
    /at most 100 years/,
    {
      'typed as a wait': typed('wait 101 years'),
      'typed as a rest': typed('rest 101 years'),
      'as a wait': form('wait', { seconds: YEARS_101 }),
      'as a rest': form('rest', { seconds: YEARS_101 }),
    },
  ],
  [
    'a 1,001st combatant',
    /at most 1,000 (combatants|characters)/i,
    {
      typed: typed('add Rat x996'),
      'typed all at once': typed('add Rat x1001'),
      'from a prepared encounter': startedFromLibrary,
      'saved in an encounter': saved('encounter', { data: { troops: Array(1001).fill({ creature: 'Rat' }) } }),
      'in an imported fight': imported('data.json', { players: [], state: { round: 1, creatures: rats(1001) } }),
    },
  ],
])('%s is refused, and changes nothing,', (_, limit, ways) => {
  test.each(Object.entries(ways))('%s', (_, way) => expectRefusal(table(), way, limit));
});

describe('in a game with 5,000 effects, one more is refused,', () => {
  let game;
  beforeAll(() => {
    game = skirmish().type('add Rat x45');
    const targets = Object.keys(game.state.characters);
    for (let hex = 0; hex < 100; hex++) game.run('effect', { targets, design: { name: `Hex ${hex}` } });
  });

  test.each([
    ['typed', typed('effect Blessed on Ana')],
    [
      'in an imported fight',
      imported('data.json', {
        players: [],
        state: { round: 1, creatures: [{ name: 'Eel', initiative: 1, status: ['Wet'] }] },
      }),
    ],
  ])('%s', (_, way) => expectRefusal(game, way, /At most 5,000 effects/));
});

describe('in a library of 50,000 entries, one more is refused,', () => {
  let game;
  beforeAll(() => {
    game = skirmish();
    const { library, database } = game.campaign;
    database.write(() => {
      for (let size = library.size(); size < 50_000; size++)
        library.rows.put({
          id: `${1e6 + size}`,
          kind: 'creature',
          name: `Rat ${size}`,
          description: '',
          tags: [],
          data: {},
        });
    });
  });

  test.each([
    ['saved', saved('creature')],
    ['duplicated', form('duplicateEntry', { id: '1049999' })],
    ['imported', packed('creature')],
  ])('%s', (_, way) => expectRefusal(game, way, /at most 50,000 entries/));
});
