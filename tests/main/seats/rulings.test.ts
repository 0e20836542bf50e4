// What a phone shows of the GM's part in a roll, and what it leaves to the GM.
import { describe, expect, test } from 'vitest';
import { poolsOf } from '@shared/table/pools';
import { playing } from '../../support/game-files';
import { anaAndBo, sampleTable, TestTable } from './table';

function seated(system, name, trust) {
  const table = sampleTable(system);
  const { game } = table;
  const clock = (called) => poolsOf(game.campaign, null).find((one) => one.name === called);
  const set = (values) => table.gm.holdPrompt({ prompt: game.prompts.at(-1).id, values });
  const call = (trait) => table.after(() => game.run('test', { character: game.id(name), trait }));
  const use = (action, more) => table.after(() => game.run('use', { action, by: game.id(name), ...more }));
  return { table, game, clock, set, call, use, phone: table.seat(name, trust) };
}
const onAScore = (trust) => seated('Forged in the Dark', 'Wren', trust);
const atTheFord = () => seated('Ironsworn', 'Sigrun');
const percents = ({ odds }) => odds.chances.map(({ percent }) => percent);
const termsOf = ({ terms }) => terms.map(({ label, shown }) => `${label}: ${shown}`);

describe('a foe’s pool', () => {
  test('is on the phone if the game makes it public', () => {
    const { table, game, phone } = atTheFord();
    table.after(() =>
      game.run('adjustPool', { owner: game.id('Fen wolf'), pool: 'progress', how: 'set', amount: '40' }),
    );
    const page = phone.page('End the Fight');
    // Ten boxes beat all but a 10.
    expect([page.rolls[0].notation, percents(page)]).toEqual(['10 against two d10', ['81%', '18%', '1.0%']]);
  });

  test('gives no odds or dice words while it is secret', () => {
    const { table, game, phone, use } = atTheFord();
    table.after(() => game.run('editCharacter', { id: game.id('Fen wolf'), changes: { secretPools: ['progress'] } }));
    expect(phone.page('End the Fight')).toMatchObject({ rolls: [{ notation: '' }], odds: { chances: [] } });
    use('End the Fight', { targets: game.ids('Fen wolf') });
    expect([phone.prompt.rolls[0].notation, phone.prompt.odds?.chances ?? []]).toEqual(['', []]);
  });
});

