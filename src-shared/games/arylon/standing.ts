// What Arylon's formulas and checks read of a character, beyond their traits.
import { sum } from '../../base/breakdown';
import type { Json } from '../../base/schemas';
import type { Game } from '../../kernel/table';
import { modifiersOf } from '../../mechanics/stats';
import { comingDawn } from '../../model/calendar';
import type { Character } from '../../model/character';
import type { Effect } from '../../model/effect';
import type { Modifier } from '../../model/modifier';
import { isSuppressed } from '../../table/modifiers';
import { assetsOf, dieFrom } from './dice-pool';
import { sheetOf } from './sheet';
import type { Stat } from './tags';

const THRESHOLD: Stat = 'threshold';

/** From the effects on the caster and on the scene. */
function complicationsFor(game: Game, caster: Character): number {
  const { state } = game;
  const inScene = Object.values(state.world.effects)
    .filter((effect) => effect.bearer === null && !isSuppressed(state, effect))
    .flatMap(({ modifiers, count }) => modifiers.map(({ on, add }) => (on === THRESHOLD && Number(add) * count) || 0));
  return sum([...inScene, ...modifiersOf(game, caster, THRESHOLD).map(({ amount }) => amount)]);
}

export function statOf(game: Game, character: Character, key: string): Json | undefined {
  const { world, settings } = game.state;
  switch (key) {
    case 'magic':
      return sheetOf(character).style;
    case 'complications':
      return complicationsFor(game, character);
    case 'onturn':
      return world.encounter?.active.includes(character.id) ?? false;
    case 'infight':
      return world.encounter?.places[character.id] !== undefined;
    case 'untilnightfall':
      return comingDawn(world, (settings.dawnHour + 12) % 24) - world.clock;
  }
  return undefined;
}

/** Assumed: Defence is not rolled, so an asset adds about what its die would add to the best two of a pool. */
const DEFENCE_FROM: Record<number, number> = { 4: 1, 6: 1, 8: 2, 10: 3, 12: 4 };

/** An asset on the sheet is offered for an attack, and is taken to be in the Defence that the sheet gives. */
export const assetModifiers = (game: Game, character: Character): Partial<Modifier>[] =>
  (sheetOf(character).assets.length > 0 ? assetsOf(game, character, false) : []).flatMap(
    ({ name: label, size, effect }) => (effect ? [] : { label, on: 'attack', dice: `d${size}`, offered: true }),
  );

export const lentBy = (effect: Effect): Partial<Modifier>[] =>
  dieFrom(effect, 'asset').flatMap((size) => [
    { on: 'attack', dice: `d${size}` },
    { on: 'defence', add: DEFENCE_FROM[size] },
  ]);
