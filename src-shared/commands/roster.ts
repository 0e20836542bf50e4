import { z } from 'zod';
import { say, secretly } from '../chronicle/line';
import { insist, log } from '../chronicle/log';
import { healthDiceOf } from '../library/creature';
import { LIMITS } from '../limits';
import { instant, procedure } from '../prompts/procedure';
import { hasDice, type Run } from '../prompts/run';
import { refuse } from '../refusal';
import { checked, formula, id, jsonObject, name, shortText, whole, type Id, type JsonObject } from '../schemas';
import { profile, side, type Character } from '../state/character';
import { bodyOf, characterOf, everyone, isHidden, stillHere } from '../table/characters';
import { afterMovement } from '../table/movements';
import { HEALTH, healthOf, isAtZeroHealth, poolsOf, setPool } from '../table/pools';
import {
  announceArrival,
  bringTeamsIn,
  checkRoomFor,
  createCharacter,
  dismiss,
  initiativeRequest,
  numberedNames,
  sendAway,
} from '../table/roster';
import { hide, relabel, reveal } from '../table/secrecy';
import type { Table } from '../table/table';
import { folded, grouped, listed } from '../words';

export const someone = z
  .array(id)
  .min(1, 'Choose someone first.')
  .transform((ids) => [...new Set(ids)]);

export const namesOf = (table: Table, ids: readonly Id[]): string =>
  listed(ids.map((one) => characterOf(table.state, one).name));

export const arrival = z.object({
  name: name.meta({ title: 'Name', placeholder: 'Goblin', wide: true }),
  side: side.optional().meta({ title: 'Side' }),
  count: z
    .int()
    .min(1, 'Add at least one.')
    .max(LIMITS.combatants, `An encounter can have at most ${grouped(LIMITS.combatants)} combatants.`)
    .default(1)
    .meta({ title: 'How many' }),
  health: formula.default('').meta({ title: 'Health', placeholder: '7 or 2d6' }),
  defence: whole().optional().meta({ title: 'Defence' }),
  initiative: formula.default('').meta({ title: 'Initiative', placeholder: '14 or d20+2' }),
  grouped: z.boolean().default(false).meta({ title: 'Share one turn' }),
  hidden: z.boolean().default(false).meta({ title: 'Hidden', description: 'The players see no trace.' }),
  revealsOnTurn: z.boolean().default(false).meta({ title: 'Hidden until its first turn' }),
  /** Any other fields of the profile. */
  profile: jsonObject.default({}).meta({ widget: 'none' }),
});
type Arrival = z.infer<typeof arrival>;

const add = procedure(arrival, (run, input) => {
  const { ids, health } = run.once('who', (table) => {
    const { ids, isNew, healthDice } = whoArrives(table, input);
    // Settled before any prompt, so that cancelling one leaves nobody hidden by mistake.
    if (input.hidden || input.revealsOnTurn) conceal(table, ids, input.revealsOnTurn);
    else if (isNew) reveal(table.state, stillHere(table.state, ids));
    return { ids, health: input.health || healthDice };
  });
  const characters = ids.map((one) => characterOf(run.state, one));

  if (health) {
    const request = (character: Character) => ({
      label: secretly(say`${character} rolls health`),
      dice: health,
      quiet: true,
    });
    const rolled = run.rollEach(
      'health',
      'Health',
      Object.fromEntries(characters.map((one) => [one.id, request(one)])),
    );
    run.once('set health', ({ state }) => {
      for (const one of ids) characterOf(state, one).maxHealth = Math.max(1, rolled(one).total);
    });
  }
  join(run, input.grouped ? [ids] : ids.map((one) => [one]), input.initiative);
  return `Add ${input.name}${input.count > 1 ? ` ×${input.count}` : ''}`;
});

function conceal({ state }: Table, ids: readonly Id[], untilTurn: boolean): void {
  const characters = ids.map((one) => characterOf(state, one));
  hide(state, ...characters);
  for (const character of characters) character.revealsOnTurn = untilTurn;
}

