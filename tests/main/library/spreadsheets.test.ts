import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { whole } from '@shared/base/schemas';
import { anyGame } from '@shared/games/any-game';
import { systemOf, SYSTEMS } from '@shared/games/registry';
import { TestGame, threeInAFight } from '../../support/game';
import { bringIn, entry, namesOf, open, workbook } from './support';

const spellDice = systemOf('spell-dice');

const CLEAN = 'Name,HP,AC,Init\nGoblin,7,15,2\nRené the Pâle,12,10,-1\nBöser Müller,30,8,0\n';
const EXPECTED = [
  ['Böser Müller', { maxHealth: 30, defence: 8, initiativeBonus: 0 }],
  ['Goblin', { maxHealth: 7, defence: 15, initiativeBonus: 2 }],
  ['René the Pâle', { maxHealth: 12, defence: 10, initiativeBonus: -1 }],
];
const creaturesOf = (game) => game.campaign.library.all('creature').map(({ name, data }) => [name, data]);
const semicolons = CLEAN.replaceAll(',', ';');

describe('a file as people save it gives the same creatures as a clean one', () => {
  test.each(
    Object.entries({
      clean: CLEAN,
      semicolons,
      tabs: CLEAN.replaceAll(',', '\t'),
      'a sep line': `sep=;\r\n${semicolons}`,
      CRLF: CLEAN.replaceAll('\n', '\r\n'),
      'no last line end': CLEAN.trim(),
      'a byte-order mark': `\ufeff${CLEAN}`,
      'UTF-16': Buffer.from(`\ufeff${CLEAN}`, 'utf16le'),
      'UTF-16, big-endian': Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16(),
      'Windows-1252': Buffer.from(CLEAN, 'latin1'),
      'decomposed accents': CLEAN.normalize('NFD'),
      'a title above': `Foes of the mill, by night, mostly\n\n${semicolons}`,
      'empty rows and columns': CLEAN.replace(/^(.+)$/gm, ',$1,,\n,,,,,,'),
      'padded cells': CLEAN.replaceAll(',', ' \u00a0,  '),
      'quotes after a space': CLEAN.replace(/,([^,\n]+)/g, ', "$1"'),
      'other headings': CLEAN.replace('Name,HP,AC,Init', 'NAME,Hit  Points,armour_class,Initiative (bonus)'),
      'signs and decimal commas': semicolons.replace(';7;15;2', ';7,0;15.0;+2').replace('-1', '−1'),
      'copied from a chat': `\`\`\`csv\n${CLEAN}\`\`\`\n`,
      'a stray NUL': CLEAN.replace('Goblin', 'Goblin\0'),
      'a minus after the number': CLEAN.replace('-1', '1-'),
      'repeated headings': CLEAN.replace('René', 'Name,HP,AC,Init\nRené'),
      xlsx: workbook({
        Sheet1: [
          ['The mill'],
          [],
          [null, 'Name', 'HP', 'AC', 'Init'],
          [null, 'Goblin', 7, 15, '+2'],
          [null, 'René the Pâle', 12, 10, -1],
          [null, 'Böser Müller', '30', 8, 0],
        ],
      }),
    }),
  )('%s', async (_, content) => {
    const game = new TestGame();
    const { leftOut } = await bringIn(game, 'list.csv', content);
    expect(leftOut).toEqual([]);
    expect(creaturesOf(game)).toEqual(EXPECTED);
  });

  test.each(['Health', 'Life', 'stamina', 'Max HP'])('health headed %s', async (heading) => {
    const game = new TestGame();
    await bringIn(game, 'list.csv', CLEAN.replace('HP', heading));
    expect(creaturesOf(game)).toEqual(EXPECTED);
  });

  test('pasted cells', async () => {
    const game = new TestGame();
    await bringIn(game, 'Pasted cells', CLEAN.replaceAll(',', '\t'), { pasted: true });
    expect(creaturesOf(game)).toEqual(EXPECTED);
  });
});

test('names in other scripts, and names that look like code, stay as written', async () => {
  const game = new TestGame();
  const names = ['# Boss', '<img src=x>', '=SUM(A1)', '[x](y)', 'a|b', 'Леший', '河童'];
  await bringIn(game, 'foes.csv', `Name,HP\n${names.map((name) => `${name},5`).join('\n')}`);
  expect(namesOf(game, 'creature')).toEqual(names);
});

