import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { forgetThePast } from '@main/campaign/tidying';
import { searchLog } from '@main/chronicle/search-log';
import { LongWork } from '@main/long-work';
import { importHandlers } from '@main/notebook/importing';
import { writeFolder } from '@main/notebook/write-folder';
import { addPicture } from '@main/screen/pictures';
import { chronicleQuery } from '@shared/contract/chronicle';
import { entryLinked } from '@shared/library/linked';
import { exportsOf } from '../../support/evening';
import { temporaryFile } from '../../support/folder';
import { TestGame, threeInAFight } from '../../support/game';

const unhurried = async () => {};
const write = (game, name, description, more = {}) =>
  game.run('saveEntry', { kind: 'page', name, description, ...more });
const page = (game, name) => game.campaign.library.named('page', name);
const found = (game, text) => game.campaign.library.search({ kind: 'page', text }).map(({ name }) => name);
const linked = (game, target) => entryLinked(game.campaign.library, target)?.name;

describe('a page', () => {
  test('has the tags of its text and its properties, but not of a heading, a number or a comment', () => {
    const text = '---\ntags:\n  - NPC\n  - "#town/north"\n---\n# Holt\nRoom #12, #Größe %% #spy %%';
    expect(page(write(new TestGame(), 'Holt', text), 'Holt').tags).toEqual(['npc', 'town/north', 'größe']);
  });

  test('takes the links to it along when it is renamed, and back with an undo', () => {
    const game = write(write(new TestGame(), 'Holt', ''), 'Inn', '[[holt]], [[Holt#Debts|him]], [[Holt Farm]]');
    write(game, '$& Mayor', '', { id: page(game, 'Holt').id });
    expect(page(game, 'Inn').description).toBe('[[$& Mayor]], [[$& Mayor#Debts|him]], [[Holt Farm]]');
    expect(page(game.undo(), 'Inn').description).toContain('[[holt]]');
  });

  test('is followed from an encounter’s notes, and by links with a path or in standard Markdown', () => {
    const game = write(write(new TestGame(), 'Inn', ''), 'Coast/Inn', '');
    write(game, 'Road', '[[Places/Inn]] [[Coast/Inn]] [a](../Places/Inn.md#Bar "Hi") [b](https://x.org/Inn.md)', {
      data: { folder: 'Ways' },
    });
    game.run('saveEntry', { kind: 'encounter', name: 'Brawl', description: 'At [[Inn]], or [there](Inn.md)' });
    write(game, 'Pub (old)', '', { id: page(game, 'Inn').id });
    const notes = () => game.campaign.library.named('encounter', 'Brawl').description;
    expect(notes()).toBe('At [[Pub (old)]], or [there](Pub%20%28old%29.md)');
    expect(page(game, 'Road').description).toBe(
      '[[Places/Pub (old)]] [[Coast/Inn]] [a](../Places/Pub%20%28old%29.md#Bar "Hi") [b](https://x.org/Inn.md)',
    );
    game.undo();
    expect(notes()).toBe('At [[Inn]], or [there](Inn.md)');
  });

  test('rolls on a table that a standard link names', () => {
    const game = write(new TestGame(), 'Wild beasts', '#table\nWolves\nBears');
    write(game, 'Road', '#table\nWind\n[Beasts](Wild%20beasts.md) at dusk');
    expect(game.run('rollOnPage', { table: 'Road', faces: ['2', '2'] }).entries.at(-1).text).toBe(
      'Road: Bears at dusk',
    );
  });

  test('is linked by an alias that it now has, unless that is something’s own name', () => {
    const game = write(new TestGame(), 'Holt', '---\naliases: [The Mayor, Inn, Brawl]\n---');
    write(game, 'Inn', '').run('saveEntry', { kind: 'encounter', name: 'Brawl' });
    expect(['the mayor', 'People/The Mayor', 'Inn', 'Brawl', 'Mayor'].map((one) => linked(game, one))).toEqual([
      'Holt',
      'Holt',
      'Inn',
      'Brawl',
      undefined,
    ]);
    write(game, 'Holt', '---\nAliases: Spy\n---', { id: page(game, 'Holt').id });
    expect([linked(game, 'The Mayor'), linked(game, 'Spy')]).toEqual([undefined, 'Holt']);
    expect([linked(game.undo(), 'The Mayor'), linked(game, 'Spy')]).toEqual(['Holt', undefined]);
  });

  test('rolls on a table that an alias or a reference names', () => {
    const game = write(new TestGame(), 'Wild beasts', '---\naliases: [Fauna]\n---\n#table\nWolves\nBears');
    write(game, 'Road', '#table\nWind\n[[Fauna]] and [more][b]\n\n[b]: Wild%20beasts.md');
    expect(game.run('rollOnPage', { table: 'Road', faces: ['2', '2', '1'] }).log.at(-1)).toBe('Road: Bears and Wolves');
  });

  test('takes a reference’s definition along when it is renamed', () => {
    const game = write(write(new TestGame(), 'Inn', ''), 'Road', '[a][inn], [inn]\n\n[inn]: <Inn.md#Bar> "Hi"');
    write(game, 'Old pub', '', { id: page(game, 'Inn').id });
    expect(page(game, 'Road').description).toBe('[a][inn], [inn]\n\n[inn]: Old%20pub.md#Bar "Hi"');
  });

  test('is found without its accents, though a voicing mark makes another word', () => {
    const game = write(write(new TestGame(), 'Zoë', 'かぎ мой'), 'Bo', 'かき мои [her](Zo%C3%AB.md)');
    expect(['zoe', 'ZOË', 'かぎ', 'かき', 'мои'].map((text) => found(game, text))).toEqual([
      ['Bo', 'Zoë'],
      ['Bo', 'Zoë'],
      ['Zoë'],
      ['Bo'],
      ['Bo'],
    ]);
    expect(page(game, 'Zoe')).toBeUndefined();
  });

  test('is found by several words in any order and any script, as it now stands', () => {
    const game = write(write(new TestGame(), 'Inn', 'Хольт owes 100% of Bo’s rent'), 'Mill', 'Bo owes nothing');
    expect([found(game, 'OWES bo'), found(game, "bo's хольт inn"), found(game, '0%')]).toEqual([
      ['Inn', 'Mill'],
      ['Inn'],
      ['Inn'],
    ]);
    write(game, 'Mill', 'Burnt down', { id: page(game, 'Mill').id });
    expect([found(game, 'owes'), found(game.undo(), 'owes')]).toEqual([['Inn'], ['Inn', 'Mill']]);
  });

  test('is no part of the whole library, which goes into packs', () => {
    const { library } = write(new TestGame(), 'Holt', 'He did it').campaign;
    expect(library.matching({ text: '', tags: [], onlyOwn: true })).toEqual([]);
    expect(library.size()).toBe(1);
  });
});

