// Taking over a fight that another tool was running, at the turn where it stood.
import { checked, type Id } from '../schemas';
import type { Campaign } from '../state/campaign';
import type { Character } from '../state/character';
import { effectDesign, type Ending } from '../state/effect';
import type { Encounter } from '../state/encounter';
import { bodyOf, everyone, isHidden, stillHere } from '../table/characters';
import { addEffect, endEffect } from '../table/effects';
import { pauseEncounter, resumeEncounter } from '../table/encounters';
import { effectsOn } from '../table/modifiers';
import { hasHadTurn, newPlace, runningEncounter } from '../table/order';
import { dismiss, numberedNames } from '../table/roster';
import { hide, reveal } from '../table/secrecy';
import { newId, type Table } from '../table/table';
import { folded, splitNumber } from '../words';
import type { Fight, Fighter } from './batch';
import { makeOrUpdate } from './characters';
import { dataOf } from './merging';

/** The players see it, so it is not the name that the GM gave the fight elsewhere. */
const NAME = 'The imported fight';

export function takeOverFight(table: Table, { round, fighters }: Fight): void {
  const { state } = table;
  dropEarlierImport(table, fighters);
  if (state.world.encounter) pauseEncounter(table);

  const namesakes = new Map(everyone(state).map((character) => [folded(character.name), character]));
  const inOrder = fighters.toSorted((a, b) => b.initiative - a.initiative);
  const members = inOrder.map((fighter) => ({
    fighter,
    character: enlist(table, fighter, namesakes.get(folded(fighter.name))),
  }));
  for (const { fighter, character } of members) if (fighter.hidden) hide(state, character);
  reveal(
    state,
    members.flatMap(({ fighter, character }) => (fighter.hidden ? [] : character)),
  );

  // Entered as a paused fight that resumes, so that the turn's upkeep is not run a second time.
  const encounter = standingAt(table, round, members);
  state.world.paused[encounter.id] = encounter;
  resumeEncounter(table, encounter.id);

  const ids = new Map(members.map(({ fighter, character }) => [fighter.key, character.id]));
  for (const { fighter, character } of members) {
    for (const { name, secret, until } of fighter.effects) {
      const known = table.library.named('condition', name);
      for (const old of effectsOn(state, character.id))
        if (folded(old.name) === folded(name)) endEffect(table, old.id, 'silently');
      const ends = until
        ? endingAfter(state, ids.get(until.of) ?? character.id, until)
        : ({ kind: 'removed' } as const);
      const design = checked(effectDesign, { ...known?.data, name: known?.name ?? name });
      addEffect(table, design, { bearer: character.id, secret, ends, silent: true });
    }
  }
}

/** Importing again replaces the fight, and does not set a second one beside it. */
function dropEarlierImport(table: Table, fighters: readonly Fighter[]): void {
  const { world } = table.state;
  const earlier = [world.encounter, ...Object.values(world.paused)].find((encounter) => encounter?.name === NAME);
  if (!earlier) return;
  const staying = new Set(fighters.map(({ name }) => folded(name)));
  const gone = stillHere(table.state, earlier.order).filter(
    ({ side, name }) => side !== 'party' && !staying.has(folded(name)),
  );
  if (world.encounter === earlier) world.encounter = null;
  else delete world.paused[earlier.id];
  dismiss(
    table,
    gone.map(({ id }) => id),
  );
}

function enlist(table: Table, fighter: Fighter, namesake: Character | undefined): Character {
  const { state } = table;
  // Another fight's Goblin 1 is not this one's.
  const isTaken =
    namesake &&
    namesake.side !== 'party' &&
    Object.values(state.world.paused).some(({ places }) => namesake.id in places);
  const [name = fighter.name] = isTaken ? numberedNames(state, fighter.name, 1) : [];
  const before = isTaken ? undefined : namesake;
  const data = dataOf(table.system, { ...fighter, kind: 'character' }, () => undefined);
  const fromLibrary = before ? {} : table.library.named('creature', splitNumber(fighter.name).kind)?.data;
  const character = makeOrUpdate(
    table,
    before,
    { ...fighter, name },
    { ...fromLibrary, ...data, name: before?.name ?? name },
  );
  Object.assign(bodyOf(state, character.id), { temporaryHealth: fighter.temporaryHealth, group: null });
  return character;
}

function standingAt(table: Table, round: number, members: { fighter: Fighter; character: Character }[]): Encounter {
  const activeAt = Math.max(
    0,
    members.findIndex(({ fighter }) => fighter.active),
  );
  const soFar = members.slice(0, activeAt + 1).map(({ character }) => character);
  const idsOf = (characters: Character[]) => characters.map(({ id }) => id);
  const places = members.map(({ fighter, character }, at) => {
    const lastTurn = at <= activeAt ? round : round - 1;
    return [character.id, { ...newPlace(fighter.initiative), lastTurn }] as const;
  });
  return {
    id: newId(table),
    name: NAME,
    round,
    order: places.map(([id]) => id),
    places: Object.fromEntries(places),
    active: idsOf(soFar.slice(-1)),
    departed: {},
    shown: { round, active: idsOf(soFar.filter((character) => !isHidden(character)).slice(-1)) },
    marks: { start: table.step, round: table.step, turn: null },
    upkeepDice: {},
    casts: [],
  };
}

function endingAfter(state: Campaign, of: Id, { edge, turns }: { edge: 'start' | 'end'; turns: number }): Ending {
  const encounter = runningEncounter(state);
  const isThisRound = !hasHadTurn(encounter, of) || (edge === 'end' && encounter.active.includes(of));
  const at = state.world.clock + (isThisRound ? turns - 1 : turns) * state.settings.roundSeconds;
  return { kind: 'clock', at, anchor: { of, edge }, shownAs: 'rounds' };
}
