import { describe, expect, test } from 'vitest';
import { searchLog } from '@main/chronicle/search-log';
import { latestSession } from '@main/chronicle/sessions';
import { holdResults } from '@main/screen/held-results';
import { chronicleQuery } from '@shared/contract/chronicle';
import { exportsOf } from '../../support/evening';
import { temporaryFile } from '../../support/folder';
import { Typist } from '../features/command-line/typist';

const withAna = (options) => new Typist(undefined, options).type('add Ana pc hp 20 init 20');
const showAs = (game, name, alias) => game.run('setAlias', { id: game.id(name), alias });
const allTheyGet = async (game) =>
  JSON.stringify([await exportsOf(game, 'players'), game.publicLog, game.campaign.playerView()]);

test('one who is masked or hidden on arriving is named in nothing that the players get', async () => {
  const game = showAs(withAna({ path: temporaryFile() }).type('add Vampire'), 'Vampire', 'Old man');
  game.type('add Lurker', 'hide Lurker', 'start').reopen();
  expect(game.publicLog.slice(0, 3)).toEqual(['Arriving: Ana', 'Arriving: Old man', 'A fight begins']);
  expect(await allTheyGet(game)).not.toMatch(/Vampire|Lurker/);
  expect((await exportsOf(game, 'gm')).md).toMatch(/Arriving: Vampire[^]*Arriving: Lurker/);
  game.campaign.close();
});

test('no row is rewritten, and undo and redo follow', () => {
  const game = withAna().type('add Lurker');
  const rows = game.campaign.log.written([]);
  expect(game.type('hide Lurker').campaign.log.written([]).slice(0, -1)).toEqual(rows);
  expect(game.undo().publicLog).toEqual(['Arriving: Ana', 'Arriving: Lurker']);
  expect(game.redo().publicLog).toEqual(['Arriving: Ana']);
});

describe.each(['rolled', 'cards', 'sides', 'picked'])('with the order %s', (turnOrder) => {
  const ordered = () => withAna().run('changeSettings', { changes: { turnOrder } });
  test.each([
    ['before the fight', ['add Vampire init d20']],
    ['as the fight starts', ['add Vampire', 'start']],
    ['on a first turn that has just come', ['add Vampire init 30', 'start']],
    ['on joining it', ['start', 'add Vampire']],
    ['on being revealed by mistake', ['add Vampire hidden', 'start', 'reveal Vampire']],
    ['on coming a second time', ['add Vampire', 'away Vampire', 'add Vampire']],
    ['while away', ['start', 'add Vampire', 'away Vampire']],
    ['behind a result that is held', ['add Vampire', 'roll d6']],
  ])('%s', async (when, lines) => {
    for (const veil of [(game) => game.type('hide Vampire'), (game) => showAs(game, 'Vampire', 'Old man')]) {
      const game = ordered();
      holdResults(game.campaign, when.includes('held'));
      expect(await allTheyGet(veil(game.play(...lines)))).not.toContain('Vampire');
    }
  });
});

test('the others in a line stay in it, and those whom it left out stay out', () => {
  const game = withAna().type('add Goblin x2 init 5', 'add Spy hidden init 9', 'start', 'reveal Spy', 'hide Goblin 2');
  expect(game.publicLog).toEqual([
    'Arriving: Ana',
    'Arriving: Goblin',
    'A fight begins',
    'The order: Ana (20), Goblin (5)',
    'Round 1',
    'Ana’s turn',
    'Joining the fight: Spy',
  ]);
});

test.each([
  ['been hurt', ['damage 3 Orc']],
  ['hurt someone', ['damage 3 Ana by Orc']],
  ['been put under an effect', ['effect Prone on Orc']],
  ['had a turn', ['start', 'next', 'next']],
])('one who has %s keeps their lines', (_, lines) => {
  const game = withAna().type('add Orc hp 9 init 5', ...lines);
  const before = game.publicLog;
  expect(game.type('hide Orc').publicLog).toEqual(before);
});

test('one who has taken part, and comes back masked, loses only the later arrival', () => {
  const game = withAna().type('add Orc hp 9', 'damage 3 Orc', 'away Orc', 'add Orc');
  expect(showAs(game, 'Orc', 'Monk').publicLog.slice(1)).toEqual([
    'Arriving: Orc',
    'Orc takes 3 damage',
    'Arriving: Monk',
  ]);
});

test('neither Back nor dropping the alias gives the name back', () => {
  const game = showAs(withAna().type('add Vampire init 5', 'start', 'next'), 'Vampire', 'Old man').type('back');
  expect(showAs(game, 'Vampire', '').publicLog.join()).not.toContain('Vampire');
});

test('a withdrawn line is found among the secret ones, and makes no session the players’ latest', () => {
  const game = withAna().run('endSession').type('add Lurker', 'hide Lurker');
  const found = (only) => searchLog(game.campaign.log, chronicleQuery.parse({ text: 'Arriving', only, limit: 9 }));
  expect([found('secret'), found('public')].map((all) => all.map(({ text }) => text))).toEqual([
    ['Arriving: Lurker'],
    ['Arriving: Ana'],
  ]);
  expect(latestSession(game.campaign, 'players')).toBe(1);
});

describe('an alias given with `add`', () => {
  test.each([
    ['add Vampire alias "Old man" hp 9', 'Old man'],
    ['add Vampire x2 alias Monk', 'Monk 1 and Monk 2'],
    ['add Vampire alias “The hidden hp7 one”', 'The hidden hp7 one'],
  ])('%s', (line, shown) => {
    const rows = withAna().type(line).campaign.log.written([]);
    expect(rows.flatMap((row) => row.public?.text ?? [])).toEqual(['Arriving: Ana', `Arriving: ${shown}`]);
  });

  test('waits for the reveal of one who is hidden, and is put on one who comes back', () => {
    const game = withAna().type('add Spy hidden alias Maid', 'reveal Spy', 'add Orc', 'away Orc', 'add Orc alias Monk');
    expect(game.publicLog.at(1)).toBe('Arriving: Maid');
    expect(game.publicLog.at(-1)).toBe('Arriving: Monk');
    expect(game.publicLog.join()).not.toMatch(/Spy|Orc/);
  });

  test.each(['add Vampire alias', 'add Vampire alias ""', 'add Vampire alias "Old man'])('%s is refused', (line) => {
    expect(withAna().mistake(line)).toContain('Give the alias');
  });
});
