import { describe, expect, test } from 'vitest';
import { moved } from '@shared/games/arylon/placement';
import { temporaryFile } from '../../../support/folder';
import { ArylonGame, STRONG, WEAK } from './table';

describe('the pool', () => {
  const poolFor = (spell, sheet = {}, targets = undefined, plan = {}) =>
    new ArylonGame({ sheet }).begin(spell, targets).answer(plan).dice;

  test('Vonn’s fireball is five dice, with Evoking in place of Mysticism', () => {
    expect(poolFor('Fireball')).toEqual(['d10 Psyche', 'd8 Wizard', 'd8 Evoking', 'd10 Arcane', 'd8 Fire']);
  });

  test('with no fitting specialty or signature, Mysticism stays and the signature does not', () => {
    expect(poolFor('Mend')).toEqual(['d10 Psyche', 'd8 Wizard', 'd6 Mysticism', 'd10 Arcane']);
  });

  test.each([
    ['arcane', 'd10 Psyche'],
    ['earth', 'd10 Psyche'],
    ['wika', 'd10 Psyche'],
    ['greaterKabal', 'd6 Presence'],
    ['lesserKabal', 'd6 Presence'],
  ])('the %s style casts with %s, even on the offensive', (style, attribute) => {
    expect([poolFor('Mend', { style })[0], poolFor('Fireball', { style })[0]]).toEqual([attribute, attribute]);
  });

  const fighter = { warding: 12, fight: 4, shoot: 6 };

  test('a defensive spell uses Presence and Warding, with Fight for oneself and Shoot for another', () => {
    const common = ['d6 Presence', 'd8 Wizard', 'd12 Warding', 'd10 Arcane'];
    expect(poolFor('Ward', fighter, ['Vonn'])).toEqual([...common, 'd4 Fight']);
    expect(poolFor('Ward', fighter, ['Orc'])).toEqual([...common, 'd6 Shoot']);
  });

  test('an offensive spell adds Shoot at range and Fight by touch', () => {
    const game = new ArylonGame({ sheet: fighter }).write('Brand', { purpose: 'touch', specialty: 'alchemy' });
    expect(game.begin('Brand').answer().dice).toEqual([
      'd10 Psyche',
      'd8 Wizard',
      'd8 Evoking',
      'd10 Arcane',
      'd4 Fight',
    ]);
    expect(poolFor('Fireball', fighter).at(-1)).toBe('d6 Shoot');
  });

  test('assets join it, unless they are no help to spells', () => {
    const assets = [
      { name: 'Crystal', die: 6 },
      { name: 'Shield', die: 8, helpsSpells: false },
    ];
    expect(poolFor('Fireball', { assets }).slice(5)).toEqual(['d6 Crystal']);
  });

  test('the GM can add, drop or step any die', () => {
    const pool = { sizes: { psyche: 16, discipline: 0, style: 4, presence: 6 }, extra: [12] };
    const dice = ['d12 Psyche', 'd4 Psyche', 'd8 Evoking', 'd4 Arcane', 'd8 Fire', 'd6 Presence', 'd12 Extra'];
    expect(poolFor('Fireball', {}, undefined, { pool })).toEqual(dice);
  });

  test('a pool cannot be empty, or larger than 20', () => {
    const game = new ArylonGame().begin('Mend');
    const sizes = { psyche: 0, discipline: 0, mysticism: 0, style: 0 };
    expect(() => game.answer({ pool: { sizes } })).toThrow('A pool needs at least one die.');
    expect(() => game.answer({ pool: { extra: Array(17).fill(6) } })).toThrow('at most 20 dice');
    expect(game.answer({ pool: { extra: Array(16).fill(6) } }).dice).toHaveLength(20);
  });

  test('a potion steps up the die that the player picks, and is used up if it is for one use', () => {
    const game = new ArylonGame().act('Vonn', 'Potion or scroll').answer({ duration: 'until used' });
    game.begin('Fireball').answer({ [`step ${game.effect('Potion').id}`]: 'evoking' });
    expect(game.dice).toEqual(['d10 Psyche', 'd8 Wizard', 'd10 Evoking', 'd10 Arcane', 'd8 Fire']);
    expect(game.finish().effects('Vonn')).toEqual([]);
  });

  test.each([
    ['6', '8+d8'],
    ['12', '8+d12'],
  ])('of a scroll’s d%s effect die and the pool’s d8, the larger counts', (die, damage) => {
    const game = new ArylonGame().act('Vonn', 'Potion or scroll').answer({ does: 'effect', die });
    expect(game.roll('Fireball', 10, STRONG).field('amount').value).toBe(damage);
  });

  test('a summoned ally is a d6 asset', () => {
    const game = new ArylonGame().cast('Spectral Ally', 3, '5 5 5 5');
    expect(game.begin('Fireball').answer().dice.at(-1)).toBe('d6 Spectral ally');
  });

  test('a quick caster is asked for its casting attribute once', () => {
    const game = new ArylonGame();
    game.add('Hexer', { spells: [game.spell('Witchlight')], sheet: { style: 'earth' } });
    game.begin('Witchlight', [], 'Hexer').answer({ psyche: '8' }, { veil: '1 1' });
    expect([game.dice, game.pool('Hexer', 'mana')]).toEqual([['d8 Psyche', 'd6 Style'], 14]);
    expect(game.finish().begin('Witchlight', [], 'Hexer').field('psyche')).toBeUndefined();
  });
});

