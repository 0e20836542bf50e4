// One invented monster, in each of the layouts and files that a GM may have it in.

export const FROM_A_PDF = `BOG WYRM
Large dragon, neutral evil
Armor Class 16 (natural armor)
Hit Points 85 (10d10 + 30)
Speed 30 ft., swim 40 ft.
STR DEX CON INT WIS CHA
19 (+4) 8 (−1) 17 (+3) 6 (−2) 12 (+1) 9 (–1)
Saving Throws Con +6, Wis +4
Skills Perception +4, Stealth +2
Damage Resistances cold; bludgeoning, piercing, and
slashing from nonmagical attacks
Damage Immunities poison
Condition Immunities poisoned
Senses darkvision 60 ft., passive Perception 14
Languages Draconic
Challenge 6 (2,300 XP)
Legendary Resistance (2/Day). It can turn a failed
saving throw into a success.
Reek of Peat. Hounds will not follow its trail.
ACTIONS
Multiattack. The wyrm makes three attacks: one with its
bite and two with its claws.
Bite. Melee Weapon Attack: +7 to hit, reach 10 ft., one target.
Hit: 15 (2d10 + 4) pierc-
ing damage plus 3 (1d6) ﬁre damage, and the target is grappled
(escape DC 15). Until this grapple ends, the target is restrained.
Claw. Melee Weapon Attack: +7 to hit, reach 5 ft., one target. Hit:
7 (1d6 + 4) slashing damage. If the target is a Medium or smaller creature, it must succeed on a DC 15
Strength saving throw or be knocked prone.
Marsh Gas (Recharge
5–6). The wyrm breathes out a 30-
foot cone. Each creature there must make a DC 14 Constitution saving throw, taking 14 (4d6) poison
damage on a failed save, or half as much damage on a successful one.
LEGENDARY ACTIONS
The wyrm can take 2 legendary actions.
Swipe. The wyrm makes one claw attack.
Glare (Costs 2 Actions). One creature must succeed on a DC 13 Wisdom saving throw or be frightened for 1 minute. The
target can repeat the saving throw at the end of each of its turns, ending the effect on itself on a success.
`;

const BITE = '+7, reach 10 ft. Hit: 15 (2d10 + 4) Piercing damage plus 3 (1d6) Fire damage.';
const OLD_BITE = '+7 to hit, reach 10 ft., one target. Hit: 15 (2d10 + 4) piercing damage plus 3 (1d6) fire damage.';

const of2024 = (table) => `Bog Wyrm
Large Dragon, Neutral Evil
AC 16 Initiative −1 (9)
HP 85 (10d10 + 30)
Speed 30 ft., Swim 40 ft.
${table}
Immunities Poison; Poisoned
CR 6 (XP 2,300; PB +3)
Actions
Bite. Melee Attack Roll: ${BITE}`;

const TABLE = `|STR|DEX|CON|INT|WIS|CHA|
|:---:|:---:|:---:|:---:|:---:|:---:|
|19 (+4)|8 (-1)|17 (+3)|6 (-2)|12 (+1)|9 (-1)|`;

export const TEXTS = {
  '2014, from a PDF': FROM_A_PDF,
  '2014, from a web page': FROM_A_PDF.replace(
    /STR DEX.*\n.*/,
    'STR\n19 (+4)\nDEX\n8 (-1)\nCON\n17 (+3)\nINT\n6 (-2)\nWIS\n12 (+1)\nCHA\n9 (-1)',
  )
    .replace('Armor Class ', 'Armor Class\n')
    .replaceAll('\n', '\r\n'),
  '2024, by rows': of2024(
    'MOD SAVE MOD SAVE MOD SAVE\nStr 19 +4 +4 Dex 8 −1 −1 Con 17 +3 +6\nInt 6 −2 −2 WIS 12 +1 +4 C ha 9 −1 −1',
  ),
  '2024, by columns': of2024(
    'STR\nDEX\nCON\n19\n8\n17\nMod\n+4\n-1\n+3\nSave\n+4\n-1\n+6\nINT\nWIS\nCHA\n6\n12\n9\n-2\n+1\n-1\n-2\n+4\n-1',
  ),
  'the old Homebrewery': `___
> ## Bog Wyrm
>*Large dragon, neutral evil*
> ___
> - **Armor Class** 16
> - **Hit Points** 85 (10d10 + 30)
> - **Speed** 30 ft.
>___
${TABLE.replace(/^/gm, '>')}
>___
> - **Saving Throws** Con +6, Wis +4
> - **Damage Immunities** poison
> - **Condition Immunities** poisoned
> - **Challenge** 6 (2,300 XP)
> ___
> ### Actions
> ***Bite.*** *Melee Weapon Attack:* ${OLD_BITE}`,
  'the new Homebrewery': `{{monster,frame
## Bog Wyrm
*Large dragon, neutral evil*
___
**Armor Class** :: 16
**Hit Points**  :: 85(10d10 + 30)
**Speed**       :: 30ft.
___
${TABLE}
___
**Saving Throws** :: Con +6, Wis +4
**Damage Immunities** :: poison
**Condition Immunities** :: poisoned
**Challenge** :: 6 (2,300 XP) {{bonus **Proficiency Bonus** +3}}
___
### Actions
***Bite.*** *Melee Weapon Attack:* ${OLD_BITE}
:
}}`,
  'a statblock fence': `Seen near the ford.
\`\`\`statblock
name: Bog Wyrm
size: Large
type: dragon
ac: 16
hp: 85
hit_dice: 10d10 + 30
speed: 30 ft.
stats: [19, 8, 17, 6, 12, 9]
saves:
  - constitution: 6
  - wisdom: 4
damage_immunities: poison
condition_immunities: poisoned
cr: 6
actions:
  - name: Bite
    desc: "Melee Weapon Attack: ${OLD_BITE}"
\`\`\``,
};

