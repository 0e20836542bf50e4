import { describe, expect, test } from 'vitest';
import { TestGame, threeInAFight } from '../../support/game';
import { improvedInitiative, obsidianData, obsidianNote } from './samples';
import { bringIn, entry, namesOf, open } from './support';

const troopsOf = (game, name) => entry(game, 'encounter', name).data.troops;

describe('Improved Initiative', () => {
  const imported = async (game = new TestGame()) => {
    const { leftOut } = await bringIn(game, 'improved-initiative.json', improvedInitiative);
    expect(leftOut).toEqual([]);
    return game;
  };

  test('creatures come from both generations of keys, and the newer counts', async () => {
    const game = await imported();
    expect(namesOf(game, 'creature')).toEqual(['Bog Ghoul', 'Eel', 'Hag']);
    const { tags, data } = entry(game, 'creature', 'Bog Ghoul');
    expect(tags).toEqual(['Undead', 'Marsh']);
    expect(data).toMatchObject({
      maxHealth: 22,
      healthDice: '5d8',
      defence: 12,
      initiativeBonus: 2 + 1,
      attacks: [{ name: 'Claws', toHit: 'd20+4', damage: '2d4+2' }],
    });
    for (const part of ['| 13 (+1) | 15 (+2) |', '**Speed** 30 ft., swim 20 ft.', 'Dex +4', '**Wail.** Those who hear'])
      expect(data.statBlock).toContain(part);
    expect(entry(game, 'spell', 'Marsh Light').description).toContain('**School** Illusion');
  });

  test('a character brings their wounds and the counters in their notes', async () => {
    const game = new TestGame();
    (await open(game, 'export.json', improvedInitiative)).accept({ withFight: false });
    expect([game.order, game.pool('Mira'), game.character('Mira').initiativeBonus]).toEqual([
      ['Mira', 'Old Tam'],
      20,
      -1,
    ]);
    const counters = Object.values(game.state.counters).map(({ id, name, max }) => [name, game.pool('Mira', id), max]);
    expect(counters).toEqual([
      ['Slots', 2, 3],
      ['Rage', 0, 1],
    ]);
  });

  test('a saved encounter has counts, and no players', async () => {
    expect(troopsOf(await imported(), 'The ford')).toMatchObject([
      { creature: 'Bog Ghoul', count: '2', arrives: 'openly' },
      { creature: 'Hag', count: '1', called: 'Granny', arrives: 'hidden' },
    ]);
  });

  test('the fight goes on from the turn where it stood, and tags end when they would have', async () => {
    const game = await imported();
    expect([game.round, game.active]).toEqual([3, 'Bog Ghoul 1']);
    expect(game.order).toEqual(['Mira', 'Bog Ghoul 1', 'Bog Ghoul 2', 'Lurker']);
    expect([game.pool('Mira'), game.pool('Bog Ghoul 1')]).toEqual([13, 10]);
    expect(game.state.world.bodies[game.id('Mira')].temporaryHealth).toBe(5);
    const running = () => Object.values(game.state.world.effects).map(({ name }) => name);
    expect(running()).toEqual(['Blessed', 'Cursed', 'Slowed', 'Marked']);
    game.next();
    expect([game.active, running()]).toEqual(['Bog Ghoul 2', ['Blessed', 'Cursed']]);
    game.next(5);
    expect([game.round, game.active, running()]).toEqual([4, 'Lurker', ['Blessed', 'Cursed']]);
    expect([game.next().active, running()]).toEqual(['Mira', ['Cursed']]);
  });

  test('what was hidden there is hidden here', async () => {
    const game = await imported();
    const seen = JSON.stringify(game.campaign.playerView());
    expect(seen).toContain('Blessed');
    expect(seen).not.toMatch(/Lurker|Cursed|Hag|Granny/);
  });

  test('a second import doubles nothing, and one undo takes back an import', async () => {
    const game = new TestGame();
    const before = game.state;
    await imported(game);
    const census = () => [
      game.order,
      game.campaign.library.size(),
      ...[game.state.characters, game.state.counters, game.state.world.effects, game.state.world.paused].map(
        (all) => Object.keys(all).length,
      ),
    ];
    const once = census();
    await imported(game);
    expect(census()).toEqual(once);
    game.campaign.undo();
    game.campaign.undo();
    expect([game.state, namesOf(game, 'creature')]).toEqual([before, []]);
  });

  test('a fight that is running is paused, and keeps its own creatures', async () => {
    const game = threeInAFight().add('Lurker', { health: 3, initiative: 1 });
    await imported(await imported(game));
    expect(game.order).toEqual(['Mira', 'Bog Ghoul 1', 'Bog Ghoul 2', 'Lurker 2']);
    game.run('resumeEncounter', { id: Object.keys(game.state.world.paused)[0] });
    expect([game.order, game.pool('Lurker')]).toEqual([['A', 'B', 'C', 'Lurker'], 3]);
  });

  test('an old file has other names, numbers for ids and plain tags', async () => {
    const game = new TestGame();
    const wolf = { Name: 'Wolf', HP: { Value: 11 } };
    const { leftOut } = await bringIn(game, 'old.json', {
      'ImprovedInitiative.Creatures.cut': '{"Name":"Ow',
      'ImprovedInitiative.AutoSavedEncounters.default': JSON.stringify({
        ActiveCombatantId: 2,
        Creatures: [
          { Id: 1, Statblock: wolf, MaxHP: 14, CurrentHP: 6, Initiative: 9, Tags: ['Prone'] },
          { Id: 2, Statblock: wolf, CurrentHP: 11, Initiative: 3 },
        ],
      }),
    });
    expect([game.round, game.active, game.effects('Wolf 1')]).toEqual([1, 'Wolf 2', ['Prone']]);
    expect([game.pool('Wolf 1'), game.character('Wolf 1').maxHealth]).toEqual([6, 14]);
    expect(leftOut).toEqual([{ place: 'Creature 1', name: 'cut', reason: 'Its text is damaged or cut off.' }]);
  });
});

