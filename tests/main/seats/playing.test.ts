import { describe, expect, test } from 'vitest';
import { holdResults, showNextResult } from '@main/screen/held-results';
import { temporaryFile } from '../../support/folder';
import { anaAndBo } from './table';

const credits = (game, from) => game.entries.slice(from).map(({ text, seat }) => [text, seat]);
const callForWits = (table, ...names) =>
  table.after((game) => {
    const [character, ...others] = game.ids(...names);
    game.run('test', { character, others, trait: 'wits', difficulty: 10 });
  });

describe('an action', () => {
  test('waits outside the journal, and once accepted is played from the seat, credited to it and undone as one', () => {
    const { game, table, ana } = anaAndBo();
    const [{ state }, { step }, from] = [game, game.campaign, game.entries.length];
    expect(ana.page('Sword')).toMatchObject({
      choices: [{ key: 'Target', value: 'Orc' }],
      rolls: [{ notation: 'd20+2' }],
    });
    ana.must(ana.acting('Sword', { Target: 'Orc' }));
    expect([game.state === state, game.campaign.step]).toEqual([true, step]);

    game.load(10, 5);
    table.settle();
    expect(ana.view.roll).toMatchObject({ dice: [{ sides: 20, face: 10 }], total: 12 });
    expect(ana.prompt).toMatchObject({ notes: ['Hit'], choices: [], rolls: [{ notation: 'd8' }] });
    ana.must(ana.answering());
    expect([game.pool('Orc'), table.requests, game.prompts]).toEqual([15, [], []]);
    expect(new Set(credits(game, from).map(([, seat]) => seat))).toEqual(new Set(['Sam']));
    expect(table.updates.map(({ isFromSeat }) => isFromSeat)).toEqual([true, true]);
    expect(game.undo().state).toEqual(state);
  });

  test('can be declined, taken back, or edited in its prompt before any die falls', () => {
    const { game, table, ana } = anaAndBo();
    ana.must(ana.acting('Sword'));
    table.settle('decline');
    expect(ana.view.news.text).toBe('The GM declined: Ana: Sword');
    ana.must(ana.acting('Sword'));
    ana.must({ type: 'withdraw', request: ana.view.requests[0].key });
    expect([table.requests, game.prompts]).toEqual([[], []]);

    ana.must(ana.acting('Sword', { Target: 'Bo' }));
    const prompt = table.settle('edit');
    expect(table.seats.status.prompts[prompt]).toEqual({
      values: { target: game.id('Bo') },
      thrown: {},
      answered: ['Sam'],
      awaited: [],
    });
    expect(ana.view).toMatchObject({ prompts: [], isAhead: true, roll: null });
    game.load(4);
    table.answer({ oneOff: '+3' });
    expect(game.entry('rolls to hit Bo')).toMatchObject({ roll: { total: 9 }, seat: 'Sam' });
  });

  test('leaves the verdict to the GM where no defence is known', () => {
    const { game, table, ana } = anaAndBo();
    ana.must(ana.acting('Sword', { Target: 'Bo' }));
    table.settle();
    expect([game.prompts.length, ana.view.prompts]).toEqual([1, []]);
  });

  test('takes real dice, checked against the roll', () => {
    const { game, table, ana } = anaAndBo();
    const [{ key }] = ana.page('Sword').rolls;
    expect(ana.send(ana.acting('Sword', {}, { [key]: '21' })).reason).toMatch(/d20/);
    ana.must(ana.acting('Sword', {}, { [key]: '17' }));
    expect(table.requests[0].detail).toBe('Target: Orc · Real dice: 17 = 19');
    table.settle();
    expect(game.entry('rolls to hit').roll).toMatchObject({ total: 19, typed: true });
  });

  test('cannot set a field that is the GM’s, aim at the hidden, or be another’s', () => {
    const { game, table, ana } = anaAndBo();
    table.after(() => game.add('Lurker', { hidden: true }));
    const stale = 'One of those choices is no longer open. Look again.';
    for (const values of [
      { oneOff: '+9' },
      { 'One-off': '+9' },
      { Target: 'Lurker' },
      { Target: 'Nobody' },
      { Target: game.id('Orc') },
      { Target: ['Orc'] },
    ])
      expect(ana.send(ana.acting('Sword', values)).reason).toBe(stale);
    expect(ana.send({ ...ana.acting('Sword'), character: 'Bo' }).reason).toBe('That is not your character.');
    expect(ana.send(ana.acting('damage')).reason).toBe('Ana has no such action now.');
    expect(table.requests).toEqual([]);
  });

  test('is refused where the rules object, and only the GM can do it anyway', () => {
    const { game, table, ana } = anaAndBo();
    table.gm.changeSeat({ seat: ana.key, trust: 'trusted' });
    table.after(() => game.afflict('Ana', 'Held', '', { tags: ['cannotAct'] }));
    expect(ana.send(ana.acting('Sword')).reason).toBe('Ana cannot act, because of Held.');
    expect(() => ana.send({ ...ana.acting('Sword'), anyway: true })).toThrow('anyway');

    // With the reason a secret, the seat learns only that the GM has been asked.
    table.after(() => game.undo().afflict('Ana', 'Geas', '', { tags: ['cannotAct'], secret: true }));
    ana.must(ana.acting('Sword'));
    expect(() => table.settle()).toThrow('Ana cannot act, because of Geas.');
    expect([table.requests.length, ana.view && ana.bytes.includes('Geas')]).toEqual([1, false]);
    table.settle('accept', { anyway: true });
    expect(game.entry('rolls to hit')).toBeDefined();
  });

  test('keeps a secret modifier that the seat could not untick', () => {
    const { game, table, ana } = anaAndBo();
    const on = (add) => ({ modifiers: [{ on: 'attack', add }] });
    table.after(() =>
      game.afflict('Ana', 'Blessed', '', on(1)).afflict('Ana', 'Cursed', '', { ...on(-5), secret: true }),
    );
    expect(ana.page('Sword')).toMatchObject({ choices: [{}, { value: ['Blessed'] }], rolls: [{ notation: 'd20+3' }] });
    ana.must(ana.acting('Sword', { Modifiers: [] }));
    game.load(10);
    table.settle();
    expect(game.entry('rolls to hit').roll.total).toBe(10 + 2 - 5);
  });
});

