import { describe, expect, test } from 'vitest';
import { distributionOfTerm } from '@shared/dice/distribution';
import { parseDice } from '@shared/dice/notation';
import { interpret } from '@shared/features/command-line/interpret';
import { randomTableIn } from '@shared/library/random-table';
import { TestGame } from '../../support/game';

const read = (text) => {
  const { dice, rows } = randomTableIn(text);
  return [dice, ...rows.map(({ from, to, text }) => `${from}-${to} ${text}`)];
};

test.each([
  ['plain lines', '#table\nRain\n\nFog\nSun', ['d3', '1-1 Rain', '2-2 Fog', '3-3 Sun']],
  ['bullets among prose', '# Sky\nRoll at dawn.\n- Rain\n* Fog', ['d2', '1-1 Rain', '2-2 Fog']],
  ['a list that is all ones', '1. Rain\n1. Fog', ['d2', '1-1 Rain', '2-2 Fog']],
  ['ranges from a book', '01–60 Rain\n61-99: Fog\n00 Sun', ['d100', '1-60 Rain', '61-99 Fog', '100-100 Sun']],
  ['numbers that are results', '2 wolves\n5 rats', ['d2', '1-1 2 wolves', '2-2 5 rats']],
  ['a d66', 'd66\n11-36 Rain\n41-66 Fog', ['d66', '11-36 Rain', '41-66 Fog']],
  ['a d66 by its numbers', '11-36 Rain\n41-66 Fog', ['d66', '11-36 Rain', '41-66 Fog']],
  ['ids of blocks', 'Rain ^wet\nFog\n\n^sky', ['d2', '1-1 Rain', '2-2 Fog']],
  [
    'footnotes',
    '| d4 | What |\n|-|-|\n| 1-2 | 1d4 wolves[^a] |\n| 3 | Rain ^[cold] |\n| 4 | Fog[^lost] |\n\n[^A]: starving',
    ['d4', '1-2 1d4 wolves (starving)', '3-3 Rain (cold)', '4-4 Fog'],
  ],
  [
    'open ends',
    '| d6 | Sky |\n|-|-|\n| 2 or less | Rain |\n| 3 to 5 | Fog |\n| 6+ | Sun |',
    ['d6', '2-2 Rain', '3-5 Fog', '6-6 Sun'],
  ],
  ['an open end in a list', '1-5 Rain\n6+ Sun', ['d6', '1-5 Rain', '6-6 Sun']],
  [
    'lists of numbers',
    'd6\tSky\n1, 6\tRain\n2 or 3\tFog\n4,5\tSun',
    ['d6', '1-1 Rain', '2-3 Fog', '4-5 Sun', '6-6 Rain'],
  ],
  [
    'one list under two headings',
    '# Wet\n1. Rain\n2. Fog\n# Dry\n3. Sun\n4. Wind',
    ['d4', '1-1 Rain', '2-2 Fog', '3-3 Sun', '4-4 Wind'],
  ],
  ['a result with a plus', 'A wolf\n3+ bandits\nRain', ['d3', '1-1 A wolf', '2-2 3+ bandits', '3-3 Rain']],
  ['pairs of numbers', '1,2 Rain\n3,4 Fog\n5,6 Sun', ['d6', '1-2 Rain', '3-4 Fog', '5-6 Sun']],
  ['commas before results that are numbers', '1,2 wolves\n2,5 rats', ['d2', '1-1 2 wolves', '2-2 5 rats']],
  [
    'columns side by side',
    '| d4 | Name | d4 | Name |\n|-|-|-|-|\n|1|Al|3-4|Di|\n|2|Bo|||',
    ['d4', '1-1 Al', '2-2 Bo', '3-4 Di'],
  ],
  ['a book’s heading', 'd2 Name Job\n1 Al smith\n2 Bo cook', ['d2', '1-1 Al smith', '2-2 Bo cook']],
  ['dice that are a result', 'd6 wolves\n5 rats', ['d2', '1-1 d6 wolves', '2-2 5 rats']],
  [
    'a row that wraps before a number',
    'd3 Encounter\n1 Wolves\n2 A pedlar with\n30 feet of rope\n3 Rain',
    ['d3', '1-1 Wolves', '2-2 A pedlar with 30 feet of rope', '3-3 Rain'],
  ],
  [
    'a range that wraps before a number',
    '1–2 A pedlar with\n2 mules\n3–4 Rain',
    ['d4', '1-2 A pedlar with 2 mules', '3-4 Rain'],
  ],
  ['results whose numbers nearly follow', '1 wolf\n5 rats\n2 bears', ['d3', '1-1 1 wolf', '2-2 5 rats', '3-3 2 bears']],
  ['a bell curve', '2-6. Rain\n7-12. Fog', ['2d6', '2-6 Rain', '7-12 Fog']],
  ['dice on a line of their own', 'd4+d6\n2-5 Rain\n6-10 Fog', ['d4+d6', '2-5 Rain', '6-10 Fog']],
  ['cells with a heading', 'd6\tSky\tWind\n1-4\tRain\tLow\n5-6\tFog\t', ['d6', '1-4 Rain · Low', '5-6 Fog']],
  ['cells in quotes', '"d4"\t"Sky"\n"1-3"\t"Rain,\nthen ""fog"""\n4.0\tSun', ['d4', '1-3 Rain, then "fog"', '4-4 Sun']],
  ['commas', 'd4,Sky\n1-3,"Rain, hard"\n４,Sun\n,', ['d4', '1-3 Rain, hard', '4-4 Sun']],
  ['semicolons', '1;Rain, hard\n2;Sun', ['d2', '1-1 Rain, hard', '2-2 Sun']],
  ['results with commas', '1,000 rats\nRain, hard', ['d2', '1-1 1,000 rats', '2-2 Rain, hard']],
  ['cells with their numbers last', 'Sky\td4\nRain\t1-3\nSun\t4', ['d4', '1-3 Rain', '4-4 Sun']],
  [
    'rows that a book has wrapped',
    'Roll at dawn.\n1. Rain from the\nNorth\n2. Fog that does not\nlift\nThen go on.',
    ['d2', '1-1 Rain from the North', '2-2 Fog that does not lift'],
  ],
  ['a note with spaces after its lines', '--- \ntags: table \n--- \nRain \nFog ', ['d2', '1-1 Rain', '2-2 Fog']],
  ['amounts beside an empty column', '10\t\n50\t\n', ['d2', '1-1 10', '2-2 50']],
  ['a list that is indented by tabs', '\t1\n\t2', ['d2', '1-1 1', '2-2 2']],
  ['lines that are only numbers', '1\n2', ['d2', '1-1 1', '2-2 2']],
  ['results that are dice', 'd2\td6\n1\t10\n2\t20', ['d2', '1-1 10', '2-2 20']],
  ['cells with no numbers', 'Rain\tLow\nFog\tHigh', ['d2', '1-1 Rain · Low', '2-2 Fog · High']],
  [
    'a Markdown table, with properties and a comment',
    '---\ntags: table\n---\n| dice: 1d4 | Who |\n|:--|--|\n| 1-3 | [[Holt|the mayor]] %%a spy%% |\n| 4 | Nobody |',
    ['1d4', '1-3 [[Holt|the mayor]]', '4-4 Nobody'],
  ],
])('a table is read from %s', (_, text, expected) => expect(read(text)).toEqual(expected));

