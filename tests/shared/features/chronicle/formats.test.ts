import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { exportName } from '@shared/features/exports/file-name';
import { asMarkdown } from '@shared/features/exports/markdown';
import { exportsOf } from '../../../support/evening';
import { TestGame, threeInAFight } from '../../../support/game';

const reader = new MarkdownIt({ html: true, linkify: true });

/** What a reader is shown, less any markup that it found. */
const wordsIn = (markdown) =>
  reader.parse(markdown, {}).flatMap(({ children }) => children?.map(({ content }) => content).join('') ?? []);
const tagsIn = (html) => [...html.matchAll(/<(\/?\w+)/g)].map(([, tag]) => tag);
const cellsOf = (csv) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data;

/** The name wherever the GM can put one. */
function exportsWith(name) {
  const game = new TestGame().run('changeSettings', { changes: { name } }).run('startSession', { title: name });
  game.add(name, { side: 'party', health: 20, initiative: 5 }).add('Orc', { health: 9, initiative: 1 });
  game
    .run('scene', { name })
    .run('start', { name })
    .run('note', { text: `${name}\n${name}` });
  game.run('roll', { dice: 'd6', label: name, by: game.id(name) });
  game.run('damage', { targets: game.ids(name, 'Orc'), amount: '3', cause: name });
  game.run('effect', { targets: game.ids(name), design: { name, duration: '1 hour' } });
  return exportsOf(game, 'gm', 2);
}

const NAMES = [
  '<img src=x>',
  '=SUM(A1)',
  'a|b',
  '[x](y)',
  '# Boss',
  '1. "Bo\'s", **&amp;**',
  '</style></svg>',
  '-~~x~~',
];

describe.each(NAMES)('the name %s', (name) => {
  test('stays text in every export', async () => {
    const [plain, odd] = [await exportsWith('Zed'), await exportsWith(name)];
    const renamed = (text) => text.replaceAll('Zed', () => name);

    expect(tagsIn(reader.render(odd.md))).toEqual(tagsIn(reader.render(plain.md)));
    expect(wordsIn(odd.md)).toEqual(wordsIn(plain.md).map(renamed));

    expect(tagsIn(odd.html)).toEqual(tagsIn(plain.html));
    expect(odd.html.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))).toBe(renamed(plain.html));

    const guarded = (cell) => (cell.startsWith('Zed') && /^[=-]/.test(name) ? "'" : '') + renamed(cell);
    expect(cellsOf(odd.csv).map(Object.values)).toEqual(
      cellsOf(plain.csv).map((row) => Object.values(row).map(guarded)),
    );

    expect(JSON.parse(odd.json)).toEqual(
      JSON.parse(plain.json, (_, value) => (value?.replaceAll ? renamed(value) : value)),
    );
    expect(odd.chat).toBe(renamed(plain.chat));
  });
});

test('any line of signs comes back from Markdown as it went in', () => {
  const signs = fc.constantFrom(...'\\`*_[]()<>|~#$^&=%:@!-+.1a ;', 'http://', 'www.');
  const property = fc.property(fc.string({ unit: signs, minLength: 1 }), (text) => {
    const line = text.replace(/ +/g, ' ').trim();
    fc.pre(line !== '');
    expect(reader.render(asMarkdown(text))).toBe(`<p>${reader.utils.escapeHtml(line)}</p>\n`);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('Obsidian finds no tag, link, highlight, comment or maths in a name', () => {
  expect(asMarkdown('#boss [[Bo]] ==a== %%b%% $c$')).toBe(String.raw`\#boss \[\[Bo\]\] \=\=a\=\= \%\%b\%\% \$c\$`);
});

test('the page runs nothing and fetches nothing', async () => {
  const { html } = await exportsWith('Zed');
  expect(html).toContain("default-src 'none'");
  expect(html).not.toMatch(/<script|<link|<img| on\w+=|https?:\/\/|url\((?!data:)/);
});

test('a blow and its roll have the documented fields in CSV and JSON', async () => {
  const game = threeInAFight().load(2, 5);
  const { csv, json } = await exportsOf(game.run('damage', { targets: game.ids('B'), amount: '2d6kh1' }));
  const [rolled, blow] = cellsOf(csv).slice(-2);
  expect(csv).toMatch(/^\uFEFFSession,Played,/);
  expect(rolled).toMatchObject({ Kind: 'roll', Dice: '2d6kh1', Faces: '(2) 5', Total: '5', Fight: '1', Round: '1' });
  expect(blow).toMatchObject({ Actor: 'A', Target: 'B', Amount: '-5', Value: '15', Secret: '' });

  const file = JSON.parse(json);
  expect(file).toMatchObject({ format: 'spellwarden-chronicle', version: 1, campaign: 'Test', audience: 'gm' });
  expect(file.sessions[0].entries.at(-2).roll).toEqual({
    expression: '2d6kh1',
    dice: [
      { sides: 6, face: 2, dropped: true },
      { sides: 6, face: 5 },
    ],
    total: 5,
  });
  expect(file.sessions[0].entries.at(-1)).toEqual({
    ...{ kind: 'damage', text: 'B takes 5 damage from A → 15/20', time: 18 * 3600, fight: 1, round: 1 },
    ...{ actor: 'A', target: 'B', subject: game.campaign.system.terms.health, amount: -5, value: 15 },
  });
});

test('a campaign with no play yet exports as such', async () => {
  const { md, html, json, csv, chat } = await exportsOf(new TestGame());
  for (const text of [md, html, chat]) expect(text).toContain('There is nothing to tell yet.');
  expect([JSON.parse(json).sessions, cellsOf(csv)]).toEqual([[], []]);
});

test.each([
  ['Ashfall Keep', 'Ashfall Keep'],
  ['<img src=x>', '＜img src=x＞'],
  ['../a|b', '．.／a｜b'],
  ['nul.tales', 'nul．tales'],
  ['🐉'.repeat(100), '🐉'.repeat(50)],
])('the campaign %s gives a file name that any system takes', (campaign, name) => {
  expect(exportName({ campaign, only: 4, audience: 'players' })).toBe(`${name} - Session 4 (players)`);
});