test.each([
  ['asks', [1, 1, 1, 1]],
  ['usual', [0, 0, 1, 0]],
  ['trusted', [0, 0, 0, 0]],
])('a seat that %s has a roll, a pool, an action and its turn’s end wait: %j', (trust, waits) => {
  const { game, table, ana } = anaAndBo();
  table.gm.changeSeat({ seat: ana.key, trust });
  callForWits(table, 'Ana');
  const wishes = [
    () => ana.answering(),
    () => ana.adjusting('Health', -3),
    () => ana.acting('Wits'),
    () => ana.endingTurn,
  ];
  const waited = wishes.map((wish) => {
    ana.must(wish());
    return table.requests.map(() => table.settle()).length;
  });
  expect([waited, game.pool('Ana'), game.active, game.prompts]).toEqual([waits, 17, 'Bo', []]);
});

describe('rolls that the GM calls for', () => {
  test('initiative waits for the seats, and the last of them starts the fight', () => {
    const { game, table, ana, bo } = anaAndBo({ fight: false });
    table.after(() => game.run('start')).game.load(7, 18, 3);
    ana.must(ana.answering());
    expect(ana.view).toMatchObject({ isAhead: true, prompts: [], roll: { serial: null, total: 7 } });
    expect(Object.values(table.seats.status.prompts)).toMatchObject([{ answered: ['Sam'], awaited: ['Bo’s player'] }]);
    bo.must(bo.answering());
    expect(game.order).toEqual(['Bo', 'Ana', 'Orc']);
    expect([bo.view.turns, ana.view.turns]).toEqual([{ Bo: 'now' }, { Ana: 'next' }]);
    expect(game.entries.filter(({ roll }) => roll).map(({ seat }) => seat)).toEqual(['Sam', 'Bo’s player', undefined]);
  });

  test('the GM answers for whoever has not, and a late answer is refused', () => {
    const { game, table, ana, bo } = anaAndBo();
    callForWits(table, 'Ana', 'Bo').game.load(15, 2);
    const late = bo.answering();
    ana.must(ana.answering());
    table.answer();
    expect(game.entries.filter(({ roll }) => roll).map(({ roll, seat }) => [roll.total, seat])).toEqual([
      [16, 'Sam'],
      [3, undefined],
    ]);
    expect(bo.send(late).reason).toBe('That prompt has already been answered.');
    // Undo brings the very same prompt back, but not its key.
    table.after(() => game.undo());
    callForWits(table, 'Ana', 'Bo');
    expect([bo.prompt.rolls.length, bo.send(late).ok]).toEqual([1, false]);
  });

  test('wait for the GM too if a foe rolls, or if the GM is filling the prompt in', () => {
    const { game, table, ana } = anaAndBo();
    callForWits(table, 'Ana', 'Orc');
    ana.must(ana.answering());
    expect(game.prompts).toHaveLength(1);
    table.answer();
    callForWits(table, 'Ana').gm.holdPrompt({ prompt: game.prompts[0].id, values: {} });
    ana.must(ana.answering());
    expect(game.prompts).toHaveLength(1);
  });

  test('cannot be rolled again by sending twice, reloading, a restart, a new seat or a change by the GM', () => {
    const { game, table, ana } = anaAndBo({ path: temporaryFile() });
    callForWits(table, 'Ana', 'Bo').game.load(1);
    const wish = { ...ana.answering(), id: 'the-very-same' };
    ana.must(wish);
    table.restart();
    game.load(20, 20, 20);
    ana.connect().must(wish);
    expect(ana.send({ ...wish, id: 'a-new-intent' }).reason).toBe('That prompt has already been answered.');
    expect(ana.view).toMatchObject({ requests: [], prompts: [], roll: { total: 2 } });
    ana.must({ type: 'leave' });
    expect(table.seat('Ana').view.prompts).toEqual([]);
    table.answer({ oneOff: 'advantage' });
    expect(game.entry('Ana rolls').roll.dice.map(({ face }) => face)).toEqual([1, 20]);
    table.close();
  });

  test.each([false, true])('an effect’s own roll and choice reach the seat unless it is secret: %s', (secret) => {
    const { game, table, ana } = anaAndBo();
    const triggers = [{ on: 'turn end', optional: true, by: 'actor', do: [{ roll: 'd6', as: 'pull' }] }];
    table.after(() => game.afflict('Ana', 'Moon madness', '', { triggers, secret }));
    ana.must(ana.endingTurn);
    expect(game.prompts).toHaveLength(1);
    expect(ana.view.prompts).toMatchObject(secret ? [] : [{ choices: [{ label: 'Moon madness' }], rolls: [{}] }]);
    table.answer();
    expect((ana.view, ana.bytes.includes('Moon madness'))).toBe(!secret);
    expect(game.publicLog.includes('Ana rolls for Moon madness')).toBe(!secret);
  });

  test('do not wait for a phone that has not been heard from since the app started', () => {
    const { game, table } = anaAndBo({ fight: false, path: temporaryFile() });
    table.restart();
    table.after(() => game.run('start'));
    expect([game.prompts, game.round]).toEqual([[], 1]);
    table.close();
  });
});

