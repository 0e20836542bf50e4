import { describe, expect, test } from 'vitest';
import { gameDesign } from '@shared/definition/design';
import { inTheMarsh, oddsIn, SALT_MARSH } from './salt-marsh';

const use = (game, action, more = {}) => game.run('use', { action, targets: game.ids('Troll'), ...more });

test('the game is valid data', () => {
  expect(gameDesign.safeParse(SALT_MARSH).error).toBeUndefined();
});

describe('a move with three outcomes', () => {
  test('shows its odds and its cost before anything is spent', () => {
    const game = use(inTheMarsh(), 'Marsh light');
    // 2d6+2 reaches 10 in 15 ways of 36 and 7 in 15 more. They deal 8 and 3.5 on average.
    expect(oddsIn(game)).toEqual({
      Clean: '5/12',
      Messy: '5/12',
      Botched: '1/6',
      'Drops Troll': '0',
      'Damage to Troll': '115/24',
    });
    expect(game.page().fields.find(({ label }) => label === 'Breath').value).toBe(1);
    expect(game.pool('Ana', 'breath')).toBe(5);
  });

  test('takes a condition into its odds, unless the GM switches it off', () => {
    const game = use(inTheMarsh().afflict('Ana', 'rattled'), 'Marsh light');
    expect(oddsIn(game)).toMatchObject({ Clean: '5/18', Messy: '4/9', Botched: '5/18' });
    expect(oddsIn(game, { modifiers: [] })).toMatchObject({ Clean: '5/12' });
    expect(oddsIn(game, { oneOff: '+1' })).toMatchObject({ Clean: '5/12' });
  });

  test('runs from one prompt, and undoes as one step', () => {
    const game = use(inTheMarsh(), 'Marsh light').load(5, 3, 4, 2).answer();
    expect([game.pool('Ana', 'breath'), game.pool('Troll'), game.prompts]).toEqual([4, 23, []]);
    expect([game.undo().pool('Ana', 'breath'), game.pool('Troll'), game.prompts]).toEqual([5, 30, []]);
  });

  test('runs from one line of real dice', () => {
    const game = use(inTheMarsh().afflict('Troll', 'Drenched'), 'Marsh light', { faces: ['5 3', '4 2'] });
    expect([game.pool('Troll'), game.prompts]).toEqual([27, []]);
    expect(game.entry('Troll takes').text).toContain('7 fire, halved by Drenched = 3');
    expect(game.refusal('use', { action: 'Marsh light', faces: ['5 3', '4 2', '1'] })).toContain('left over');
  });

  test('rolls on a table', () => {
    const game = use(inTheMarsh(), 'Marsh light', { faces: ['1 2', '6'] });
    expect(game.entry('Something brushes past')).toBeDefined();
    expect(game.left('Rattled')).toBe('2 rounds');
  });

  test('waits for each roll of someone with real dice, through a restart', () => {
    const game = inTheMarsh();
    game.run('editCharacter', { id: game.id('Ana'), changes: { realDice: true } });
    use(game, 'Marsh light').answer({}, { roll: '6 6' });
    expect(game.prompts[0].title).toBe('Ana rolls damage for Marsh light');
    expect(game.answer({}, { damage: '1 1' }).pool('Troll')).toBe(27);
  });

  test('is refused for want of its cost, and for too many targets', () => {
    const game = inTheMarsh().add('Eel', { initiative: 1 });
    use(game, 'Marsh light');
    expect(game.refusal('answer', { prompt: game.prompts[0].id, values: { targets: game.ids('Troll', 'Eel') } })).toBe(
      'Marsh light takes 1 target, not 2.',
    );
    game.run('adjustPool', { owner: game.id('Ana'), pool: 'breath', how: 'set', amount: '0' });
    expect(game.refusal('use', { action: 'Marsh light' })).toBe('Ana has 0 Breath, and this takes 1.');
  });
});

describe('a swing', () => {
  test.each([
    // d20+1 reaches 12 on 11 to 20.
    [[], { 'Hit: Troll': '1/2', 'Critical: Troll': '1/20', 'Damage to Troll': '181/40' }],
    [[['Troll', 'Mired']], { 'Hit: Troll': '3/4', 'Critical: Troll': '39/400' }],
    [[['Ana', 'Mired']], { 'Hit: Troll': '1/4' }],
    [
      [
        ['Troll', 'Mired'],
        ['Ana', 'Mired'],
      ],
      { 'Hit: Troll': '1/2' },
    ],
    [
      [
        ['Ana', 'Favoured'],
        ['Ana', 'Favoured'],
      ],
      { 'Hit: Troll': '5/8' },
    ],
  ])('with %j has the odds %j', (conditions, odds) => {
    const game = inTheMarsh();
    conditions.forEach(([who, condition], at) => game.afflict(who, condition, '', { note: `${at}`, secret: at > 0 }));
    expect(oddsIn(use(game, 'Gaff'))).toMatchObject(odds);
  });

  test('that is critical doubles the dice, and extra damage with them', () => {
    const game = inTheMarsh().afflict('Ana', 'Barbed', 'until used', {
      modifiers: [{ on: 'damage dealt', add: 'd4', type: 'fire' }],
    });
    use(game, 'Gaff', { faces: ['20', '10 10', '1 2'] });
    expect([game.pool('Troll'), game.effects('Ana')]).toEqual([30 - 23 - 3, []]);
  });

  test('twice has the chance to drop of both together', () => {
    const game = inTheMarsh().damage('Troll', 26);
    // Any hit deals at least 4.
    expect(oddsIn(use(game, 'Two gaffs'))).toMatchObject({ 'Drops Troll': '3/4', 'Damage to Troll': '181/20' });
  });
});

