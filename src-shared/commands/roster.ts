import { z } from 'zod';
import { refuse } from '../base/refusal';
import { checked, id, jsonObject, shortText, type Id, type JsonObject } from '../base/schemas';
import { folded, listed, withRanges } from '../base/words';
import { insist } from '../kernel/log';
import { instant, procedure } from '../kernel/procedure';
import type { Table } from '../kernel/table';
import { equip } from '../library/kit';
import { profile } from '../model/character';
import { changeSide } from '../model/former-party';
import { anyStillHere, bodyOf, characterOf, creatureOf, everyone, isHazard, isHidden } from '../model/people';
import { defeat, defeatedAs, raise } from '../table/defeat';
import { join } from '../table/joining';
import { checkOwnInitiative } from '../table/initiative';
import { healthOf, isAtZeroHealth, keepWhatFits, poolsOf, setPool } from '../table/pools';
import { announceArrival, checkRoomFor, dismiss, remove, sendAway } from '../table/roster';
import { changeGuiseIfUnseen, conceal, relabel, reveal, takeAsTyped } from '../table/secrecy';
import { add } from './arrivals';

export const someone = z
  .array(id)
  .min(1, 'Choose someone first.')
  .transform((ids) => [...new Set(ids)]);

export const namesOf = (table: Table, ids: readonly Id[]): string =>
  listed(withRanges(ids.map((one) => characterOf(table.state, one).name)));

/** Gives what Undo should call it. */
export function editProfile(table: Table, id: Id, changes: JsonObject): string {
  const { state, system } = table;
  const character = characterOf(state, id);
  const edited = checked(profile, { ...character, ...changes });
  checked(system.sheet, edited.sheet);
  if (isHazard(character) && (edited.maxHealth !== null || edited.side !== 'foe'))
    refuse(`${character.name} is a hazard, and has neither health nor a side.`);
  const isRenamed = edited.name !== character.name;
  if (isRenamed && everyone(state).some((other) => other.id !== id && folded(other.name) === folded(edited.name))) {
    refuse(`Someone is already called ${edited.name}.`);
  }

  const poolsBefore = poolsOf(table, id);
  const objectionBefore = system.objection?.(table, character);
  const kitBefore = system.kit?.(table, character);
  changeSide(character, edited.side);
  Object.assign(character, edited);
  equip(table, character, kitBefore);
  if ('initiative' in changes) checkOwnInitiative(table, character);
  const objection = system.objection?.(table, character);
  if (objection !== objectionBefore) insist(table, objection);

  keepWhatFits(table, poolsBefore);
  if (isRenamed) takeAsTyped(character);
  if (isRenamed) changeGuiseIfUnseen(state, character);
  if (isRenamed && !character.alias) relabel(state, character);
  return `Edit ${character.name}`;
}

export const rosterCommands = {
  add,
  editCharacter: instant(z.object({ id, changes: jsonObject }), (table, { id, changes }) =>
    editProfile(table, id, changes),
  ),

  remove: instant(z.object({ ids: someone }), (table, { ids }) => {
    const label = `Remove ${namesOf(table, ids)}`;
    remove(table, ids);
    return label;
  }),

  deleteCharacter: instant(z.object({ id }), (table, { id }) => {
    const label = `Delete ${namesOf(table, [id])}`;
    dismiss(table, [id]);
    return label;
  }),

  sendAway: instant(z.object({ ids: someone }), (table, { ids }) => {
    sendAway(table, ids);
    return `${namesOf(table, ids)} away`;
  }),

  bringBack: procedure(z.object({ ids: someone }), (run, { ids }) => {
    run.once('room', ({ state }) => checkRoomFor(state, ids.length));
    join(
      run,
      ids.map((one) => [one]),
      '',
    );
    return `Bring in ${listed(anyStillHere(run.state, ids).map(({ name }) => name))}`;
  }),

  defeat: instant(z.object({ ids: someone }), (table, { ids }) => {
    // “The goblins” may take in some who have fallen already.
    const standing = ids.filter((one) => !bodyOf(table.state, one).defeated);
    for (const one of standing.length > 0 ? standing : ids) {
      const [character, body] = [creatureOf(table.state, one), bodyOf(table.state, one)];
      if (body.defeated) refuse(`${character.name} is already ${defeatedAs(table.system, character)}.`);
      defeat(table, character);
    }
  }),

  revive: instant(z.object({ ids: someone }), (table, { ids }) => {
    for (const one of ids) {
      const [character, body] = [creatureOf(table.state, one), bodyOf(table.state, one)];
      if (isAtZeroHealth(table, character)) setPool(table.state, healthOf(table, character), 1);
      else if (!body.defeated) refuse(`${character.name} is still standing.`);
      raise(table, character);
    }
  }),

  hide: instant(z.object({ ids: someone, untilTurn: z.boolean().default(false) }), (table, { ids, untilTurn }) => {
    conceal(table.state, ids, untilTurn);
    return `Hide ${namesOf(table, ids)}`;
  }),

  reveal: instant(z.object({ ids: someone }), (table, { ids }) => {
    const hidden = ids.map((one) => characterOf(table.state, one)).filter(isHidden);
    if (hidden.length === 0) refuse(`The players can already see ${namesOf(table, ids)}.`);
    reveal(table.state, hidden);
    announceArrival(
      table,
      hidden.map((character) => character.id).filter((one) => !bodyOf(table.state, one).away),
    );
    return `Reveal ${namesOf(table, ids)}`;
  }),

  setAlias: instant(z.object({ id, alias: shortText }), (table, { id, alias }) => {
    const character = characterOf(table.state, id);
    if (character.alias === alias) return '';
    character.alias = alias;
    relabel(table.state, character);
    return alias ? `Show ${character.name} as ${alias}` : `Drop ${character.name}’s alias`;
  }),
};