test.each([
  ['1-2 Rain\n4-6 Fog', 'ends at 2 comes one that starts at 4'],
  ['d6\nRain\nFog', 'd6 needs 6 rows, and there are 2'],
  ['1\tRain\n2\tFog\nx\tSun', 'The row “x Sun” needs a number'],
  ['1. Rain\n2. Fog\n\n1. Sun\n2. Wind', 'under a heading of its own'],
  ['6 or less Miss\n7-9 Graze\n10+ Hit', 'Write its dice'],
  ['| d8 | Name |\n|-|-|\n| 1 | Al |\n| 2 | Bo |', 'd8 can fall beyond the last row'],
  ['d6 Sky\n1 Rain\n2 Fog', 'd6 can fall beyond the last row'],
  ['d6\n3-4 Rain\n5-6 Fog', 'd6 can fall below the first row'],
  ['d2\tName\td4\tJob\n1\tAl\t1-3\tCook\n2\tBo\t4\tSpy', 'under a heading of its own'],
  ['#table\nRain', 'at least two rows'],
  ['d4\tSky\n1\t\n2\t\n3-4\t', 'column of results is empty'],
  ['Roll\tSky\tWind\n1\t\t\n2\t\t\n3', 'column of results is empty'],
  ['1\t\n2\t\n3\t', 'column of results is empty'],
  ['d66\t\n11-36\t\n41-66\t', 'column of results is empty'],
  ['Sky\td4\n\t1-3\n\t4', 'column of results is empty'],
  ['d2,Sky\n1,\n2,', 'column of results is empty'],
  ['"d2";"Sky"\n"1";""\n"2";""', 'column of results is empty'],
  ['| d2 | Sky |\n|-|-|\n| 1 | |\n| 2 | |', 'column of results is empty'],
  ['d4\tSky\td4\tSky\n1\t\t3\t\n2\t\t4\t', 'column of results is empty'],
  ['1\tRain\n2\t\n3\t\n', 'The row “2” needs a number and a result'],
  ['1\tRain\n2\tFog\n3\t\n', 'The row “3” needs a number and a result'],
])('%j is refused with its cause', (text, cause) => expect(() => randomTableIn(text)).toThrow(cause));