describe('a request', () => {
  test('names the action and the clock that the player chose', () => {
    const { table, game, phone, clock } = onAScore();
    phone.must(phone.acting('Work on a clock'));
    expect(table.requests[0].detail).toBe('Clock to tick: None · Action: Hunt 0');
    table.settle('decline');
    phone.must(phone.acting('Work on a clock', { Action: 'Finesse 2', 'Clock to tick': 'The alarm' }));
    game.load(2, 5);
    table.settle();
    // A 5 is two segments.
    expect([game.loaded, clock('The alarm').value, clock('The vault door').value]).toEqual([[], 3, 2]);
  });

  test('names the oracle’s odds', () => {
    const { table, phone } = atTheFord();
    expect(percents(phone.page('Ask the Oracle', { Likelihood: 'Likely' }))).toContain('75%');
    phone.must(phone.acting('Ask the Oracle'));
    expect(table.requests[0].detail).toBe('Likelihood: 50/50');
  });

  test('with a ruling in it opens for the GM, and is rolled once the player has seen the ruling', () => {
    const { table, game, phone, set } = onAScore('trusted');
    expect(phone.page('Prowl')).toMatchObject({ rolls: [], isForGm: true });
    phone.must(phone.acting('Prowl', { 'Push for a die (2 stress)': true }));
    expect(table.requests[0].detail).toContain('Position: Risky · Effect: Standard · Clock to tick: None');
    game.load(1, 2, 6);
    expect(table.settle()).toBe(game.prompts[0].id);
    set({ position: 'Desperate' });
    expect([termsOf(phone.prompt)[0], phone.prompt.rolls[0].dice.length]).toEqual(['Position: Desperate', 3]);
    phone.must(phone.answering());
    expect([phone.view.roll.total, game.prompts.length]).toEqual([6, 1]);
    table.answer();
    expect([game.pool('Wren', 'stress'), game.pool('Wren', 'xp')]).toEqual([6, 1]);
  });

  test('to endure harm takes none until the GM has said how much', () => {
    const { table, game, phone } = atTheFord();
    phone.must(phone.acting('Endure Harm'));
    expect([table.settle(), game.pool('Sigrun')]).toEqual([game.prompts[0].id, 5]);
  });

  test('for a flashback tells its stress as a gain, and leaves the phone nothing more to do', () => {
    const { table, game, phone } = onAScore();
    expect(phone.page('Flashback').costs).toMatchObject([{ total: 1, isGain: true }]);
    phone.must(phone.acting('Flashback'));
    expect(table.requests[0].detail).toBe('Stress: 1 · Stress gained +1');
    table.settle();
    expect(phone.view.prompts).toEqual([]);
    table.answer({ price: 2 });
    expect(game.pool('Wren', 'stress')).toBe(6);
  });

  test('does not settle a ruling in a later prompt either', () => {
    const game = playing(`
game: Falling
format: 1
actions:
  Leap:
    do: [{ roll: d6, as: far }, { choose: drop, from: 1, to: 3, ruling: true }, { choose: tumbles, by: actor }]
`).add('Ida', { side: 'party' });
    const ida = new TestTable(game).seat('Ida', 'trusted');
    ida.must(ida.acting('Leap'));
    ida.must(ida.answering());
    expect([game.prompts.length, ida.view.prompts]).toEqual([1, []]);
  });
});

describe('a roll that the GM calls for', () => {
  test('is sent by its player if the GM leaves it alone', () => {
    const { game, phone, call } = onAScore();
    call('prowl');
    expect(termsOf(phone.prompt)).toEqual(['Position: Risky', 'Effect: Standard', 'Clock to tick: None']);
    phone.must(phone.answering());
    expect(game.prompts).toEqual([]);
  });

  test('is on the phone as the GM has set it', () => {
    const { table, game, phone, call, set } = onAScore();
    call('prowl');
    set({ position: 'Desperate' });
    set({ pushed: true });
    const { prompt } = phone;
    expect([termsOf(prompt)[0], prompt.choices[0].value]).toEqual(['Position: Desperate', true]);
    // 16, 75, 98 and 27 in 216.
    expect(prompt.odds.chances.map(({ share }) => Math.round(share * 216))).toEqual([16, 75, 98, 27]);
    phone.must(phone.answering({}, { [prompt.rolls[0].key]: '1 2 4' }));
    table.answer();
    expect(game.entries.findLast(({ roll }) => roll).roll.dice.map(({ face }) => face)).toEqual([1, 2, 4]);
  });

  test('has the GM’s dice, stat, adds and one-off', () => {
    const score = onAScore();
    score.use('Engagement');
    score.set({ trait: 3 });
    const ford = atTheFord();
    ford.use('Face Danger');
    ford.set({ approach: 'Iron', adds: 3 });
    const { table, game, ana } = anaAndBo();
    table.after(() => game.run('test', { character: game.id('Ana'), trait: 'wits' }));
    table.gm.holdPrompt({ prompt: game.prompts[0].id, values: { oneOff: 'advantage' } });
    const [engagement, danger, wits] = [score.phone, ford.phone, ana].map(({ prompt }) => prompt.rolls[0]);
    expect([engagement.dice.length, danger.notation, wits.dice.length]).toEqual([3, 'd6 +6 against two d10', 2]);
  });

  test('goes by whoever last changed a choice', () => {
    const { table, game, phone, call, set } = onAScore('trusted');
    call('prowl');
    set({ pushed: true });
    phone.must(phone.answering({ 'Push for a die (2 stress)': false }));
    const told = () => table.seats.status.prompts[game.prompts[0].id];
    expect(told()).toMatchObject({ values: { pushed: false }, overtaken: ['pushed'] });
    set({ pushed: true });
    expect([told().values.pushed, told().overtaken]).toEqual([true, undefined]);
  });

  test('sends no byte for a secret clock, or for a field that is not public', () => {
    const { table, game, phone, call, set, clock } = onAScore();
    table.after(() => game.run('saveCounter', { owner: null, design: { name: 'Doom', max: 8, secret: true } }));
    call('prowl');
    const before = (phone.view, phone.bytes);
    set({ clock: clock('Doom').key });
    expect((phone.view, phone.bytes)).toBe(before);

    const other = playing(`
game: Guessing
format: 1
actions:
  Guess:
    do: [{ choose: dice, from: 1, to: 6 }, { roll: dice d6, as: guessed }, { odds: High, of: guessed > 3 }]
`).add('Ida', { side: 'party' });
    const own = new TestTable(other);
    const ida = own.seat('Ida');
    own.after(() => other.run('use', { action: 'Guess', by: other.id('Ida') }));
    const sent = (ida.view, ida.bytes);
    own.gm.holdPrompt({ prompt: other.prompts[0].id, values: { dice: 4 } });
    expect([ida.prompt.odds, ida.bytes]).toEqual([null, sent]);
  });
});

