// Files in other tools' formats, written for these tests.

const ghoul = {
  Name: 'Bog Ghoul',
  Path: 'Undead/Marsh',
  Type: 'Medium undead',
  Challenge: '1',
  Player: '',
  HP: { Value: 22, Notes: '(5d8)' },
  AC: { Value: 12, Notes: '' },
  Abilities: { Str: 13, Dex: 15, Con: 10, Int: 7, Wis: 10, Cha: 6 },
  InitiativeModifier: 1,
  Speed: ['30 ft.', 'swim 20 ft.'],
  Saves: [{ Name: 'Dex', Modifier: 4 }],
  Actions: [
    { Name: 'Claws', Content: 'Melee Weapon Attack: +4 to hit, reach 5 ft. Hit: 7 (2d4 + 2) slashing damage.' },
    { Name: 'Wail', Content: 'Those who hear it shudder.' },
  ],
};
const mira = { Name: 'Mira', Player: 'player', HP: { Value: 24 }, AC: { Value: 15 }, Abilities: { Dex: 9 } };
const tag = (Text, more = {}) => ({
  Text,
  DurationRemaining: 0,
  DurationTiming: null,
  DurationCombatantId: '',
  ...more,
});
const timed = (turns, timing, id) => ({ DurationRemaining: turns, DurationTiming: timing, DurationCombatantId: id });

export const improvedInitiative = {
  Creatures: [],
  'ImprovedInitiative.User': '{"Theme":"dark"}',
  'Creatures.g1': ghoul,
  'ImprovedInitiative.Creatures': '["g1"]',
  'ImprovedInitiative.Creatures.g1': JSON.stringify({ ...ghoul, HP: { Value: 1 } }),
  'ImprovedInitiative.Creatures.e1': JSON.stringify({ Name: 'Eel', HP: { Value: 4, Notes: '' }, AC: { Value: 13 } }),
  'ImprovedInitiative.PlayerCharacters.p0': JSON.stringify({ Name: 'Old Tam', Player: 'player', HP: { Value: 9 } }),
  'PersistentCharacters.p1': {
    Name: 'Mira',
    StatBlock: mira,
    CurrentHP: 20,
    Notes: 'Owes Tam.\n**Slots:** [2/3], Rage [0/1]',
  },
  'Spells.s1': { Name: 'Marsh Light', Level: 1, School: 'Illusion', Description: 'A false lantern.' },
  'SavedEncounters.x1': {
    Name: 'The ford',
    Combatants: [
      { StatBlock: ghoul },
      { StatBlock: ghoul },
      { StatBlock: { Name: 'Hag', HP: { Value: 50 } }, Alias: 'Granny', Hidden: true },
      { StatBlock: mira },
    ],
  },
  'ImprovedInitiative.AutoSavedEncounters.default': JSON.stringify({
    RoundCounter: 3,
    ActiveCombatantId: 'b',
    Combatants: [
      {
        Id: 'a',
        StatBlock: mira,
        PersistentCharacterId: 'p1',
        CurrentHP: 13,
        TemporaryHP: 5,
        Initiative: 18,
        Tags: [
          tag('Blessed', timed(2, 'StartOfTurn', 'a')),
          tag('Stale', timed(0, 'EndOfTurn', 'a')),
          tag('Cursed', { Hidden: true }),
        ],
      },
      {
        Id: 'b',
        StatBlock: ghoul,
        IndexLabel: 1,
        CurrentHP: 10,
        Initiative: 12,
        Tags: [tag('Slowed', timed(1, 'EndOfTurn', 'b'))],
      },
      {
        Id: 'c',
        StatBlock: ghoul,
        IndexLabel: 2,
        CurrentHP: 22,
        Initiative: 9,
        Tags: [tag('Marked', timed(1, 'StartOfTurn', 'c'))],
      },
      {
        Id: 'd',
        StatBlock: ghoul,
        IndexLabel: 3,
        Alias: 'Lurker',
        Hidden: true,
        CurrentHP: 22,
        Initiative: 4,
        Tags: [],
      },
    ],
  }),
};

export const obsidianNote = `---
tags: session
---
# The mill

\`\`\`encounter
name: At the gate
party: Tuesday
hide: creatures
creatures:
  - 3: Goblin, 7, 15, +2, 50
  - "2": [[Bestiary/Wolf|the wolves]]
  - 1d4: Rat, hidden
  - [[Hobgoblin, Jeff], 12, 13, ally]
  - creature: Ogre
    name: Big Nan
    hp: 59
    ac: 11
    mod: -1
    hidden: true
---
creatures:
  - Miller, friendly
  - [[Goblin]], 9
\`\`\`

\`\`\`js
creatures: [Not this one]
\`\`\`

> [!note]
> \`\`\`encounter-table
> name: Cellar
> creatures:
>   - 2:
>       creature: Rat
>       friend: true
> \`\`\`
`;

const goblin = { name: 'Goblin', hp: 7, ac: '15 (shield)', modifier: [1, 1], status: [] };

export const obsidianData = {
  players: [{ name: 'Ana', hp: 30, ac: 16, modifier: 3, level: 4 }],
  parties: [{ name: 'Tuesday', players: ['Ana'] }],
  statuses: [{ name: 'Soaked', id: 'Soaked', description: 'Wet through.' }],
  encounters: {
    Ambush: { creatures: [goblin, goblin, { name: 'Ana', player: true }, { name: 'Guide', friendly: true }] },
  },
  state: {
    name: 'The traitor strikes',
    round: 2,
    creatures: [
      { name: 'Ana', player: true, hp: 30, currentHP: 21, tempHP: 2, initiative: 17, status: ['Soaked'] },
      { ...goblin, currentHP: 3, initiative: 11, active: true },
      { ...goblin, currentHP: 0, initiative: 8 },
      { name: 'Spy', display: 'The Veil', initiative: 5, hidden: true },
    ],
  },
};
