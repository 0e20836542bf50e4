import { describe, expect, test } from 'vitest';
import { bringIn, spreadsheetText } from '../../../main/library/support';
import { HOUR, MistrunnerGame, mistTable, ROUND } from './table';

const allowance = (game) => game.pool('Morris', 'allowance');
const bead = (points) => ({ kind: 'vessel', name: 'Bead', points });
const wand = { kind: 'fetish', name: 'Wand', points: 4 };

describe('summoning', () => {
  test('gives a point for each over 6, and costs Pa like any cast', () => {
    const game = mistTable().act('summon').total(9);
    expect([game.effect('Raw magic').count, game.pa(), allowance(game)]).toEqual([3, 47, 2]);
  });

  test.each([
    [6, 44],
    [4, 42],
  ])('with a %i gives nothing, and leaves %i Pa', (total, pa) => {
    const game = mistTable().act('summon').total(total);
    expect([game.effect('Raw magic'), game.pa(), allowance(game)]).toEqual([undefined, pa, 5]);
  });

  test('takes the full round, and each point is a die for a later cast', () => {
    const game = mistTable().act('summon').total(9);
    expect(() => game.cast('Lift')).toThrow('because of Summoning');
    expect(game.next(ROUND).cast('Lift').dice()).toBe('6d10kh');
    expect(game.total(7, { raw: 2 }).effect('Raw magic').count).toBe(1);
    expect(game.cast('Lift').total(7).effects('Morris')).toEqual([]);
  });

  test('can be used on the three turns after the one that summons it, and then fades', () => {
    const game = mistTable().act('summon').total(9);
    expect(game.refusal('attack', { attacker: game.id('Morris') })).toContain('because of Summoning');
    expect(game.next(3 * ROUND).effects('Morris')).toEqual(['Raw magic']);
    expect(game.next(ROUND).effects('Morris')).toEqual([]);
  });

  test('the oldest points are spent first', () => {
    const game = mistTable().act('summon').total(8).next(ROUND).act('summon').total(9).next(ROUND);
    game.cast('Lift').total(7, { raw: 3 });
    expect([game.effect('Raw magic').count, game.left('Raw magic')]).toEqual([2, '3 rounds']);
  });

  test('stops at 5 + Essence points a day, which come back at dawn even without a rest', () => {
    const game = mistTable({ fight: false }).editSheet('Morris', { essence: -2 }).act('summon').total(15);
    expect([game.effect('Raw magic').count, allowance(game)]).toEqual([3, 0]);
    expect(() => game.act('summon')).toThrow('Morris has had all of today’s raw magic.');
    expect(game.act('summon', { anyway: true }).total(8).log.at(-1)).toBe('Morris summons 2 points of raw magic');
    expect(allowance(game.run('wait', { seconds: 12 * HOUR }))).toBe(3);
  });
});

describe('a vessel', () => {
  test('is purified by Enchantment at TN 6, which costs Pa', () => {
    const game = mistTable().act('enchant');
    expect(game.dice()).toBe('2d10kh');
    expect([game.total(5, { name: 'Bead' }).items(), game.pa()]).toEqual([[], 43]);
    game.act('enchant').total(6, { name: 'Bead' });
    expect([game.items(), game.pa()]).toEqual([['Bead: Purified, and empty'], 37]);
  });

  test('must be purified before it can store anything', () => {
    expect(() => mistTable().act('store')).toThrow('Morris has no purified item');
  });

  test('stores the points over 6, for Pa and against the allowance, and they keep', () => {
    const game = mistTable({ fight: false }).give(bead(0)).act('store').total(9);
    expect([game.items(), game.pa(), allowance(game)]).toEqual([['Bead: Vessel, 3 points'], 47, 2]);
    game
      .act('store')
      .total(10)
      .run('wait', { seconds: 100 * HOUR });
    expect(game.items()).toEqual(['Bead: Vessel, 5 points']);
  });

  test('gives a few points at a time, and is destroyed when emptied', () => {
    const game = mistTable().give(bead(3)).cast('Lift');
    expect([game.dice(), game.dice('roll', game.drawing(2, 'Bead'))]).toEqual(['3d10kh', '5d10kh']);
    expect(() => game.answer(game.drawing(4, 'Bead'))).toThrow('Bead can be at most 3.');
    expect(game.total(7, game.drawing(2, 'Bead')).items()).toEqual(['Bead: Vessel, 1 point']);
    expect(game.cast('Lift').total(7, game.drawing(1, 'Bead')).items()).toEqual([]);
  });

  test('by house rule is destroyed on first use, harmlessly', () => {
    const game = mistTable().houseRules({ vesselBreaks: 'onFirstUse' }).give(bead(3));
    expect(game.cast('Lift').total(7).items()).toHaveLength(1);
    expect([game.cast('Lift').total(7, game.drawing(1, 'Bead')).items(), game.pool('Morris')]).toEqual([[], 30]);
  });

  test('if destroyed deals twice its points to all within 10 m', () => {
    const game = mistTable().give(bead(3)).withItem('destroy', 'Bead');
    game.answer({ inRange: game.ids('Morris', 'Orc') });
    expect([game.pool('Morris'), game.pool('Orc'), game.pool('Ana'), game.items()]).toEqual([24, 24, 30, []]);
  });

  test('if destroyed empty hurts nobody', () => {
    const game = mistTable().give(bead(0)).withItem('destroy', 'Bead');
    expect([game.prompts, game.items(), game.pool('Morris')]).toEqual([[], [], 30]);
  });
});