describe('a roll on a page', () => {
  const write = (game, name, description) => game.run('saveEntry', { kind: 'page', name, description });
  function notebook() {
    const game = write(
      new TestGame(),
      'Road',
      '#table\n1-5 Nothing\n6 [[beasts]] at [[Mill|the mill]], and [[Beasts]]',
    );
    return write(write(game, 'Beasts', '#table\n- Wolves\n- Bears'), 'Mill', '- A wheel\n- A loft');
  }

  test('rolls on each table that it links to, in secret, and is undone as one', () => {
    const game = notebook().load(6, 2, 1).run('rollOnPage', { table: 'Road' });
    expect(game.entries.at(-1).text).toBe('Road: Bears at the mill, and Wolves');
    expect(game.entries.filter((entry) => entry.public && entry.kind !== 'session')).toEqual([]);
    expect(game.undo().entries.filter(({ kind }) => kind === 'roll')).toEqual([]);
  });

  test('takes real dice, typed ahead or asked for', () => {
    const game = notebook().run('changeSettings', { changes: { realDice: true } });
    game.run('rollOnPage', { table: 'Road', faces: ['6', '1'] }).answer({}, { roll: '2' });
    expect(game.entries.at(-1).text).toBe('Road: Wolves at the mill, and Bears');
  });

  const grid = (first, second) => `| d2 | Item |\n|-|-|\n| 1 | ${first} |\n| 2 | ${second} |`;
  const LOOT = `#table\n## Junk\n${grid('Rope', '[[#Gems]]')}\n\n## Gems\n${grid('Ruby', 'Opal')}`;

  test('of several tables takes a heading, also in a link, or else asks', () => {
    const game = write(write(new TestGame(), 'Loot', LOOT), 'Chest', '#table\n- [[Loot#Gems]]\n- Dust');
    const last = () => game.entries.at(-1).text;
    const context = { game: game.campaign, selected: [], library: game.campaign.library.all('page') };
    const type = (line, ...faces) =>
      game.load(...faces).run('rollOnPage', interpret(line, context).value.intent.command);
    type('table Loot#gems', 2);
    expect(last()).toBe('Loot#Gems: Opal');
    type('table Chest', 1, 1);
    expect(last()).toBe('Chest: Ruby');
    type('table Loot', 2, 2).answer({ heading: 'Junk' });
    expect(last()).toBe('Loot#Junk: Opal');
    expect(game.refusal('rollOnPage', { table: 'Loot', heading: 'Coins' })).toContain('Junk or Gems');
  });

  test.each([
    ['bullets', '## Junk\n- Rope\n- Nail\n## Gems\n- Ruby\n- Opal', [2], 'Opal'],
    ['dice above both', '2d2\n## Junk\n2-3 Rope\n4 Nail\n## Gems\n2 Ruby\n3-4 Opal', [1, 1], 'Ruby'],
  ])('of two tables with %s takes the one that is named', (_, text, faces, result) => {
    const game = write(new TestGame(), 'Loot', `#table\n${text}`).load(...faces);
    expect(game.run('rollOnPage', { table: 'Loot', heading: 'Gems' }).entries.at(-1).text).toBe(`Loot#Gems: ${result}`);
    expect(game.run('rollOnPage', { table: 'Loot' }).prompts).toHaveLength(1);
  });

  test('refuses the one of its tables that has no results, and rolls on the other', () => {
    const text = '#table\n## Junk\n1\tRope\n2\tNail\n## Gems\nd2\tGem\n1\t\n2\t\n';
    const game = write(new TestGame(), 'Loot', text).load(2);
    expect(game.refusal('rollOnPage', { table: 'Loot', heading: 'Gems' })).toContain('column of results is empty');
    expect(game.run('rollOnPage', { table: 'Loot', heading: 'Junk' }).entries.at(-1).text).toBe('Loot#Junk: Nail');
  });

  test('leaves a link to one of its own passages as words', () => {
    const game = write(new TestGame(), 'Road', '#table\n1. [[#Ambush|An ambush]]\n2. Rain\n## Ambush\nThey wait.');
    expect(game.load(1).run('rollOnPage', { table: 'Road' }).entries.at(-1).text).toBe('Road: An ambush');
  });

  test('that would never end changes nothing', () => {
    const game = write(new TestGame(), 'Loop', '#table\n- [[Loop]]\n- [[Loop]] again');
    const before = game.entries.length;
    expect(game.refusal('rollOnPage', { table: 'Loop' })).toContain('more than 100 rolls');
    expect(game.entries).toHaveLength(before);
  });
});

