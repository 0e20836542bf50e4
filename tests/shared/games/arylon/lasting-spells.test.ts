import { describe, expect, test } from 'vitest';
import { fractionInWords } from '@shared/dice/fraction';
import { ArylonGame, STRONG } from './table';

const FOUR = '5 5 2 2';

describe('held spells', () => {
  /** With 20 mana left, in a fight. */
  const holdingTwo = () => new ArylonGame().run('start').cast('Ward', 3, FOUR).cast('Spectral Ally', 3, FOUR);

  test('each costs 3 at the start of the caster’s turn, and one that is dropped takes its effect with it', () => {
    const game = holdingTwo().next(2).answer();
    expect(game.pool('Vonn', 'mana')).toBe(14);
    game.next(2).answer({ keep: [game.effect('Holding Ward').id] });
    expect([game.pool('Vonn', 'mana'), game.effects('Vonn')]).toEqual([11, ['Holding Ward', 'Warded']]);
  });

  test('only as many are proposed as can be paid for, and with too little for any they drop unasked', () => {
    const game = holdingTwo().set('Vonn', 'mana', 5).next(2).answer();
    expect([game.pool('Vonn', 'mana'), game.effects('Vonn')]).toEqual([2, ['Holding Ward', 'Warded']]);
    game.next(2);
    expect([game.prompts, game.pool('Vonn', 'mana'), game.effects('Vonn')]).toEqual([[], 2, []]);
  });

  test('cancelling the prompt pays as it proposed', () => {
    const game = holdingTwo().set('Vonn', 'mana', 5).next(2).cancel();
    expect([game.pool('Vonn', 'mana'), game.effects('Vonn'), game.prompts]).toEqual([
      2,
      ['Holding Ward', 'Warded'],
      [],
    ]);
  });

  test('one that is cast again on the same target is held once', () => {
    const game = holdingTwo().cast('Ward', 3, `${FOUR} 2`);
    expect(game.effects('Vonn')).toEqual(['Holding Spectral Ally', 'Spectral ally', 'Holding Ward', 'Warded']);
    expect(game.next(2).answer().pool('Vonn', 'mana')).toBe(16 - 6);
  });

  test.each([true, false])('a new shape replaces the old one (held: %s)', (hold) => {
    const game = new ArylonGame({ levels: { 'Animal Form': 8 } });
    game.cast('Animal Form', 3, FOUR, { place: { hold } });
    game.cast('Animal Form', 3, `${FOUR} 2`, { plan: { level: '6' }, place: { hold } });
    expect(game.effects('Vonn')).toEqual([...(hold ? ['Holding Animal Form'] : []), 'Fox form']);
  });

  test('a hold keeps those of its targets that a new cast leaves out, and the prompt tells the two apart', () => {
    const game = new ArylonGame({ levels: { 'Grasping Roots': 8 } })
      .add('Imp', { health: 9, initiative: 1 })
      .run('start');
    game.cast('Grasping Roots', 3, FOUR, { targets: ['Orc', 'Imp'] });
    game.cast('Grasping Roots', 3, FOUR, { targets: ['Imp'] });
    expect([game.effects('Orc'), game.effects('Imp')]).toEqual([['Rooted'], ['Rooted']]);
    const { options } = game.next(3).field('keep');
    expect(options.map(({ label }) => label)).toEqual(['Grasping Roots on Orc', 'Grasping Roots on Imp']);
  });

  test('they drop when the caster passes out or goes down', () => {
    expect(holdingTwo().set('Vonn', 'stun', 30).effects('Vonn')).toEqual(['Passed out']);
    expect(holdingTwo().damage('Vonn', 99).effects('Vonn')).toEqual([]);
    const game = holdingTwo();
    expect(
      game
        .run('defeat', { ids: game.ids('Vonn') })
        .next(2)
        .effects('Vonn'),
    ).toEqual([]);
  });

  test('outside a fight they cost 3 for each new scene, and nothing for a short wait', () => {
    const game = new ArylonGame().cast('Ward', 3, FOUR).run('wait', { seconds: 3599 });
    expect(game.run('scene', { name: 'The stairs' }).answer().pool('Vonn', 'mana')).toBe(21);
    expect(game.effects('Vonn')).toContain('Warded');
  });

  test.each([
    ['an hour’s wait', (game) => game.run('wait', { seconds: 3600 })],
    ['a wait of seven days', (game) => game.run('wait', { seconds: 7 * 86_400 }).keepWaiting()],
    ['a rest, however short', (game) => game.run('rest', { seconds: 600 }).finish()],
  ])('%s ends them', (_what, pass) => {
    expect(pass(new ArylonGame().cast('Ward', 3, FOUR)).effects('Vonn')).toEqual([]);
  });

  test('a turn that has started is owed for, though the fight ends before its prompt is answered', () => {
    const game = holdingTwo().next(2).run('end').answer();
    expect([game.pool('Vonn', 'mana'), game.prompts]).toEqual([14, []]);
  });

  test.each([
    ['an hour’s wait', (game) => game.run('wait', { seconds: 3600 })],
    ['a rest', (game) => game.run('rest', { seconds: 600 }).answer()],
    ['a fall', (game) => game.damage('Vonn', 99)],
  ])('that prompt goes when %s ends the spells', (_what, pass) => {
    const game = pass(holdingTwo().next(2).run('end'));
    expect([game.effects('Vonn'), game.prompts, game.pool('Vonn', 'mana')]).toEqual([[], [], 20]);
  });

  test('the hour runs from the last upkeep', () => {
    const game = new ArylonGame().cast('Ward', 3, FOUR).run('wait', { seconds: 3000 });
    game.run('scene', { name: 'The stairs' }).answer().run('wait', { seconds: 3599 });
    expect(game.effects('Vonn')).toContain('Warded');
    expect(game.run('wait', { seconds: 1 }).effects('Vonn')).toEqual([]);
  });

  test('an improvised spell that continues is held', () => {
    const game = new ArylonGame().run('start');
    game.run('cast', { caster: game.id('Vonn'), improvised: 'Veil of moths' });
    game.answer({ purpose: 'defensive', threshold: '3' }).answer({}, { dice: FOUR }).answer();
    expect([game.next(2).answer().pool('Vonn', 'mana'), game.effects('Vonn')]).toEqual([
      28 - 4 - 3,
      ['Holding Veil of moths', 'Veil of moths'],
    ]);
  });

  test.each([
    ['', ['Holding Hush', 'Hushed']],
    ['10 minutes', ['Hushed']],
  ])('a spell of the GM’s own is held unless it says how long it lasts: “%s”', (duration, effects) => {
    const levels = [{ outcome: { effects: [{ name: 'Hushed', duration }] } }];
    expect(new ArylonGame().write('Hush', { aim: 'self', levels }).cast('Hush', 3, FOUR).effects('Vonn')).toEqual(
      effects,
    );
  });

  test('a ward that is not held lasts one turn', () => {
    const game = new ArylonGame().run('start').cast('Ward', 3, FOUR, { place: { hold: false } });
    expect([game.next().effects('Vonn'), game.next().effects('Vonn'), game.prompts]).toEqual([['Warded'], [], []]);
  });
});