describe('placing the dice', () => {
  test('it proposes the best total, and then the largest effect die', () => {
    const game = new ArylonGame().roll('Fireball', 10, '7 7 2 9 3');
    expect(game.field('slots').value).toEqual(['effect', 'total', 'bank', 'total', 'bank']);
    expect(game.field('amount').value).toBe('6+d10');
  });

  test('the player may give up some total for a larger effect die', () => {
    const place = { slots: ['effect', 'total', 'bank', 'total', 'bank'] };
    const game = new ArylonGame().cast('Fireball', 10, STRONG, { place });
    expect(game.log).toContain('Vonn’s Fireball works, with a d10 effect die (13 against 10)');
  });

  test('a plot point can take the effect die, and the largest in the bank then stands in', () => {
    const { data, value } = new ArylonGame().roll('Fireball', 10, '2 8 7 5 3').field('slots');
    expect(value).toEqual(['effect', 'total', 'total', 'bank', 'bank']);
    expect(moved(data.dice, value, 0, 'total')).toEqual(['total', 'total', 'total', 'effect', 'bank']);
  });

  test('with no die left, the effect die is a d4', () => {
    const plan = { pool: { sizes: { discipline: 0, evoking: 0, signature: 0 } } };
    expect(new ArylonGame().roll('Fireball', 10, '9 9', { plan }).field('amount').value).toBe('8+d4');
  });

  test('each banked die that joins the total costs a plot point', () => {
    const game = new ArylonGame().set('Vonn', 'plot', 1).roll('Fireball', 20, STRONG);
    expect(() => game.answer({ slots: ['total', 'effect', 'total', 'total', 'total'] })).toThrow(
      'Vonn has 1 plot point, and this takes 2.',
    );
    game.answer({ slots: ['total', 'effect', 'total', 'total', 'bank'] }, { effect: '2' });
    expect([game.pool('Vonn', 'plot'), game.pool('Orc')]).toEqual([0, 36]);
  });

  test.each([
    [['total', 'effect', 'bank', 'bank', 'bank'], 'Two dice make the total.'],
    [['total', 'total', 'effect', 'effect', 'bank'], 'One die must be the effect die.'],
    [['total', 'total'], 'Every die needs a place.'],
  ])('%j is refused', (slots, reason) => {
    expect(() => new ArylonGame().cast('Fireball', 10, STRONG, { place: { slots } })).toThrow(reason);
  });

  test.each([
    ['three hitches are a botch', '10 1 1 10 1', {}, {}, 'is botched'],
    ['two hitches are not', '10 1 1 10 2', {}, {}, 'effect die (20 against 10)'],
    ['botches can be off', '10 1 1 10 1', { botches: false }, {}, 'effect die (20 against 10)'],
    ['a 1 on the second die past d12 is no hitch', '10 1 1 1 10 2', {}, { psyche: 16 }, 'effect die (20 against 10)'],
    ['a placed hitch adds 1', '10 1 1 1 1', { botches: false }, {}, 'effect die (11 against 10)'],
    ['or nothing', '10 1 1 1 1', { botches: false, hitchAdds: 'nothing' }, {}, 'fails (10 against 10)'],
  ])('%s', (_name, faces, rules, sheet, verdict) => {
    expect(new ArylonGame({ rules, sheet }).cast('Fireball', 10, faces).entry('’s Fireball').text).toContain(verdict);
  });
});

