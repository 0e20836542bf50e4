// What the rules hold against a caster or a cast.
import { plural } from '../../base/words';
import type { Game } from '../../kernel/table';
import { whyCannotCast } from '../../mechanics/casts';
import type { Character } from '../../model/character';
import { levelInWords } from './levels';
import { isCaster, levelLearned, sheetOf, styleOf } from './sheet';
import type { ArylonSpell, Level } from './spells';

export function whyNotCaster(game: Game, caster: Character): string | null {
  return isCaster(caster) ? whyCannotCast(game, caster) : `${caster.name} has no style of magic.`;
}

export function whyCannotInvent(caster: Character): string | null {
  if (styleOf(sheetOf(caster))?.drawsOnTree) return null;
  return `Only Arcane, Earth and Wika casters, who draw on the World Tree, can invent a spell.`;
}

export const whyTooMany = (spell: string, { die, mostTargets }: Level, targets: number): string | null =>
  mostTargets !== null && targets > mostTargets
    ? `${spell} at d${die} reaches ${plural(mostTargets, 'target')}, not ${targets}.`
    : null;

export function objectionToSpell(
  caster: Character,
  spell: ArylonSpell,
  level: Level,
  targets: number,
  invents: boolean,
) {
  const learned = levelLearned(sheetOf(caster), spell.id);
  if (invents && whyCannotInvent(caster)) return whyCannotInvent(caster);
  if (!invents && spell.id && !caster.spells.includes(spell.id)) return `${caster.name} does not know ${spell.name}.`;
  if (level.die > learned) return `${caster.name} has learned ${spell.name} only to ${levelInWords(learned)}.`;
  return whyTooMany(spell.name, level, targets);
}