describe('a folder of notes', () => {
  const WEBP = Buffer.from('RIFF....WEBP of a map');
  const HOLT = '---\ntags: [npc]\n---\nGröße: see [[Places/Inn]] and [[Who?]]\n![[map.png|300]]\n';

  /** As the console does it, up to the preview. */
  async function offered(files, game = new TestGame()) {
    const host = { campaign: () => game.campaign, send() {}, publish() {} };
    const calls = importHandlers(host, new LongWork(host));
    const notes = Object.entries(files).map(([path, text]) => ({ path, bytes: Buffer.from(text) }));
    const wanted = await calls.readNotes({ from: 'Vault', notes, others: ['Art/map.png', 'Rules.pdf'] });
    const pictures = Object.fromEntries(wanted.map((path) => [path, addPicture(game.campaign.database, WEBP)]));
    return { game, calls, ...(await calls.previewNotes({ pictures })) };
  }

  async function imported(files) {
    const offer = await offered(files);
    await offer.calls.acceptNotes({ updates: true });
    return offer;
  }

  test('changes nothing until its preview is accepted, which says what is new, what differs and what is the same', async () => {
    const { game } = await imported({ 'Holt.md': HOLT, 'Inn.md': 'Warm' });
    write(game, 'Inn', 'Burnt down', { id: page(game, 'Inn').id });
    const { step } = game.campaign;
    const { calls, pages } = await offered({ 'Holt.md': HOLT, 'Inn.md': 'Warm', 'Places/Mill.md': 'Wet' }, game);
    expect(pages).toEqual([
      { name: 'Inn', path: 'Inn.md', change: 'update' },
      { name: 'Mill', path: 'Places/Mill.md', change: 'new' },
      { name: 'Holt', path: 'Holt.md', change: 'same' },
    ]);
    calls.cancelNotes();
    await expect(calls.acceptNotes({ updates: true })).rejects.toThrow('no longer open');
    expect(game.campaign.step).toBe(step);
  });

  test.each([
    [true, 'Warm'],
    [false, 'Burnt down'],
  ])('with updates %s leaves the GM’s page as “%s”, in one step', async (updates, text) => {
    const game = write(new TestGame(), 'Inn', 'Burnt down');
    await (await offered({ 'inn.md': 'Warm', 'Mill.md': 'Wet' }, game)).calls.acceptNotes({ updates });
    expect([found(game, '').length, page(game, 'Inn').description]).toEqual([2, text]);
    expect([found(game.undo(), ''), page(game, 'Inn').description]).toEqual([['Inn'], 'Burnt down']);
  });

  test.each([
    ['CRLF and a byte order mark', `\uFEFF${HOLT.replaceAll('\n', '\r\n')}`],
    ['UTF-16', Buffer.from(`\uFEFF${HOLT}`, 'utf16le')],
    ['a stray NUL', HOLT.replace('[[Who?]]', '[[Who?\0]]\0')],
    ['Windows-1252', Buffer.from(HOLT, 'latin1')],
  ])('saved with %s reads as a clean one does', async (_, bytes) => {
    expect(page((await imported({ 'Holt.md': bytes })).game, 'Holt')).toMatchObject({
      description: HOLT,
      tags: ['npc'],
      data: { pictures: { 'map.png': expect.any(String) } },
    });
  });

  test('names what it leaves out', async () => {
    const { game, leftOut } = await imported({ 'A.md': 'x'.repeat(100_001), 'B.md': Buffer.alloc(99, 1), 'C.md': '' });
    expect(leftOut.map(({ path, reason }) => `${path} ${reason}`)).toEqual([
      'B.md It is not text.',
      'Art/map.png It is not a note, or a picture that a note embeds.',
      'Rules.pdf It is not a note, or a picture that a note embeds.',
      'A.md It is longer than 100,000 characters.',
    ]);
    expect(found(game, '')).toEqual(['C']);
  });

  test('keeps standard links and pictures alive, in and out', async () => {
    const { game } = await imported({
      'Places/Cave.md': '![a](../Art/m%61p.png) [b](Inn.md) [c](../Inn.md) [d](Holt.md) [e](Who%3F.md) `[f](Holt.md)`',
      'Places/Inn.md': '',
      'Places/Who?.md': '',
      'People/Holt.md': '',
      'Inn.md': '',
    });
    const folder = path.dirname(temporaryFile());
    const root = path.join(folder, await writeFolder(game.campaign, folder, unhurried));
    expect(fs.readFileSync(path.join(root, 'Places/Cave.md'), 'utf8')).toBe(
      '![a](../Pictures/map.webp) [b](Inn.md) [c](../Inn.md) [d](../People/Holt.md) [e](Who？.md) `[f](Holt.md)`',
    );
    for (const file of ['Pictures/map.webp', 'Places/Who？.md'])
      expect(fs.existsSync(path.join(root, file))).toBe(true);
  });

  test('keeps aliases and reference links alive, in and out', async () => {
    const holt = '---\naliases:\n  - The Mayor\n---\nHe lies.';
    const cave = (map, who) => `[[The Mayor]] [him][h] ![a][map]\n\n[h]: ${who}\n[map]: ${map} "Old"\n`;
    const { game } = await imported({ 'Places/Cave.md': cave('../Art/map.png', 'Holt.md'), 'People/Holt.md': holt });
    expect(linked(game, 'The Mayor')).toBe('Holt');
    const folder = path.dirname(temporaryFile());
    const root = path.join(folder, await writeFolder(game.campaign, folder, unhurried));
    expect(['Places/Cave.md', 'People/Holt.md'].map((file) => fs.readFileSync(path.join(root, file), 'utf8'))).toEqual([
      cave('../Pictures/map.webp', '../People/Holt.md'),
      holt,
    ]);
  });

  test('goes out again in its folders, with its pictures, and never over what is there', async () => {
    const { game } = await imported({ 'People/Holt.md': HOLT, 'Places/Inn.md': 'Deep', 'Inn.md': 'Shallow' });
    write(game, 'Who?', 'Nobody', { data: { folder: '../..' } });
    expect(found(game, '')).toEqual(['Holt', 'Inn', 'Places/Inn', 'Who?']);

    const folder = path.dirname(temporaryFile());
    const names = [await writeFolder(game.campaign, folder, unhurried)];
    names.push(await writeFolder(game.campaign, folder, unhurried));
    expect(names).toEqual(['Test - Notebook', 'Test - Notebook 2']);
    const text = (file) => fs.readFileSync(path.join(folder, names[0], file), 'utf8');
    expect(text('People/Holt.md')).toBe(HOLT.replace('map.png', 'map.webp').replace('Who?', '．．/．．/Who？'));
    expect(['Inn.md', 'Places/Inn.md', '．．/．．/Who？.md', 'Pictures/map.webp'].map(text)).toEqual([
      'Shallow',
      'Deep',
      'Nobody',
      `${WEBP}`,
    ]);
  });
});