test.each([
  ['UTF-8', 'René', Buffer.from('René')],
  ['Windows-1252', 'Zoë’s Ork', Buffer.from('Zoë\x92s Ork', 'latin1')],
  ['Shift_JIS', 'ろくろ首', Buffer.from('82eb82ad82eb8ef1', 'hex')],
])('one name in %s is read right among plain English', async (_, name, bytes) => {
  const file = Buffer.concat([Buffer.from('Name\nThe old man of the sea and the hills\n'), bytes]);
  expect((await open(new TestGame(), 'foes.csv', file)).rows[1].name).toBe(name);
});

test('a list of names alone keeps its commas', async () => {
  const game = new TestGame();
  await bringIn(game, 'foes.csv', 'Name\nRat, Giant\nOgre\n');
  expect(namesOf(game, 'creature')).toEqual(['Ogre', 'Rat, Giant']);
});

test('a party comes in wounded, with rolled health and the system’s own fields and spells', async () => {
  const game = new TestGame(spellDice).load(3, 4);
  const { rows } = await bringIn(
    game,
    'party.csv',
    'Name,HP,Spellcaster,Lvl,Will,Dex,Spells,Cantrips,Attacks\n' +
      'Ana,12/20,yes,3,+2,−1,"wink, Fireball",Wink,Staff | d20+1 | 1d6\nBo,2d6+2,,,,,,,\n',
  );
  const wink = game.spell('Wink');
  expect(game.character('Ana')).toMatchObject({
    side: 'party',
    maxHealth: 20,
    spells: [wink],
    sheet: { isCaster: true, level: 3, will: 2, dexterity: -1, cantrips: [wink] },
    attacks: [{ name: 'Staff', toHit: 'd20+1', damage: '1d6' }],
  });
  expect([game.pool('Ana'), game.pool('Bo')]).toEqual([12, 9]);
  expect(game.order).toEqual(['Ana', 'Bo']);
  expect(rows[0].remarks[0]).toContain('Fireball');
});

test('beside a Max HP column, HP is what is left', async () => {
  const game = new TestGame();
  await bringIn(game, 'party.csv', 'Name,HP,Max HP\nAna,4,20\n');
  expect([game.pool('Ana'), game.character('Ana').maxHealth]).toEqual([4, 20]);
});

test('a die can be written D8 or 8', async () => {
  const sheet = z.object({ might: whole(4, 12).optional().meta({ title: 'Might', widget: 'die' }) });
  const game = new TestGame({ ...anyGame, sheet });
  await bringIn(game, 'party.csv', 'Name,Might\nAna,D8\nBo,8\nCy,1d8\n');
  expect(['Ana', 'Bo', 'Cy'].map((name) => game.character(name).sheet.might)).toEqual([8, 8, 8]);
});

test('spells are told by their columns', async () => {
  const game = new TestGame(spellDice);
  await bringIn(
    game,
    'list.csv',
    'Name,Level,School,Damage,Usual target,Description\nSpark,1,Evocation,1d6,a friend,Zap.\n',
  );
  expect(entry(game, 'spell', 'Spark')).toMatchObject({
    description: 'Zap.',
    data: { level: 1, school: 'Evocation', full: { damage: '1d6' }, aim: 'friend' },
  });
});

test('a column that the game has no field for goes into the stat block, as text', async () => {
  const game = new TestGame();
  await bringIn(game, 'foes.csv', 'Name,HP,Speed\nGoblin,7 (2d6),[30](ft)\n');
  expect(entry(game, 'creature', 'Goblin').data).toEqual({
    maxHealth: 7,
    healthDice: '2d6',
    statBlock: '**Speed** \\[30\\](ft)',
  });
});

const remarksOf = ({ rows }) => rows.flatMap(({ name, remarks }) => remarks.map((remark) => `${name}: ${remark}`));

test('each row that is no creature is named with its reason, and the rest come in', async () => {
  const game = new TestGame();
  const rows = ['Goblin,7,15', ',5,5', 'Wolf,7,0,12', 'Goblin,7,15', 'Total,14,30'];
  const { leftOut } = await bringIn(game, 'foes.csv', `Foes\nBat,1,12\nName,HP,AC\n${rows.join('\n')}\n`);
  expect(namesOf(game, 'creature')).toEqual(['Goblin']);
  expect(leftOut.map(({ place, reason }) => `${place}: ${reason}`)).toEqual([
    'Row 2: It is above the headings.',
    'Row 5: It has no name.',
    expect.stringMatching(/^Row 6: It has more cells than there are headings/),
    'Row 7: It repeats row 4.',
    'Row 8: It looks like a row of totals.',
  ]);
});