test('a phone has the moves in the console’s menus', () => {
  const { actions } = atTheFord().phone.character;
  expect(actions.find(({ label }) => label === 'Strike').menu).toBe('Combat');
});

describe('an answer that waits as a request', () => {
  function pushing() {
    const scene = onAScore();
    const { table, game, phone, call } = scene;
    call('prowl');
    const dice = phone.must({ type: 'tryAnswer', prompt: phone.prompt.key, values: PUSH }).page.rolls[0];
    phone.must(phone.answering(PUSH, { [dice.key]: dice.dice.map(() => 6).join(' ') }));
    const stress = game.pool('Wren', 'stress');
    return {
      ...scene,
      inPrompt: () => table.seats.status.prompts[game.prompts[0].id],
      pushCost: () => game.pool('Wren', 'stress') - stress,
    };
  }
  const PUSH = { 'Push for a die (2 stress)': true };

  test('is filled into its prompt, and the GM’s Enter takes its choices and its dice', () => {
    const { table, game, phone, inPrompt, pushCost } = pushing();
    expect([table.requests.length, inPrompt().values.pushed, inPrompt().asking.length]).toEqual([1, true, 1]);
    table.answer();
    expect([pushCost(), table.requests, phone.view.news]).toEqual([2, [], null]);
    expect(game.log.join()).toContain('Critical');
  });

  test('gives way to what the GM changes afterwards', () => {
    const { table, set, inPrompt, pushCost } = pushing();
    set({ pushed: false });
    expect([table.requests, inPrompt().values.pushed, inPrompt().overtaken]).toEqual([[], false, undefined]);
    table.answer();
    expect(pushCost()).toBe(0);
  });

  test('leaves its prompt once it is declined', () => {
    const { table, inPrompt } = pushing();
    table.settle('decline');
    expect([inPrompt().values, inPrompt().thrown]).toEqual([{}, {}]);
  });
});

test('in a group’s test, each phone has its own character’s odds', () => {
  const { table, game, phone } = onAScore();
  table.after(() => game.add('Pike', { side: 'party' }));
  const pike = table.seat('Pike');
  for (const [name, prowl] of Object.entries({ Wren: 2, Pike: 1 }))
    game.run('editCharacter', { id: game.id(name), changes: { sheet: { prowl } } });
  table.after(() => game.run('test', { character: game.id('Wren'), others: game.ids('Pike'), trait: 'prowl' }));
  const criticals = ({ prompt }) => prompt.odds.chances.filter(({ label }) => label.includes('Critical'));
  expect([phone, pike].map((one) => criticals(one).map(({ percent }) => percent))).toEqual([['2.8%'], ['0%']]);
});
