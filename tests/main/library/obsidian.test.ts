import { describe, expect, test } from 'vitest';
import { TestGame } from '../../support/game';
import { obsidianData, obsidianNote } from './samples';
import { bringIn, entry, namesOf, omissionsOf, open, refusalOf, troopsOf } from './support';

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
    expect(rows.map(({ name, details }) => [name, details])).toEqual([['B', 'Orc, Imp']]);
    expect(leftOut.map(({ place, reason }) => `${place}: ${reason}`)).toEqual([
      expect.stringMatching(/^Line 2: Line 3 is not valid YAML/),
      'Line 6, creature 1: It comes without its health: “tough” is not a number.',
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

const fenced = (yaml, tag = 'encounter') => `\`\`\`${tag}\n${yaml}\n\`\`\`\n`;

async function importing(name, content, game = new TestGame()) {
  const preview = await bringIn(game, name, content);
  return { game, ...preview };
}

describe('an encounter in an Obsidian note', () => {
  const goblins = (count, more = {}) => ({ creature: 'Goblin', count, ...more });

  test.each([
    ['- 3 Goblin', [goblins('3')]],
    ['- 3Goblin', [goblins('3')]],
    ['- 3:Goblin', [goblins('3')]],
    ['- 3x Goblin', [goblins('3')]],
    ['- "3: Goblin, 7, hidden"', [goblins('3', { health: '7', arrives: 'hidden' })]],
    ['- 1d4+1 Goblin', [goblins('1d4+1')]],
    ['- 1d4 + 1: Goblin', [goblins('1d4+1')]],
    ['- 3rd Legionary', [{ creature: '3rd Legionary', count: '1' }]],
    ['- 2: 7 Samurai', [{ creature: '7 Samurai', count: '2' }]],
    ['- Goblin, , 15', [goblins('1', { health: '', defence: 15 })]],
    ['- 2: [Goblin, Bob]', [goblins('2', { called: 'Bob', health: '' })]],
    [
      '- [Goblin, Bob, 15, 2, friend]',
      [goblins('1', { called: 'Bob', defence: 15, initiativeBonus: 2, side: 'ally' })],
    ],
    ['- [Goblin, 7, 15]', [goblins('1', { called: '', health: '7', defence: 15 })]],
    ['- [[Goblin, Bob]]', [goblins('1', { called: 'Bob' })]],
    ['- 2:\n  - [Goblin, Bob]\n  - 12\n  - hidden', [goblins('2', { called: 'Bob', health: '12', arrives: 'hidden' })]],
    ['- 2: Goblin\n  HP: 5\n  hidden: yes', [goblins('2', { health: '5', arrives: 'hidden' })]],
    ['- { creature: Goblin, mod: [2, 1], ally: true }', [goblins('1', { initiativeBonus: 3, side: 'ally' })]],
    ['  3: Goblin\n  5: Rat', [goblins('3'), { creature: 'Rat', count: '5' }]],
    ['  [3: Goblin, 7, hidden, Rat]', [goblins('3', { health: '7', arrives: 'hidden' }), { creature: 'Rat' }]],
  ])('reads %j', async (list, troops) => {
    const { game, leftOut } = await importing('Den.md', fenced(`creatures:\n${list}`));
    expect(troopsOf(game, 'Den')).toMatchObject(troops);
    expect(leftOut).toEqual([]);
  });

  test('with rollHP rolls the health that it does not give', async () => {
    const game = new TestGame().run('saveEntry', {
      kind: 'creature',
      name: 'Wolf',
      data: { maxHealth: 99, healthDice: '2d1' },
    });
    await importing('Den.md', fenced('rollHP: true\nplayers: false\nxp: 450\ncreatures:\n - Wolf\n - Wolf, 30'), game);
    const { id, description } = entry(game, 'encounter', 'Den');
    expect(description).toBe('**Players** none\n\n**XP** 450');
    game.run('startPrepared', { id });
    expect([game.pool('Wolf'), game.pool('Wolf 2')]).toEqual([2, 30]);
  });

  test('is found inline, in a list and in an admonition, but not in an example', async () => {
    const note = [
      '| 1–3 | `encounter: 2d4: [[Stirge\\|bloodsuckers]], Ogre` |',
      '- ```encounter\n  name: Listed\n  creatures: [Rat]\n  ```',
      `\`\`\`\`ad-note\n${fenced('name: Boxed\ncreatures: [Rat]')}\`\`\`\``,
      fenced('`encounter: 9: Example`', 'md'),
      'Then `encounter: 3: Goblin` attack.',
    ].join('\n');
    const { game, leftOut } = await importing('Road.md', note);
    expect([leftOut, namesOf(game, 'encounter').toSorted()]).toEqual([
      [],
      ['Boxed', 'Listed', 'Road: 2d4 × Stirge, Ogre', 'Road: 3 × Goblin'],
    ]);
    expect(troopsOf(game, 'Road: 3 × Goblin')).toMatchObject([goblins('3')]);
    expect(entry(game, 'encounter', 'Road: 2d4 × Stirge, Ogre').description).toMatch(/^1–3 · /);
    expect(await refusalOf(game, 'Road.md', fenced('`encounter: 9: Example`', 'md'))).toMatch(/no inline encounter/);
  });

  test('lists whatever it does not understand, and keeps the creature', async () => {
    const yaml = 'surprise: foes\nhide: players\ncreatures:\n - { creature: Orc, speed: 40 }\n - Imp, 1, 2, 3, 4, 5';
    const preview = await importing('Den.md', fenced(yaml) + fenced('name: Orc\nhp: 15', 'statblock'));
    expect(troopsOf(preview.game, 'Den')).toMatchObject([{ creature: 'Orc' }, { creature: 'Imp', health: '1' }]);
    expect(omissionsOf(preview)).toEqual([
      'Line 2 | Den | “surprise: foes” was not understood.',
      'Line 2, creature 1 | Orc | “speed: 40” was not understood.',
      'Line 2, creature 2 | Imp | “after XP: 5” was not understood.',
      'Line 9 | Orc | A stat block of the Fantasy Statblocks plugin is not read.',
    ]);
  });
});

describe('Initiative Tracker’s data', () => {
  const one = (name, initiative, more = {}) => ({ name, initiative, hp: 10, currentHP: 10, enabled: true, ...more });
  const fight = (creatures, settings = {}, state = {}) =>
    importing('data.json', { ...settings, state: { creatures, state: true, round: 2, ...state } });

  test('with the lowest first keeps its order and its turn', async () => {
    const preview = await fight([one('C', 9), one('A', 0), one('B', 4, { active: true })], { descending: false });
    const { game } = preview;
    expect([game.order, game.active, game.next().active, game.next().active, game.round]).toEqual([
      ['A', 'B', 'C'],
      'B',
      'C',
      'A',
      3,
    ]);
    expect(game.ids('A', 'B', 'C').map((id) => game.state.world.encounter.places[id].initiative)).toEqual([0, 4, 9]);
    expect(game.add('D', { initiative: 5 }).order).toEqual(['A', 'B', 'D', 'C']);
    expect(omissionsOf(preview)).toEqual([expect.stringMatching(/^Settings \| descending \| .* lowest first/)]);
  });

  test('the players see namesakes under the GM’s numbers, whoever is faster', async () => {
    const { game } = await fight([one('Rat', 3), one('Rat', 9, { active: true })]);
    expect(game.order).toEqual(['Rat 2', 'Rat 1']);
    expect(game.order.map((name) => game.character(name).shownAs.number)).toEqual([2, 1]);
  });

  test.each([
    [0, false],
    [1, true],
    [2, true],
  ])('with rollPlayerInitiatives %i, that players roll real dice is %s', async (rollPlayerInitiatives, realDice) => {
    const { game } = await importing('data.json', { players: [{ name: 'Ana' }], parties: [], rollPlayerInitiatives });
    expect(game.character('Ana').realDice).toBe(realDice);
  });

  test.each([
    [undefined, ['Ana', 'Orc', 'Imp']],
    ['npcFirst', ['Orc', 'Imp', 'Ana']],
  ])('breaks ties by the rule %s', async (resolveTies, order) => {
    const { game } = await fight([one('Orc', 5), one('Ana', 5, { player: true }), one('Imp', 5)], { resolveTies });
    expect(game.order).toEqual(order);
  });

  test('groups those alike, passes over the disabled, and clears a status with the round', async () => {
    const { game } = await fight(
      [
        one('Ana', 20, { player: true, active: true, status: ['Reacted'] }),
        one('Ogre', 15, { enabled: false }),
        one('Rat', 5),
        one('Rat', 5),
      ],
      {
        condense: true,
        statuses: [
          { name: 'Reacted', resetOnRound: true },
          { name: 'Sick', hasAmount: true },
        ],
      },
    );
    expect(entry(game, 'condition', 'Sick').data.stacks).toBe(true);
    expect(JSON.stringify(game.campaign.playerView())).not.toContain('Ogre');
    expect(game.next().state.world.encounter.active).toEqual([game.id('Rat 1'), game.id('Rat 2')]);
    expect([game.effects('Ana'), game.next().effects('Ana'), game.round]).toEqual([['Reacted'], [], 3]);
  });

  test('a creature comes as it stood, with what it usually is in its notes', async () => {
    const changed = { display: 'Grey', hp: 20, currentMaxHP: 14, currentHP: 6.5, ac: 12, currentAC: '17', cr: '1/2' };
    const preview = await fight([one('Wight', 15.5, changed), one('Lair', 20, { static: true, modifier: 3 })]);
    expect(preview.game.character('Grey')).toMatchObject({
      maxHealth: 14,
      defence: 17,
      notes: 'Usual maximum health: 20\nUsual defence: 12\nCreature: Wight\nChallenge: 1/2',
    });
    expect(preview.game.character('Lair')).toMatchObject({ initiative: '20', initiativeBonus: 0 });
    expect(omissionsOf(preview)).toEqual(['The fight, creature 1 | Wight | Its health of 6.5 comes in as 7 of 14.']);
  });

  test('a fight that is not running starts none, and keeps its rolls for the start', async () => {
    const preview = await fight([one('Imp', 3, { active: true }), one('Orc', 12)], {}, { state: false });
    const { game } = preview;
    expect([game.state.world.encounter, game.order]).toEqual([null, ['Orc', 'Imp']]);
    expect(omissionsOf(preview)).toEqual([expect.stringContaining('stopped in round 2')]);
    expect(Object.values(game.run('start').state.world.encounter.places).map(({ initiative }) => initiative)).toEqual([
      12, 3,
    ]);
  });

  test('between fights the players keep their wounds and statuses', async () => {
    const ana = one('Ana', 17, { player: true, currentHP: 4, status: ['Poisoned'] });
    const { game } = await fight([ana], { players: [{ name: 'Ana', hp: 10 }], rollPlayerInitiatives: 1 });
    expect([game.state.world.encounter, game.pool('Ana'), game.effects('Ana')]).toEqual([null, 4, ['Poisoned']]);
    expect(game.character('Ana').realDice).toBe(true);
  });

  test('a saved encounter rolls hit dice, holds back the disabled, and notes the rest', async () => {
    const rat = { name: 'Rat', hp: 7, hit_dice: '2d6 + 1', xp: 25 };
    const creatures = [rat, rat, one('Ogre', 0, { enabled: false, currentHP: 2, status: ['Prone'] })];
    const { game } = await importing('data.json', {
      encounters: { Den: { creatures, rollHP: true } },
      homebrew: [{ name: 'Mole', hp: 3, ac: 9 }],
      players: [],
    });
    expect(troopsOf(game, 'Den')).toMatchObject([
      { creature: 'Rat', count: '2', health: '2d6+1' },
      { creature: 'Ogre', health: '10', arrives: 'later' },
    ]);
    expect(entry(game, 'encounter', 'Den').description).toBe(
      '**Rat ×2** XP: 25 · Hit dice: 2d6 + 1\n\n**Ogre** health 2/10 · Prone',
    );
    expect(entry(game, 'creature', 'Mole').data).toMatchObject({ maxHealth: 3, defence: 9 });
  });

  test('lists changed rules, and fields that are unknown or unreadable', async () => {
    const preview = await importing('data.json', {
      players: [{ name: 'Eel', hp: 'lots', modifier: '+2', luck: 3, marker: 'default' }],
      parties: [{ name: 'Tuesday', players: ['Eel', 'Bo'] }],
      initiative: '2d6',
      clamp: true,
      beginnerTips: true,
      popcorn: true,
    });
    expect(omissionsOf(preview)).toEqual([
      'Party 1 | Bo | The file has this member’s name, and nothing else of them.',
      'Player 1 | Eel | “hp: lots” was not understood.',
      'Player 1 | Eel | “luck: 3” was not understood.',
      'Settings |  | “popcorn: true” was not understood.',
      expect.stringMatching(/^Settings \| initiative \| It is “2d6” there/),
    ]);
  });
});
