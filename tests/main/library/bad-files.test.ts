import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { TestGame } from '../../support/game';
import { improvedInitiative } from './samples';
import { open, refusalOf, workbook } from './support';

const MB = 2 ** 20;
const book = () =>
  workbook({
    Foes: [
      ['Name', 'HP'],
      ['Goblin', 7],
    ],
  });

function understatingItsSize() {
  const bytes = Buffer.from(workbook({ Foes: [['Name']] }, { 'xl/sharedStrings.xml': new Uint8Array(51 * MB) }));
  const size = Buffer.alloc(4);
  size.writeUInt32LE(51 * MB);
  for (let at = bytes.indexOf(size); at >= 0; at = bytes.indexOf(size, at + 1)) bytes.writeUInt32LE(10, at);
  return bytes;
}

test.each([
  ['an empty file', 'foes.csv', () => '', 'is empty'],
  ['a picture', 'map.csv', () => Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), /not a file that|not text/],
  ['a PDF', 'rules.pdf', () => '%PDF-1.7\n1 0 obj', 'not a file that Spellwarden imports'],
  ['prose', 'letter.txt', () => 'Dear Ana,\nsee you on Tuesday.', 'not a file that Spellwarden imports'],
  ['a web page', 'foes.csv', () => '<!DOCTYPE html><p>Sign in', 'web page'],
  ['a note with no encounter', 'Town.md', () => '# Town', 'no “encounter”'],
  ['someone else’s JSON', 'package.json', () => ({ name: 'x' }), 'not a Spellwarden pack'],
  ['cut-off JSON', 'export.json', () => JSON.stringify(improvedInitiative).slice(0, 900), 'cut off'],
  ['JSON with a bad value', 'data.json', () => '{\n"hp": NaN}', '"hp": NaN'],
  ['a quote that never closes', 'foes.csv', () => 'Name,Notes\nOrc,"Likes', /^Row 2 opens a quotation mark/],
  ['a newer pack', 'pack.json', () => ({ format: 'spellwarden-pack', version: 99 }), 'newer Spellwarden'],
  ['a cut-off workbook', 'foes.xlsx', () => book().subarray(0, 400), 'damaged or cut off'],
  ['another archive', 'foes.ods', () => zipSync({ 'content.xml': strToU8('<a/>') }), 'not an Excel workbook'],
  ['an old workbook', 'foes.xls', () => Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'Save it as .xlsx'],
  ['a file over 50 MB', 'foes.csv', () => new Uint8Array(50 * MB + 1), 'at most 50 MB'],
  ['a workbook that unpacks to over 50 MB, and says less', 'foes.xlsx', understatingItsSize, 'at most 50 MB'],
  [
    'a workbook with a value in its farthest corner',
    'foes.xlsx',
    () => workbook({ Foes: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' }),
    '10 million cells',
  ],
  ['far too many rows', 'foes.csv', () => `Name\n${'a\n'.repeat(300_000)}`, '50,000 entries'],
])('%s is refused with the cause', async (_, name, content, reason) => {
  expect(await refusalOf(new TestGame(), name, content())).toMatch(reason);
});

test('more characters than the game can hold are not offered', async () => {
  const rows = Array.from({ length: 1001 }, (_, at) => `Hero ${at}`);
  const preview = await open(new TestGame(), 'party.csv', `Name\n${rows.join('\n')}`);
  expect(preview.problem).toContain('At most 1,000 characters');
  expect(preview.accept).toThrow('nothing to import');
});

test('a pack cannot bring a condition that runs the GM’s commands', async () => {
  const data = { tick: { command: { type: 'reveal', ids: ['20'] } } };
  const pack = {
    format: 'spellwarden-pack',
    version: 1,
    system: 'any-game',
    entries: [{ kind: 'condition', name: 'Nosy', data }],
  };
  const { rows, leftOut } = await open(new TestGame(), 'pack.json', pack);
  expect([rows, leftOut[0].reason]).toEqual([[], expect.stringContaining('would run a command')]);
});
