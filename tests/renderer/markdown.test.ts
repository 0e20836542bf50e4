import { expect, test } from 'vitest';
import { pageAsHtml, sectionsOf } from '../../src-renderer/console/notebook/page-markdown';
import { plainWords } from '../../src-renderer/console/notebook/plain-words';
import { featureKey, markdown } from '../../src-renderer/console/table/markdown';

const buttonsIn = (html) =>
  [...html.matchAll(/<button [^>]*class="([^"]+)"[^>]*>([^<]*)/g)].map(([, kind, text]) => `${kind}: ${text}`);
const page = (text, unwritten = []) => pageAsHtml(text, () => undefined, unwritten);

test('an action’s name is a button where it opens a paragraph, and so is each roll', () => {
  const text = '***Bite (Recharge 6).*** +7 to hit, for 2d6*2 or 1d4*3.\n\n**Stench.** It smells.';
  expect(buttonsIn(markdown.render(text, { moves: [featureKey('Bite')] }))).toEqual([
    'move: Bite (Recharge 6).',
    'cue: +7 to hit',
    'cue: 2d6*2',
    'cue: 1d4*3',
  ]);
});

test('HTML, addresses and the names in links stay text', () => {
  const html = page('<img src=x> [a](https://example.com) ![b](c.png) [["><b>]]');
  expect(html).not.toMatch(/<(img|a|b)\b/);
  expect(html).toContain('data-target="&quot;&gt;&lt;b&gt;"');
});

test('a link reads as its other words, and is marked if it leads nowhere', () => {
  expect(buttonsIn(page('[[Mayor Holt|a stranger]] at [[The mill]]', ['The mill']))).toEqual([
    'link: a stranger',
    'link unwritten: The mill',
  ]);
});

test('each outer block is a passage, a callout loses its mark, and a missing picture is named', () => {
  const html = page('> [!quote]\n> The door groans.\n\n- One\n- Two\n\n![[map.png]]');
  expect([...html.matchAll(/<(\w+) class="passage"/g)].map(([, tag]) => tag)).toEqual(['blockquote', 'ul', 'p']);
  expect(html).not.toContain('[!quote]');
  expect(html).toContain('No picture: map.png');
});

test('standard links and pictures are drawn as Obsidian’s are, from the page’s folder', () => {
  const pictures = (target) => (target === 'Art/old map.png' ? { address: 'blob:1', hash: 'h' } : undefined);
  const drawn = (text) => pageAsHtml(text, pictures, [], 'Places');
  expect(drawn('[the *inn*](Inn.md#Bar) ![a](../Art/old%20map.png) [![b](<../Art/old map.png>)](Inn.md)')).toBe(
    drawn('[[Places/Inn|the inn]] ![[Art/old map.png]] ![[Art/old map.png]]'),
  );
});

test.each(['https://example.com/a.png', '//example.com/a.png', 'file:///a.png', 'javascript:alert(1)'])(
  '%s is neither fetched nor linked',
  (address) => {
    const html = pageAsHtml(`[a](${address}) ![b](${address})`, () => ({ address: 'blob:1', hash: 'h' }));
    expect(html).not.toMatch(/<(img|a|button)\b|src=|href=/);
  },
);

test.each([
  ['> Ajar.\n> > [!secret]- Hidden\n> > Behind', 1],
  ['- Ajar.\n  > [!secret|wide]-\n  > Behind', 1],
  ['>\tAjar.\n>\t> [!secret]- Hidden', 1],
  ['> Ajar.\n> > [!note]+ Open\n> > Behind', 0],
  ['> Ajar.\n> > [!note] - Open', 0],
])('only a folded callout is marked to be kept back: %j', (text, count) => {
  expect(page(text).split('<blockquote class="kept-back">').length - 1).toBe(count);
  expect(page(text)).not.toContain('[!');
});

test.each(['> Ajar.\n> [!secret]- Hidden\n> Behind', '> Ajar.\n>\n> [!secret]- Hidden\n>\n> Behind'])(
  'a folded callout in the middle of a quote keeps back the rest of it: %j',
  (text) =>
    expect(page(`${text}\n\n> Next`)).toMatch(
      /Ajar\.<\/p>\s*<blockquote class="kept-back">(?:(?!blockquote)[^])*Behind<\/p>\s*(<\/blockquote>\s*){2}<blockquote class="passage"/,
    ),
);

test('a long page is never cut within a folded callout', () => {
  const text = `> Ajar.\n> > [!secret]- Hidden\n${'> > Behind the door\n'.repeat(20)}\n${'Plain words.\n\n'.repeat(20)}`;
  const sections = sectionsOf(text, 30);
  expect(sections.join('')).toBe(text);
  expect(sections.length).toBeGreaterThan(1);
  expect(sections.filter((section) => /Hidden|Behind/.test(section))).toHaveLength(1);
});