describe('the threshold and its cost', () => {
  test('threshold 14 at four steps costs 18, and the spell’s 1 stun', () => {
    const game = new ArylonGame().cast('Fireball', 14, STRONG, { plan: { distance: 4 } });
    expect([game.toll(), game.pool('Orc')]).toEqual([[10, 1], 34]);
  });

  test('failing it still costs the 18, and backlash adds 9 stun', () => {
    const game = new ArylonGame().cast('Fireball', 14, WEAK, { plan: { distance: 4 } });
    expect([game.toll(), game.pool('Orc')]).toEqual([[10, 10], 40]);
  });

  test('a total that only equals the threshold fails, and half of 19 mana is 9 stun', () => {
    const game = new ArylonGame().cast('Fireball', 18, STRONG);
    expect([game.toll(), game.pool('Orc')]).toEqual([[9, 10], 40]);
  });

  test('by house rule a Veil of 11 costs 11', () => {
    const game = new ArylonGame({ rules: { thresholdCosts: 'value' } }).begin('Fireball');
    expect(game.answer({}, { veil: '3 4 4' }).answer({}, { dice: STRONG }).pool('Vonn', 'mana')).toBe(17);
  });

  test.each([0, 1, 2, 3, 4, 5, 6, 8].map((steps, at) => [steps, [0, 0, 1, 2, 3, 4, 5, 7][at]]))(
    '%i steps cost %i, of distance or of area, whichever is larger',
    (steps, mana) => {
      const cost = (plan) => new ArylonGame().begin('Fireball').answer(plan, { veil: '3 3 3' }).field('cost').value;
      expect(cost({ distance: steps, area: Math.min(steps, 2) })).toBe(10 + mana);
      expect(cost({ distance: 0, area: steps })).toBe(10 + mana);
    },
  );

  test.each([
    ['simple', '2d4', 0],
    ['learned', '2d6', 1],
    ['glyph', '2d6', 0],
    ['complexGlyph', '3d8', 0],
    ['experimental', '3d10', 0],
    ['laboratory', '3d8', 0],
    ['ritual', '3d12', 0],
    ['subtleChange', '2d4', 0],
    ['fullChange', '2d6', 0],
  ])('for the kind “%s” the Veil rolls %s, and the caster takes %i stun', (kind, veil, stun) => {
    const game = new ArylonGame().write('Trial', { kind }).begin('Trial');
    expect(game.field('veil').request.dice).toBe(veil);
    game.answer({}, { veil: '=6' }).answer({}, { dice: '10 8 6 10' }).finish();
    expect(game.pool('Vonn', 'stun')).toBe(stun);
  });

  test('a spell sets its own stun, a simple one up to 3', () => {
    const game = new ArylonGame().write('Spark', { kind: 'simple', stun: 3 });
    expect(game.cast('Spark', 2, '5 5 5 5').toll()).toEqual([25, 3]);
    expect(() => game.write('Flash', { kind: 'simple', stun: 4 })).toThrow('A simple spell deals at most 3 stun.');
  });

  test.each([
    ['sum', 12],
    ['bestTwo', 11],
  ])('the fireball’s own 3d6 has no hitches, and its %s is the threshold', (veil, threshold) => {
    const game = new ArylonGame({ rules: { veil } }).begin('Fireball').answer({}, { veil: '1 5 6' });
    expect(game.field('threshold').value).toBe(threshold);
  });

  test('complications add to it, from the scene’s effects unless the GM says', () => {
    const game = new ArylonGame().afflict(null, 'Storm', '', { modifiers: [{ on: 'threshold', add: 2 }] });
    expect(game.begin('Fireball').answer({}, { veil: '3 3 3' }).field('threshold').value).toBe(11);
    expect(game.begin('Fireball').answer({ complications: 5 }, { veil: '3 3 3' }).field('threshold').value).toBe(14);
  });

  test('the GM can override the threshold, the cost, the stun and the damage', () => {
    const options = { terms: { threshold: 4, cost: 2, stun: 6 }, place: { amount: '11' } };
    const game = new ArylonGame().roll('Fireball', 14, WEAK, options).answer(options.place);
    expect([game.toll(), game.pool('Orc')]).toEqual([[26, 6], 29]);
  });

  test('a caster who cannot pay gives up, unpaid, and loses the action', () => {
    const game = new ArylonGame().run('start').set('Vonn', 'mana', 10);
    game.begin('Fireball').answer({}, { veil: '4 3 3' });
    expect(() => game.answer({ decision: 'cast' })).toThrow('Vonn has 10 Mana, and this takes 11.');
    game.answer();
    expect([game.toll(), game.prompts, game.effects('Vonn')]).toEqual([[10, 0], [], ['Action lost']]);
    expect(game.next().effects('Vonn')).toEqual([]);
  });

  test('the last mana fells the caster only once the spell has resolved', () => {
    const game = new ArylonGame().set('Vonn', 'mana', 11).roll('Fireball', 10, STRONG);
    expect([game.pool('Vonn', 'mana'), game.effects('Vonn')]).toEqual([0, []]);
    game.answer({}, { effect: '2' });
    expect([game.pool('Orc'), game.effects('Vonn')]).toEqual([30, ['Passed out']]);
  });

  test.each([
    ['works', STRONG, [20, 8 + 1]],
    ['fails', WEAK, [20, 8 + 1 + 4]],
  ])('blood magic halves 15 mana to 8, and stuns for as much when the spell %s', (_how, faces, toll) => {
    const game = new ArylonGame({ sheet: { bloodMagic: true } });
    expect(game.cast('Fireball', 14, faces, { terms: { blood: true } }).toll()).toEqual(toll);
  });

  test('only those whose sheet allows it can use blood', () => {
    expect(new ArylonGame().cast('Fireball', 14, STRONG, { terms: { blood: true } }).toll()).toEqual([13, 1]);
  });
});

