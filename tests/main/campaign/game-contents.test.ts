import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { anyGame } from '@shared/games/any-game';
import { spellDice } from '@shared/games/spell-dice/system';
import { contentId } from '@shared/library/content-ids';
import { temporaryFile } from '../../support/folder';
import { seeded, TestGame } from '../../support/game';
import { copyOf, FIXTURE, gameIn } from './files';

const spell = (name, description = 'As first printed.') => ({ name, description, tags: ['Fire'], data: {} });
const imp = (maxHealth) => ({ name: 'Imp', tags: ['Fiend'], data: { maxHealth, spells: ['Spark'] } });
const first = {
  ...anyGame,
  spellbook: [spell('Spark'), spell('Blaze')],
  bestiary: [imp(5), { name: 'Toad', tags: ['Marsh'], data: { maxHealth: 2 } }],
  encounters: [{ name: 'Mischief', data: { troops: [{ creature: 'Imp' }] } }],
};
const fixed = {
  ...first,
  spellbook: [spell('Ash'), spell('Blaze', 'Fixed.'), spell('Spark', 'Fixed.')],
  bestiary: [imp(8)],
};
const emptied = anyGame;

const begun = () => new TestGame(first, { path: temporaryFile() });
const upgraded = (game, system) => Object.assign(game, { options: { systems: [system] } }).reopen();
const entry = (game, kind, name) => game.campaign.library.named(kind, name);
const names = (game, kind, query = {}) => game.campaign.library.search({ kind, ...query }).map(({ name }) => name);
const edit = (game, kind, name, changes) => game.run('saveEntry', { ...entry(game, kind, name), ...changes });
const remove = (game, kind, name) => game.run('deleteEntry', { id: entry(game, kind, name).id });
const stored = ({ campaign }) =>
  campaign.database.all('SELECT folded_name FROM library ORDER BY 1').map((row) => row.folded_name);

describe('a game’s entries', () => {
  test('stay out of the file, and follow the game', () => {
    const game = begun();
    expect([names(game, 'spell'), stored(game)]).toEqual([['Blaze', 'Spark'], []]);
    const id = game.spell('Spark');
    upgraded(game, fixed);
    expect([names(game, 'spell'), names(game, 'creature')]).toEqual([['Ash', 'Blaze', 'Spark'], ['Imp']]);
    expect(game.campaign.library.get(id).description).toBe('Fixed.');
  });

  test('have ids that are FNV-1a sums, whatever the case of the name', () => {
    const sum = [...Buffer.from('spell spark')].reduce(
      (h, b) => ((h ^ BigInt(b)) * 16777619n) % 2n ** 32n,
      2166136261n,
    );
    expect(contentId('spell', 'SPARK')).toBe(`${100_000_000n + (sum % 900_000_000n)}`);
    expect(contentId('spell', 'Spark', (id) => id === contentId('spell', 'Spark'))).toBe(
      `${100_000_001n + (sum % 900_000_000n)}`,
    );
  });

  test('are searched, counted and paged among the GM’s own', () => {
    const game = begun().run('saveEntry', { kind: 'creature', name: 'Newt', tags: ['Marsh'] });
    const { library } = game.campaign;
    expect(names(game, 'creature')).toEqual(['Imp', 'Newt', 'Toad']);
    expect(names(game, 'creature', { offset: 1, limit: 1 })).toEqual(['Newt']);
    expect(names(game, 'creature', { text: 'mars' })).toEqual(['Newt', 'Toad']);
    expect(names(game, 'creature', { tags: ['Fiend'] })).toEqual(['Imp']);
    expect(names(game, undefined, { onlyOwn: true })).toEqual(['Newt']);
    expect(library.count({ kind: 'creature', text: '', tags: [] }, 'Toad')).toBe(2);
    expect(library.tags('creature')).toEqual([
      { tag: 'Marsh', count: 2 },
      { tag: 'Fiend', count: 1 },
    ]);
  });

  test('give way to the GM’s own of the same name, also in a creature’s spells', () => {
    const game = new TestGame(anyGame, { path: temporaryFile() }).run('saveEntry', { kind: 'spell', name: 'spark' });
    const id = game.spell('spark');
    upgraded(game, first);
    expect([names(game, 'spell'), entry(game, 'creature', 'Imp').data.spells]).toEqual([['Blaze', 'spark'], [id]]);
    game.run('saveEntry', game.campaign.library.original(id));
    expect(upgraded(game, fixed).campaign.library.get(id).description).toBe('Fixed.');
    expect(names(remove(game, 'spell', 'Spark'), 'spell')).toEqual(['Ash', 'Blaze']);
  });
});