describe('a cell that does not fit its field is kept as text', () => {
  test.each([
    ['7,TEMP', { maxHealth: 7, statBlock: '**AC** TEMP' }, 'AC is kept as text: “TEMP” is not a number.'],
    ['0,13', { defence: 13, statBlock: '**HP** 0' }, 'HP is kept as text: “0” does not fit. The least is 1.'],
    ['27.5,13', { defence: 13, statBlock: '**HP** 27.5' }, 'not a whole number'],
    ['20-Dec,13', { defence: 13, statBlock: '**HP** 20-Dec' }, 'made a date of it'],
    ['"7,000",13', { defence: 13, statBlock: '**HP** 7,000' }, 'could be 7 or 7000'],
    ['#WERT!,13', { defence: 13, statBlock: '**HP** \\#WERT!' }, 'shows the error #WERT!'],
  ])('%s', async (cells, data, remark) => {
    const game = new TestGame();
    const preview = await bringIn(game, 'foes.csv', `Name,HP,AC\nOrc,${cells}\n`);
    expect([creaturesOf(game), remarksOf(preview)]).toEqual([[['Orc', data]], [expect.stringContaining(remark)]]);
  });

  test('as is the remark after a number', async () => {
    const game = new TestGame();
    await bringIn(game, 'foes.csv', 'Name,HP,AC\nOrc,15 (2d8 + 6),13 (hide)\n');
    expect(creaturesOf(game)).toEqual([
      ['Orc', { maxHealth: 15, healthDice: '2d8+6', defence: 13, statBlock: '**AC** 13 (hide)' }],
    ]);
  });

  test('where the game has no such die', async () => {
    const game = new TestGame(systemOf('thedastria'));
    await bringIn(game, 'foes.csv', 'Name,CHA\nOrc,7\nElf,8\n');
    expect(['Orc', 'Elf'].map((name) => entry(game, 'creature', name).data)).toEqual([
      { statBlock: '**CHA** 7' },
      { sheet: { charm: 8 } },
    ]);
  });

  test.each([
    ['arylon', 'Kind,Stun to the caster', 'simple,9', { kind: 'simple' }, '**Stun to the caster** 9'],
    ['spell-dice', 'Damage,Healing', '1d6+@level,@total', { full: { healing: '@total' } }, '**Damage** 1d6+@level'],
  ])('where a spell of %s cannot have it', async (system, headings, cells, data, description) => {
    const game = new TestGame(systemOf(system));
    await bringIn(game, 'spells.csv', `Name,${headings}\nZap,${cells}\n`);
    expect([entry(game, 'spell', 'Zap').data, entry(game, 'spell', 'Zap').description]).toEqual([data, description]);
  });

  test('unless that would pass a limit, since a text that is cut short would lose its end', async () => {
    const [game, most] = [new TestGame(), 'n'.repeat(60_000)];
    const rows = `Name,Lore,Habits\n${'N'.repeat(201)},,\nOrc,${most},${most}\nElf,${most},\n`;
    expect((await bringIn(game, 'foes.csv', rows)).leftOut).toMatchObject([
      { place: 'Row 2', reason: expect.stringContaining('at most 200 characters') },
      { place: 'Row 3', reason: expect.stringContaining('at most 100,000 characters') },
    ]);
    expect(creaturesOf(game)).toEqual([['Elf', { statBlock: `**Lore** ${most}` }]]);
  });

  test('beside the text that the GM has written, however often it is imported', async () => {
    const statBlock = '**Speed** slow\nRages.\n\n**HP** lots';
    const game = new TestGame().run('saveEntry', { kind: 'creature', name: 'Orc', data: { statBlock } });
    for (const speed of [30, 40]) await bringIn(game, 'foes.csv', `Name,HP,AC,Speed\nOrc,9,TEMP,${speed}\n`);
    expect(entry(game, 'creature', 'Orc').data.statBlock).toBe(`**AC** TEMP\n\n**Speed** 40\n\n${statBlock}`);
  });

  test('as is one under no heading', async () => {
    const game = new TestGame();
    await bringIn(game, 'foes.tsv', 'Name\tHP\nOrc\t15\tfears fire\n');
    expect(creaturesOf(game)).toEqual([['Orc', { maxHealth: 15, statBlock: '**Column 3** fears fire' }]]);
  });
});

