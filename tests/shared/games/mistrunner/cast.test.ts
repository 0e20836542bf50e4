import { describe, expect, test } from 'vitest';
import { diceOfSkill } from '@shared/games/mistrunner/ability';
import { actionsFor } from '@shared/games/mistrunner/actions';
import { doubledDuration } from '@shared/games/mistrunner/formulas';
import { mistrunner } from '@shared/games/mistrunner/system';
import { OUR_OWN } from '@shared/kernel/system';
import { mistTable, ROUND } from './table';

const formula = { form: 'formula' };
const withBolt = (data = {}) => mistTable().invent('Bolt', { outcome: { damage: '5' }, ...data });

describe('the skill roll', () => {
  test.each([
    [{}, '3d10kh+2', 11],
    [{ result: 'highest' }, '3d10kh', 9],
    [{ result: 'sum' }, '3d10', 15],
    [{ die: 12 }, '3d12kh+2', 11],
  ])('under the house rules %j, skill 3 with Essence +2 rolls %s', (rules, dice, total) => {
    const game = mistTable().editSheet('Morris', { essence: 2 }).houseRules(rules).cast('Lift');
    expect([game.dice(), diceOfSkill(game.campaign, 3, 2)]).toEqual([dice, dice]);
    game.answer({}, { roll: '2 9 4' });
    expect(game.entries.findLast(({ roll }) => roll).roll.total).toBe(total);
  });

  test('the GM is warned of a TN that is out of reach', () => {
    const game = mistTable().cast('Move a mountain');
    const notes = (base) => game.page({ base }).fields.filter(({ kind }) => kind === 'note');
    expect(notes(10)).toEqual([]);
    expect(notes(11)[0].label).toContain('TN 11 is out of reach: 3d10kh makes 10 at best');
  });

  test('a school that the caster lacks is refused, and changes nothing', () => {
    const game = mistTable();
    const before = game.state;
    expect(() => game.cast('Cinder Lash', ['Orc'])).toThrow('Morris has no skill in Fire.');
    expect(game.state).toBe(before);
    expect(() => game.cast('Spark').answer({ skill: 'fire' })).toThrow('Morris has no skill in Fire.');
  });

  test('each element is a skill of its own', () => {
    const game = mistTable().editSheet('Morris', { fire: 2 });
    expect(game.cast('Cinder Lash', ['Orc']).dice()).toBe('2d10kh');
    expect(() => game.cast('Gale Mantle')).toThrow('no skill in Air');
  });

  test('a quick NPC who casts is asked for its numbers once', () => {
    const game = mistTable().add('Hag').cast('Curse', [], 'Hag');
    game.total(8, { skill: 'druidic', level: 4, essence: 2 });
    expect([game.character('Hag').sheet, game.pa('Hag')]).toEqual([{ druidic: 4, essence: 2 }, 66]);
    expect([game.cast('Curse', [], 'Hag').dice(), game.field('level')]).toEqual(['4d10kh+2', undefined]);
  });
});

describe('an improvised cast', () => {
  test('needs only defaults, and two answers', () => {
    const game = mistTable().load(9, 1, 1, 2);
    game.run('cast', { caster: game.id('Morris') });
    game.answer().answer();
    expect(game.prompts).toEqual([]);
    expect(game.log).toContain('Morris casts Control magic at Witch');
    expect(game.log.at(-1)).toMatch(/^Witch fails to resist/);
  });

  test('can harm and last, and keeps its total as its power', () => {
    const game = mistTable().cast('Crush', ['Orc']).total(9, { deals: '2+@margin', lasts: '2 rounds' });
    game.totals({ Orc: 3 });
    expect([game.pool('Orc'), game.left('Crush'), game.effect('Crush').data.power]).toEqual([25, '2 rounds', 9]);
  });

  test('that fails asks nothing more, and leaves nothing', () => {
    const game = mistTable().cast('Crush', ['Orc']).total(5, { deals: '4', lasts: '2 rounds' });
    expect([game.prompts, game.pool('Orc'), game.effects('Orc')]).toEqual([[], 30, []]);
  });

  test('names what is wrong with its dice or duration', () => {
    const game = mistTable().cast('Crush', ['Orc']);
    expect(() => game.answer({ deals: '@luck' })).toThrow('@luck has no value here');
    expect(() => game.answer({ lasts: 'ages' })).toThrow('is not a length of time');
  });
});