describe('one that is edited', () => {
  test('is the GM’s, until the edit is undone', () => {
    const game = upgraded(edit(begun(), 'spell', 'Spark', { description: 'Ours.' }), fixed);
    const text = () => entry(game, 'spell', 'Spark').description;
    expect([text(), names(game, 'spell', { onlyOwn: true })]).toEqual(['Ours.', ['Spark']]);
    expect([text(game.undo()), stored(game), text(game.redo())]).toEqual(['Fixed.', [], 'Ours.']);
  });

  test('keeps its place in a creature and an encounter under a new name, and can be put back', () => {
    const game = edit(edit(begun(), 'spell', 'Spark', { name: 'Zap' }), 'creature', 'Imp', { name: 'Pest' });
    expect([names(game, 'spell'), names(game, 'creature')]).toEqual([
      ['Blaze', 'Zap'],
      ['Pest', 'Toad'],
    ]);
    expect(entry(game, 'creature', 'Pest').data.spells).toEqual([game.spell('Zap')]);
    expect(entry(game, 'encounter', 'Mischief').data.troops).toEqual([{ creature: 'Pest' }]);
    game.run('saveEntry', game.campaign.library.original(entry(game, 'creature', 'Pest').id));
    expect(names(game, undefined, { onlyOwn: true })).toEqual(['Zap']);
    expect(entry(upgraded(game, fixed), 'creature', 'Imp').data.maxHealth).toBe(8);
  });
});

test('one that is deleted stays away, until it is brought back', () => {
  const game = upgraded(remove(begun(), 'spell', 'Spark'), fixed);
  expect([names(game, 'spell'), entry(game, 'creature', 'Imp').data.spells]).toEqual([['Ash', 'Blaze'], []]);
  expect(names(game.undo(), 'spell')).toEqual(['Ash', 'Blaze', 'Spark']);
  game.redo().run('restoreEntries', { kind: 'spell' });
  expect([names(game, 'spell'), names(game, 'spell', { onlyOwn: true })]).toEqual([['Ash', 'Blaze', 'Spark'], []]);
  expect(game.refusal('restoreEntries', { kind: 'spell' })).toMatch('None of the game’s spells');
});

describe('one that is used', () => {
  test('follows the game, and stays as it last was if the game drops it', () => {
    const game = begun().add('Imp');
    const known = () => game.campaign.library.get(game.character('Imp').spells[0]).description;
    expect([stored(game), known()]).toEqual([['spark'], 'As first printed.']);
    expect(known(upgraded(game, fixed))).toBe('Fixed.');
    upgraded(game.damage('Imp', 1), emptied);
    expect([known(), names(game, 'spell', { tags: ['Fire'] })]).toEqual(['Fixed.', ['Spark']]);
    expect(stored(game.undo().undo())).toEqual([]);
    expect(known(game.redo())).toBe('As first printed.');
  });

  test('by the GM’s own encounter stays too, with its spells', () => {
    const game = begun().run('saveEntry', { kind: 'encounter', name: 'Den', data: { troops: [{ creature: 'imp' }] } });
    upgraded(game, emptied).run('startPrepared', { id: entry(game, 'encounter', 'Den').id });
    expect([game.finish().pool('Imp'), game.character('Imp').spells]).toEqual([5, [game.spell('Spark')]]);
  });
});

test('whatever is done under whichever version, names stay unique, spells stay known, and all can be undone', () => {
  for (let seed = 1; seed <= 8; seed++) {
    const [game, random] = [begun(), seeded(seed)];
    const pick = (list) => list[Math.floor(random() * list.length)];
    for (let step = 0; step < 40; step++) {
      const kind = pick(['spell', 'creature']);
      const [one, name] = [pick(game.campaign.library.all(kind)), pick(['Spark', 'Ash', 'Imp', 'Toad', 'Zap'])];
      pick([
        () => game.refusal('saveEntry', { kind, name }),
        () => game.refusal('saveEntry', { ...one, name }),
        () => game.refusal('saveEntry', one && game.campaign.library.original(one.id)),
        () => game.refusal('deleteEntry', one),
        () => game.refusal('restoreEntries', { kind }),
        () => game.add(`Mage ${step}`, { spells: game.campaign.library.all('spell').map(({ id }) => id) }),
        () => game.campaign.undoable.undo && game.undo(),
        () => upgraded(game, pick([first, fixed, emptied])),
      ])();
      expect(names(game, kind)).toEqual([...new Set(names(game, kind))]);
      const known = Object.values(game.state.characters).flatMap(({ spells }) => spells);
      expect(known.filter((id) => !game.campaign.library.get(id))).toEqual([]);
    }
    while (game.campaign.undoable.undo) game.undo();
    expect(stored(game)).toEqual([]);
    game.campaign.close();
  }
});