describe('a fetish', () => {
  const fetish = { kind: 'fetish', name: 'Wand', points: 4, bonus: 1, tn: 8, time: '2 days', wait: false };

  test('is made at the GM’s TN, over the GM’s time, with its capacity and bonus', () => {
    const game = mistTable({ fight: false }).act('enchant').answer(fetish);
    expect(game.run('wait', { seconds: 47 * HOUR }).prompts).toEqual([]);
    game.run('wait', { seconds: HOUR }).total(8);
    expect([game.items(), game.pa()]).toEqual([['Wand: Fetish, 4 of 4 points, focus +1'], 42]);
  });

  test('takes Enchantment, and more than plain purifying', () => {
    const game = mistTable();
    expect(() => game.act('enchant', {}, 'Ana')).toThrow('Ana has no skill in Enchantment.');
    game.act('enchant');
    expect(() => game.answer({ ...fetish, tn: 6 })).toThrow('A fetish takes more than purifying');
    expect(() => game.answer({ ...fetish, time: 'at once' })).toThrow('A fetish takes more than purifying');
  });

  test('can be made from a component, which is itself an Enchantment cast', () => {
    const game = mistTable().act('enchant').total(6, { kind: 'component', name: 'Salt', count: 2 });
    game.act('enchant').answer({ kind: 'fetish', name: 'Idol', points: 0, standsFor: 'Salt' });
    game.press('Enchanting Idol', 'Finish now').total(9);
    expect(game.items()).toEqual(['Salt: Component ×1', 'Idol: Fetish, serves as Salt']);
  });

  test('that is a focus adds its bonus to a cast, and only the best one does', () => {
    const game = mistTable().give({ ...wand, bonus: 1 });
    game.give({ ...wand, name: 'Staff', bonus: 2 }).cast('Lift');
    expect([game.dice(), game.dice('roll', { modifiers: [] })]).toEqual(['3d10kh+2', '3d10kh']);
  });

  test('is never used up, and refills a full day after its last use', () => {
    const game = mistTable({ fight: false }).give(wand);
    game.cast('Lift').total(7, game.drawing(1, 'Wand'));
    game.run('wait', { seconds: 10 * HOUR });
    game.cast('Lift').total(7, game.drawing(3, 'Wand'));
    expect(game.run('wait', { seconds: 24 * HOUR - 1 }).items()).toEqual(['Wand: Fetish, 0 of 4 points']);
    expect(game.run('wait', { seconds: 1 }).items()).toEqual(['Wand: Fetish, 4 of 4 points']);
  });

  test('if destroyed deals three times the points that are in it', () => {
    const game = mistTable().give(wand);
    game.cast('Lift').total(7, game.drawing(1, 'Wand')).withItem('destroy', 'Wand').answer();
    expect([game.pool('Morris'), game.effects('Morris'), game.items()]).toEqual([21, [], []]);
  });

  test('changes hands with its points and its timer', () => {
    const game = mistTable({ fight: false }).give(wand);
    game.cast('Lift').total(7, game.drawing(3, 'Wand'));
    game.run('wait', { seconds: 20 * HOUR });
    game.withItem('handOver', 'Wand').answer();
    expect([game.items(), game.effects('Morris')]).toEqual([[], []]);
    expect(game.items('Ana')).toEqual(['Wand: Fetish, 1 of 4 points']);
    expect(game.run('wait', { seconds: 4 * HOUR }).items('Ana')).toEqual(['Wand: Fetish, 4 of 4 points']);
  });

  test('can be added and edited by hand', () => {
    const game = mistTable();
    game.run('mistrunner/gainItem', { holder: game.id('Morris') }).answer(wand);
    game.withItem('editItem', 'Wand').answer({ name: 'Rod', points: 6, charge: 2 });
    expect(game.items()).toEqual(['Rod: Fetish, 2 of 6 points']);
  });
});