/** Someone of that name who is away, or else new characters, after the library's creature if there is one. */
function whoArrives(table: Table, input: Arrival): { ids: Id[]; isNew: boolean; healthDice: string } {
  const { state } = table;
  checkRoomFor(state, input.count);
  const namesake = everyone(state).find((character) => folded(character.name) === folded(input.name));
  if (namesake && input.count === 1 && bodyOf(state, namesake.id).away)
    return { ids: [namesake.id], isNew: false, healthDice: '' };
  if (namesake?.side === 'party' && input.count === 1) refuse(`${namesake.name} is already here.`);

  const creature = table.library.named('creature', input.name);
  const fields: JsonObject = { ...creature?.data, ...input.profile };
  if (input.side) fields.side = input.side;
  if (input.defence !== undefined) fields.defence = input.defence;
  if (input.initiative && hasDice(input.initiative))
    Object.assign(fields, { initiative: input.initiative, initiativeBonus: 0 });
  const ids = numberedNames(state, creature?.name ?? input.name, input.count).map((numbered) => {
    const made = checked(profile, { ...fields, name: numbered });
    checked(table.system.sheet, made.sheet);
    return createCharacter(table, made).id;
  });
  return { ids, isNew: true, healthDice: healthDiceOf(fields) };
}

/** Brings in teams that each share a turn, rolling initiative if a fight is running or dice are given. */
export function join(run: Run, teams: Id[][], initiative: string, beforeEntering?: (table: Table) => void): void {
  const rolls = run.once('rolls?', ({ state }) => initiative !== '' || state.world.encounter !== null);
  const leaders = rolls ? teams.map(([leader = '']) => characterOf(run.state, leader)) : [];
  const requests = leaders.map(
    (leader) => [leader.id, initiativeRequest(run, leader, initiative || undefined)] as const,
  );
  const rolled = run.rollEach('initiative', 'Initiative', Object.fromEntries(requests));
  run.once('enter', (table) => {
    beforeEntering?.(table);
    const entering = teams.filter((team) => team.every((one) => bodyOf(table.state, one).away));
    bringTeamsIn(
      table,
      entering.map((ids) => ({ ids, initiative: rolls ? rolled(ids[0] ?? '').total : null })),
    );
    announceArrival(table, entering.flat());
  });
}

const editCharacter = instant(z.object({ id, changes: jsonObject }), (table, { id, changes }) => {
  const { state, system } = table;
  const character = characterOf(state, id);
  const edited = checked(profile, { ...character, ...changes });
  checked(system.sheet, edited.sheet);
  const isRenamed = edited.name !== character.name;
  if (isRenamed && everyone(state).some((other) => other.id !== id && folded(other.name) === folded(edited.name))) {
    refuse(`Someone is already called ${edited.name}.`);
  }

  const poolsBefore = poolsOf(table, id);
  const wasDown = isAtZeroHealth(table, character);
  const objectionBefore = system.objection?.(table, character);
  Object.assign(character, edited);
  const objection = system.objection?.(table, character);
  if (objection !== objectionBefore) insist(table, objection);

  // A raised maximum raises the value by itself. A lowered one takes away only what no longer fits.
  for (const pool of poolsOf(table, id)) {
    const before = poolsBefore.find(({ key }) => key === pool.key);
    if (before && before.max !== null && pool.max !== null && pool.max < before.max) setPool(state, pool, before.value);
  }
  // A first maximum may be less than the damage already taken.
  if (!wasDown && isAtZeroHealth(table, character)) afterMovement(table, id, HEALTH, -1);
  if (isRenamed && !character.alias) relabel(state, character);
  return `Edit ${character.name}`;
});

export const rosterCommands = {
  add,
  editCharacter,

  /** A player's character only goes away, and keeps their sheet. */
  remove: instant(z.object({ ids: someone }), (table, { ids }) => {
    const label = `Remove ${namesOf(table, ids)}`;
    const others = ids.filter((one) => characterOf(table.state, one).side !== 'party');
    sendAway(table, ids);
    dismiss(table, others);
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
    return `Bring in ${listed(ids.map((one) => characterOf(run.state, one).name))}`;
  }),

  defeat: instant(z.object({ ids: someone }), (table, { ids }) => {
    for (const one of ids) {
      const [character, body] = [characterOf(table.state, one), bodyOf(table.state, one)];
      if (body.defeated) refuse(`${character.name} is already defeated.`);
      body.defeated = true;
      log(table, 'roster', say`${character} is defeated`);
    }
  }),

  revive: instant(z.object({ ids: someone }), (table, { ids }) => {
    for (const one of ids) {
      const [character, body] = [characterOf(table.state, one), bodyOf(table.state, one)];
      if (isAtZeroHealth(table, character)) setPool(table.state, healthOf(table, character), 1);
      else if (!body.defeated) refuse(`${character.name} is still standing.`);
      Object.assign(body, { defeated: false, overkill: 0 });
      log(table, 'roster', say`${character} is back up`);
    }
  }),

  hide: instant(z.object({ ids: someone, untilTurn: z.boolean().default(false) }), (table, { ids, untilTurn }) => {
    conceal(table, ids, untilTurn);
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
