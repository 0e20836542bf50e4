import fs from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { forgetThePast } from '@main/campaign/tidying';
import { hashOf } from '@main/seats/records';
import { temporaryFile } from '../../support/folder';
import { TestGame } from '../../support/game';
import { anaAndBo, TestPhone, TestTable } from './table';

function party(...names) {
  const game = new TestGame();
  for (const name of names) game.add(name, { side: 'party', health: 10 });
  return new TestTable(game);
}

describe('joining', () => {
  test('only the party’s free characters who are on show are listed, and nothing is shown until the GM accepts', () => {
    const table = party('Ana', 'Bo', 'Cy', 'Di');
    table.after((game) =>
      game
        .add('Orc')
        .add('Guide', { side: 'ally' })
        .run('hide', { ids: game.ids('Di') }),
    );
    table.seat('Cy');
    const phone = new TestPhone(table);
    expect(phone.must({ type: 'look' }).free).toEqual(['Ana', 'Bo']);
    for (const name of ['Cy', 'Di', 'Orc', 'Nobody'])
      expect(phone.send({ type: 'ask', name: '', characters: [name] }).reason).toBe('That character is not free.');

    phone.ask(['Ana']).must({ type: 'ask', name: 'Sam', characters: ['Ana', 'Bo'] });
    expect(phone.view).toMatchObject({ standing: 'asking', requests: [{ characters: ['Ana', 'Bo'] }] });
    expect(phone.view.characters).toBeUndefined();
    expect(table.requests).toMatchObject([{ seat: 'Sam', text: 'A seat as Ana and Bo' }]);
    table.settle();
    expect(phone.view.characters.map(({ name }) => name)).toEqual(['Ana', 'Bo']);
  });

  test('of two who ask for one character, the one who is not accepted is turned away', () => {
    const table = party('Ana');
    const [first, second] = [new TestPhone(table).ask(['Ana']), new TestPhone(table).ask(['Ana'])];
    table.settle();
    expect([first.view.standing, second.view.standing, table.requests]).toEqual(['seated', 'ended', []]);
  });

  test('the GM sees who is connected, and can move a character to another seat or end one', () => {
    const { game, table, ana, bo } = anaAndBo();
    bo.stream.emit('close');
    expect(table.seats.status.seats).toMatchObject([
      { name: 'Sam', isConnected: true },
      { name: 'Bo’s player', isConnected: false },
    ]);
    const change = ana.adjusting('Health', -1);
    ana.must(ana.acting('Sword'));
    table.gm.changeSeat({ seat: bo.key, characters: game.ids('Ana', 'Bo', 'Orc') });
    expect(bo.connect().view.characters.map(({ name }) => name)).toEqual(['Ana', 'Bo']);
    expect([ana.view.characters, table.requests, ana.send(change).reason]).toEqual([
      [],
      [],
      'That is not your character.',
    ]);
    table.gm.endSeat(bo.key);
    expect([bo.view.standing, bo.send(change).reason]).toEqual([
      'ended',
      'Only a seat can do that. Take a seat first.',
    ]);
  });
});

test('a phone that has gone silent counts as not connected, and after ten minutes its rolls wait no more', () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => vi.useRealTimers());
  const { game, table, ana } = anaAndBo({ fight: false });
  const later = (seconds) => {
    vi.advanceTimersByTime(seconds * 1000);
    ana.must({ type: 'greet' });
    return table.seats.status.seats.map(({ isConnected }) => isConnected);
  };
  expect([later(10), later(15)]).toEqual([
    [true, true],
    [true, false],
  ]);
  later(600);
  table.after(() => game.run('start'));
  expect(game.page().fields.map(({ label }) => label)).toEqual(['Ana rolls initiative']);
});

