import { describe, expect, test } from 'vitest';
import { templateFile } from '@main/library/library-files';
import { portable } from '@shared/features/imports/pack';
import { systemOf, SYSTEMS } from '@shared/games/registry';
import { entryKind } from '@shared/kernel/library';
import { dataSchema } from '@shared/library/kinds';
import { withSpells } from '@shared/library/spell-names';
import { everyone } from '@shared/model/people';
import { TestGame } from '../../support/game';
import { bringIn, entry, namesOf, open, packText, spreadsheetText } from './support';

const EVERYTHING = { text: '', tags: [] };
const AWKWARD = ['<img src=x>', '=SUM(A1)', "'=already", 'a|b', '[x](y)', '# Boss', '-', '@home; "now", 河童', 'Total'];

/** A library with the system's spells, its sample's people as creatures, and awkward text wherever text can be. */
function stocked(system) {
  const game = new TestGame(system, { sample: !!system.sample });
  const save = (kind, name, more) => game.run('saveEntry', { kind, name, ...more });
  for (const character of everyone(game.state)) {
    const data = dataSchema(system, 'creature').parse(character);
    if (!entry(game, 'creature', character.name)) save('creature', character.name, { data });
  }
  for (const text of AWKWARD) {
    const data = {
      maxHealth: 7,
      healthDice: '2d6',
      initiativeBonus: -2,
      statBlock: `${text}\n\nMore`,
      attacks: [{ name: text, toHit: '-1+d20' }],
    };
    save('creature', text, { description: text, tags: [text, 'b, c'], data });
  }
  save('condition', 'Warded', { data: { modifiers: [{ on: 'defence', add: -2 }], tick: {} } });
  save('encounter', 'Gate', {
    description: 'Notes',
    data: {
      troops: [
        { creature: 'a|b', count: '1d4' },
        { creature: '# Boss', arrives: 'later' },
      ],
    },
  });
  return game;
}

/** A new campaign by the same rules, which include any stats that the GM added. */
function playedLike({ state }) {
  const game = new TestGame(systemOf(state.settings.system));
  for (const name of state.settings.stats ?? []) game.run('addStat', { name });
  return game;
}

/** With no spells or conditions, and with other ids than the first campaign had. */
function emptied(original) {
  const game = playedLike(original);
  for (const { id } of game.campaign.library.matching(EVERYTHING)) game.run('deleteEntry', { id });
  return game;
}

function contentsOf({ campaign: { system, library } }) {
  return library.matching(EVERYTHING).map((one) => {
    const filledIn = dataSchema(system, one.kind).parse({ ...one.data, name: one.name });
    return portable(system, library, { ...one, data: filledIn });
  });
}

describe.each(SYSTEMS.map((system) => [system.name, system]))('%s', (_, system) => {
  const original = stocked(system);

  test('a library exported as a pack and imported again is the same', async () => {
    const game = emptied(original);
    const { leftOut } = await bringIn(game, 'library.json', await packText(original.campaign, EVERYTHING));
    expect(leftOut).toEqual([]);
    expect(contentsOf(game)).toEqual(contentsOf(original));
  });

  test('a library exported as spreadsheets and imported again is the same', async () => {
    const game = emptied(original);
    for (const kind of entryKind.options.filter((kind) => namesOf(original, kind).length > 0)) {
      const text = await spreadsheetText(original.campaign, kind, EVERYTHING);
      expect((await bringIn(game, 'renamed.csv', text)).leftOut).toEqual([]);
      const back = await open(original, 'renamed.csv', text);
      expect(back.rows.filter(({ change }) => change !== 'same')).toEqual([]);
    }
    expect(contentsOf(game)).toEqual(contentsOf(original));
  });

  test('the party exported and imported again is the same', async () => {
    const partyOf = ({ state, campaign }) =>
      everyone(state)
        .filter(({ side }) => side !== 'foe')
        .map((one) => ({ ...one, sheet: system.sheetToExport?.(campaign, one) ?? one.sheet }))
        .map((one) =>
          withSpells(system, dataSchema(system, 'creature').parse(one), (id) => campaign.library.get(id).name),
        );
    original.add('Newcomer', { side: 'ally', health: 9 }).finish();
    const game = playedLike(original);
    await bringIn(game, 'library.json', await packText(original.campaign, EVERYTHING));
    await bringIn(game, 'characters.csv', await spreadsheetText(original.campaign, 'character', EVERYTHING));
    expect(partyOf(game)).toEqual(partyOf(original));
  });

  test.each(['character', 'creature', 'spell'])('every column of the template for a %s is understood', async (kind) => {
    const { grids } = await open(original, `${kind}s.csv`, templateFile(original.campaign, kind).join(''));
    const labelOf = (use) => grids[0].uses.find(({ value }) => value === use).label;
    expect(grids[0].kind).toBe(kind);
    expect(grids[0].columns.map(({ use }) => labelOf(use))).toEqual(grids[0].columns.map(({ heading }) => heading));
  });
});

test('no exported cell would run as a formula', async () => {
  const text = await spreadsheetText(stocked(systemOf('any-game')).campaign, 'creature', EVERYTHING);
  expect(text).toContain("\n'=SUM(A1),");
  expect(text).not.toMatch(/(^|,)"?[=+@]/m);
});

describe('a pack of one encounter', async () => {
  const source = new TestGame(systemOf('spell-dice'));
  source.run('saveEntry', { kind: 'creature', name: 'Hag', data: { maxHealth: 50, spells: [source.spell('Wink')] } });
  source.run('saveEntry', { kind: 'creature', name: 'Imp' });
  source.run('saveEntry', { kind: 'encounter', name: 'Hut', data: { troops: [{ creature: 'Hag' }] } });
  const pack = await packText(source.campaign, { ...EVERYTHING, kind: 'encounter', text: 'Hut' });

  test('brings its creatures, and their spells by name', () => {
    const { entries } = JSON.parse(pack);
    expect(entries.map(({ name }) => name)).toEqual(['Hut', 'Hag', 'Wink']);
    expect(entries[1].data.spells).toEqual(['Wink']);
  });

  test('leaves its magic behind in a campaign of another game', async () => {
    const game = new TestGame();
    const { leftOut } = await bringIn(game, 'hut.json', pack);
    expect(entry(game, 'creature', 'Hag').data).toEqual({ maxHealth: 50 });
    expect(leftOut).toEqual([{ place: 'Entry 3', name: 'Wink', reason: expect.stringContaining('another game') }]);
  });
});
