// A new order for a fight that is running: at each round's start, or because the kind of order was changed.
// Turns follow from who has had one, so nobody gains or loses any by it.
import { z } from 'zod';
import { id, type Id } from '../base/schemas';
import { record } from '../kernel/log';
import { procedure } from '../kernel/procedure';
import type { Run } from '../kernel/run';
import type { Table } from '../kernel/table';
import type { Campaign } from '../model/campaign';
import { bodyOf, characterOf, isHazard, stillHere } from '../model/people';
import { snapshot } from '../model/snapshot';
import { isHandedOn, isRolled, turnOrder, type TurnOrder } from '../model/turn-order';
import { askForCards, deal, gatherCards } from './deck';
import { rollInitiative } from './initiative';
import { isTeamInSight, placeOf, runningEncounter, sitsOut, sortTeamsIn, teamsInOrder } from './order';
import { placeSides, rollSides } from './sides';

export function recordOrder(table: Table): void {
  const state = snapshot(table.state);
  const standings = runningEncounter(state).order.map((who) => {
    const { initiative, card } = placeOf(state, who);
    return { who, initiative: isHandedOn(state.settings.turnOrder) || sitsOut(state, who) ? null : initiative, card };
  });
  record(table, { type: 'order', standings });
}

/** Brings the fight into line with the setting, which may also have changed while it was paused, or before a Back. */
export function followTurnOrder(table: Table): void {
  const { settings, world } = table.state;
  const { encounter } = world;
  if (encounter && encounter.lowestFirst !== settings.lowestFirst) turnAround(table);
  if (!encounter || encounter.turnOrder === settings.turnOrder) return;
  const [from, kind] = [encounter.turnOrder, settings.turnOrder];
  encounter.turnOrder = kind;
  delete encounter.countedTo;
  delete encounter.dealt;
  delete encounter.sides;
  delete encounter.spotlights;
  for (const place of Object.values(encounter.places)) {
    delete place.card;
    delete place.lastSpotlight;
  }
  record(table, { type: 'turnOrder', kind });
  if (isHandedOn(kind) || (isRolled(from) && isRolled(kind))) return;
  table.begin({ type: 'reorder', encounter: encounter.id, round: encounter.round, kind, hasNumbers: isRolled(from) });
}

function turnAround(table: Table): void {
  const { state } = table;
  const encounter = runningEncounter(state);
  encounter.lowestFirst = state.settings.lowestFirst;
  delete encounter.countedTo;
  if (isHandedOn(state.settings.turnOrder)) return;
  const { places } = snapshot(encounter);
  sortTeamsIn(
    state,
    teamsInOrder(state).map((ids) => ({ ids, initiative: places[ids[0] ?? '']?.initiative ?? 0 })),
  );
  // A move by hand may have parted someone's initiative from their card.
  for (const [one, { card }] of Object.entries(places)) if (card !== undefined) placeOf(state, one).card = card;
  recordOrder(table);
}

const reordering = z.object({
  encounter: id,
  round: z.int(),
  kind: turnOrder,
  /** Everyone has an initiative of their own, from which a side can take its best. */
  hasNumbers: z.boolean().default(false),
});

export const reorder = procedure(reordering, (run, { encounter: fight, round, kind, hasNumbers }) => {
  const { state } = run;
  const { encounter } = state.world;
  // Its prompt was left unanswered until it no longer mattered.
  if (encounter?.id !== fight || encounter.round !== round || state.settings.turnOrder !== kind) return;

  if (kind === 'sides') {
    const counts = rollSides(run, (one) => (hasNumbers ? placeOf(state, one).initiative : null));
    run.once('place', (table) => placeSides(table.state, counts));
  } else drawAfresh(run, kind, round);
  run.once('tell', recordOrder);
  return 'A new order';
});

/** Those who roll or draw for each turn: a hazard keeps its count, and the defeated need none. */
const leadersOf = (state: Campaign): Id[] =>
  teamsInOrder(state).flatMap(
    (ids) => stillHere(state, ids).find((one) => !isHazard(one) && !bodyOf(state, one.id).defeated)?.id ?? [],
  );

function drawAfresh(run: Run, kind: TurnOrder, round: number): void {
  const keyOf = (leader: Id) => `${round}:${kind}:${leader}`;
  // What Back set aside is used again, so that going back and forward changes nobody's place.
  const { leaders, spare } = run.once('who', ({ state }) => {
    const leaders = leadersOf(snapshot(state));
    const spare: Record<Id, number> = {};
    for (const leader of leaders) {
      const roll = state.spareDice[keyOf(leader)];
      if (roll) spare[leader] = roll.total;
      delete state.spareDice[keyOf(leader)];
    }
    return { leaders, spare };
  });
  const staying = leaders.filter((one) => run.state.world.encounter?.places[one]);
  const drawing = staying.filter((one) => !(one in spare)).map((one) => characterOf(run.state, one));
  const known = { ...spare, ...(kind === 'cards' && askForCards(run, drawing)) };
  const rolled = kind === 'cards' ? null : rollInitiative(run, drawing);

  run.once('place', (table) => {
    const { state } = table;
    const encounter = runningEncounter(state);
    if (!rolled) gatherCards(table, staying.filter((one) => isTeamInSight(state, one)).length);
    const counts = rolled
      ? Object.fromEntries(staying.map((one) => [one, known[one] ?? rolled(one)]))
      : deal(table, staying, known);
    for (const [leader, total] of Object.entries(counts))
      encounter.upkeepDice[keyOf(leader)] = { expression: `${total}`, dice: [], total };

    const teams = teamsInOrder(state).flatMap((ids) => {
      const count = ids.map((one) => counts[one]).find((one) => one !== undefined);
      const hasNoCard = !rolled && !stillHere(state, ids).some(isHazard);
      return count !== undefined || hasNoCard ? { ids, initiative: count ?? 0 } : [];
    });
    sortTeamsIn(state, teams);
  });
}
