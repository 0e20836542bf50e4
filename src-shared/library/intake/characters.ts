// Making and updating characters from a file.
import { checked, type JsonObject } from '../../base/schemas';
import { folded } from '../../base/words';
import { rollDice } from '../../dice/roll';
import { copyOf } from '../../kernel/changes';
import { newId, type Table } from '../../kernel/table';
import { profile, type Character } from '../../model/character';
import { counterDesign } from '../../model/counter';
import { changeSide } from '../../model/former-party';
import { bodyOf } from '../../model/people';
import { healthOf, setPool } from '../../table/pools';
import { createCharacter } from '../../table/roster';
import { healthDiceOf } from '../creature';
import type { Item } from './batch';
import { merged } from './merging';

/** A new one is hidden and away, for the caller to reveal and bring in. */
export function makeOrUpdate(
  table: Table,
  before: Character | undefined,
  { name, health }: Pick<Item, 'name' | 'health'>,
  data: JsonObject,
): Character {
  const fields = merged(before ? copyOf(before) : { side: 'party', name }, data);
  const dice = healthDiceOf(fields);
  // Rolled once: importing the file again must not give them another maximum.
  if (dice) fields.maxHealth = before?.maxHealth ?? Math.max(1, rollDice(dice, table.faces).total);
  const made = checked(profile, fields);
  if (before) changeSide(before, made.side);
  const character = before ? Object.assign(before, made) : createCharacter(table, made);
  if (health !== undefined && healthOf(table, character).max !== null) {
    const left = setPool(table.state, healthOf(table, character), health);
    Object.assign(bodyOf(table.state, character.id), { defeated: left === 0 && character.side === 'foe', overkill: 0 });
  }
  return character;
}

export function setCounters(table: Table, { id: owner, side }: Character, counters: Item['counters'] = []): void {
  const { state } = table;
  if (counters.length === 0) return;
  const own = Object.values(state.counters).filter((counter) => counter.owner === owner);
  const seen = new Map<string, number>();
  for (const { name: label, value, max } of counters) {
    const times = (seen.get(folded(label)) ?? 0) + 1;
    seen.set(folded(label), times);
    const name = times > 1 ? `${label.slice(0, 190)} ${times}` : label;
    const before = own.find((counter) => folded(counter.name) === folded(name));
    const id = before?.id ?? newId(table);
    const design =
      before ?? checked(counterDesign, { name, style: max > 10 ? 'bar' : 'pips', secret: side !== 'party' });
    state.counters[id] = { ...design, id, owner, max, start: max };
    state.world.counters[id] = Math.min(value, max);
  }
}
