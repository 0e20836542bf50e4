// What Arylon's formulas and checks read of a character, beyond their traits.
import { sum } from '../../base/breakdown';
import type { Json } from '../../base/schemas';
import type { Game } from '../../kernel/table';
import { bySheet } from '../../mechanics/sheets';
import { modifiersOf } from '../../mechanics/stats';
import { unsteady } from '../../mechanics/steady';
import { comingDawn } from '../../model/calendar';
import type { Character } from '../../model/character';
import type { Effect } from '../../model/effect';
import type { Modifier } from '../../model/modifier';
import { isSuppressed } from '../../table/modifiers';
import { dieFrom, isLost } from './dice-pool';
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

const PASSING = new Map<string, (game: Game, character: Character) => Json>([
  ['complications', complicationsFor],
  ['onturn', ({ state }, { id }) => state.world.encounter?.active.includes(id) ?? false],
  ['infight', ({ state }, { id }) => state.world.encounter?.places[id] !== undefined],
  [
    'untilnightfall',
    ({ state: { world, settings } }) => comingDawn(world, (settings.dawnHour + 12) % 24) - world.clock,
  ],
]);

export function statOf(game: Game, character: Character, key: string): Json | undefined {
  if (key === 'magic') return sheetOf(character).style;
  const read = PASSING.get(key);
  if (read) unsteady();
  return read?.(game, character);
}

/** Assumed: Defence is not rolled, so an asset adds about what its die would add to the best two of a pool. */
const DEFENCE_FROM: Record<number, number> = { 4: 1, 6: 1, 8: 2, 10: 3, 12: 4 };

const offers = bySheet(sheetOf, ({ assets }) =>
  assets.map(({ name, die }) => ({ label: name, on: 'attack', dice: `d${die}`, offered: true })),
);

/** An asset on the sheet is offered for an attack, and is taken to be in the Defence that the sheet gives. */
export function assetModifiers(game: Game, character: Character): readonly Partial<Modifier>[] {
  const all = offers(character);
  return all.some(({ label }) => isLost(game, character, label))
    ? all.filter(({ label }) => !isLost(game, character, label))
    : all;
}

export const lentBy = (effect: Effect): Partial<Modifier>[] =>
  dieFrom(effect, 'asset').flatMap((size) => [
    { on: 'attack', dice: `d${size}` },
    { on: 'defence', add: DEFENCE_FROM[size] },
  ]);