describe('a blast', () => {
  const blast = (game) => game.run('use', { action: 'Gas burst', targets: game.ids('Troll', 'Eel') });

  test('has one roll for all, and one grid that asks once for what a sheet lacks', () => {
    const game = blast(inTheMarsh().add('Eel', { health: 40, initiative: 1 }).afflict('Eel', 'Drenched'));
    const [troll, eel] = game.ids('Troll', 'Eel');
    game
      .answer({}, { blast: '6 6 6 5' })
      .answer({ [`${eel}.poise`]: 3 }, { [`${troll}.roll`]: '10', [`${eel}.roll`]: '9' });
    expect([game.pool('Troll'), game.effects('Troll'), game.pool('Eel')]).toEqual([7, ['Mired'], 35]);
    expect(game.entry('Eel takes').text).toContain('23 fire, halved by a save, halved by Drenched = 5');
    expect(game.character('Eel').sheet.poise).toBe(3);
  });

  test('has odds for each target', () => {
    const game = blast(
      inTheMarsh()
        .add('Eel', { health: 5, initiative: 1, sheet: { poise: 9 } })
        .afflict('Eel', 'Mired'),
    );
    expect(oddsIn(game)).toMatchObject({
      'Breaks: Troll': '1/2',
      'Breaks: Eel': '1',
      // 14 in full, and 6.75 halved, since every second total is odd.
      'Damage to Troll': '83/8',
      'Drops Eel': '1295/1296',
    });
  });

  test('recharges on a 5 or 6, rolled only once it is spent', () => {
    const game = inTheMarsh().next(2);
    expect(game.entry('recharge')).toBeUndefined();
    use(game, 'Gas burst').finish();
    expect(game.load(4).next(2).refusal('use', { action: 'Gas burst' })).toBe('Gas burst has yet to recharge.');
    expect(game.load(5).next(2).refusal('use', { action: 'Gas burst' })).toBeNull();
  });
});

test('resistance comes before weakness, rounding down', () => {
  const game = inTheMarsh().afflict('Troll', 'Oiled').afflict('Troll', 'Drenched');
  expect(game.damage('Troll', 7, { cause: 'fire' }).pool('Troll')).toBe(24);
});

test('correcting a blow’s target works it out afresh', () => {
  const game = use(inTheMarsh().afflict('Troll', 'Drenched'), 'Marsh light', { faces: ['5 3', '4 2'] });
  game.run('correct', { entry: game.entry('Troll takes').id, target: game.id('Ana') });
  expect([game.pool('Troll'), game.pool('Ana')]).toEqual([30, 3]);
});

test('a condition grants an action, as a button', () => {
  const game = inTheMarsh().afflict('Troll', 'Mired');
  const { id, buttons } = game.effect('Mired');
  game.run('use', { ...buttons[0].command, effect: id }).answer({}, { roll: '5 5' });
  expect(game.effects('Troll')).toEqual([]);
});

describe('a trigger', () => {
  const fill = (game) => game.run('adjustPool', { owner: null, pool: 'tide', how: 'gain', amount: '4' });

  test('answers a full pool', () => {
    const game = fill(inTheMarsh());
    expect([game.effects('Ana'), game.effects('Troll'), game.pool(null, 'tide')]).toEqual([['Rattled'], [], 0]);
  });

  test('that is optional asks first', () => {
    const triggers = [
      {
        on: 'damage taken',
        name: 'Lash out',
        optional: true,
        if: 'amount > 2',
        do: [{ lose: 'amount', pool: 'health', who: 'target' }],
      },
    ];
    const game = inTheMarsh({ triggers }).damage('Troll', 2);
    expect(game.prompts).toEqual([]);
    expect(game.damage('Troll', 3).prompts[0].title).toBe('Troll: Lash out?');
    expect(game.answer().pool('Ana')).toBe(7);
  });

  test('on a check’s outcome counts in the odds', () => {
    const triggers = [{ on: 'check', check: 'swing', outcome: 'Hit', do: [{ damage: 2 }] }];
    expect(oddsIn(use(inTheMarsh({ triggers }), 'Gaff'))['Damage to Troll']).toBe('221/40');
  });

  test('that sets itself off is stopped, named and taken back', () => {
    const triggers = [{ on: 'pool empty', pool: 'tide', name: 'Flood', do: [{ gain: 4, pool: 'tide' }] }];
    const game = fill(inTheMarsh({ triggers }));
    expect(game.log.at(-1)).toMatch(/Flood.* keeps setting itself off/);
    expect([game.effects('Ana'), game.pool(null, 'tide')]).toEqual([[], 4]);
  });
});

test('a long action shows its odds at once, and waits on a timer', () => {
  const actions = { Brew: { targets: 1, do: [{ wait: '2 rounds' }, { use: 'Marsh light' }] } };
  const game = use(inTheMarsh({ actions }), 'Brew');
  expect(oddsIn(game).Clean).toBe('5/12');
  game.answer().next(4);
  expect(game.prompts[0].title).toBe('Ana finishes Brew');
  expect(game.load(6, 6, 1, 1).answer().pool('Troll')).toBe(27);
});
