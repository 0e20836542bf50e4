// What each tool's files have beyond a printed block. All of it is invented, in the shapes that those tools write.
import { describe, expect, test } from 'vitest';
import { bringIn, entry, omissionsOf } from '../../../../main/library/support';
import { Fifth } from '../table';
import { FILES, TEXTS } from './blocks';

async function wyrmFrom(content, name = 'wyrm.json') {
  const game = new Fifth();
  const preview = await bringIn(game, name, content);
  const { data } = entry(game, 'creature', 'Bog Wyrm');
  const spells = data.spells?.map((id) => game.campaign.library.get(id).name);
  return { game, data, spells, lost: preview.leftOut.map(({ reason }) => reason) };
}

const foundry = (items, system = {}, more = {}) => ({
  ...FILES.Foundry,
  ...more,
  system: { ...FILES.Foundry.system, ...system },
  items,
});
const item = (type, name, text, system, more) => ({
  type,
  name,
  system: { description: { value: text }, ...system },
  ...more,
});

test('a Foundry actor’s descriptions are filled in from its activities, and its effects change it', async () => {
  const save = {
    ...{ _id: 'b', type: 'save', activation: { type: 'action' }, target: { template: { type: 'cone', size: '30' } } },
    ...{
      save: { ability: ['dex'], dc: { calculation: 'con' } },
      damage: { parts: [{ number: 4, denomination: 6, types: ['acid'] }] },
    },
  };
  const { data, lost } = await wyrmFrom(
    foundry(
      [
        item(
          'weapon',
          'Pike',
          '<p>[[/attack extended]]. [[/damage extended]], or [[/damage attackMode=twoHanded]] damage if used with two hands.</p>',
          {
            ...{ type: { value: 'martialM' }, properties: ['ver', 'mgc'], magicalBonus: 1 },
            damage: { base: { number: 1, denomination: 8, types: ['piercing'] }, versatile: { denomination: 0 } },
            activities: { a: { type: 'attack', activation: { type: 'action' }, attack: { ability: '' } } },
          },
        ),
        item(
          'feat',
          'Multiattack',
          '<p>The [[lookup @name lowercase]]{monster} makes two [[/item Pike]] attacks.</p>',
          {
            activities: { a: { type: 'utility', activation: { type: 'action' } } },
          },
        ),
        item(
          'feat',
          'Spit',
          '<p>Each creature in a [[lookup @target.template.size activity=b]]-foot cone must make a [[/save]] saving throw, taking [[/damage]] damage on a failed save, or half as much damage on a successful one.</p>',
          {
            ...{ uses: { max: '1', recovery: [{ period: 'recharge', formula: '5' }] }, activities: { b: save } },
          },
        ),
        item('feat', 'Legendary Resistance', '<p>It shrugs.</p>'),
      ],
      { resources: { legres: { max: 4 } } },
      {
        effects: [
          { name: 'Quick', changes: [{ key: 'system.attributes.init.bonus', mode: 2, value: '@prof * 2' }] },
          { name: 'Lucky', changes: [{ key: 'flags.dnd5e.halflingLucky', mode: 5, value: '1' }] },
        ],
      },
    ),
  );
  // Strength +4, Dexterity -1, Constitution +3, and proficiency +3.
  expect(data).toMatchObject({
    attacks: [
      { toHit: 'd20+8', damage: '1d8+5', tags: ['melee', 'magical'] },
      { name: 'Pike (two hands)', damage: '1d10+5' },
    ],
    ...{ sheet: { initiativemod: 5 }, maxima: { legendaryresistances: 4 } },
    actions: { Spit: { recharge: 5, do: [{ with: 'dex', against: 14 }] } },
  });
  expect(data.statBlock).toContain(
    'a 30-foot cone must make a DC 14 Dexterity saving throw, taking 4d6 acid damage on',
  );
  expect(data.actions.Multiattack.do.at(-1)).toEqual({ attacks: ['Pike', 'Pike'] });
  expect(lost).toEqual(['These effects on it were left out: Lucky.']);
});

