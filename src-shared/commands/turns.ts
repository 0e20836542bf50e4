import { z } from 'zod';
import { refuse } from '../base/refusal';
import { id, shortText, whole, type Id } from '../base/schemas';
import { instant, procedure } from '../kernel/procedure';
import type { Run } from '../kernel/run';
import { newId } from '../kernel/table';
import type { Campaign } from '../model/campaign';
import type { Character } from '../model/character';
import {
  anyStillHere,
  bodyOf,
  characterOf,
  creatureOf,
  isHazard,
  isPresent,
  present,
  stillHere,
} from '../model/people';
import { isHandedOn } from '../model/turn-order';
import { endEncounter, pauseEncounter, resumeEncounter, startEncounter } from '../table/encounters';
import { rollInitiative, typedInitiative, usualInitiative } from '../table/initiative';
import { groupOf, initiativeOf, shift, slotsOf, sortTeamsIn, type Team } from '../table/order';
import { back } from '../table/rewind';
import { campOf, placeSides, rollSides, SIDE_DIE } from '../table/sides';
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

const start = procedure(naming, (run, input) => {
  const { state } = run;
  if (state.world.encounter) refuse('A fight is already running. End it or pause it first.');
  if (present(state).length === 0) refuse('Nobody is here to fight. Add someone first.');

  const kind = state.settings.turnOrder;
  const sides = kind === 'sides' ? rollSides(run, (one) => bodyOf(state, one).initiative) : undefined;
  if (!sides && !isHandedOn(kind)) giveInitiative(run);
  run.once('start', (table) => {
    if (sides) for (const one of present(table.state)) bodyOf(table.state, one.id).initiative = sides[campOf(one)];
    startEncounter(table, { ...input, ...(sides && { sides }) });
  });
  return 'Start the fight';
});

/** Rolls or deals for each one who has no initiative. A group has one between them. */
function giveInitiative(run: Run): void {
  const { state } = run;
  const unrolled = () =>
    slotsOf(state).flatMap(([leader = '']) => (initiativeOf(state, leader) === null ? [leader] : []));
  const leaders = run.once('unrolled', unrolled).filter((leader) => isPresent(state, leader));
  const rolled = usualInitiative(run, stillHere(state, leaders));

  // Someone may have been added, or given a number, while the form was waiting.
  const latecomers = run.once('set', ({ state }) => {
    setInitiative(
      state,
      teamsOf(state, leaders, (leader) => bodyOf(state, leader).initiative ?? rolled(leader) ?? 0),
    );
    return unrolled();
  });
  for (const late of latecomers) {
    const total = usualInitiative(run.part(`late ${late}`), [characterOf(state, late)])(late) ?? 0;
    run.once(`set ${late}`, ({ state }) =>
      setInitiative(
        state,
        teamsOf(state, [late], () => total),
      ),
    );
  }
}

/** With nothing typed they roll their usual dice, draw a card, or roll for their side. */
function newInitiative(run: Run, characters: readonly Character[], typed: string): (id: Id) => number {
  const kind = run.state.settings.turnOrder;
  if (typed) return rollInitiative(run, characters, typed);
  const creatures = characters.filter((one) => !isHazard(one));
  const drawn =
    kind === 'cards'
      ? usualInitiative(run, creatures)
      : rollInitiative(run, creatures, kind === 'sides' ? SIDE_DIE : '');
  return (one) => characterOf(run.state, one).hazardAt ?? drawn(one) ?? 0;
}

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
    return isHandedOn(table.state.settings.turnOrder)
      ? `Turn to ${namesOf(table, [id])}`
      : `${namesOf(table, [id])} steps in`;
  }),
  end: instant(nothing, endEncounter),
  pause: instant(nothing, pauseEncounter),
  resumeEncounter: instant(z.object({ id }), (table, { id }) => resumeEncounter(table, id)),

  /** In a fight by sides, it moves their whole side. */
  setInitiative: procedure(z.object({ ids: someone, dice: typedInitiative.default('') }), (run, input) => {
    const characters = anyStillHere(run.state, input.ids);
    const ids = characters.map((one) => one.id);
    const rolled = newInitiative(run, characters, input.dice);
    return run.once('set', (table) => {
      const { state } = table;
      const isBySides = state.world.encounter !== null && state.settings.turnOrder === 'sides';
      const bySide = characters.filter((one) => isBySides && !isHazard(one));
      if (bySide.length > 0) placeSides(state, Object.fromEntries(bySide.map((one) => [campOf(one), rolled(one.id)])));
      const alone = ids.filter((one) => !isBySides || isHazard(characterOf(state, one)));
      setInitiative(state, teamsOf(state, alone, rolled));
      for (const one of stillHere(state, alone)) if (isHazard(one)) one.hazardAt = rolled(one.id);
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
    for (const one of ids) creatureOf(state, one);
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
