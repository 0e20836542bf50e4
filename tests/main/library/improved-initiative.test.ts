import { describe, expect, test } from 'vitest';
import { TestGame, threeInAFight } from '../../support/game';
import { improvedInitiative } from './samples';
import { bringIn, entry, namesOf, omissionsOf, open, troopsOf } from './support';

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

const wolf = { Name: 'Wolf', HP: { Value: 11, Notes: '(2d8+2)' }, AC: { Value: 13 } };
const mira = { Name: 'Mira', Player: 'player', HP: { Value: 24 } };
const tracker = (fight) => ({ 'ImprovedInitiative.AutoSavedEncounters.default': JSON.stringify(fight) });
const settings = (all) => ({ 'ImprovedInitiative.User.Settings': JSON.stringify(all) });
const seenIn = (game) => JSON.stringify(game.campaign.playerView());

async function importing(file, game = new TestGame()) {
  const preview = await bringIn(game, 'export.json', file);
  return { game, ...preview };
}

describe('a stat block of Improved Initiative', () => {
  const creature = async (fields) => {
    const { game, rows, leftOut } = await importing({ 'Creatures.a': { ...wolf, ...fields } });
    return { data: entry(game, 'creature', 'Wolf').data, remarks: rows[0].remarks, leftOut };
  };

  test.each([
    ['(1d1+0)', '', []],
    ['(2d8 – 1) in its den', '2d8-1', []],
    ['(1d4)', '', ['Its health dice stayed text, since 1d4 cannot give its 11.']],
  ])('with 11 health and %s has the health dice “%s”', async (Notes, healthDice, remarks) => {
    expect(await creature({ HP: { Value: 11, Notes } })).toMatchObject({
      data: { maxHealth: 11, healthDice },
      remarks,
    });
  });

  test.each([
    [{ InitiativeAdvantage: true }, '2d20kh1'],
    [{ InitiativeSpecialRoll: 'disadvantage' }, '2d20kl1'],
    [{ InitiativeSpecialRoll: 'take-ten' }, '10'],
  ])('with %o rolls %s for initiative', async (fields, initiative) => {
    expect((await creature(fields)).data.initiative).toBe(initiative);
  });

  test('says which actions, and which damage, stayed text', async () => {
    const action = (Name, Content) => ({ Name, Content });
    const { data, remarks } = await creature({
      Actions: [
        action('Bite', '+4 to hit. Hit: 7 (2d4 + 2) piercing damage.'),
        action('Nip', '+1 to hit. *Hit:* 1 piercing damage.'),
        action('Howl', 'All must save.'),
        action('Mordisco', '+4 al ataque. Impacto: 7 (2d4+2).'),
        action('Maul', '+4 to hit. Hit: 5 (1d6 + PB) damage.'),
        action('Rake', '+4 to hit. Hit: 2 + 1d6 damage.'),
        action('Sear', '+4 to hit. Hit: 3 (1d6) damage plus 7 (2d6) fire damage.'),
      ],
      LegendaryActions: [action('Prowl', 'It moves.')],
    });
    expect(data.attacks.map(({ name, damage }) => `${name} ${damage}`)).toEqual([
      'Bite 2d4+2',
      'Nip 1',
      'Mordisco 2d4+2',
      'Maul ',
      'Rake ',
      'Sear 1d6',
    ]);
    expect(remarks).toEqual([
      'Stayed text, not attacks: Howl and Prowl.',
      'Damage stayed text, so only the roll to hit is made: Maul and Rake.',
      'Only the first damage is rolled, and further dice stayed text: Sear.',
    ]);
  });

  test('lists what is unknown or unreadable at any depth, but not bookkeeping or blanks', async () => {
    const read = await creature({
      Id: 'a',
      Version: '3.11.8',
      Source: 'Tome of Dogs',
      Speed: '40 ft.',
      Abilities: { Dex: 14, San: 3 },
      HP: { Value: 'lots' },
      Traits: [{ Name: 'Keen', Content: 'Smells.', Recharge: 5 }],
      LairActions: [{ Name: 'Fog' }],
      Auras: [],
      ImageURL: 'https://example.com/wolf.png',
    });
    for (const part of ['Tome of Dogs', '**Speed** 40 ft.', '| Dex | San |'])
      expect(read.data.statBlock).toContain(part);
    expect(omissionsOf(read)).toEqual([
      'Creature 1 | Wolf | “HP.Value: lots” was not understood.',
      'Creature 1 | Wolf | “Traits.Recharge: 5” was not understood.',
      'Creature 1 | Wolf | “LairActions: Name: Fog” was not understood.',
      'Creature 1 | Wolf | Its picture is a web address, and none is ever fetched.',
    ]);
  });
});