describe('resistance', () => {
  test('the same skill resists with its pool, and anyone else with a simple save, in one grid', () => {
    const game = withBolt().cast('Bolt', ['Witch', 'Orc']).total(8);
    expect(game.ids('Witch', 'Orc').map((id) => game.dice(`${id}.roll`))).toEqual(['2d10kh+1', 'd10+1']);
  });

  test('only a higher total stops the spell, for that target alone, and costs no Pa', () => {
    const game = withBolt().cast('Bolt', ['Witch', 'Orc']).total(8).totals({ Witch: 9, Orc: 8 });
    expect([game.pool('Witch'), game.pool('Orc'), game.pa('Witch')]).toEqual([30, 25, 60]);
  });

  test('by house rule a save is the bare die', () => {
    const game = withBolt().houseRules({ save: 'die' }).cast('Bolt', ['Orc']).total(8);
    expect(game.dice(`${game.id('Orc')}.roll`)).toBe('d10');
  });

  test('a friend waives its roll against help, unless the GM says that it is unwilling', () => {
    const game = mistTable().invent('Mend', { aim: 'friend', outcome: { healing: '4' } });
    game.run('damage', { targets: game.ids('Ana'), amount: '10' });
    expect(game.cast('Mend', ['Ana']).total(7).pool('Ana')).toBe(24);
    expect(game.cast('Mend', ['Ana']).total(7, { willing: [] }).totals({ Ana: 8 }).pool('Ana')).toBe(24);
  });

  test('a quick NPC is asked about once', () => {
    const game = withBolt().add('Wolf', { health: 9 });
    const wolf = game.id('Wolf');
    game.cast('Bolt', ['Wolf']).total(8);
    game.totals({ Wolf: 2 }, { [`${wolf}.essence`]: -2 });
    game.cast('Bolt', ['Wolf']).total(8);
    expect(game.field(`${wolf}.essence`)).toBeUndefined();
    expect(game.dice(`${wolf}.roll`)).toBe('d10-2');
  });

  test('effects modify skill rolls and resistance', () => {
    const game = withBolt();
    const modifiers = [
      { on: 'skills', add: 2 },
      { on: 'resistance', add: -3 },
    ];
    game.run('effect', { targets: game.ids('Morris', 'Orc'), design: { name: 'Fey', modifiers } });
    expect(game.cast('Bolt', ['Orc']).dice()).toBe('3d10kh+2');
    expect(game.total(8).dice(`${game.id('Orc')}.roll`)).toBe('d10-2');
  });
});

