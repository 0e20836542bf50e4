import { expect, test } from 'vitest';
import { bringIn, entry } from '../../../../main/library/support';
import { Fifth } from '../table';

const BURST =
  'Each creature in a 10-foot cube must make a Dexterity saving throw, taking 4d6 fire damage on a failed save, or half as much damage on a successful one.';
const GROWTH = 'The damage increases by 1d6 for each slot level above 2nd.';

test.each([undefined, 'spell', 'condition', 'creature'])(
  'a list of spells fills their fields, from the shelf %s',
  async (expected) => {
    const game = new Fifth();
    const list =
      'Name,Level,School,Casting Time,Range,Duration,Description\n' +
      'Zap,0,Evocation,1 bonus action,60 feet,Instantaneous,A spark.\nHush,9,Illusion,1 action,Self,"Concentration, up to 1 hour",Quiet.\n';
    expect((await bringIn(game, 'list.csv', list, { expected })).leftOut).toEqual([]);
    expect(entry(game, 'spell', 'Zap')).toMatchObject({
      description: 'A spark.',
      data: { level: 0, school: 'Evocation', castingtime: 'Bonus action', range: '60 feet', duration: 'Instantaneous' },
    });
    expect(entry(game, 'spell', 'Hush').data).toMatchObject({ level: 9, concentration: true, duration: '1 hour' });
  },
);

test('a level in words, a column for higher levels and a spell with no description are read', async () => {
  const game = new Fifth();
  await bringIn(
    game,
    'spells.csv',
    'Name,Level,Casting Time,Duration,Ritual,Concentration,Save,Text,At Higher Levels,Classes\n' +
      `Cinders,2nd,1 action,Instantaneous,no,no,DEX,"${BURST}",${GROWTH},Wizard\n` +
      'Glow,Cantrip,10 minutes,1 minute,yes,yes,,,,Bard\n',
  );
  expect(entry(game, 'spell', 'Cinders').data).toMatchObject({
    level: 2,
    save: 'dex',
    half: true,
    damage: '(2+@slot)d6',
  });
  expect(entry(game, 'spell', 'Glow').data).toMatchObject({
    level: 0,
    minutes: 10,
    ritual: true,
    concentration: true,
    duration: '1 minute',
  });
});

test('a column that a list lacks leaves the library’s spell as it is', async () => {
  const game = new Fifth();
  await bringIn(game, 'spells.csv', 'Name,Range\nHold Person,90 feet\n');
  expect(entry(game, 'spell', 'Hold Person').data).toMatchObject({ level: 2, concentration: true, range: '90 feet' });
});

test('Improved Initiative’s spells have their level, and run', async () => {
  const game = new Fifth();
  const spell = {
    Name: 'Cinders',
    Level: 2,
    CastingTime: '1 action',
    Duration: 'Concentration, up to 1 minute',
    Ritual: true,
  };
  await bringIn(game, 'export.json', { 'Spells.a': { ...spell, Description: BURST } });
  expect(entry(game, 'spell', 'Cinders').data).toMatchObject({
    level: 2,
    concentration: true,
    ritual: true,
    save: 'dex',
    damage: '4d6',
  });
});

test('the usual monster columns fill the sheet', async () => {
  const game = new Fifth();
  const row = {
    ...{
      Name: 'Fen Ogre',
      Size: 'Large',
      Type: 'giant',
      Alignment: 'chaotic evil',
      AC: '12 (hide)',
      HP: '51 (6d10+18)',
    },
    ...{ Speed: '40 ft., swim 20 ft.', STR: '19 (+4)', DEX: 8, CON: 16, INT: 5, WIS: 7, CHA: 7 },
    ...{
      'Saving Throws': 'Con +6',
      Skills: 'Athletics +7',
      'Damage Resistances': 'cold; bludgeoning, piercing, and slashing from nonmagical attacks',
    },
    ...{
      'Damage Immunities': 'poison',
      'Condition Immunities': 'poisoned',
      Senses: 'darkvision 60 ft.',
      CR: '5',
      XP: '1800',
    },
    Traits: 'Magic Resistance. Spells slide off it.',
    Actions:
      'Club. Melee Weapon Attack: +7 to hit, reach 5 ft. Hit: 13 (2d8 + 4) bludgeoning damage.\nRock. Ranged Weapon Attack: +7 to hit. Hit: 7 (1d6 + 4) bludgeoning damage.',
    'Legendary Actions': 'Swing. The ogre makes one club attack.',
    Environment: 'Swamp',
  };
  const csv = (record) =>
    `${Object.keys(record).join()}\n${Object.values(record)
      .map((cell) => `"${cell}"`)
      .join()}\n`;
  const preview = await bringIn(game, 'monsters.csv', csv(row));
  expect(preview.leftOut).toEqual([]);
  const { data } = entry(game, 'creature', 'Fen Ogre');
  expect(Object.keys(data.actions)).toEqual(['Swing']);
  expect(data).toMatchObject({
    ...{ maxHealth: 51, healthDice: '6d10+18', defence: 12, maxima: { legendaryactions: 3 } },
    attacks: [
      { name: 'Club', toHit: 'd20+7', damage: '2d8+4', type: 'bludgeoning' },
      { name: 'Rock', damage: '1d6+4' },
    ],
    modifiers: [{ label: 'resistance', type: ['bludgeoning', 'piercing', 'slashing'], times: 0.5 }],
    sheet: {
      ...{ str: 19, dex: 8, con: 16, consave: 6, athletics: 7, speed: 40, size: 'Large', creaturetype: 'giant' },
      ...{
        cr: '5',
        xpvalue: 1800,
        proficiency: 3,
        resistances: 'cold',
        immunities: 'poison, Poisoned',
        features: 'Magic Resistance',
      },
    },
  });

  await bringIn(
    game,
    'monsters.csv',
    csv({ Name: 'Gnat', HP: 2, CR: '0,25', Resistances: row['Damage Resistances'], Speed: '5 ft.' }),
  );
  expect(entry(game, 'creature', 'Gnat').data).toMatchObject({
    modifiers: [{ label: 'resistance' }],
    sheet: { cr: '1/4', xpvalue: 50, resistances: 'cold', speed: 5 },
  });
});