test('a footnote under a table is none of its rows', () =>
  expect(randomTableIn('Rain[^1]\nSun\n\n[^1]: Cold,\n  and long').rows.map(({ text }) => text)).toEqual([
    'Rain (Cold, and long)',
    'Sun',
  ]));

test('a d66 has 36 rows, and a gap that it can fall in is named', () => {
  const rows = read(`d66\n${Array.from({ length: 36 }, (_, at) => `- Row ${at + 1}`).join('\n')}`);
  expect([rows[6], rows[7], rows[36]]).toEqual(['16-16 Row 6', '21-21 Row 7', '66-66 Row 36']);
  expect(() => read('d66\n11-35 Rain\n41-66 Fog')).toThrow('ends at 35');
});

test.each([
  ['plain', (row) => `Row ${row}`],
  ['numbered', (row) => `${row}. Row ${row}`],
])('each of 66 %s rows is as likely as the next, which a d66 would not make them', (_, lineFor) => {
  const numbers = Array.from({ length: 66 }, (_, at) => at + 1);
  const { dice } = randomTableIn(numbers.map(lineFor).join('\n'));
  const { outcomes } = distributionOfTerm(parseDice(dice).term).totals;
  expect(outcomes.toSorted(([a], [b]) => a - b)).toEqual(numbers.map((total) => [total, 1n]));
});