test('some of a pile of components can be handed over, and join the receiver’s', () => {
  const salt = { kind: 'component', name: 'Salt', count: 3 };
  const game = mistTable().give(salt).give(salt, 'Ana').withItem('handOver', 'Salt').answer({ count: 2 });
  expect([game.items(), game.items('Ana')]).toEqual([['Salt: Component ×1'], ['Salt: Component ×5']]);
});

test('a prompt about an item is cancelled when the item is gone', () => {
  const game = mistTable().give(bead(2)).withItem('handOver', 'Bead').withItem('destroy', 'Bead').answer();
  expect([game.prompts, game.items('Ana')]).toEqual([[], []]);
});

test('Back returns points, components, Pa and the allowance', () => {
  const game = mistTable().invent('Bolt', { components: 'Salt' });
  game.give(bead(2)).give(wand).give({ kind: 'component', name: 'Salt' });
  const items = game.items();
  game.next().cast('Bolt');
  game.total(9, { form: 'formula', ...game.drawing(2, 'Bead'), ...game.drawing(2, 'Wand') });
  expect(game.act('summon').total(9).items()).toEqual(['Wand: Fetish, 2 of 4 points']);
  game.run('back');
  expect([game.items(), game.pa(), allowance(game), game.effects('Morris')]).toEqual([items, 50, 5, []]);
});

test('each of a library creature brings its own items', () => {
  const game = mistTable();
  const startingItems = [{ kind: 'vessel', name: 'Bead', points: 3, bonus: 2 }];
  game.run('saveEntry', {
    kind: 'creature',
    name: 'Hag',
    data: { name: 'Hag', sheet: { essence: 0, control: 1, startingItems } },
  });
  game.run('add', { name: 'Hag', count: 2 });
  game.cast('Lift', [], 'Hag 1');
  expect(game.dice('roll', game.drawing(2, 'Bead', 'Hag 1'))).toBe('3d10kh');
  game.total(6, game.drawing(2, 'Bead', 'Hag 1')).finish();
  expect([game.items('Hag 1'), game.items('Hag 2')]).toEqual([['Bead: Vessel, 1 point'], ['Bead: Vessel, 3 points']]);
});

test('the party’s spreadsheet takes what they carry now to another campaign', async () => {
  const game = mistTable().editSheet('Morris', { startingItems: [bead(3), { kind: 'other', name: 'Ring' }] });
  game
    .give(wand)
    .withItem('handOver', 'Ring')
    .answer({ to: game.id('Ana') });
  game.cast('Lift').total(6, { ...game.drawing(2, 'Bead'), ...game.drawing(1, 'Wand') });

  const sequel = new MistrunnerGame();
  await bringIn(sequel, 'party.csv', await spreadsheetText(game.campaign, 'character', { text: '', tags: [] }));
  expect(sequel.items()).toEqual(['Bead: Vessel, 1 point', 'Wand: Fetish, 4 of 4 points']);
  expect(sequel.items('Ana')).toEqual(['Ring: Magic item']);
});

test('a roll for raw magic or an item says what it is for, unless a foe makes it', () => {
  const told = (game) => game.campaign.playerView().roll.label;
  expect(told(mistTable().act('summon').total(9))).toBe('Morris rolls Control to summon raw magic');
  expect(told(mistTable().act('enchant').total(9, { name: 'Bead' }))).toBe('Morris rolls Enchantment to purify Bead');
  expect(told(mistTable().give(bead(0), 'Witch').act('store', {}, 'Witch').total(9))).toBe('Witch rolls Necromancy');
});