describe('glyphs', () => {
  const drawn = (plan) => new ArylonGame().cast('Thunder Glyph', 4, FOUR, { plan: { object: 'the door', ...plan } });

  test('one is paid for when drawn, and waits for the GM to fire it', () => {
    const game = drawn({ trigger: 'The latch lifts' }).run('wait', { seconds: 90_000 });
    expect(game.effect('Thunder Glyph')).toMatchObject({ place: 'the door', note: 'Trigger: The latch lifts' });
    game.press('Thunder Glyph', 'Fire it').answer({}, { effect: '3' });
    expect([game.pool('Orc', 'stun'), game.toll(), game.effect('Thunder Glyph')]).toEqual([9, [23, 0], undefined]);
  });

  test('a timed one goes off by itself, even after its maker has gone', () => {
    const game = drawn({ waits: '10 minutes' });
    game.run('deleteCharacter', { id: game.id('Vonn') }).run('wait', { seconds: 3600 });
    expect(game.state.world.clock).toBe(600);
    expect(game.answer({}, { effect: '3' }).pool('Orc', 'stun')).toBe(9);
  });

  test('firing it twice at once sets it off once', () => {
    const game = drawn().press('Thunder Glyph', 'Fire it').press('Thunder Glyph', 'Fire it');
    expect(game.answer({}, { effect: '3' }).answer({}, { effect: '3' }).pool('Orc', 'stun')).toBe(9);
  });

  test('a target with no Life is asked for it once, and may pass out', () => {
    const game = drawn().add('Rat').press('Thunder Glyph', 'Fire it');
    game.answer({ targets: game.ids('Rat'), [`target ${game.id('Rat')}.life`]: 8 }, { effect: '2' });
    expect([game.pool('Rat'), game.effects('Rat')]).toEqual([8, ['Passed out']]);
  });

  test('a helper is optional, and shares the roll and the cost', () => {
    const game = new ArylonGame().caster('Ada');
    const faces = { dice: FOUR, [`${game.id('Ada')}.dice`]: FOUR };
    game.cast('Thunder Glyph', 19, faces, { plan: { helpers: game.ids('Ada') } });
    expect([game.toll(), game.toll('Ada'), game.effect('Thunder Glyph').data.total]).toEqual([[18, 0], [18, 0], 20]);
  });
});

