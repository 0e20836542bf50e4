// Falling and getting up. Health decides it, whichever way it came to change, unless the GM defeats someone by hand.
import { record } from '../kernel/log';
import type { GameSystem } from '../kernel/system';
import type { Game, Table } from '../kernel/table';
import type { Character } from '../model/character';
import { bodyOf, characterOf, everyone, isInGame } from '../model/people';
import { snapshot } from '../model/snapshot';
import { HEALTH, isAtZeroHealth } from './pools';

/** The game's own word for it, if it has one. */
export const wordForDefeat = ({ terms }: GameSystem, { side }: Character): string | undefined =>
  (side !== 'foe' && terms.partyDefeated) || terms.defeated || undefined;

export const defeatedAs = (system: GameSystem, character: Character): string =>
  wordForDefeat(system, character) ?? 'defeated';

export function defeat(table: Table, character: Character): void {
  const { id } = character;
  Object.assign(bodyOf(table.state, id), { defeated: true, isFelled: isAtZeroHealth(table, character) });
  const called = wordForDefeat(table.system, character);
  record(table, { type: 'fate', who: id, fate: 'defeated', ...(called && { called }) });
  table.react({ on: 'defeated', who: id });
}

export function raise(table: Table, character: Character): void {
  const body = bodyOf(table.state, character.id);
  const wasDefeated = body.defeated;
  Object.assign(body, { defeated: false, isFelled: false, overkill: 0 });
  record(table, { type: 'fate', who: character.id, fate: 'up', wasDefeated });
  table.react({ on: 'back up', who: character.id });
}

/** Fells someone who is at 0 health, and raises someone who no longer is. `wasAtZero` is how they stood before. */
export function followHealth(table: Table, character: Character, wasAtZero = false): void {
  const { defeated, isFelled } = bodyOf(table.state, character.id);
  if (!isAtZeroHealth(table, character)) {
    if (wasAtZero || isFelled) raise(table, character);
  } else if (!defeated && character.side === 'foe') defeat(table, character);
  else if (!defeated && !wasAtZero) record(table, { type: 'fate', who: character.id, fate: 'down' });
}

/** A sheet, an import or a house rule can move a maximum, and so move health with no damage or healing. */
export function followMaxima(table: Table, earlier: Game): void {
  const before = earlier.state;
  const { state, system } = table;
  const characters = snapshot(state.characters);
  const haveRulesChanged = snapshot(state.settings) !== before.settings || system !== earlier.system;
  if (!haveRulesChanged && characters === before.characters) return;
  for (const character of Object.values(characters)) {
    const { id } = character;
    if ((!haveRulesChanged && character === before.characters[id]) || !isInGame(state, id) || !isInGame(before, id))
      continue;
    const wasAtZero = isAtZeroHealth(earlier, characterOf(before, id));
    if (isAtZeroHealth(table, character) === wasAtZero) continue;
    // Damage, healing or a rewind in the same step has been followed already.
    if (table.entries.some(({ event, amends }) => (event?.type === 'movement' && event.owner === id) || amends))
      continue;
    followHealth(table, characterOf(state, id), wasAtZero);
    system.reactions.poolMoved?.(table, characterOf(state, id), HEALTH);
  }
}

/** A rewind returns wounds but leaves sheets alone, so a maximum may have been changed since. */
export function followRewind(table: Table): void {
  for (const character of everyone(table.state)) followHealth(table, character, isAtZeroHealth(table, character));
}