describe('a formula', () => {
  const hex = { name: 'Hexed', modifiers: [{ on: 'defence', add: -1 }], tick: { amount: '1d4' } };
  const curse = { duration: '3 rounds', outcome: { damage: '1d6+1', effects: [hex] } };

  test('doubles amounts and durations', () => {
    const game = mistTable().invent('Curse', curse).cast('Curse', ['Orc']).total(8, formula);
    game.load(4).totals({ Orc: 1 });
    const { modifiers, tick } = game.effect('Hexed');
    expect([game.pool('Orc'), game.left('Hexed')]).toEqual([20, '6 rounds']);
    expect([modifiers[0].add, tick.amount]).toEqual([-2, '1d4']);
  });

  test('doubles what Grave Chill deals in all, from 5 to 10, and not twice over', () => {
    const dealt = (form) => {
      const game = mistTable();
      game.editSheet('Ana', { formulas: [game.spell('Grave Chill')] }).cast('Grave Chill', ['Orc'], 'Ana');
      game.total(9, { form, time: 'At once' }).totals({ Orc: 1 });
      return 30 - game.next(12 * ROUND).pool('Orc');
    };
    expect([dealt('instantaneous'), dealt('formula')]).toEqual([5, 10]);
  });

  test('doubles a tick whose duration has no length, and a modifier’s dice', () => {
    const effects = [{ ...hex, modifiers: [{ on: 'skills', add: '1d4' }] }];
    const game = mistTable().invent('Curse', { duration: 'until end of day', outcome: { effects } });
    const { modifiers, tick } = game.cast('Curse', ['Orc']).total(8, formula).totals({ Orc: 1 }).effect('Hexed');
    expect([modifiers[0].add, tick.amount]).toEqual(['(1d4)*2', '(1d4)*2']);
  });

  test('doubles nothing if the spell says not', () => {
    const game = mistTable().invent('Curse', { ...curse, doubles: false });
    game.cast('Curse', ['Orc']).total(8, formula).load(4).totals({ Orc: 1 });
    expect([game.pool('Orc'), game.left('Hexed')]).toEqual([25, '3 rounds']);
  });

  test.each([
    ['1 minute', '2 minutes'],
    ['an hour', '2 hours'],
    ['2 of their turns', '4 of their turns'],
    ['1 turn', '2 turns'],
    ['1.5 h', '3 h'],
    ['1d4 rounds', '(1d4)*2 rounds'],
    ['for @total rounds', '(@total)*2 rounds'],
    ['until end of day', 'until end of day'],
  ])('makes “%s” last “%s”', (plain, twice) => {
    expect(doubledDuration(plain)).toBe(twice);
  });

  test('must be prepared beforehand', () => {
    const game = withBolt().editSheet('Morris', { formulas: [] }).cast('Bolt', ['Orc']);
    expect(() => game.answer(formula)).toThrow('Morris has not prepared Bolt as a formula.');
  });

  test('cannot be altered, as an instantaneous cast can', () => {
    const game = withBolt().cast('Bolt', ['Orc']);
    expect(() => game.answer({ ...formula, deals: '3' })).toThrow('A formula cannot be altered');
    expect(game.total(8, { deals: '3' }).totals({ Orc: 1 }).pool('Orc')).toBe(27);
  });

  test.each([
    ['instantaneous', 'formula', 'Bolt cannot be cast as a formula.'],
    ['formula', 'instantaneous', 'Bolt can only be cast as a formula.'],
  ])('a spell limited to the %s form refuses the other', (forms, form, reason) => {
    expect(() => withBolt({ forms }).cast('Bolt').answer({ form })).toThrow(reason);
  });
});

describe('a failed formula', () => {
  const failed = () => withBolt().cast('Bolt', ['Orc']).total(7, formula);
  const health = (game) => ['Morris', 'Ana', 'Orc'].map((name) => game.pool(name));

  test('fizzles by default', () => {
    const game = failed().answer();
    expect([health(game), game.pa(), game.entries.at(-1).title]).toEqual([[30, 30, 30], 41, 'Fizzle']);
  });

  test('can go awry, on someone who may resist it', () => {
    expect(health(failed().answer({ result: 'Gone awry' }).totals({ Ana: 7 }))).toEqual([30, 20, 30]);
    expect(health(failed().answer({ result: 'Gone awry' }).totals({ Ana: 8 }))).toEqual([30, 30, 30]);
  });

  test('can be replaced by the GM’s own mishap, which ends by itself', () => {
    const game = failed().answer({ result: 'gm', name: 'Smoke', harm: '2', duration: '1 round' });
    expect([game.effects('Morris'), game.pool('Morris')]).toEqual([['Smoke'], 28]);
    expect(game.next(ROUND).effects('Morris')).toEqual([]);
  });

  test('can be let off with no mishap, and still fails', () => {
    const game = failed().answer({ result: 'skip' });
    expect([game.prompts, health(game), game.entries.at(-1).kind]).toEqual([[], [30, 30, 30], 'pool']);
  });
});

