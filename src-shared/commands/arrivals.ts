// Adding someone: who they are, their health, and their place in the order.
import { z } from 'zod';
import { LIMITS } from '../base/limits';
import { refuse } from '../base/refusal';
import { checked, jsonObject, name, shortText, whole, type Id, type JsonObject } from '../base/schemas';
import { folded, grouped, withCount } from '../base/words';
import { decimalIn } from '../dice/decimals';
import { formula } from '../dice/fields';
import { procedure } from '../kernel/procedure';
import { hasDice } from '../kernel/run';
import type { Table } from '../kernel/table';
import { giveCounters, healthDiceOf } from '../library/creature';
import { equip } from '../library/kit';
import { cardIn } from '../model/cards';
import { profile, side, type Character } from '../model/character';
import { say, secretly } from '../model/line';
import { anyStillHere, bodyOf, everyone, isHazard, stillHere } from '../model/people';
import { HAZARD_COUNT } from '../model/turn-order';
import { followHealth } from '../table/defeat';
import { checkOwnInitiative, typedInitiative } from '../table/initiative';
import { join } from '../table/joining';
import { healthOf, setPool } from '../table/pools';
import { checkRoomFor, createCharacter, numberedNames } from '../table/roster';
import { conceal, relabel, reveal, takeAsTyped } from '../table/secrecy';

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
  /** For someone who arrives wounded. */
  healthLeft: whole(0).optional().meta({ widget: 'none' }),
  defence: whole().optional().meta({ title: 'Defence' }),
  initiative: typedInitiative.default('').meta({ title: 'Initiative', placeholder: 'As usual, or 14' }),
  grouped: z.boolean().default(false).meta({ title: 'Share one turn' }),
  hidden: z.boolean().default(false).meta({ title: 'Hidden', description: 'The players see no trace.' }),
  revealsOnTurn: z.boolean().default(false).meta({ title: 'Hidden until its first turn' }),
  alias: shortText.default('').meta({
    title: 'Alias',
    placeholder: 'A hooded figure',
    wide: true,
    description: 'The players see this name instead.',
  }),
  hazard: z.boolean().default(false).meta({ widget: 'none' }),
  /** Any other fields of the profile. */
  profile: jsonObject.default({}).meta({ widget: 'none' }),
});
type Arrival = z.infer<typeof arrival>;

export const add = procedure(arrival, (run, input) => {
  checkHazard(input);
  const { ids, health } = run.once('who', (table) => {
    const { ids, isNew, healthDice } = whoArrives(table, input);
    // Settled before any prompt, so that cancelling one leaves nobody hidden by mistake.
    const isUnseen = input.hidden || input.revealsOnTurn;
    if (isUnseen) conceal(table.state, ids, input.revealsOnTurn);
    for (const character of stillHere(table.state, ids).filter(({ alias }) => input.alias && alias !== input.alias)) {
      character.alias = input.alias;
      relabel(table.state, character);
    }
    if (isNew && !isUnseen) reveal(table.state, stillHere(table.state, ids));
    return { ids, health: input.health || healthDice };
  });
  const characters = anyStillHere(run.state, ids);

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
    run.once('set health', (table) => {
      for (const character of stillHere(table.state, ids)) {
        character.maxHealth = Math.max(1, rolled(character.id).total);
        if (input.healthLeft === undefined) continue;
        setPool(table.state, healthOf(table, character), input.healthLeft);
        followHealth(table, character);
      }
    });
  }
  join(run, input.grouped ? [ids] : ids.map((one) => [one]), input.initiative);
  return `Add ${withCount(input.name, input.count)}`;
});

export function checkHazard({ hazard, health, healthLeft, defence, side = 'foe', grouped }: Arrival): void {
  if (!hazard) return;
  if (health || healthLeft !== undefined || defence !== undefined) refuse('A hazard has no health or defence.');
  if (side !== 'foe' || grouped) refuse('A hazard is on no side, and shares no turn.');
}

/** Someone of that name who is away, or else new characters, after the library's creature if there is one. */
function whoArrives(table: Table, input: Arrival): { ids: Id[]; isNew: boolean; healthDice: string } {
  const { state } = table;
  checkRoomFor(state, input.count);
  const namesake = everyone(state).find((character) => folded(character.name) === folded(input.name));
  if (namesake && input.count === 1 && bodyOf(state, namesake.id).away && (!input.hazard || isHazard(namesake)))
    return { ids: [namesake.id], isNew: false, healthDice: '' };
  if (namesake?.side === 'party' && input.count === 1) refuse(`${namesake.name} is already here.`);

  const creature = input.hazard ? undefined : table.library.named('creature', input.name);
  const fields: JsonObject = { ...creature?.data, ...input.profile };
  if (input.side) fields.side = input.side;
  if (input.defence !== undefined) fields.defence = input.defence;
  if (
    input.initiative &&
    (decimalIn(input.initiative) ?? cardIn(input.initiative)) === null &&
    hasDice(input.initiative)
  )
    Object.assign(fields, { initiative: input.initiative, initiativeBonus: 0 });
  const given = creature?.name ?? input.name;
  const ids = numberedNames(state, given, input.count).map((numbered) => {
    const made = checked(profile, { ...fields, name: numbered });
    checked(table.system.sheet, made.sheet);
    const character = createCharacter(table, made);
    if (made.attacks.length + made.spells.length === 0) equip(table, character);
    giveCounters(table, character, fields);
    if (input.hazard) character.hazardAt = decimalIn(input.initiative) ?? HAZARD_COUNT;
    checkOwnInitiative(table, character);
    if (numbered === given) takeAsTyped(character);
    return character.id;
  });
  return { ids, isNew: true, healthDice: healthDiceOf(fields) };
}
