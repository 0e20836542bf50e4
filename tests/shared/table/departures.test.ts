// Someone leaves while a prompt, a long cast, an effect or a wait is still about them.
import { describe, expect, test } from 'vitest';
import { SYSTEMS } from '@shared/games/registry';
import { everyone } from '@shared/model/people';
import { poolsOf } from '@shared/table/pools';
import { TestGame, threeInAFight } from '../../support/game';

const LEAVING = {
  removed: (game, id) => game.run('remove', { ids: [id] }),
  deleted: (game, id) => game.run('deleteCharacter', { id }),
  'sent away': (game, id) => game.run('sendAway', { ids: [id] }),
};
const WAYS = Object.entries(LEAVING);

describe.each(SYSTEMS.filter(({ sample, spellbook }) => sample && spellbook.length > 0))('in $name', (system) => {
  /** The first spells that the active caster knows, or under `npm run fuzz` all of them, at a foe, after so many of its prompts. */
  function* casts(answers) {
    const sample = () => new TestGame(system, { sample: true });
    const { state } = sample();
    const [caster] = state.world.encounter.active;
    for (const spell of state.characters[caster].spells.slice(0, process.env.RANDOM_RUNS ? undefined : 4)) {
      const game = sample();
      const target = everyone(game.state).find(({ side }) => side === 'foe').id;
      const before = Object.keys(game.state.world.effects);
      game.run('cast', { caster, spell, targets: [target], anyway: true });
      if (!game.page().fields.some(({ key }) => key === 'targets')) continue;
      for (let answer = 0; answer < answers && game.prompts.length > 0; answer++) game.answer({}, {}, true);
      const fresh = () => Object.values(game.state.world.effects).filter(({ id }) => !before.includes(id));
      yield { game, target, fresh, pools: () => poolsOf(game.campaign, caster).map(({ value }) => value) };
    }
  }

  test.each(WAYS)('a cast whose target is %s before it is paid for is called off, with a notice', (_, leave) => {
    let unpaid = 0;
    for (const { game, target, pools, fresh } of [...casts(0), ...casts(1)]) {
      if (game.entries.some(({ kind, thread }) => kind === 'cast' && thread === game.entries.at(-1).thread)) continue;
      if (game.prompts.length === 0) continue;
      unpaid++;
      const before = pools();
      leave(game, target);
      expect([game.prompts, pools(), fresh()]).toEqual([[], before, []]);
      expect(game.log.at(-1)).toMatch(/^A waiting prompt was cancelled. .* is (away|no longer in the game)/);
    }
    expect(unpaid).toBeGreaterThan(0);
  });

  test('a cast whose target is removed at any later point leaves no timer on nobody', () => {
    for (const { game, target, fresh } of [1, 2, 3, 4].flatMap((answers) => [...casts(answers)])) {
      LEAVING.removed(game, target);
      while (game.prompts.length > 0) game.answer({}, {}, true);
      const astray = ({ bearer, spell, aimedAt, sustains }) =>
        aimedAt?.length > 0 ||
        (spell !== null && bearer === null) ||
        (sustains.length > 0 && !sustains.some((id) => id in game.state.world.effects));
      expect(fresh().filter(astray)).toEqual([]);
    }
  });
});

describe('a cast at a foe', () => {
  const system = SYSTEMS.find(({ id }) => id === 'spell-dice');
  function casting(input) {
    const game = new TestGame(system, { sample: true });
    const foes = everyone(game.state).flatMap(({ id, side }) => (side === 'foe' ? id : []));
    return { foes, game: game.run('cast', { caster: game.id('Mira'), spell: game.spell('Avarice'), ...input(foes) }) };
  }

  test('who is defeated meanwhile is the GM’s to insist on', () => {
    const { game, foes } = casting(([first]) => ({ targets: [first] }));
    expect(() => game.run('defeat', { ids: [foes[0]] }).answer()).toThrow('The target is defeated');
  });

  test('who was ticked in the prompt and then removed asks for another', () => {
    const { game, foes } = casting(() => ({}));
    expect(LEAVING.removed(game, foes[1]).page({ targets: [foes[1]] }).problems[0]).toContain('Choose again');
  });

  test('does not fall to nobody when the last of them goes', () => {
    const { game, foes } = casting(() => ({}));
    expect(() => game.run('remove', { ids: foes }).answer()).toThrow('No foe is left');
  });
});

describe.each(WAYS)('when someone is %s,', (_, leave) => {
  test.each([
    ['its target', 'C', 0],
    ['its target, after the roll to hit', 'C', 1],
    ['the attacker', 'B', 1],
  ])('an attack is cancelled if they are %s', (_, who, answers) => {
    const game = threeInAFight();
    game.run('attack', { attacker: game.id('B'), target: game.id('C') });
    if (answers > 0) game.answer();
    expect(leave(game, game.id(who)).prompts).toEqual([]);
  });

  test('a rest that is waiting gives them nothing, and the others their due', () => {
    const game = new TestGame().add('A', { side: 'party', health: 9 }).add('B', { side: 'party', health: 9 });
    game
      .damage('A', 4)
      .damage('B', 4)
      .run('rest', { seconds: 8 * 3600 });
    leave(game, game.id('B')).finish();
    expect(game.log.filter((line) => line.includes('healed'))).toEqual(['A is healed for 4 (rest) → 9/9']);
  });
});

describe('with real dice awaited,', () => {
  const real = () => threeInAFight().run('changeSettings', { changes: { realDice: true } });

  test.each([
    ['damage', (game) => game.damage('C', '2d6')],
    ['an effect', (game) => game.afflict('C', 'Hex', '1d4 rounds')],
    ['initiative', (game) => game.run('setInitiative', { ids: game.ids('C') })],
  ])('%s for someone who is then removed is cancelled', (_, begin) => {
    const game = begin(real());
    expect([game.prompts.length, LEAVING.removed(game, game.id('C')).prompts]).toEqual([1, []]);
  });

  test('the rest of a band still arrives when one of it is removed', () => {
    const game = real().add('Rat', { count: 3 });
    expect(
      LEAVING.removed(game, game.id('Rat 2'))
        .finish()
        .order.filter((name) => name.startsWith('Rat'))
        .sort(),
    ).toEqual(['Rat 1', 'Rat 3']);
  });

  test('a wait that paused for someone’s tick goes on when they are removed', () => {
    const game = real().run('end').afflict('C', 'Burning').run('wait', { seconds: 600 });
    expect([LEAVING.removed(game, game.id('C')).state.world.jump, game.prompts]).toEqual([null, []]);
  });
});
