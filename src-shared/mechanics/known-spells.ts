// Which of the game's spells someone has.
import { entryOf } from '../base/maps';
import type { Id } from '../base/schemas';
import { nameKey } from '../dice/formula';
import type { GameSystem } from '../kernel/system';
import type { Game } from '../kernel/table';
import { contentId } from '../library/content-ids';
import type { Character } from '../model/character';
import { bodyOf } from '../model/people';

const spellIds = new WeakMap<GameSystem, Map<string, Id>>();

const idsOf = ({ spellbook, namesInBook }: GameSystem) =>
  new Map(
    [...spellbook.map(({ name }) => name), ...(namesInBook?.spells ?? [])].map((name) => [
      nameKey(name),
      contentId('spell', name),
    ]),
  );

/** A formula cannot read the library, but the id of one of the game's spells follows from its name, and outlasts edits. */
export function knownSpell({ system }: Game, { spells }: Character, key: string): Id | undefined {
  const id = spells.length > 0 && entryOf(spellIds, system, () => idsOf(system)).get(key);
  return id && spells.includes(id) ? id : undefined;
}

export const knowsSpell = (game: Game, character: Character, key: string): boolean =>
  knownSpell(game, character, key) !== undefined;

export const innateSpellsOf = ({ system }: Game, character: Character): NonNullable<Character['innate']> => ({
  ...system.powers?.(character)?.innate,
  ...character.innate,
});

/** How often each limited action or gift has been used, by `nameKey`. */
export const usedBy = ({ state }: Game, { id }: Character): Record<string, number> =>
  (bodyOf(state, id).memory.used ?? {}) as Record<string, number>;