test('an older Foundry actor in another language has its attack and its spells, and brings those that the library lacks', async () => {
  const spell = (name, level, more) => item('spell', name, '<p>Un brillo.</p>', { level, school: 'evo', ...more });
  const { game, data, spells } = await wyrmFrom(
    foundry(
      [
        item('weapon', 'Mordisco', '<p>Muerde.</p>', {
          actionType: 'mwak',
          ability: 'str',
          damage: { parts: [['2d10 + @mod', 'piercing']] },
        }),
        spell('Fireball', 3),
        spell('Luz de pantano', 2, {
          ...{ preparation: { mode: 'innate' }, uses: { max: 2, per: 'day' } },
          ...{ components: { concentration: true }, duration: { value: 1, units: 'minute' } },
        }),
      ],
      {
        attributes: { ...FILES.Foundry.system.attributes, spellcasting: 'wis' },
        spells: { spell3: { value: 1, override: 2 } },
      },
    ),
  );
  expect(data).toMatchObject({
    attacks: [{ name: 'Mordisco', toHit: 'd20+7', damage: '2d10+4', type: 'piercing' }],
    ...{ sheet: { spelldc: 12, spellattack: 4 }, maxima: { slots3: 2 }, innate: { 'Luz de pantano': { uses: 2 } } },
  });
  expect(spells).toEqual(['Fireball', 'Luz de pantano']);
  expect(entry(game, 'spell', 'Luz de pantano').data).toMatchObject({
    level: 2,
    concentration: true,
    duration: '1 minute',
  });
  expect(entry(game, 'spell', 'Fireball').description).not.toContain('brillo');
});

test('a Foundry character’s hit points and armour are worked out', async () => {
  const game = new Fifth();
  const advancement = [{ type: 'HitPoints', value: { 1: 'max', 2: 'avg', 3: 2 } }];
  const items = [
    item('class', 'Bárbaro', '', { identifier: 'barbarian', levels: 3, hd: { denomination: 'd12' }, advancement }),
  ];
  const attributes = { ac: { calc: 'unarmoredBarb' }, hp: { value: 20, max: null } };
  await bringIn(game, 'ulf.json', foundry(items, { attributes }, { name: 'Ulf', type: 'character' }));
  // 12 + 7 + 2 and 3 × 3 for Constitution; 10 - 1 + 3.
  expect(game.character('Ulf')).toMatchObject({
    side: 'party',
    maxHealth: 30,
    defence: 12,
    sheet: { class: 'Barbarian', level: 3 },
  });
  expect(game.pool('Ulf')).toBe(20);
});

test('a D&D Beyond character of two classes has the saves of the first and the slots of both, and the rest is listed', async () => {
  const game = new Fifth();
  const calling = (name, level, id, divisor) => ({
    ...{
      level,
      isStartingClass: id === 1,
      classFeatures: [{ definition: { id, name: 'Proficiencies', requiredLevel: 1 } }],
    },
    definition: {
      name,
      canCastSpells: true,
      spellCastingAbilityId: 6,
      spellRules: { multiClassSpellSlotDivisor: divisor },
    },
  });
  const save = (ability, componentId) => ({
    type: 'proficiency',
    subType: `${ability}-saving-throws`,
    componentId,
    availableToMulticlass: false,
  });
  const preview = await bringIn(game, 'ida.json', {
    ...{ name: 'Ida', baseHitPoints: 40, temporaryHitPoints: 3, characterValues: [{ typeId: 2, value: 1 }] },
    stats: [10, 14, 10, 10, 10, 19].map((value, at) => ({ id: at + 1, value })),
    classes: [calling('Paladin', 2, 1, 2), calling('Sorcerer', 4, 2, 1)],
    race: { weightSpeeds: { normal: { walk: 25 } } },
    actions: {
      race: [{ name: 'Flare', snippet: 'It glows.', limitedUse: { useProficiencyBonus: true, resetType: 2 } }],
    },
    classSpells: [{ spells: [{ definition: { name: 'Glimmer', level: 2, description: '<p>A light.</p>' } }] }],
    modifiers: {
      class: [
        save('wisdom', 1),
        save('constitution', 2),
        { type: 'bonus', subType: 'hit-points-per-level', value: 1, componentId: 2 },
      ],
      feat: [
        { type: 'bonus', subType: 'charisma-score', value: 2 },
        { type: 'advantage', subType: 'stealth' },
      ],
    },
  });
  expect(game.character('Ida')).toMatchObject({
    ...{ maxHealth: 44, defence: 13, actions: { Flare: { uses: 3, refills: 'long rest' } } },
    sheet: { class: 'Sorcerer', level: 6, casterlevel: 5, cha: 20, trained: 'wis', speed: 25 },
  });
  expect(game.character('Ida').spells).toContain(entry(game, 'spell', 'Glimmer').id);
  expect(omissionsOf(preview)).toEqual([
    'Entry 1 | Ida | These were left out: temporary hit points.',
    'Entry 1 | Ida | These are in no total, so apply them by hand: advantage: stealth.',
  ]);
});