describe('Improved Initiative’s tracker', () => {
  const combatant = (Id, Initiative, more = {}) => ({ Id, Alias: Id, Initiative, StatBlock: wolf, ...more });

  test('brings a combatant’s notes, their counters and a spent reaction, all unseen by the players', async () => {
    const notes = { CurrentNotes: 'Has the key.\n\nLegendary Actions [1/3]', ReactionsSpent: 1 };
    const file = tracker({ ActiveCombatantId: 'B', Combatants: [combatant('A', 9, notes), combatant('B', 5)] });
    const { game } = await importing(file, (await importing(file)).game);
    expect(game.character('A').notes).toBe(notes.CurrentNotes);
    const [counter, ...others] = Object.values(game.state.counters);
    expect([counter.name, game.pool('A', counter.id), counter.max, others]).toEqual(['Legendary Actions', 1, 3, []]);
    expect(seenIn(game)).not.toMatch(/Has the key|Legendary|Reaction/);
    expect([game.effects('A'), game.next().effects('A')]).toEqual([['Reaction spent'], []]);
  });

  test('a linked group shares its turn, from the one who had it', async () => {
    const pack = { InitiativeGroup: 'x' };
    const until = (DurationRemaining) => ({
      DurationRemaining,
      DurationTiming: 'StartOfTurn',
      DurationCombatantId: 'C',
    });
    const Tags = [
      { Text: 'Brief', ...until(1) },
      { Text: 'Longer', ...until(2) },
    ];
    const Combatants = [
      combatant('A', 9, pack),
      combatant('B', 9, pack),
      combatant('C', 9, pack),
      combatant('D', 2, { Tags }),
    ];
    const { game } = await importing(tracker({ ActiveCombatantId: 'B', Combatants }));
    const acting = () => game.state.world.encounter.active.map((id) => game.state.characters[id].name);
    expect(acting()).toEqual(['B', 'C']);
    expect([game.next().effects('D'), acting()]).toEqual([['Longer'], ['D']]);
    expect([game.next().effects('D'), acting(), game.round]).toEqual([[], ['A', 'B', 'C'], 2]);
  });

  test('a character keeps the alias by which the players knew them', async () => {
    const duke = { ...wolf, Name: 'Duke Orn' };
    const { game } = await importing({
      'PersistentCharacters.p': { Name: 'Duke Orn', StatBlock: duke },
      ...tracker({
        ActiveCombatantId: 'Hood',
        Combatants: [combatant('Hood', 3, { PersistentCharacterId: 'p', StatBlock: duke })],
      }),
    });
    expect(game.order).toEqual(['Duke Orn']);
    expect(seenIn(game)).toContain('Hood');
    expect(seenIn(game)).not.toContain('Duke');
  });

  test('an old file marks the turn by its place in the list', async () => {
    const { game } = await importing(
      tracker({ ActiveCreatureIndex: 1, Creatures: [combatant('A', 9), combatant('B', 5)] }),
    );
    expect(game.active).toBe('B');
  });

  const idle = tracker({
    ActiveCombatantId: null,
    RoundCounter: 3,
    Combatants: [
      combatant('Mira', 18, { StatBlock: mira, TemporaryHP: 8 }),
      combatant('Fang', 4, { CurrentHP: 6, Tags: ['Prone'] }),
    ],
  });

  test('with nobody’s turn starts no fight, and brings them to the table as they were', async () => {
    const { game, fightRound } = await importing(idle, (await importing(idle)).game);
    expect([fightRound, game.state.world.encounter, game.order]).toEqual([null, null, ['Mira', 'Fang']]);
    expect([game.pool('Fang'), game.effects('Fang')]).toEqual([6, ['Prone']]);
    expect(game.state.world.bodies[game.id('Mira')]).toMatchObject({ temporaryHealth: 8, initiative: null });
  });

  test('with nobody’s turn leaves alone a fight that is running here', async () => {
    const { game } = await importing(idle, threeInAFight().add('Fang', { health: 3, initiative: 1 }));
    expect([game.order, game.pool('Fang'), game.pool('Fang 2')]).toEqual([['A', 'B', 'C', 'Fang'], 3, 6]);
  });

  test('foes that were kept from the players until the start stay hidden', async () => {
    const { game } = await importing({ ...idle, ...settings({ PlayerView: { HideMonstersOutsideEncounter: true } }) });
    expect(seenIn(game)).toContain('Mira');
    expect(seenIn(game)).not.toContain('Fang');
  });

  test('lists what has no place here, one line for all whom it concerns', async () => {
    const Combatants = [...'ABCDEFGH'].map((id) => combatant(id, 1, { RevealedAC: true, ElapsedSeconds: 40 }));
    Combatants.push(combatant('Z', 0, { CurrentHP: -4, Exhaustion: 2 }));
    const preview = await importing({
      ...tracker({ ActiveCombatantId: 'A', Combatants }),
      ...settings({ Rules: { RollMonsterHp: false, AutoRerollInitiative: 'Automatic', Flanking: true } }),
      'Items.i': { Name: 'Rope' },
      sentryReplaySession: 'abc',
    });
    expect(omissionsOf(preview)).toEqual([
      'Items | Rope | “Items” is not a list that Spellwarden knows.',
      expect.stringMatching(/^Settings \| AutoRerollInitiative \| It is “Automatic” there/),
      'Settings | Rules | “Flanking: true” was not understood.',
      expect.stringMatching(
        /^The fight, combatant 1 \| A \| .*armour class.* Likewise for B, C, D, E, F and 2 more\.$/,
      ),
      'The fight, combatant 9 | Z | “Exhaustion: 2” was not understood.',
      'The fight, combatant 9 | Z | Its health of -4 comes in as 0 of 11.',
    ]);
  });
});