test('a formula’s rounding error is no fraction', async () => {
  const game = new TestGame();
  await bringIn(game, 'foes.csv', 'Name,HP,AC\nImp,55.000000000000007,12.999999999999998\n');
  const rows = [
    ['Name', 'HP', 'CR'],
    ['Orc', 50 * 1.1, 0.1 + 0.2],
  ];
  await bringIn(game, 'foes.xlsx', workbook({ Foes: rows }));
  expect(creaturesOf(game)).toEqual([
    ['Imp', { maxHealth: 55, defence: 13 }],
    ['Orc', { maxHealth: 55, statBlock: '**CR** 0.3' }],
  ]);
});

// A game that has fields for these keeps them there, as Fifth Edition's own tests of spreadsheets show.
describe.each(SYSTEMS.filter(({ id }) => id !== 'fifth-edition'))(
  'in $name, a list of another game’s spells',
  (system) => {
    const list =
      'Name,Level,School,Casting Time,Range,Duration,Description\n' +
      'Zap,0,Evocation,1 bonus action,60 feet,Instantaneous,A spark.\nHush,9,Illusion,1 action,Self,"Concentration, up to 1 hour",Quiet.\n';

    test.each([undefined, 'spell', 'condition', 'creature'])('is spells, from the shelf %s', async (expected) => {
      const game = new TestGame(system);
      expect((await bringIn(game, 'list.csv', list, { expected })).leftOut).toEqual([]);
      expect(entry(game, 'spell', 'Zap').description).toMatch(/1 bonus action.*A spark\.$/s);
      expect(entry(game, 'spell', 'Hush').description).toContain('Concentration, up to 1 hour');
    });
  },
);

test.each([
  ['list.csv', 'Name,Duration,Description', undefined, 'condition'],
  ['list.csv', 'Name,Duration,Description', 'spell', 'spell'],
  ['spells.csv', 'Name,Notes', undefined, 'spell'],
  ['list.csv', 'Name,HP', 'spell', 'creature'],
  ['spellcasters.csv', 'Name,Level', undefined, 'creature'],
  ['list.csv', 'Player,Character,Class,Level', undefined, 'character'],
])('%s with %s, from the shelf %s, is of the kind %s', async (name, headings, expected, kind) => {
  expect((await open(new TestGame(), name, `${headings}\n`, { expected })).grids[0].kind).toBe(kind);
});

test('“1 action” and “Instantaneous” are what an empty field means', async () => {
  const [dice, mist] = [new TestGame(spellDice), new TestGame(systemOf('mistrunner'))];
  await bringIn(dice, 'spells.csv', 'Name,Casting Time\nZap,1 Action\n');
  await bringIn(mist, 'spells.csv', 'Name,Duration\nZap,Instantaneous\n');
  expect([dice, mist].map((game) => entry(game, 'spell', 'Zap'))).toMatchObject([
    { description: '', data: { castingTime: '' } },
    { description: '', data: { duration: '' } },
  ]);
});

test.each([
  ...['Players', 'PC', 'NPC Name', 'monster_name', 'Enemy', 'Boss name', 'Name (English)', 'Имя', 'Species', ''].map(
    (heading) => `#,${heading},HP\n1,Ana,7`,
  ),
  'Player Name,Character,HP\nSam,Ana,7',
  'Type,Creature Name,HP\nBeast,Ana,7',
  'Monsters\nName\nAna',
])('the names are found in %j', async (text) => {
  expect((await open(new TestGame(), 'list.csv', text)).rows.map(({ name }) => name)).toEqual(['Ana']);
});

test.each([
  ['\t', '"Lefty" Malone', '"Lefty" Malone'],
  [',', '"Lefty" Malone', '"Lefty" Malone'],
  [';', '"Lefty" and "Righty"', '"Lefty" and "Righty"'],
  ['\t', '"Lefty', '"Lefty'],
  [',', 'Al "Big" Jones', 'Al "Big" Jones'],
  [',', 'The 6" nail', 'The 6" nail'],
  ['\t', '"""Lefty"" Malone"', '"Lefty" Malone'],
])('between %j, the cell %s is the name %s', async (delimiter, cell, name) => {
  const text = `Name|HP\n${cell}|7\n"Orc"|15\n`.replaceAll('|', delimiter);
  expect((await open(new TestGame(), 'foes.csv', text)).rows.map((row) => row.name)).toEqual([name, 'Orc']);
});

test.each(['Name,Größe\nOrk,2\nElf,1\n', 'Name;Größe;HP\nOrk;groß;15\nBär;groß;34\n', 'Name,HP\nFaerûn,3\nRené,5\n'])(
  'the short Windows-1252 file %j is read as that',
  async (text) => {
    expect((await open(new TestGame(), 'foes.csv', Buffer.from(text, 'latin1'))).encoding).toBe('windows-1252');
  },
);