test('the GM can impose a backfire: a harmful spell lands on its caster, and any other deals 1d6', () => {
  const game = withBolt().act('impose').answer();
  expect([game.pool('Morris'), game.pa()]).toEqual([25, 50]);
  expect(game.act('impose').load(4).answer({ spell: 'improvised' }).pool('Morris')).toBe(21);
});

describe('components', () => {
  const needingSalt = () => withBolt({ components: 'Salt, Ash' });
  const pile = (name, count = 1) => ({ kind: 'component', name, count });

  test('are used up by a formula, even a failed one, and not by an instantaneous cast', () => {
    const game = needingSalt().give(pile('salt', 2)).give(pile('Ash')).cast('Bolt').total(9);
    expect(game.items()).toEqual(['salt: Component ×2', 'Ash: Component ×1']);
    expect(game.cast('Bolt').field('components', formula).value).toBe('right');
    expect(game.total(2, formula).items()).toEqual(['salt: Component ×1']);
  });

  test('a spell can need them in either form', () => {
    const game = withBolt({ components: 'Salt', alwaysNeedsComponents: true }).give(pile('Salt'));
    expect(game.cast('Bolt').total(9).items()).toEqual([]);
  });

  test.each([
    [{}, 50, true],
    [{}, 51, false],
    [{ trouble: 80 }, 80, true],
  ])('when missing under the house rules %j, a roll of %i is trouble: %s', (rules, face, isTrouble) => {
    const game = needingSalt().houseRules(rules).cast('Bolt', ['Orc']);
    game.load(face).total(9, formula);
    expect(game.prompts[0].title).toBe(isTrouble ? 'Bolt: trouble with the components' : 'Bolt: more than 9 resists');
  });

  test.each([
    ['Fizzle', 30, 30],
    ['Backfire', 20, 30],
    ['skip', 30, 20],
  ])('on trouble the GM picks: %s', (result, morris, orc) => {
    const game = needingSalt().give(pile('Salt')).cast('Bolt', ['Orc']);
    expect(game.field('components', formula).value).toBe('substitutes');
    game.load(1).total(9, formula).answer({ result }).load(1).finish();
    expect([game.pool('Morris'), game.pool('Orc'), game.items()]).toEqual([morris, orc, []]);
  });

  test('one that was made into a fetish is not used up', () => {
    const game = needingSalt().give({ kind: 'fetish', name: 'Salt idol', standsFor: 'Salt' }).give(pile('Ash'));
    expect(game.cast('Bolt').total(9, formula).items()).toEqual(['Salt idol: Fetish, serves as Salt']);
    expect(game.log.join()).not.toContain('trouble');
  });

  test('a foe whose pockets nobody has listed is taken to have them', () => {
    const game = mistTable().invent('Bolt', { components: 'Salt' }, 'Witch').cast('Bolt', [], 'Witch');
    expect(game.field('components', formula).value).toBe('right');
  });
});