test('a task has a box, and brackets elsewhere stay', () => {
  const html = page('- [ ] Find it\n- [x] Meet him\n- Mark [x] here\n\n[ ] alone');
  expect(
    [...html.matchAll(/aria-label="(.*?)"><\/span>([^<]*)/g)].map(([, state, words]) => `${state}: ${words}`),
  ).toEqual(['To do: Find it', 'Done: Meet him']);
  expect(html).toMatch(/Mark \[x\] here[^]*\[ \] alone/);
});

test.each([
  [
    'd6\tWeather\n1-3\tRain\n4-6\tA [[Fog|mist]]\tcold',
    ['d6', 'Weather', '', '1-3', 'Rain', '', '4-6', 'A mist', 'cold'],
  ],
  ['#table\n10\tRain\n11\tSun\nRoll at dawn.', ['', '', '10', 'Rain', '11', 'Sun']],
  ['1.\tRain\n2.\tSun', []],
  ['```\na\tb\nc\td\n```', []],
])('cells that are pasted from a spreadsheet are drawn as a table: %j', (text, cells) => {
  const drawn = [...pageAsHtml(text, () => undefined).matchAll(/<t[hd]>(.*?)<\/t[hd]>/g)];
  expect(drawn.map(([, cell]) => cell.replace(/<.*?>/g, ''))).toEqual(cells);
});

/** The words that are left once footnotes, which are marked to be kept back, are taken out. */
const shownOf = (html) =>
  html
    .replace(/<(small|sup|div) class="footnote kept-back">[^]*?<\/\1>/g, '')
    .replace(/<.*?>/g, '')
    .replace(/\s+/g, ' ')
    .trim();

test.each([
  ['The door ^[a *secret* way to [[Mill]], or [here](Inn.md)], ajar.', 'The door, ajar.'],
  ['> The door^[secret\n> still] groans.', 'The door groans.'],
  ['[The inn^[secret]](Inn.md) is shut.', 'The inn is shut.'],
  ['Ajar.[^secret]\n\n[^secret]: A secret\n  and a secret.\n\n    A secret.\n\nShut.', 'Ajar. Shut.'],
  ['> Ajar.[^1]\n> [^1]: secret', 'Ajar.'],
  ['- Ajar.[^1]\n[^1]:\tsecret\n[^2]:\tsecret', 'Ajar.'],
  ['| a |\n|-|\n| b^[secret] |\n[^1]: secret', 'a b'],
])('a footnote is drawn for the GM, and kept back: %j', (text, shown) => {
  expect(page(text).split('secret')).toHaveLength(text.split('secret').length);
  expect(shownOf(page(text))).toBe(shown);
});

test('a footnote is no passage, keeps its links, and is plain text in code', () => {
  expect(page('[^1]: See [[Mill]]')).not.toContain('passage');
  expect(buttonsIn(page('a^[[[Mill]] or [b](Inn.md)]'))).toEqual(['link: Mill', 'link: b']);
  expect(page('`a^[b] [^1]` 2^3 \\^[c]')).not.toContain('footnote');
});

test('a long page is never cut within a footnote', () => {
  const long = 'A secret. '.repeat(30);
  const text = `Ajar.^[${long}] Shut.[^1]\n\n[^1]: ${long}\n\n  ${long}\n\n${'Plain words.\n\n'.repeat(20)}`;
  const sections = sectionsOf(text, 30);
  expect(sections.join('')).toBe(text);
  expect(sections.length).toBeGreaterThan(1);
  expect(sections.map((section) => shownOf(page(section))).join()).not.toContain('secret');
});

test.each(['^['.repeat(20_000), `${'^['.repeat(20_000)}${']'.repeat(20_000)}`, '[^1]: '.repeat(10_000)])(
  'footnotes within footnotes, however deep, are drawn: %#',
  (text) => expect(sectionsOf(text, 2500).map((section) => page(section))).not.toEqual([]),
);

test('a highlight is drawn, with whatever is in it, and other equals signs stay', () => {
  expect(page('==Very **bright**== words')).toContain('<mark>Very <strong>bright</strong></mark> words');
  expect(page('a == b, ===c=== and `==d==` ==e')).toContain('a == b, ===c=== and <code>==d==</code> ==e');
});

test('a block’s id is not drawn, wherever Obsidian puts it', () => {
  const html = page('A ring. ^blk1\n\n- One ^blk2\n\n> Two\n^blk3\n\n| A | B |\n|-|-|\n| x^2 | y ^3 |\n^blk4\n\n^blk5');
  expect(html).not.toContain('blk');
  expect(html).toMatch(/x\^2[^]*y \^3/);
  expect([html.match(/<tr/g).length, html.match(/class="passage"/g).length]).toEqual([2, 4]);
});

test('the players get a table with its cells parted', () =>
  expect(plainWords('Item\tSize\tPrice\nAle #drink\t\t2 cp\n\t\t\nWine\tJug\t')).toBe(
    'Item · Size · Price\nAle · – · 2 cp\n\nWine · Jug',
  ));