describe('a game’s conditions', () => {
  const conditions = {
    Winded: { note: 'Short of breath.', stacks: true, modifiers: [{ on: 'defence', add: -2 }] },
    Prone: { note: 'Flat out.' },
    slowed: { modifiers: [{ on: 'initiative', add: -1 }] },
  };
  const system = { ...anyGame, tags: { slowed: 'Slowed' }, rules: { conditions } };

  test('are in the library, in place of common ones, and an edit holds for what the GM gives', () => {
    const game = new TestGame(system).add('Ana');
    expect(entry(game, 'condition', 'Prone').data.note).toBe('Flat out.');
    expect(entry(game, 'condition', 'slowed')).toBeUndefined();
    edit(game, 'condition', 'Winded', { data: { note: 'Wheezing.' } }).afflict('Ana', 'winded');
    expect(game.effect('Winded')).toMatchObject({ note: 'Wheezing.', modifiers: [] });
  });

  test('count for more than a name that was only remembered', () => {
    const game = new TestGame(anyGame, { path: temporaryFile() }).add('Ana').afflict(null, 'Winded');
    upgraded(game, system).afflict('Ana', 'Winded');
    expect(Object.values(game.state.world.effects).at(-1)).toMatchObject({ note: 'Short of breath.', stacks: true });
  });
});

// Made by the release: Ana learns Avarice and Dragon Twine, which is then edited; Wink is deleted; Prone becomes Flat.
describe('the copies in a campaign of format 1', () => {
  const later = {
    ...spellDice,
    spellbook: ['Avarice', 'Dragon Twine', 'Wink', 'Zephyr'].map((name) => spell(name, 'Fixed.')),
    bestiary: [{ name: 'Miser', data: { spells: ['Avarice', 'Wink'] } }],
  };
  const opened = () => gameIn(copyOf(join(FIXTURE, '../format-1-library.spellwarden')), { systems: [later] });
  const texts = (game) => game.campaign.library.all('spell').map(({ name, description }) => `${name}: ${description}`);

  test('follow the game unless they were edited, renamed or deleted', () => {
    const game = opened();
    expect(texts(game)).toEqual(['Avarice: Fixed.', 'Dragon Twine: As we play it.', 'Zephyr: Fixed.']);
    expect(game.character('Ana').spells).toEqual([game.spell('Avarice'), game.spell('Dragon Twine')]);
    expect(entry(game, 'creature', 'Miser').data.spells).toEqual([game.spell('Avarice')]);
    expect(names(game, undefined, { onlyOwn: true })).toEqual(['Flat', 'Dragon Twine']);
    expect(entry(game, 'condition', 'Prone')).toBeUndefined();
  });

  test('keep their history, also past a new step', () => {
    const game = opened().damage('Ana', 1);
    const before = texts(game);
    while (game.campaign.undoable.undo) game.undo();
    expect(texts(game)).toEqual(later.spellbook.map(({ name }) => `${name}: Fixed.`));
    expect(names(game, undefined, { onlyOwn: true })).toEqual([]);
    while (game.campaign.undoable.redo) game.redo();
    expect([texts(game), game.pool('Ana')]).toEqual([before, 9]);
  });
});

test('another game brings its entries in the same step, which undo takes back', () => {
  const other = { ...fixed, id: 'other', name: 'Other' };
  const game = new TestGame(first, { path: temporaryFile() }).add('Imp');
  game.options = { systems: [first, other] };
  const { libraryChanged } = game.reopen().campaign.run({ type: 'adoptGame', game: { shipped: 'Other' } });
  expect([libraryChanged, names(game, 'creature')]).toEqual([true, ['Imp']]);
  expect(game.campaign.library.get(game.character('Imp').spells[0]).description).toBe('Fixed.');
  expect([game.campaign.undo().libraryChanged, names(game, 'creature')]).toEqual([true, ['Imp', 'Toad']]);
});
