import { expect, test } from 'vitest';
import { bringIn, entry, omissionsOf, open } from '../../../../main/library/support';
import { Fifth } from '../table';
import { FILES, FROM_A_PDF, TEXTS } from './blocks';

const paste = (game, text) => bringIn(game, 'Pasted text', text, { pasted: true });

const WYRM = {
  ...{ maxHealth: 85, healthDice: '10d10+30', defence: 16 },
  sheet: {
    ...{ str: 19, dex: 8, con: 17, int: 6, wis: 12, cha: 9, consave: 6, wissave: 4, proficiency: 3, speed: 30 },
    ...{ size: 'Large', creaturetype: 'dragon', cr: '6', xpvalue: 2300, immunities: 'poison, Poisoned' },
  },
};
const BITE = {
  name: 'Bite',
  toHit: 'd20+7',
  damage: '2d10+4',
  type: 'piercing',
  and: [{ damage: '1d6', type: 'fire' }],
};

test.each(Object.entries({ ...TEXTS, ...FILES }))('the same monster is read from %s', async (_, content) => {
  const game = new Fifth();
  const preview = await paste(game, typeof content === 'string' ? content : JSON.stringify(content));
  expect(omissionsOf(preview)).toEqual([]);
  const { data } = entry(game, 'creature', 'Bog Wyrm');
  expect(data).toMatchObject(WYRM);
  expect(data.attacks[0]).toMatchObject(BITE);
});

test('the preview marks what will run', async () => {
  const { rows } = await open(new Fifth(), 'Pasted text', FROM_A_PDF, { pasted: true });
  expect(rows[0].block.marks.map(({ name, runs }) => `${name}: ${runs}`)).toEqual([
    ...['Legendary Resistance: all', 'Reek of Peat: text', 'Multiattack: all', 'Bite: all', 'Claw: all'],
    ...['Marsh Gas: all', 'Swipe: all', 'Glare: all'],
  ]);
  expect(rows[0].block.text).toContain('a 30-foot cone');
});

test('of several blocks, one that cannot be read is named with its cause', async () => {
  const broken = 'Mist\nTiny fey, unaligned\nArmor Class 12\nHit Points as many as it likes\nSpeed 5 ft.\n';
  const preview = await paste(new Fifth(), broken + FROM_A_PDF + FROM_A_PDF.replace('BOG', 'FEN'));
  expect(preview.rows.map(({ name }) => name)).toEqual(['Bog Wyrm', 'Fen Wyrm']);
  expect(omissionsOf(preview)).toEqual(['Line 1 | Mist | Its hit points could not be read.']);
});

test('a block in Spanish keeps its name, armour, hit points, abilities and attack', async () => {
  const game = new Fifth();
  await paste(
    game,
    `Sapo de ciénaga\nBestia Mediana, sin alineamiento\nClase de Armadura: 11\nPuntos de golpe: 9 (2d8)\nVelocidad: 6 m
FUE DES CON INT SAB CAR\n14 (+2) 12 (+1) 10 (+0) 2 (−4) 9 (−1) 3 (−4)\nAcciones
Mordisco. Ataque con arma cuerpo a cuerpo: +4 a impactar, un objetivo. Impacto: 5 (1d6 + 2) de daño perforante.`,
  );
  expect(entry(game, 'creature', 'Sapo de ciénaga').data).toMatchObject({
    ...{ maxHealth: 9, defence: 11, sheet: { str: 14, dex: 12, con: 10, int: 2, wis: 9, cha: 3 } },
    attacks: [{ name: 'Mordisco', toHit: 'd20+4', damage: '1d6+2' }],
  });
});

test('an ability with no score gets one from its modifier, and does not take the next one’s', async () => {
  const game = new Fifth();
  const preview = await paste(game, TEXTS['2024, by rows'].replace('Str 19 +4 +4', 'Str +4 +4'));
  expect(omissionsOf(preview)).toEqual([expect.stringContaining('no score for Str')]);
  expect(entry(game, 'creature', 'Bog Wyrm').data.sheet).toMatchObject({ str: 18, dex: 8, con: 17, consave: 6 });
});

test('a spreadsheet’s actions and an Improved Initiative creature’s run too', async () => {
  const game = new Fifth();
  const sting = 'Melee Weapon Attack: +3 to hit, reach 5 ft. 4 (1d4 + 2) poison damage.';
  await bringIn(
    game,
    'monsters.csv',
    `Name,HP,AC,Actions\nGnat,5,13,"Multiattack. It makes two sting attacks. Sting. ${sting}"`,
  );
  const Actions = [
    { Name: 'Multiattack', Content: 'It makes two sting attacks.' },
    { Name: 'Sting', Content: sting },
  ];
  const midge = {
    Name: 'Midge',
    HP: { Value: 5 },
    AC: { Value: 13 },
    Abilities: { Dex: 14 },
    DamageImmunities: ['fire'],
    Actions,
  };
  await bringIn(game, 'export.json', { 'Creatures.a': midge });
  for (const name of ['Gnat', 'Midge']) {
    const { data } = entry(game, 'creature', name);
    expect(data).toMatchObject({
      maxHealth: 5,
      defence: 13,
      attacks: [{ toHit: 'd20+3', damage: '1d4+2', type: 'poison' }],
    });
    expect(data.actions.Multiattack.do.at(-1)).toEqual({ attacks: ['Sting', 'Sting'] });
  }
  expect(entry(game, 'creature', 'Midge').data).toMatchObject({
    initiativeBonus: 0,
    sheet: { dex: 14, initiativemod: 2, immunities: 'fire' },
  });
});