describe('changing oneself', () => {
  test('a subtle change is 3 unrolled, and the caster can still act', () => {
    const game = new ArylonGame().run('start').begin('Owl’s Eyes');
    game.answer({ threshold: game.field('threshold').suggestions[1] });
    game.answer({}, { dice: '2 2 2 2' }).answer();
    expect([game.pool('Vonn', 'mana'), game.effects('Vonn')]).toEqual([24, ['Owl’s eyes']]);
  });

  test('a full change is 7 unrolled, and takes the whole turn', () => {
    const game = new ArylonGame().run('start').begin('Animal Form');
    game.answer({ threshold: game.field('threshold').suggestions[1] });
    game.answer({}, { dice: '4 4 4 4' }).answer();
    expect(game.pool('Vonn', 'mana')).toBe(20);
    expect(game.refusal('cast', { caster: game.id('Vonn') })).toBe('Vonn cannot cast, because of Changing shape.');
    expect(game.refusal('attack', { attacker: game.id('Vonn') })).toBe('Vonn cannot act, because of Changing shape.');
    expect(game.next().effects('Vonn')).toEqual(['Holding Animal Form', 'Fox form']);
  });
});

describe('Fireball', () => {
  const horde = (die) => new ArylonGame({ levels: { Fireball: die } }).add('Imp', { count: 6, health: 20 });
  const imps = (count) => Array.from({ length: count }, (_, at) => `Imp ${at + 1}`);

  test.each([
    [6, 1, []],
    [8, 3, []],
    [10, 5, ['Burning']],
  ])('at d%i it reaches %i, and leaves %j', (die, most, effects) => {
    const game = horde(die);
    expect(() => game.begin('Fireball', imps(most + 1)).answer()).toThrow(`Fireball takes ${most} target`);
    game.cancel().cast('Fireball', 10, STRONG, { targets: imps(most) });
    expect(imps(most).map((imp) => [game.pool(imp), game.effects(imp)])).toEqual(Array(most).fill([10, effects]));
  });

  test('its flames last 3 rounds, can be put out, and spare those whom it defeats', () => {
    const game = horde(10)
      .damage('Imp 3', 15)
      .cast('Fireball', 10, STRONG, { targets: imps(3) });
    expect(imps(3).map((imp) => game.effects(imp))).toEqual([['Burning'], ['Burning'], []]);
    game.press('Burning', 'Put it out').finish().load(2, 2, 2).run('wait', { seconds: 3600 });
    expect(imps(2).map((imp) => [game.pool(imp), game.effects(imp)])).toEqual([
      [10, []],
      [4, []],
    ]);
  });

  test('its flames are not offered for holding', () => {
    expect(horde(10).roll('Fireball', 10, STRONG).field('hold')).toBeUndefined();
  });

  test('the odds of its damage are marked as assumed in every prompt', () => {
    const game = horde(6).begin('Fireball', imps(1));
    const assumed = () => game.page().odds().assumed;
    const all = [assumed()];
    game.answer({ threshold: '10' });
    all.push(assumed());
    game.answer({}, { dice: STRONG });
    expect([...all, assumed()]).toEqual(Array(3).fill(expect.stringContaining('margin')));
  });

  test('at d12 it pays for 8 steps of area, asks about six targets in one grid, and leaves a crater', () => {
    const game = horde(12).roll('Fireball', 10, STRONG, { targets: imps(6) });
    expect(game.page().fields.flatMap(({ row }) => row ?? [])).toEqual(imps(6));
    const shares = { [`target ${game.id('Imp 1')}.share`]: 'half', [`target ${game.id('Imp 2')}.share`]: 'none' };
    game.answer(shares, { effect: '3' });
    expect(imps(6).map((imp) => game.pool(imp))).toEqual([15, 20, 9, 9, 9, 9]);
    expect([game.pool('Vonn', 'mana'), game.effect('Crater').note]).toEqual([10, 'About 120 ft across, and as deep.']);
  });

  test('it works at the level picked, up to the one learned', () => {
    const game = horde(10).cast('Fireball', 5, STRONG, { targets: imps(1), plan: { level: '6' } });
    expect(game.effects('Imp 1')).toEqual([]);
    expect(() => game.begin('Fireball').answer({ level: '12' })).toThrow(
      'Vonn has learned Fireball only to d10 adept.',
    );
  });
});