describe('a seat’s token', () => {
  test('is outside undo, and outlives a restart along with its requests and messages', () => {
    const { game, table, ana } = anaAndBo({ path: temporaryFile() });
    ana.must({ type: 'message', text: 'I pocket the ring' });
    ana.must(ana.acting('Sword'));
    table.restart();
    expect(ana.connect().view).toMatchObject({ standing: 'seated', messages: [{ text: 'I pocket the ring' }] });
    expect(table.requests).toMatchObject([{ text: 'Ana: Sword', detail: 'Target: Orc' }]);
    while (game.campaign.undoable.undo) table.after(() => game.undo());
    while (game.campaign.undoable.redo) table.after(() => game.redo());
    expect([ana.view.standing, ana.character.name]).toEqual(['seated', 'Ana']);
    table.close();
  });

  test('is in no file, and a copy to share has nothing of the seats at all', () => {
    const [path, copy] = [temporaryFile(), temporaryFile()];
    const { game, table, ana } = anaAndBo({ path });
    const { database } = game.campaign;
    ana.must({ type: 'message', text: 'I pocket the ring' });
    const traces = (file) =>
      [ana.token, hashOf(ana.token), 'pocket the ring'].map((text) => fs.readFileSync(file).includes(text));
    database.run('VACUUM INTO ?', copy);
    expect(traces(copy)).toEqual([false, true, true]);
    fs.rmSync(copy);
    database.write(() => forgetThePast(database));
    database.run('VACUUM INTO ?', copy);
    expect(traces(copy)).toEqual([false, false, false]);
    table.close();
  });

  test('counts only under its own link, so a new link or a stranger’s file seats nobody', () => {
    const { table, ana } = anaAndBo();
    ana.must(ana.acting('Sword'));
    table.link = 'c0ffeec0ffeec0ffeec0';
    expect([table.seats.status.seats, table.requests, ana.connect().view.standing]).toEqual([[], [], 'ended']);
  });
});

describe('limits', () => {
  test('the watching link, and one who has only asked, can do nothing but ask', () => {
    const { game, table, ana } = anaAndBo();
    table.after(() => game.add('Cy', { side: 'party' }));
    const wishes = [ana.acting('Sword'), ana.adjusting('Health', -1), ana.endingTurn, { type: 'message', text: 'Hi' }];
    wishes.push(
      { type: 'tryAction', character: 'Ana', action: 'Sword', values: {} },
      { type: 'withdraw', request: 'x' },
    );
    const { state } = game;
    for (const phone of [new TestPhone(table), new TestPhone(table).ask(['Cy'])])
      for (const wish of wishes) expect(phone.send(wish).reason).toBe('Only a seat can do that. Take a seat first.');
    expect(game.state).toBe(state);
    expect(table.requests).toHaveLength(1);
  });

  test('a seat has at most 5 requests waiting, and all seats 20; those who ask for one have 20 of their own', () => {
    const table = party('A', 'B', 'C', 'D', 'E', 'F');
    const [first, ...others] = ['A', 'B', 'C', 'D', 'E'].map((name) => table.seat(name, 'asks'));
    const fill = (phone) => Array.from({ length: 6 }, () => phone.send(phone.adjusting('Health', -1)).reason);
    expect(fill(first)).toEqual([...Array(5), 'A seat can have at most 5 requests waiting.']);
    expect(others.map(fill).at(-1)[0]).toBe('The GM has 20 requests waiting, which is the most.');

    const ask = () => new TestPhone(table).send({ type: 'ask', name: '', characters: ['F'] }).reason;
    expect(Array.from({ length: 21 }, ask)).toEqual([
      ...Array(20),
      'The GM has 20 requests waiting, which is the most.',
    ]);
    expect(table.requests).toHaveLength(40);
    table.settle('decline');
    first.must(first.adjusting('Health', -1));
  });
});

test('messages go between one seat and the GM, and are in no log and no other seat', () => {
  const { game, table, ana, bo } = anaAndBo();
  const [before, log] = [(bo.view, bo.bytes), game.log];
  ana.must({ type: 'message', text: 'I pocket the ring' });
  expect(table.seats.status.seats[0].unread).toBe('I pocket the ring');
  table.gm.sendMessage({ seat: ana.key, text: 'It whispers' });
  const both = [
    { isFromGm: false, text: 'I pocket the ring' },
    { isFromGm: true, text: 'It whispers' },
  ];
  expect([ana.view.messages, table.gm.readMessages(ana.key)]).toEqual([both, both]);
  expect([bo.bytes, game.log]).toEqual([before, log]);
});