describe('an Obsidian note', () => {
  test.each([
    ['as written', obsidianNote],
    ['copied from a web page', obsidianNote.replaceAll(': ', ':\u00a0')],
    ['from Windows', `\ufeff${obsidianNote.replaceAll('\n', '\r\n')}`],
    [
      'indented with tabs',
      obsidianNote
        .replace(/^ {2}(?=- [^c])/gm, '\t')
        .replace(/^ {2}- c/m, '\t- c')
        .replace(/^ {4}(?=\w)/gm, '\t  '),
    ],
  ])('gives every way of naming a creature, %s', async (_, note) => {
    const game = new TestGame();
    const { leftOut } = await bringIn(game, 'The mill.md', note);
    expect([leftOut, namesOf(game, 'encounter')]).toEqual([[], ['At the gate', 'Cellar', 'The mill 2']]);
    expect(troopsOf(game, 'At the gate')).toMatchObject([
      { creature: 'Goblin', count: '3', health: '7', defence: 15, initiativeBonus: 2, arrives: 'openly' },
      { creature: 'Wolf', count: '2', health: '' },
      { creature: 'Rat', count: '1d4', health: '', arrives: 'hidden' },
      { creature: 'Hobgoblin', called: 'Jeff', health: '12', defence: 13, initiativeBonus: null, side: 'ally' },
      { creature: 'Ogre', called: 'Big Nan', health: '59', defence: 11, initiativeBonus: -1, arrives: 'hidden' },
    ]);
    expect(troopsOf(game, 'The mill 2')).toMatchObject([
      { creature: 'Miller', side: 'ally' },
      { creature: 'Goblin', health: '9' },
    ]);
    expect(troopsOf(game, 'Cellar')).toMatchObject([{ creature: 'Rat', count: '2', side: 'ally' }]);
  });

  test('names alone are matched to the library, and the rest have no health', async () => {
    const game = new TestGame().run('saveEntry', { kind: 'creature', name: 'Wolf', data: { maxHealth: 11 } });
    const { rows } = await bringIn(game, 'Den.md', '```encounter\ncreatures:\n - wolf\n - Ghost\n```');
    expect(rows[0].remarks).toEqual(['Not in the library, so with no health: Ghost.']);
    game.run('startPrepared', { id: entry(game, 'encounter', 'Den').id });
    expect([game.character('Wolf').maxHealth, game.character('Ghost').maxHealth]).toEqual([11, null]);
  });

  test('a bad block or creature is named by its line, and the rest come in', async () => {
    const block = (yaml) => `\`\`\`encounter\n${yaml}\n\`\`\`\n`;
    const note = `${block('name: A\ncreatures: [Imp')}${block('name: B\ncreatures:\n - Orc, tough\n - Imp')}\`\`\`encounter\nname: C`;
    const { rows, leftOut } = await open(new TestGame(), 'Notes.md', note);
    expect(rows.map(({ name, details }) => [name, details])).toEqual([['B', 'Imp']]);
    expect(leftOut.map(({ place, reason }) => `${place}: ${reason}`)).toEqual([
      expect.stringMatching(/^Line 2: Line 3 is not valid YAML/),
      'Line 6, creature 1: Orc’s health: “tough” is not a number.',
      expect.stringMatching(/^Line 12: .* cut off/),
    ]);
  });
});

test('Initiative Tracker’s data brings the players, statuses, encounters and the fight', async () => {
  const game = new TestGame();
  const { leftOut } = await bringIn(game, 'data.json', obsidianData);
  expect(leftOut).toEqual([]);
  expect(game.character('Ana')).toMatchObject({ side: 'party', maxHealth: 30, defence: 16, initiativeBonus: 3 });
  expect(troopsOf(game, 'Ambush')).toMatchObject([
    { creature: 'Goblin', count: '2', health: '7', defence: 15, initiativeBonus: 2 },
    { creature: 'Guide', count: '1', side: 'ally' },
  ]);
  expect([game.round, game.order, game.active]).toEqual([2, ['Ana', 'Goblin 1', 'Goblin 2', 'The Veil'], 'Goblin 1']);
  expect([game.pool('Ana'), game.pool('Goblin 1'), game.effect('Soaked').note]).toEqual([21, 3, 'Wet through.']);
  expect(JSON.stringify(game.campaign.playerView())).not.toMatch(/Veil|Spy|traitor/);
  expect(game.next().active).toBe('The Veil');
});

test.each([
  ['Improved Initiative', { 'Creatures.a': { Name: 'Eel', HP: { Value: 'lots' }, AC: { Value: '12' } } }],
  ['Obsidian', { players: [{ name: 'Eel', hp: 'lots', modifier: '+2' }], parties: [] }],
])('a number from %s that cannot be read is remarked on in the preview', async (_tool, file) => {
  const { rows } = await bringIn(new TestGame(), 'export.json', JSON.stringify(file));
  expect(rows.map(({ remarks }) => remarks)).toEqual([['Health is left empty: “lots” is not a whole number.']]);
});