describe('a retry acts once, and a late intent not at all', () => {
  test('a pool', () => {
    const { game, table, ana } = anaAndBo({ path: temporaryFile() });
    const wish = { ...ana.adjusting('Health', -4), id: 'the-very-same' };
    ana.must(wish);
    table.restart();
    ana.connect().must(wish);
    expect(ana.send({ ...wish, id: 'a-new-intent' }).reason).toBe('That came too late: Health is 16 now.');
    expect(ana.send(ana.adjusting('Health', 5)).reason).toBe('Health cannot go above 20.');
    expect(game.pool('Ana')).toBe(16);
    table.close();
  });

  test('asking for a seat, an action and a message', () => {
    const { game, table, ana } = anaAndBo();
    table.after(() => game.add('Cy', { side: 'party' }));
    const twice = (phone, wish, id) => [1, 2].map(() => table.seats.receive(phone, { ...wish, id }));
    const [first, second] = twice('', { type: 'ask', name: '', characters: ['Cy'] }, 'one');
    twice(ana.token, ana.acting('Sword'), 'two');
    twice(ana.token, { type: 'message', text: 'Hi' }, 'three');
    expect([second.token, table.requests.length, ana.view.messages.length]).toEqual([first.token, 2, 1]);
  });

  test('the end of a turn', () => {
    const { game, ana, bo } = anaAndBo();
    const [ending, attack] = [ana.endingTurn, ana.acting('Sword')];
    expect(bo.send(bo.endingTurn).reason).toBe('It is not Bo’s turn.');
    ana.must(ending);
    for (const late of [ending, attack])
      expect(ana.send(late).reason).toBe('That came too late: the turn has moved on.');
    expect(game.active).toBe('Bo');
  });

  test('which never takes a hidden one’s turn away, nor betrays it', () => {
    const { game, table, ana } = anaAndBo();
    table.after(() => game.add('Lurker', { hidden: true, initiative: 18 }).next());
    expect([game.active, ana.view.turns]).toEqual(['Lurker', { Ana: 'now' }]);
    ana.must(ana.endingTurn);
    expect([game.active, ana.view.turns]).toEqual(['Lurker', { Ana: 'ended' }]);
    table.after(() => game.undo());
    expect(ana.view.turns).toEqual({ Ana: 'now' });
  });
});