test('a saved encounter of Improved Initiative keeps its groups, edited creatures, wounds and notes', async () => {
  const alpha = { ...wolf, AC: { Value: 17 }, Traits: [{ Name: 'Leader', Content: 'Others follow.' }] };
  const { game, leftOut } = await importing({
    'Creatures.w': wolf,
    'SavedEncounters.d': {
      Name: 'Den',
      Combatants: [
        { StatBlock: wolf, InitiativeGroup: 'x' },
        { StatBlock: { ...wolf, Name: 'WOLF' }, InitiativeGroup: 'x' },
        { StatBlock: { ...wolf, HP: { ...wolf.HP, Value: 15 } } },
        { StatBlock: alpha, CurrentHP: 4, Tags: ['Prone'], CurrentNotes: 'Flees at once' },
        { StatBlock: mira },
      ],
    },
  });
  expect([leftOut, namesOf(game, 'creature')]).toEqual([[], ['Wolf', 'Wolf (variant 1)']]);
  expect(troopsOf(game, 'Den')).toMatchObject([
    { creature: 'Wolf', count: '2', grouped: true },
    { creature: 'Wolf', count: '1', health: '15', grouped: false },
    { creature: 'Wolf (variant 1)', called: 'Wolf', defence: 17 },
  ]);
  const { id, description } = entry(game, 'encounter', 'Den');
  expect(description).toBe('**Players** Mira\n\n**Wolf** health 4/11 · Prone · Flees at once');
  expect(game.run('startPrepared', { id }).character('Wolf 4').statBlock).toContain('Others follow.');
});
