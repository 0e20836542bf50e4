import { expect, test } from 'vitest';
import { anyGame } from '@shared/games/any-game';
import { spellDice } from '@shared/games/spell-dice/system';
import { TestGame } from '../../support/game';
import { bringIn, entry, open, packText } from './support';

const EVERYTHING = { text: '', tags: [] };
const rules = {
  maxHealth: 30,
  actions: { Spit: { targets: 1, uses: 1, do: [{ damage: 4, type: 'acid' }] } },
  triggers: [{ on: 'turn start', name: 'Mending', do: [{ heal: 2, who: 'actor' }] }],
  attacks: [{ name: 'Bite', damage: '1', do: [{ effect: 'Prone' }] }],
};

function packOfToad() {
  const game = new TestGame().run('saveEntry', { kind: 'creature', name: 'Toad', source: 'Fens', data: rules });
  return packText(game.campaign, { ...EVERYTHING, onlyOwn: true });
}

function expectItPlays(game, name) {
  game.add('Rat', { health: 10 });
  const spit = { action: 'Spit', by: game.id(name), targets: game.ids('Rat') };
  expect(game.run('use', spit).finish().pool('Rat')).toBe(6);
  expect(game.refusal('use', spit)).toMatch('no uses of Spit left');
}

test('a creature’s steps go through a pack, outlast a spreadsheet, and play', async () => {
  const [game, text] = [new TestGame(), await packOfToad()];
  expect(JSON.parse(text)).toMatchObject({ version: 2, entries: [{ name: 'Toad', source: 'Fens', data: rules }] });
  await bringIn(game, 'toad.json', text);
  await bringIn(game, 'creatures.csv', 'Name,HP\nToad,12');
  expect(entry(game, 'creature', 'Toad')).toMatchObject({ source: 'Fens', data: { ...rules, maxHealth: 12 } });
  expectItPlays(game.add('Toad'), 'Toad');
});

test('a character’s go through a pack of the party, with their spells and wounds', async () => {
  const from = new TestGame().run('saveEntry', { kind: 'spell', name: 'Croak' });
  from.add('Ana', { side: 'party', ...rules, spells: [from.spell('Croak')] }).damage('Ana', 5);
  const game = new TestGame();
  await bringIn(game, 'party.json', await packText(from.add('Foe').campaign, { ...EVERYTHING, kind: 'character' }));
  expect(Object.values(game.state.characters)).toMatchObject([{ ...rules, spells: [game.spell('Croak')] }]);
  expect(game.pool('Ana')).toBe(25);
  expectItPlays(game, 'Ana');
});

test('steps for another game stay behind, and the preview says so', async () => {
  const game = new TestGame(spellDice);
  const { rows } = await bringIn(game, 'toad.json', await packOfToad());
  expect(rows[0].remarks).toEqual(['What it does in steps is written for another game (any-game), and stays behind.']);
  expect(entry(game, 'creature', 'Toad').data).toEqual({ maxHealth: 30, attacks: [{ name: 'Bite', damage: '1' }] });
});

test('a step that is none costs only its entry', async () => {
  const entries = [
    { kind: 'creature', name: 'Odd', data: { actions: { Spit: { do: [{ explode: 4 }] } } } },
    { kind: 'creature', name: 'Toad', data: rules },
  ];
  const pack = { format: 'spellwarden-pack', version: 2, system: anyGame.id, entries };
  const { rows, leftOut } = await open(new TestGame(), 'odd.json', pack);
  expect([rows, leftOut].map((list) => list.map(({ name }) => name))).toEqual([['Toad'], ['Odd']]);
});

test('a pack of the game’s own entries changes nothing where the game is the same', async () => {
  const text = await packText(new TestGame(spellDice).campaign, EVERYTHING);
  const { rows } = await open(new TestGame(spellDice), 'all.json', text);
  expect(new Set(rows.map(({ change }) => change))).toEqual(new Set(['same']));
});