test('5etools’ initiative, spells by rest, lair and variants come, and an unknown field is listed', async () => {
  const monster = {
    ...FILES['5etools'].monster[0],
    ...{ initiative: { proficiency: 2 }, legendaryGroup: { name: 'Wyrms' }, mana: 3 },
    spellcasting: [{ name: 'Spellcasting', restLong: { '2e': ['{@spell Fog Cloud|XYZ}'] } }],
    variant: [{ name: 'Old Wyrms', entries: ['They have a {@chance 50|fair chance} to doze.'] }],
  };
  const { data, lost } = await wyrmFrom({
    monster: [monster],
    legendaryGroup: [{ name: 'Wyrms', lairActions: ['Mud rises.'] }],
  });
  expect(data).toMatchObject({
    sheet: { initiativemod: 5 },
    innate: { 'Fog Cloud': { uses: 2 } },
    triggers: [{ at: 20 }],
  });
  expect(data.statBlock).toContain('Old Wyrms. They have a fair chance to doze.');
  expect(lost).toEqual(['Its field “mana” was not understood.']);
  expect((await wyrmFrom({ monster: [monster] })).lost[0]).toMatch(/lair actions/);
});

test('Open5e’s second version has all kinds of action in one list', async () => {
  const { data, lost } = await wyrmFrom({
    ...{
      name: 'Bog Wyrm',
      size: { name: 'Large' },
      armor_class: 16,
      hit_points: 85,
      ability_scores: { strength: 19, dexterity: 8, constitution: 17, intelligence: 6, wisdom: 12, charisma: null },
    },
    resistances_and_immunities: { damage_immunities_display: '', damage_immunities: [{ name: 'Poison' }] },
    actions: [
      { name: 'Mud', desc: 'Mud rises.', action_type: 'LAIR_ACTION' },
      { name: 'Roll', desc: 'It rolls.', action_type: 'LEGENDARY_ACTION', legendary_action_cost: 2 },
      { name: 'Gas', desc: 'It reeks.', action_type: 'ACTION', usage_limits: { type: 'RECHARGE_ON_ROLL', param: 5 } },
    ],
  });
  expect(data).toMatchObject({
    ...{ sheet: { str: 19, size: 'Large', immunities: 'poison' }, triggers: [{ at: 20 }] },
    actions: { Gas: { recharge: 5 }, Roll: { between: 'legendary_actions >= 2' } },
  });
  expect(lost).toEqual(['No score could be read for Charisma, so 10 is used.']);
});

const FENCE = TEXTS['a statblock fence'];
const SAVED = {
  ...{ name: 'Bog Wyrm', ac: 16, hp: 85, stats: [19, 8, 17, 6, 12, 9], saves: { constitution: 6 } },
  'actions+': [{ name: 'Bite', desc: 'Melee Weapon Attack: +7 to hit. Hit: 15 (2d10 + 4) piercing damage.' }],
};
const LOOSE = {
  ...{ Name: 'Bog Wyrm', HP: { Value: 85 }, AC: { Value: 16 }, Saves: [{ Name: 'Con', Modifier: 6 }] },
  Actions: [
    { Name: 'Mordisco', Content: 'Ataque con arma cuerpo a cuerpo: +7 a impactar. Impacto: 15 (2d10 + 4) de daño.' },
  ],
};