describe('a note in the log', () => {
  const search = (game, query) => searchLog(game.campaign.log, chronicleQuery.parse(query)).map(({ text }) => text);
  function noted() {
    const game = threeInAFight().run('note', { text: 'The mayor hid the key' });
    return { game, entry: game.entries.at(-1).id };
  }

  test('is found by its words in any order', () => {
    const { game } = noted();
    expect([search(game, { text: 'KEY may' }), search(game, { text: 'key orc' })]).toEqual([
      ['The mayor hid the key'],
      [],
    ]);
  });

  test('can be reworded and made public later, which Back leaves alone', async () => {
    const { game, entry } = noted();
    game.next().run('editNote', { entry, text: 'Someone hid the key', isPublic: true }).run('back');
    for (const text of Object.values(await exportsOf(game, 'players'))) {
      expect(text).toContain('Someone hid the key');
      expect(text).not.toContain('mayor');
    }
    expect([search(game, { text: 'key someone', only: 'public' }), search(game, { text: 'mayor' })]).toEqual([
      ['Someone hid the key'],
      [],
    ]);
  });

  test('reaches the players without its comments or its links’ targets, as does loot', async () => {
    const text = (thing) => `A ${thing} %% cursed %% from [[Water Mill|somewhere]]`;
    const { game, entry } = noted();
    game.run('editNote', { entry, text: text('key'), isPublic: true }).run('loot', { text: text('ring') });
    game.run('note', { text: '%% cursed %%', isPublic: true }).run('note', { text: text('cup'), isPublic: true });
    const exports = Object.values(await exportsOf(game, 'players'));
    for (const told of [...exports, JSON.stringify(game.campaign.playerView())])
      expect(told).not.toMatch(/cursed|Mill/);
    for (const told of exports)
      for (const thing of ['key', 'ring', 'cup']) expect(told).toContain(`A ${thing} from somewhere`);
    expect(game.entries.at(-1).text).toBe(text('cup'));
    expect(game.log).toContain(`Loot: ${text('ring')}`);
    expect((await exportsOf(game, 'gm')).md).toMatch(/Loot: A ring.*cursed/);
    expect(game.refusal('loot', { text: '<!-- cursed -->' })).toBe('Say what the party takes.');
  });

  test('leaves the players’ screen when it is made secret or deleted', () => {
    const game = threeInAFight().run('note', { text: 'The mayor hid the key', isPublic: true });
    const [entry, shown] = [game.entries.at(-1).id, () => JSON.stringify(game.campaign.playerView())];
    expect(shown()).toContain('mayor');
    game.run('editNote', { entry, text: 'The mayor hid the key' });
    expect(shown()).not.toContain('mayor');
    game.undo().run('deleteNote', { entry });
    expect(shown()).not.toContain('mayor');
  });

  test('can be deleted, and brought back by Undo', async () => {
    const { game, entry } = noted();
    expect((await exportsOf(game.run('deleteNote', { entry }))).md).not.toContain('mayor');
    expect(game.refusal('editNote', { entry, text: 'Again' })).toBe('That note is no longer in the log.');
    expect((await exportsOf(game.undo())).md).toContain('mayor');
  });

  test('leaves nothing of its old words in a clean copy', () => {
    const { game, entry } = noted();
    game.run('editNote', { entry, text: 'The mayor fled' }).run('editNote', { entry, text: 'Gone', isPublic: true });
    game.run('note', { text: 'The mayor again' }).run('deleteNote', { entry: game.entries.at(-1).id });
    const { database } = game.campaign;
    database.write(() => forgetThePast(database));
    expect(JSON.stringify(database.all('SELECT * FROM log'))).not.toContain('mayor');
    expect(database.all("SELECT folded_text, is_public FROM log WHERE kind = 'note'")).toEqual([
      { folded_text: 'gone', is_public: 1 },
    ]);
  });
});