describe('a long cast', () => {
  const begun = () => withBolt({ castingTime: '1 round' }).cast('Bolt', ['Orc']).answer(formula);

  test('of one round is rolled at once', () => {
    expect(withBolt({ castingTime: '1 round' }).cast('Bolt').total(7).pa()).toBe(43);
  });

  test('is doubled by a formula into a timer, which asks for the roll when it runs out', () => {
    const game = begun();
    expect([game.left('Casting Bolt'), game.pa()]).toEqual(['2 rounds', 50]);
    expect(() => game.cast('Lift')).toThrow('because of Casting Bolt');
    expect(game.next(2 * ROUND - 1).prompts).toEqual([]);
    game.next().total(9).totals({ Orc: 1 });
    expect([game.pool('Orc'), game.pa(), game.effects('Morris')]).toEqual([20, 43, []]);
  });

  test('can be interrupted, at no cost', () => {
    const game = begun().press('Casting Bolt', 'Interrupt');
    expect([game.next(2 * ROUND).prompts, game.pa(), game.effects('Morris')]).toEqual([[], 50, []]);
  });

  test('is interrupted at its caster’s fall', () => {
    expect(begun().damage('Morris', 30).log).toContain('Casting Bolt on Morris is interrupted, and no Pa is lost');
  });

  test('is taken as interrupted if its caster is helpless when it runs out', () => {
    const game = begun().afflict('Morris', 'Held', '', { tags: ['helpless'] });
    game.press('Casting Bolt', 'Finish now').answer();
    expect([game.log.at(-1), game.pa()]).toEqual(['Morris’s Bolt is interrupted, and no Pa is lost', 50]);
  });

  test('pauses a wait at its moment', () => {
    const game = mistTable({ fight: false }).cast('Raise a wall').answer({ time: '10 minutes', wait: false });
    expect(game.run('wait', { seconds: 3600 }).state.world.clock).toBe(600);
    expect(game.total(6).state.world.clock).toBe(3600);
  });
});

describe('an ordinary test', () => {
  const testing = (trait, difficulty) => {
    const otherSkills = [{ name: 'Sleight of hand', level: 2, attribute: 3 }];
    const game = mistTable().editSheet('Morris', { essence: -1, otherSkills });
    return game.run('test', { character: game.id('Morris'), trait, difficulty });
  };

  test.each([
    ['control', '3d10kh-1'],
    ['essence', 'd10-1'],
    ['sleight_of_hand', '2d10kh+3'],
  ])('of %s rolls %s', (trait, dice) => {
    const game = testing(trait);
    expect(game.dice(`${game.id('Morris')}.roll`)).toBe(dice);
  });

  test('passes on reaching its TN, and costs no Pa', () => {
    const game = testing('control', 6).load(7, 1, 1).answer();
    expect([game.log.at(-1), game.pa()]).toEqual(['Morris passes the Control test (6 against 6)', 40]);
    expect(testing('control', 6).load(6, 1, 1).answer().log.at(-1)).toMatch(/^Morris fails the Control test/);
  });
});

test('a spell with a variable that no cast gives is refused when it is saved', () => {
  expect(() => mistTable().invent('Odd', { outcome: { damage: '@level' } })).toThrow('@level has no value here');
});

test.each(mistrunner.spellbook)('$name is marked as ours, and takes effect', ({ name, source, data }) => {
  const game = mistTable();
  game.editSheet('Morris', { [data.skill]: 2, formulas: [game.spell(name)] });
  game.run('damage', { targets: game.ids('Orc'), amount: '1' });
  game.cast(name, ['Orc']).total(20, { time: 'At once', ...(data.forms && { components: 'right' }) });
  game.finish();
  expect([source, data.castingTime]).toEqual([OUR_OWN, expect.stringMatching(/\d/)]);
  expect(game.pool('Orc') !== 29 || game.effects('Orc').length > 0).toBe(true);
});

test('a foe with no sheet can improvise from its card, and one known to have no skill cannot', () => {
  const game = mistTable().add('Hag', { side: 'foe', initiative: 1 });
  expect(actionsFor(game.campaign, game.character('Orc'))).toEqual([]);
  const [{ command }] = actionsFor(game.campaign, game.character('Hag'));
  game.run(command.type, command).total(4, { essence: 1, level: 2 });
  expect(game.pa('Hag')).toBe(52);
});

test('someone with no saved attack is offered the game’s d10 to hit', () => {
  const game = mistTable();
  expect(game.run('attack', { attacker: game.id('Orc') }).field('toHit').value).toBe('1d10');
});