test('rows of overlapping sheets are one entry, unless their numbers differ', async () => {
  const game = new TestGame(spellDice);
  const sheet = (...rows) => rows.map((row) => row.split(','));
  const file = workbook({
    'All spells': sheet('Name,Level,Description', 'Zap,1,A spark.'),
    'Spells by class': sheet('Class,Spell Name,Level,School', 'Bard,Zap,1,Evocation', 'Wizard,zap,1,evocation'),
    Monsters: sheet('Name,HP', 'Guard,11', 'Guard,30', 'Orc,15'),
    'Castle monsters': sheet('Name,HP,AC', 'Guard,30,18', 'Orc,40,13'),
  });
  expect((await bringIn(game, 'all.xlsx', file)).leftOut).toEqual([]);
  expect(entry(game, 'spell', 'Zap (2)')).toBeUndefined();
  expect(entry(game, 'spell', 'Zap')).toMatchObject({
    description: '**Class** Bard; Wizard\n\nA spark.',
    data: { level: 1, school: 'Evocation' },
  });
  expect(creaturesOf(game).filter(([name]) => /^(Guard|Orc)/.test(name))).toEqual([
    ['Guard', { maxHealth: 11 }],
    ['Guard (2)', { maxHealth: 30, defence: 18 }],
    ['Orc', { maxHealth: 15 }],
    ['Orc (2)', { maxHealth: 40, defence: 13 }],
  ]);
});

test('a template that was not filled in says so', async () => {
  const { leftOut } = await open(new TestGame(), 'foes.csv', 'Name,HP\n');
  expect(leftOut).toMatchObject([{ place: 'Row 1', reason: 'There are headings, but no rows below them.' }]);
});

test('a row where the file breaks off is left out', async () => {
  const { leftOut } = await open(new TestGame(), 'foes.csv', CLEAN.slice(0, -6));
  expect(leftOut).toEqual([{ place: 'Row 4', name: 'Böser Müller', reason: expect.stringContaining('cut off') }]);
});

test('two different rows with one name both come in, and stay two on a second import', async () => {
  const game = new TestGame();
  for (let times = 0; times < 2; times++) await bringIn(game, 'foes.csv', 'Name,HP\nGuard,11\nGuard,30\nGuard,30\n');
  expect(namesOf(game, 'creature')).toEqual(['Guard', 'Guard (2)']);
});

test('the GM can say which column is which, and what the rows are', async () => {
  const game = new TestGame();
  const first = await open(game, 'liste.csv', 'Wer;LeP\nAlrik;30\n');
  expect([first.rows, first.leftOut[0].reason]).toEqual([[], expect.stringContaining('No column is headed “Name”')]);
  first.revise({ grids: { 0: { kind: 'character', columns: { 0: 'name', 1: 'data.maxHealth' } } } }).accept();
  expect(game.pool('Alrik')).toBe(30);
});

test('cells pasted without headings lose no row', async () => {
  const game = new TestGame();
  const preview = await open(game, 'Pasted cells', 'Goblin\t7\nOrc\t15\n', { pasted: true });
  preview.revise({ grids: { 0: { columns: { 1: 'data.maxHealth' } } } }).accept();
  expect(creaturesOf(game)).toEqual([
    ['Goblin', { maxHealth: 7 }],
    ['Orc', { maxHealth: 15 }],
  ]);
});

test('one Cyrillic word could be Western letters too, and the encoding menu settles it', async () => {
  const preview = await open(new TestGame(), 'foes.csv', Buffer.from('Name\n\xcb\xe5\xf8\xe8\xe9\n', 'latin1'));
  expect(preview.revise({ encoding: 'windows-1251' }).rows[0].name).toBe('Леший');
});

test('the encoding menu mends a wrong guess, and survives a wrong choice', async () => {
  const preview = await open(
    new TestGame(),
    'foes.csv',
    Buffer.from('Name,HP\nZoë’s Ork,7\n'.replace('’', '\x92'), 'latin1'),
  );
  expect(preview.revise({ encoding: 'utf-16le' }).rows).toEqual([]);
  expect(preview.revise({ encoding: 'windows-1252' }).rows[0].name).toBe('Zoë’s Ork');
});