test.each([
  ['Fantasy Statblocks’ saved data', 'data.json', { monsters: [['Bog Wyrm', SAVED]], layouts: [] }],
  [
    'a note’s properties',
    'a.md',
    `${FENCE.replace(/.*\n.*\n/, '---\nstatblock: true\n').replace('```', '---')}\n\`\`\`statblock\nmonster: Bog Wyrm\n\`\`\``,
  ],
  ['a fence with a link', 'a.md', FENCE.replace('type: dragon', 'type: [[Dragons|dragon]] of the fens')],
  ['a fence with no-break spaces', 'a.md', FENCE.replaceAll(' ', '\u00a0')],
  ['a note that has an encounter too', 'a.md', `${FENCE}\n\`\`\`encounter\ncreatures: [Bog Wyrm]\n\`\`\``],
  ['Improved Initiative’s editor, in Spanish', 'a.json', LOOSE],
])('a monster is read from %s', async (_, name, content) => {
  const { data, lost } = await wyrmFrom(content, name);
  expect(data).toMatchObject({
    maxHealth: 85,
    defence: 16,
    sheet: { consave: 6 },
    attacks: [{ toHit: 'd20+7', damage: '2d10+4' }],
  });
  expect(lost).toEqual([]);
});

test('Improved Initiative’s conditions stay apart from a proviso, and its description from the last action', async () => {
  const DamageImmunities = ['bludgeoning', 'piercing', 'and slashing from nonmagical attacks'];
  const Actions = [{ Name: 'Bite', Content: '+7 to hit. Hit: 15 (2d10 + 4) piercing damage.' }];
  const { data } = await wyrmFrom({
    ...LOOSE,
    DamageImmunities,
    ConditionImmunities: ['prone'],
    Actions,
    Description: 'It sleeps.',
  });
  expect(data.sheet.immunities).toBe('Prone');
  expect(data.attacks[0].do).toBeUndefined();
});

describe('a spell that needs concentration', () => {
  const spellFrom = async (name, content) => {
    const game = new Fifth();
    const [row] = (await bringIn(game, name, content)).rows;
    const { data, description } = entry(game, 'spell', 'Niebla');
    return { data, description, marks: row.block?.marks };
  };
  const asJson = (duration) => ['a.json', { name: 'Niebla', desc: 'Sube.', casting_time: '10 minutos', duration }];
  const asCells = (duration) => ['spells.csv', `Name,Level,Duration,Description\nNiebla,1,"${duration}",Sube.`];

  test.each([
    ['Concentración, hasta 1 minuto', '1 minute'],
    ['Concentration, jusqu’à une heure', '1 hour'],
    ['Konzentration, bis zu 10 Minuten', '10 minutes'],
    ['Concentrazione, fino a 8 ore', '8 hours'],
    ['Concentração, até 6 rodadas', '6 rounds'],
    ['Концентрация, вплоть до 1 часа', '1 hour'],
    ['精神集中、最大1分', '1 minute'],
    ['Conc., 10 min', '10 minutes'],
  ])('is timed by “%s”', async (written, duration) => {
    for (const file of [asJson(written), asCells(written)])
      expect((await spellFrom(...file)).data).toMatchObject({ concentration: true, duration });
  });

  test('takes its minutes to cast', async () => expect((await spellFrom(...asJson('1 día'))).data.minutes).toBe(10));

  test.each([asJson, asCells])('keeps a duration that cannot be read as text, and says so: %#', async (file) => {
    const { data, description, marks } = await spellFrom(...file('Concentración, hasta el alba'));
    expect([data.concentration, data.duration]).toEqual([true, '']);
    expect(description).toContain('hasta el alba');
    expect(marks).toContainEqual({ name: 'How long it lasts', runs: 'text' });
  });
});
