// What the rules hold against a caster or a cast.
import { plural } from '../../base/words';
import type { NamedStep } from '../../kernel/scene';
import type { Game } from '../../kernel/table';
import { whyCannotCast } from '../../mechanics/casts';
import type { Character } from '../../model/character';
import { isCaster, sheetOf, styleOf } from './sheet';
import type { Level } from './spells';

export function whyNotCaster(game: Game, caster: Character): string | null {
  return isCaster(caster) ? whyCannotCast(game, caster) : `${caster.name} has no style of magic.`;
}

export function whyCannotInvent(caster: Character): string | null {
  if (styleOf(sheetOf(caster))?.drawsOnTree) return null;
  return `Only Arcane, Earth and Wika casters, who draw on the World Tree, can invent a spell.`;
}

/** What the GM overrules here is `excused`, and is no obstacle when the caster comes to pay. */
export const caster: NamedStep = (scene) => {
  const reason = whyNotCaster(scene, scene.actor);
  scene.stage.forbid(reason);
  return void scene.bind({ excused: reason });
};

/** A level that has an area, and no larger limit of its own, takes all who are in it. */
export const mostTargetsOf = ({ mostTargets, area }: Level): number | null =>
  mostTargets === 1 && area > 0 ? null : mostTargets;

export const whyTooMany = (spell: string, most: number | null, targets: number): string | null =>
  most !== null && targets > most ? `${spell} takes ${plural(most, 'target')}, not ${targets}.` : null;
