// What a long cast does alike in all four games.
import { describe, expect, test } from 'vitest';
import { ArylonGame } from './arylon/table';
import { mistTable } from './mistrunner/table';
import { SpellDiceGame } from './spell-dice/table';
import { ThedastriaGame } from './thedastria/table';

const SLOW = { castingTime: '1 minute' };

describe.each([
  ['Spell Dice', () => new SpellDiceGame().learn('Slow', SLOW).begin('Slow').finish()],
  ['Thedastria', () => new ThedastriaGame().write('Slow', { time: 'long' }).begin('Slow').finish()],
  ['Mistrunner', () => mistTable().invent('Slow', SLOW).cast('Slow').finish()],
  ['Arylon', () => new ArylonGame().write('Slow', SLOW).begin('Slow').answer().answer({ wait: false })],
])('a cast of a minute in %s', (_, begun) => {
  function press(game, label) {
    const { id, bearer, buttons } = game.effect('Casting Slow');
    return game.run(buttons.find((button) => button.label === label).command.type, { effect: id, bearer });
  }

  test('keeps its caster from casting anything else', () => {
    const game = begun();
    const again = { caster: game.effect('Casting Slow').bearer, spell: game.spell('Slow') };
    expect(game.refusal('cast', again)).toContain('cannot cast, because of Casting Slow');
  });

  test('can be interrupted, and then asks for no roll', () => {
    const game = press(begun(), 'Interrupt');
    expect([game.effect('Casting Slow'), game.prompts]).toEqual([undefined, []]);
  });

  test.each([
    ['a blow', (game, targets) => game.run('damage', { targets, amount: '999' })],
    ['the GM', (game, ids) => game.run('defeat', { ids })],
  ])('is broken off when %s fells its caster', (_by, fell) => {
    const game = begun();
    fell(game, [game.effect('Casting Slow').bearer]);
    expect([game.effect('Casting Slow'), game.prompts]).toEqual([undefined, []]);
  });

  test('goes on if the blow that felled its caster is corrected', () => {
    const game = begun();
    game.run('damage', { targets: [game.effect('Casting Slow').bearer], amount: '999' });
    game.run('correct', { entry: game.entry('999').id, amount: 1 });
    expect(game.effect('Casting Slow')).toBeDefined();
  });

  test('is called off in the log when its last prompt is cancelled', () => {
    const game = press(begun(), 'Finish now');
    game.run('cancel', { prompt: game.prompts.at(-1).id });
    expect([game.log.at(-1), game.prompts]).toEqual([expect.stringMatching(/Slow is called off/), []]);
  });

  test('can be finished now, with no time passing', () => {
    const game = press(begun(), 'Finish now');
    expect([game.effect('Casting Slow'), game.state.world.clock]).toEqual([undefined, 0]);
    expect(game.page().fields.map(({ kind }) => kind)).toContain('roll');
  });
});