const SCORES = { str: 19, dex: 8, con: 17, int: 6, wis: 12, cha: 9 };
const KEYED = {
  ...{ name: 'Bog Wyrm', size: 'Large', type: 'dragon', hit_points: 85 },
  ...{ strength: 19, dexterity: 8, constitution: 17, intelligence: 6, wisdom: 12, charisma: 9 },
  actions: [{ name: 'Bite', desc: `Melee Weapon Attack: ${OLD_BITE}` }],
};

export const FILES = {
  '5e-database': [
    {
      ...KEYED,
      ...{ armor_class: [{ type: 'natural', value: 16 }], hit_dice: '10d10', challenge_rating: 6 },
      speed: { walk: '30 ft.' },
      proficiencies: [
        { value: 6, proficiency: { name: 'Saving Throw: CON' } },
        { value: 4, proficiency: { name: 'Saving Throw: WIS' } },
      ],
      damage_immunities: ['poison'],
      condition_immunities: [{ name: 'Poisoned' }],
    },
  ],
  Open5e: {
    results: [
      {
        ...KEYED,
        ...{ armor_class: 16, hit_dice: '10d10+30', challenge_rating: '6', speed: { walk: 30 }, reactions: null },
        ...{ strength_save: null, constitution_save: 6, wisdom_save: 4 },
        ...{ damage_immunities: 'poison', condition_immunities: 'poisoned', legendary_desc: '' },
      },
    ],
  },
  '5etools': {
    monster: [
      {
        ...{
          name: 'Bog Wyrm',
          size: ['L'],
          type: { type: 'dragon' },
          ac: [{ ac: 16, from: ['natural armor'] }],
          ...SCORES,
        },
        ...{ hp: { average: 85, formula: '10d10 + 30' }, speed: { walk: 30 }, save: { con: '+6', wis: '+4' }, cr: '6' },
        ...{ immune: ['poison'], conditionImmune: ['poisoned'] },
        action: [
          {
            name: 'Bite',
            entries: [
              '{@atk mw} {@hit 7} to hit. {@h}15 ({@damage 2d10 + 4}) piercing damage plus 3 ({@damage 1d6}) fire damage.',
            ],
          },
        ],
      },
    ],
  },
  Foundry: {
    name: 'Bog Wyrm',
    type: 'npc',
    system: {
      abilities: Object.fromEntries(
        Object.entries(SCORES).map(([key, value]) => [
          key,
          { value, proficient: Number(key === 'con' || key === 'wis') },
        ]),
      ),
      attributes: { ac: { flat: 16, calc: 'natural' }, hp: { max: 85, formula: '10d10 + 30' }, movement: { walk: 30 } },
      details: { cr: 6, type: { value: 'dragon' } },
      traits: { size: 'lg', di: { value: ['poison'] }, ci: { value: ['poisoned'] } },
    },
    items: [
      {
        name: 'Bite',
        type: 'weapon',
        system: {
          description: { value: '<p>[[/attack extended]]. [[/damage average extended]].</p>' },
          damage: { base: { number: 2, denomination: 10, types: ['piercing'] } },
          activities: {
            first: {
              ...{
                type: 'attack',
                activation: { type: 'action' },
                attack: { ability: 'str', type: { value: 'melee' } },
              },
              damage: { includeBase: true, parts: [{ number: 1, denomination: 6, types: ['fire'] }] },
            },
          },
        },
      },
    ],
  },
};