test('a spell of the GM’s own can roll dice and time its effects by how well it was cast', () => {
  const outcome = { damage: '@margin+@level', effects: [{ name: 'Frozen', duration: '@effect rounds' }] };
  const game = new ArylonGame().write('Rime', { type: 'fire', levels: [{ outcome }] }).run('start');
  game.cast('Rime', 15, STRONG);
  expect([game.pool('Orc'), game.left('Frozen')]).toEqual([31, '8 rounds']);
});

test('a spell for a foe takes one target, unless it has an area', () => {
  const game = new ArylonGame()
    .add('Imp')
    .write('Dart', {})
    .write('Cloud', { levels: [{ area: 2 }] });
  expect(() => game.begin('Dart', ['Orc', 'Imp']).answer()).toThrow('Dart takes 1 target, not 2.');
  expect(game.begin('Cloud', ['Orc', 'Imp']).page().objections).toEqual([]);
});

test('a spell with two levels of one die is refused, since one of them could never be cast', () => {
  expect(() => new ArylonGame().write('Echo', { levels: [{}, {}] })).toThrow('Give each level its own die.');
});

test('Mend heals, and Ward softens a blow', () => {
  const game = new ArylonGame().damage('Vonn', 20).cast('Mend', 5, '5 5 2 2');
  expect(game.pool('Vonn')).toBe(17);
  expect(game.cast('Ward', 5, '5 5 2 2').damage('Vonn', 5).pool('Vonn')).toBe(14);
});