test('each sheet of a workbook comes in as its own kind, and a date is not taken for health', async () => {
  const game = new TestGame(spellDice);
  const preview = await bringIn(
    game,
    'campaign.xlsx',
    workbook({
      Party: [
        ['Name', 'HP'],
        ['Ana', 20],
        ['Bo', { date: 45646 }],
      ],
      Monsters: [
        ['Name', 'HP', 'Spells'],
        ['Hag', 50, 'Spark'],
      ],
      Spells: [
        ['Name', 'Level'],
        ['Spark', 1],
      ],
    }),
  );
  expect([game.order, game.character('Bo').maxHealth]).toEqual([['Ana', 'Bo'], null]);
  expect(entry(game, 'creature', 'Hag').data.spells).toEqual([game.spell('Spark')]);
  expect(remarksOf(preview)).toEqual([expect.stringMatching(/^Bo: HP is kept as text: .* made a date of it/)]);
});

test('a workbook’s errors and uncalculated formulas are never taken for empty cells', async () => {
  const text = (address, words) => `<c r="${address}" t="inlineStr"><is><t>${words}</t></is></c>`;
  const rows = [
    ['Name', text('B1', 'HP')],
    ['Orc', '<c r="B2" t="e"><f>1/0</f><v>#DIV/0!</v></c>'],
    ['Imp', '<c r="B3" t="e"><v>#REF!</v></c>'],
    ['Elf', '<c r="B4"><f>2*4</f><v></v></c>'],
    ['Hag', '<c r="B5" t="str"><f t="shared" si="0"/></c>'],
    ['Ogre', '<c r="B6"><f>50+9</f><v>59</v></c>'],
    ['Wisp', '<c r="B7" t="str"><f>""</f><v></v></c>'],
    ['Yeti', '<c r="B8" t="e"/>'],
    ['Zombie', '<c r="B9" t="e"></c>'],
  ].map(([name, cell], at) => `<row r="${at + 1}">${text(`A${at + 1}`, name)}${cell}</row>`);
  const game = new TestGame();
  const preview = await bringIn(game, 'foes.xlsx', workbook({ Foes: rows.join('') }));
  expect(remarksOf(preview)).toEqual([
    'Orc: HP is kept as text: The cell shows the error #DIV/0!',
    'Imp: HP is kept as text: The cell shows the error #REF!',
    expect.stringMatching(/^Elf: .*Its formula has not been calculated/),
    expect.stringMatching(/^Hag: .*Its formula has not been calculated/),
    expect.stringMatching(/^Yeti: .*shows the error/),
    expect.stringMatching(/^Zombie: .*shows the error/),
  ]);
  expect(['Ogre', 'Wisp'].map((name) => entry(game, 'creature', name).data)).toEqual([{ maxHealth: 59 }, {}]);
});

test('an error that was saved into a CSV file is no name or note', async () => {
  const preview = await open(new TestGame(), 'foes.csv', 'Name,Notes\n#N/A,Shy\nOrc,#NAME?\n');
  expect(preview.leftOut).toMatchObject([{ place: 'Row 2', reason: 'Name: The cell shows the error #N/A' }]);
  expect(remarksOf(preview)).toEqual(['Orc: Notes is kept as text: The cell shows the error #NAME?']);
});

test('importing again updates what the file speaks of, and keeps the rest', async () => {
  const game = new TestGame();
  await bringIn(game, 'foes.csv', 'Name,HP,Notes\nGoblin,7,Cowardly\nOrc,15,\n');
  const again = await open(game, 'foes.csv', 'Name,HP\ngoblin,9\nOrc,15\nImp,3\n');
  expect(again.rows.map(({ change }) => change)).toEqual(['update', 'same', 'new']);
  again.accept();
  expect(entry(game, 'creature', 'Goblin').data).toEqual({ maxHealth: 9, notes: 'Cowardly' });

  game.campaign.undo();
  expect(namesOf(game, 'creature')).toEqual(['Goblin', 'Orc']);
  again.accept({ updates: false });
  expect(creaturesOf(game).map(([name, { maxHealth }]) => `${name} ${maxHealth}`)).toEqual([
    'Goblin 7',
    'Imp 3',
    'Orc 15',
  ]);
});

test('characters imported during a fight wait outside it, and rolled health is not rolled again', async () => {
  const game = threeInAFight().load(5);
  for (let times = 0; times < 2; times++) await bringIn(game, 'party.csv', 'Name,HP\nA,11/25\nDee,1d100\n');
  expect([game.order, game.active, game.pool('A'), game.pool('Dee')]).toEqual([['A', 'B', 'C'], 'A', 11, 5]);
});
