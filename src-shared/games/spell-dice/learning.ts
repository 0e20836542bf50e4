// Which spells someone may have as cantrips.
import { plural } from '../../base/words';
import type { Table } from '../../kernel/table';
import { spellOf } from '../../mechanics/casts';
import type { Character } from '../../model/character';
import { sheetOf } from './sheet';
import { spell, type SpellDiceSpell } from './spells';

export const isCantrip = (caster: Character, { id, level }: Pick<SpellDiceSpell, 'id' | 'level'>): boolean =>
  level < 4 && sheetOf(caster).cantrips.includes(id);

export function objectionToSpells(table: Table, character: Character): string | null {
  const { cantrips, intuition = 0 } = sheetOf(character);
  const spells = [...new Set(cantrips)].filter((id) => table.library.get(id)).map((id) => spellOf(table, id, spell));
  for (const { id, name, level } of spells) {
    if (!character.spells.includes(id))
      return `${name} cannot be a cantrip, because ${character.name} does not know it.`;
    if (level === 4) return `${name} cannot be a cantrip, because it is of level 4.`;
    if (spells.filter((other) => other.level === level).length > intuition) {
      return `Intuition allows ${plural(Math.max(0, intuition), 'cantrip')} of level ${level}.`;
    }
  }
  return null;
}