test('the GM can change the amount of a pool’s request, and the party’s pools always ask', () => {
  const { game, table, ana } = anaAndBo();
  table.after(() => game.run('saveCounter', { design: { name: 'Torches', start: 5 } }));
  ana.must(ana.adjusting('Torches', 3));
  expect(table.requests).toMatchObject([{ text: 'The party: Torches +3', edit: { by: 3 } }]);
  table.settle('accept', { by: 1 });
  expect(ana.character.pools.at(-1).value).toBe(6);
});

test('a seat shows its effects with their rules and time left, and odds once the foe’s numbers are shown', () => {
  const { game, table, ana } = anaAndBo();
  table.after(() => game.afflict('Ana', 'Blessed', '3 rounds', { modifiers: [{ on: 'attack', add: 1 }] }));
  expect(ana.view.effects.Ana).toMatchObject([{ name: 'Blessed', left: '3 rounds', rules: '+1 to attack.' }]);
  expect(ana.page('Sword').odds).toEqual({ chances: [], averages: [], isPartial: true });
  table.after(() => game.run('changeSettings', { changes: { showsFoeStatistics: true, foeHealth: 'word' } }));
  // d20 + 3 reaches 12 on a 9. How likely the orc is to drop would tell its health.
  expect(ana.page('Sword').odds.chances).toMatchObject([{ label: 'Hits Orc', percent: '60%' }]);
});

test.each([
  ['blank', (campaign, isOn) => campaign.setScreenMode({ isBlank: isOn })],
  ['frozen', (campaign, isOn) => campaign.setScreenMode({ isFrozen: isOn })],
  ['holding a result', (campaign, isOn) => (isOn ? holdResults(campaign, true) : showNextResult(campaign))],
])('while the shared screen is %s, a seat learns nothing and can only write', (_, set) => {
  const { game, table, ana } = anaAndBo();
  const wish = ana.acting('Sword');
  table.after(() => (set(game.campaign, true), game.damage('Ana', 7)));
  expect([ana.view.pause, ana.character.pools[0].value]).toEqual([expect.stringContaining('The GM'), 20]);
  expect(ana.send(wish).reason).toContain(ana.view.pause);
  ana.must({ type: 'message', text: 'Back in five' });
  table.after(() => set(game.campaign, false));
  expect([ana.view.pause, ana.character.pools[0].value]).toEqual([null, 13]);
});
