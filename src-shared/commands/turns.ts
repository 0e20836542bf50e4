import { z } from 'zod';
import { refuse } from '../base/refusal';
import { id, shortText, whole, type Id } from '../base/schemas';
import { instant, procedure } from '../kernel/procedure';
import { newId } from '../kernel/table';
import type { Campaign } from '../model/campaign';
import { anyStillHere, bodyOf, characterOf, isPresent, present, stillHere } from '../model/people';
import { endEncounter, pauseEncounter, resumeEncounter, startEncounter } from '../table/encounters';
import { initiativeRequest, rollInitiative, typedInitiative } from '../table/initiative';
import { groupOf, initiativeOf, shift, slotsOf, sortTeamsIn, type Team } from '../table/order';
import { back } from '../table/rewind';
import { hold, nextTurn, stepIn } from '../table/turns';
import { namesOf, someone } from './roster';

const nothing = z.object({});

function setInitiative(state: Campaign, teams: readonly Team[]): void {
  if (state.world.encounter) return sortTeamsIn(state, teams);
  for (const { ids, initiative } of teams) for (const one of ids) bodyOf(state, one).initiative = initiative;
}

/** Each of those who share a turn with any of the ids, and the initiative that `initiativeFor` gives the first such id. */
function teamsOf(state: Campaign, ids: readonly Id[], initiativeFor: (id: Id) => number): Team[] {
  const teamOf = (one: Id) => bodyOf(state, one).group ?? one;
  const members = Map.groupBy(slotsOf(state).flat(), teamOf);
  return [...Map.groupBy(ids, teamOf)].map(([team, [first = '']]) => ({
    ids: members.get(team) ?? [first],
    initiative: initiativeFor(first),
  }));
}

const naming = z.object({ name: shortText.default(''), isNamePublic: z.boolean().default(false) });

/** Rolls for each one who has no initiative. A group rolls once. */
const start = procedure(naming, (run, input) => {
  const { state } = run;
  if (state.world.encounter) refuse('A fight is already running. End it or pause it first.');
  if (present(state).length === 0) refuse('Nobody is here to fight. Add someone first.');

  const unrolled = () =>
    slotsOf(state).flatMap(([leader = '']) => (bodyOf(state, leader).initiative === null ? [leader] : []));
  const leaders = run.once('unrolled', unrolled).filter((leader) => isPresent(state, leader));
  const rolled = rollInitiative(run, stillHere(state, leaders));

  // Someone may have been added, or given a number, while the form was waiting.
  const latecomers = run.once('set', ({ state }) => {
    setInitiative(
      state,
      teamsOf(state, leaders, (leader) => bodyOf(state, leader).initiative ?? rolled(leader)),
    );
    return unrolled();
  });
  for (const late of latecomers) {
    const { total } = run.roll(`late ${late}`, initiativeRequest(run, characterOf(state, late)));
    run.once(`set ${late}`, ({ state }) =>
      setInitiative(
        state,
        teamsOf(state, [late], () => total),
      ),
    );
  }
  run.once('start', (table) => startEncounter(table, input));
  return 'Start the fight';
});

export const turnCommands = {
  start,
  next: instant(nothing, (table) => {
    nextTurn(table);
    const active = table.state.world.encounter?.active ?? [];
    return active.length > 0 ? `Turn to ${namesOf(table, active)}` : 'Next turn';
  }),
  back: instant(nothing, back),
  hold: instant(nothing, hold),
  stepIn: instant(z.object({ id }), (table, { id }) => {
    stepIn(table, id);
    return `${namesOf(table, [id])} steps in`;
  }),
  end: instant(nothing, endEncounter),
  pause: instant(nothing, pauseEncounter),
  resumeEncounter: instant(z.object({ id }), (table, { id }) => resumeEncounter(table, id)),

  /** With no dice, it rolls their usual ones. */
  setInitiative: procedure(z.object({ ids: someone, dice: typedInitiative.default('') }), (run, input) => {
    const characters = anyStillHere(run.state, input.ids);
    const ids = characters.map((one) => one.id);
    const rolled = rollInitiative(run, characters, input.dice);
    return run.once('set', (table) => {
      setInitiative(table.state, teamsOf(table.state, ids, rolled));
      return `Initiative for ${namesOf(table, ids)}`;
    });
  }),

  /** Later by so many places, or earlier if negative. */
  move: instant(z.object({ id, places: whole() }), (table, { id, places }) => {
    shift(table.state, id, places);
    return `Move ${namesOf(table, [id])}`;
  }),

  /** They take the initiative of the first. */
  group: instant(z.object({ ids: someone }), (table, { ids }) => {
    const { state } = table;
    if (ids.length < 2) refuse('A group needs at least two.');
    const group = newId(table);
    const initiative = initiativeOf(state, ids[0] ?? '');
    for (const one of ids) Object.assign(bodyOf(state, one), { group, initiative: null });
    if (initiative !== null) setInitiative(state, [{ ids, initiative }]);
    return `Group ${namesOf(table, ids)}`;
  }),

  ungroup: instant(z.object({ id }), (table, { id }) => {
    const members = groupOf(table.state, id);
    for (const one of members) bodyOf(table.state, one).group = null;
    return `Ungroup ${namesOf(table, members)}`;
  }),
};