test('a D&D Beyond character’s totals are worked out', async () => {
  const game = new Fifth();
  const worn = (definition, more) => ({ equipped: true, definition, ...more });
  const data = {
    ...{ name: 'Tove', baseHitPoints: 28, removedHitPoints: 5 },
    stats: [15, 16, 13, 10, 10, 8].map((value, at) => ({ id: at + 1, value })),
    classes: [{ level: 4, definition: { name: 'Fighter' } }],
    inventory: [
      worn({ id: 1, armorTypeId: 2, armorClass: 14 }),
      worn({ id: 2, armorTypeId: 4, armorClass: 2 }),
      worn({ id: 3, canAttune: true }, { isAttuned: false }),
      worn({
        id: 4,
        name: 'Rapier',
        attackType: 1,
        damage: { diceString: '1d8' },
        damageType: 'Piercing',
        properties: [{ name: 'Finesse' }],
      }),
    ],
    modifiers: {
      race: [{ type: 'bonus', subType: 'constitution-score', value: 1 }],
      class: [{ type: 'bonus', subType: 'armored-armor-class', value: 1 }],
      feat: [{ type: 'bonus', subType: 'hit-points-per-level', value: 2 }],
      item: [{ type: 'bonus', subType: 'armor-class', value: 1, componentId: 3 }],
    },
  };
  await bringIn(game, 'tove.json', { data });
  // 28 + 4 × (2 + 2), and 14 + 2 for Dexterity + 2 for the shield + 1 for the style. The ring is not attuned.
  expect(game.character('Tove')).toMatchObject({
    maxHealth: 44,
    defence: 19,
    sheet: { class: 'Fighter', level: 4, con: 14 },
  });
  expect(game.character('Tove').attacks).toContainEqual(
    expect.objectContaining({ name: 'Rapier', toHit: 'd20+5', damage: '1d8+3' }),
  );
  expect(game.pool('Tove')).toBe(39);
});

test.each([
  [
    'French',
    "Crapaud\nBête de taille M, non alignée\nClasse d'armure : 11\nPoints de vie : 9 (2d8)",
    'Sens vision 9 m',
  ],
  [
    'German, by the 2024 rules',
    'Kröte\nMittelgroßes Tier, gesinnungslos\nRK 11 Initiative +1 (11)\nTP 9 (2W8)',
    'Sinne Sicht 9 m',
  ],
  ['Russian', 'Жаба\nСредний зверь, без мировоззрения\nКласс Доспеха 11\nХиты 9 (2к8)', 'Чувства зрение 9 м'],
  ['Chinese', '蟾蜍\n中型野兽，无阵营\n护甲等级：11\n生命值：9（2d8）', '感官：黑暗视觉 9 米'],
])('a block in %s keeps its name and figures, and its other lines as text', async (_, head, senses) => {
  const game = new Fifth();
  await paste(game, `${head}\n14 (+2) 12 (+1) 10 (+0) 2 (−4) 9 (−1) 3 (−4)\n${senses}`);
  const { data } = entry(game, 'creature', head.split('\n')[0]);
  expect(data).toMatchObject({ maxHealth: 9, healthDice: '2d8', defence: 11, sheet: { str: 14, cha: 3 } });
  expect(data.statBlock).toContain(senses.normalize('NFKC'));
});

const CHALLENGE = 'Challenge 6 (2,300 XP)\n';

test.each(
  Object.entries({
    'its challenge above the abilities': FROM_A_PDF.replace(CHALLENGE, '').replace(
      'STR DEX',
      'CR 6 Brute\n2,300 XP\nSTR DEX',
    ),
    'its challenge beside the name': FROM_A_PDF.replace(CHALLENGE, '').replace('WYRM', 'WYRM   CR 6'),
    'no space after its full stops': FROM_A_PDF.replace(/(?<!ft)\. /g, '.'),
    'a full stop missing before an attack': FROM_A_PDF.replace('its claws.', 'its claws'),
  }),
)('a block is read with %s', async (_, text) => {
  const game = new Fifth();
  await paste(game, text);
  const { data } = entry(game, 'creature', 'Bog Wyrm');
  expect(data).toMatchObject(WYRM);
  expect(data.attacks[0]).toMatchObject(BITE);
});

test('text under an unknown heading is kept, and the sections after it are still read', async () => {
  const game = new Fifth();
  const more =
    '### Villain Actions\n***Rise.*** Up it goes.\n### Legendary Actions\n***Cantrip.*** It hums.\n## Chapter 2\nThe road.';
  await paste(game, `${TEXTS['the new Homebrewery']}\n${more}`);
  const { statBlock, actions } = entry(game, 'creature', 'Bog Wyrm').data;
  expect(statBlock).toContain('Rise. Up it goes.');
  expect(statBlock).not.toContain('The road.');
  expect(Object.keys(actions)).toEqual(['Cantrip']);
});

test('a creature that is immune to nearly everything is read', async () => {
  const game = new Fifth();
  const kinds = 'acid, bludgeoning, cold, fire, lightning, necrotic, piercing, poison, psychic, radiant, slashing';
  const states =
    'Blinded, Charmed, Deafened, Frightened, Grappled, Paralyzed, Petrified, Poisoned, Prone, Restrained, Stunned';
  await paste(game, TEXTS['2024, by rows'].replace('Poison; Poisoned', `${kinds}; ${states}`));
  expect(entry(game, 'creature', 'Bog Wyrm').data).toMatchObject({
    sheet: { immunities: states },
    modifiers: [{ type: kinds.split(', '), times: 0 }],
  });
});