describe('rituals', () => {
  const RITE = 'Rite of Sanctuary';
  const circle = (profile) => new ArylonGame(profile).caster('Ada', {}, profile);
  const atOnce = { area: 0 };
  const both = (game, own, hers) => ({ dice: own, [`${game.id('Ada')}.dice`]: hers });

  test('the threshold is at least 15, and the cost within 16 to 64', () => {
    const game = circle({ rules: { thresholdCosts: 'value' } })
      .begin(RITE)
      .answer(atOnce, { veil: '1 1 1' });
    expect([game.field('threshold').value, game.field('cost').value]).toEqual([15, 16]);
    expect(
      game
        .begin(RITE)
        .answer({ ...atOnce, area: 40 }, { veil: '12 12 12' })
        .field('cost').value,
    ).toBe(64);
  });

  test('from 24 it needs more than one caster', () => {
    const alone = (stated, rules) =>
      new ArylonGame({ rules })
        .set('Vonn', 'plot', 1)
        .begin(RITE)
        .answer({ ...atOnce, threshold: `${stated}` })
        .field('decision').value;
    expect([alone(23), alone(24), alone(24, { formidable: 25 })]).toEqual(['cast', 'giveUp', 'cast']);
  });

  test('the totals add, and the cost is split evenly', () => {
    const game = circle();
    game.cast(RITE, 24, both(game, '7 6 2 2', '6 6 2 2'), { plan: atOnce, terms: { time: '' } });
    expect([game.toll(), game.toll('Ada'), game.left('Sanctuary')]).toEqual([[15, 0], [16, 0], '8 h']);
  });

  test('the GM can move the cost; one botch fails it, and backlash follows each share', () => {
    const game = circle();
    const terms = { [`${game.id('Ada')}.share`]: 5, time: '' };
    game.cast(RITE, 20, both(game, '10 8 6 10', '10 1 1 1'), { plan: atOnce, terms });
    expect([game.toll(), game.toll('Ada'), game.effect('Sanctuary')]).toEqual([[12, 8], [23, 2], undefined]);
  });

  const begun = () => {
    const game = circle().begin(RITE).answer({ threshold: '20' });
    return game.answer({ [`${game.id('Ada')}.share`]: 4, wait: false });
  };

  test('a long one is a timer that occupies its casters, and asks for the roll on the terms agreed', () => {
    const game = begun();
    expect([game.left(`Casting ${RITE}`), game.toll()]).toEqual(['10 min', [28, 0]]);
    expect(game.refusal('cast', { caster: game.id('Ada') })).toContain('cannot cast');
    game
      .run('wait', { seconds: 3600 })
      .answer({}, both(game, '7 6 2 2', '6 6 2 2'))
      .answer();
    expect([game.toll(), game.toll('Ada'), game.left('Sanctuary')]).toEqual([[10, 0], [24, 0], '7 h 10 min']);
  });

  test('a long one shows its odds before it begins, and they are those of the roll', () => {
    const game = new ArylonGame().write('Slow', { type: 'fire', purpose: 'ranged', castingTime: '1 hour' });
    const success = (values) => fractionInWords(game.page(values).odds().chances[0].chance);
    game.begin('Slow');
    const planned = success({ threshold: '14' });
    game.answer({ threshold: '14' });
    const agreed = success();
    game.answer();
    expect([planned, agreed, success()]).toEqual(Array(3).fill('26061/51200'));
    expect([game.state.world.clock, game.toll()]).toEqual([3600, [28, 0]]);
  });

  test.each([
    ['the GM', (game) => game.press(`Casting ${RITE}`, 'Interrupt')],
    ['the caster’s fall', (game) => game.damage('Vonn', 30)],
  ])('interrupted by %s, it costs nothing and never rolls', (_by, interrupt) => {
    const game = interrupt(begun()).run('wait', { seconds: 3600 });
    expect([game.prompts, game.toll(), game.effects('Vonn'), game.effects('Ada')]).toEqual([[], [28, 0], [], []]);
  });

  test('a helper who falls drops out, and the cost falls to the rest', () => {
    const game = begun().damage('Ada', 30).run('wait', { seconds: 600 });
    expect(game.answer({}, { dice: FOUR }).pool('Vonn', 'mana')).toBe(6);
  });

  test('a hidden helper’s dice stay out of the players’ log', () => {
    const game = new ArylonGame().caster('Ada', {}, { hidden: true });
    game.cast(RITE, 24, both(game, '7 6 2 2', '6 6 2 2'), { plan: atOnce, terms: { time: '' } });
    expect(game.publicLog).toContain(`Vonn’s ${RITE} works, with a d10 effect die`);
    expect(game.publicLog.join()).not.toContain('Ada');
  });
});

