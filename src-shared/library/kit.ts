// The attacks and spells that come with a class. They are copied to the sheet, where the GM can change them.
import { copyOf, isSame } from '../kernel/changes';
import type { Kit } from '../kernel/system';
import type { Table } from '../kernel/table';
import type { Character } from '../model/character';

const NOTHING: Kit = { attacks: [], spells: [] };

/** Gives what is new since their `earlier` kit, and takes back what has gone from it, unless that was edited. */
export function equip(table: Table, character: Character, earlier = NOTHING): void {
  const kit = table.system.kit?.(table, character);
  if (!kit || isSame(kit, earlier)) return;
  const isIn = ({ attacks }: Kit, attack: object) => attacks.some((other) => isSame(other, attack));
  const kept = copyOf(character.attacks).filter((one) => isIn(kit, one) || !isIn(earlier, one));
  const added = kit.attacks.filter((one) => !isIn(earlier, one) && !kept.some(({ name }) => name === one.name));
  character.attacks = copyOf([...kept, ...added]);

  const onlyIn = (one: Kit, other: Kit) =>
    one.spells.flatMap((name) => (other.spells.includes(name) ? [] : (table.library.named('spell', name)?.id ?? [])));
  const lost = onlyIn(earlier, kit);
  character.spells = [...new Set([...character.spells.filter((id) => !lost.includes(id)), ...onlyIn(kit, earlier)])];
}