test('a plain cast takes three answers, survives a restart at each, and undoes as one', () => {
  const game = new ArylonGame({ path: temporaryFile() }).begin('Fireball').load(3, 3, 3, 10, 5, 4, 8, 3, 6);
  game.reopen().answer().reopen().answer().reopen().answer();
  expect([game.prompts, game.toll(), game.pool('Orc')]).toEqual([[], [18, 1], 25]);
  game.undo();
  expect([game.prompts, game.toll(), game.pool('Orc')]).toEqual([[], [28, 0], 40]);
  game.campaign.close();
});

test('no style, no casting, unless the GM does it anyway', () => {
  const game = new ArylonGame({ sheet: { style: 'none' } });
  const cast = { caster: game.id('Vonn'), spell: game.spell('Fireball') };
  expect(game.refusal('cast', cast)).toBe('Vonn has no style of magic.');
  game
    .run('cast', { ...cast, anyway: true })
    .load(1, 1, 1, 8, 8, 8, 8, 1)
    .finish();
  expect(game.log).toContain('The GM overrules: Vonn has no style of magic.');
  expect(game.pool('Orc')).toBe(26);
});

describe('secrets', () => {
  const told = (game) =>
    JSON.stringify([game.campaign.playerView(), game.entries.flatMap((entry) => entry.public ?? [])]);

  test('a hidden caster leaves only the wound and the flames', () => {
    const game = new ArylonGame().caster('Lurker', {}, { side: 'foe', hidden: true, levels: { Fireball: 10 } });
    const before = game.publicLog.length;
    game.cast('Fireball', 10, STRONG, { by: 'Lurker', targets: ['Vonn'] });
    game.cast('Thunder Glyph', 2, '5 5 5 5', { by: 'Lurker' }).cast('Witchlight', 9, '1 1 1 1', { by: 'Lurker' });
    expect(game.publicLog.slice(before)).toEqual(['Vonn takes 10 damage → 20/30', 'Burning on Vonn for 3 rounds']);
    expect(told(game)).not.toMatch(/Lurker|Glyph/);
  });

  test('a cast at a hidden target reads like a cast at nobody', () => {
    const [atHidden, atNobody] = [['Lurker'], []].map((targets) => {
      const game = new ArylonGame({ levels: { Fireball: 10 } }).add('Lurker', { hidden: true, health: 5 });
      return told(game.cast('Fireball', 10, STRONG, { targets }));
    });
    expect(atHidden).toBe(atNobody);
  });

  test('a foe’s roll does not name its discipline, style or assets', () => {
    const sheet = { discipline: 'Necromancer', assets: [{ name: 'Phylactery' }] };
    const game = new ArylonGame().caster('Stranger', sheet, { side: 'foe' }).begin('Witchlight', [], 'Stranger');
    expect(game.answer().dice).toEqual(['d10 Psyche', 'd8 Discipline', 'd8 Evoking', 'd10 Style', 'd6 Asset']);
  });
});