describe('counterspells', () => {
  const HEXER = { presence: 12, warding: 10, fight: 4, shoot: 6, signatures: [] };
  const duel = (profile) => new ArylonGame().caster('Hexer', HEXER, { side: 'foe', ...profile });
  const countered = (game, targets) =>
    game
      .roll('Fireball', 10, STRONG, { targets })
      .answer({ counter: game.id('Hexer') })
      .answer();

  test('it rolls the defensive pool against the other caster’s total, and pays like any cast', () => {
    const game = countered(duel(), ['Hexer']);
    expect(game.dice).toEqual(['d12 Presence', 'd8 Discipline', 'd10 Warding', 'd10 Style', 'd4 Fight']);
    game.answer({}, { dice: '12 2 7 2 2' }).answer();
    expect([game.prompts, game.pool('Hexer'), game.toll('Hexer'), game.toll()]).toEqual([[], 30, [13, 0], [17, 1]]);
    expect(game.log.at(-1)).toBe('Vonn’s Fireball is undone by Hexer');
  });

  test('a tie leaves the spell standing, and the counter’s caster takes backlash', () => {
    const game = countered(duel(), ['Orc']);
    expect(game.dice.at(-1)).toBe('d6 Shoot');
    game.answer({}, { dice: '12 2 6 2 2' }).answer().answer({}, { effect: '2' });
    expect([game.pool('Orc'), game.toll('Hexer')]).toEqual([30, [13, 9]]);
  });

  test('one that no roll could win proposes to give up, unless a plot point could win it', () => {
    // The hexer’s best two dice make 22, and a third 32.
    const against = (total, game = duel()) =>
      game.act('Hexer', 'Counterspell').answer({ total }).field('decision').value;
    const withPoint = duel({ side: 'party' }).set('Hexer', 'plot', 1);
    expect([against(21), against(22), against(22, withPoint)]).toEqual(['cast', 'giveUp', 'cast']);
  });

  test('a hidden counter shows only that the spell is undone', () => {
    const game = countered(duel({ hidden: true }), ['Orc'])
      .answer({}, { dice: '12 2 7 2 2' })
      .answer();
    expect(game.publicLog.at(-1)).toBe('Vonn’s Fireball is undone');
    expect(game.publicLog.join()).not.toMatch(/Hexer|counter/);
  });

  test('it can end a spell that is being held, against the total that cast it', () => {
    const game = duel().cast('Ward', 3, FOUR).act('Hexer', 'Counterspell').answer();
    expect(game.field('threshold').value).toBe(10);
    expect(game.answer({}, { dice: '6 5 2 2 2' }).answer().effects('Vonn')).toEqual([]);
  });
});

test('a ritual for a place can be turned on people', () => {
  const game = new ArylonGame().begin('Rite of Sanctuary');
  expect(game.field('targets')).toBeUndefined();
  expect(game.field('targets', { onPeople: true }).options.map(({ label }) => label)).toEqual(['Vonn', 'Orc']);
});

test('an answer that gives a place ritual only its targets is cast on them', () => {
  const game = new ArylonGame();
  game.cast('Rite of Sanctuary', 15, '10 8 4 3', { plan: { targets: game.ids('Orc') }, terms: { time: '' } });
  expect(game.log).toContain('Vonn casts Rite of Sanctuary at Orc');
});
