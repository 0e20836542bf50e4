// Taking over a fight that another tool was running, at the turn where it stood, or one that it had only lined up.
import { checked, note, type Id } from '../../base/schemas';
import { folded, shortened, splitNumber } from '../../base/words';
import { notify, record } from '../../kernel/log';
import { newId, type Table } from '../../kernel/table';
import type { Campaign } from '../../model/campaign';
import type { Character } from '../../model/character';
import type { Ending } from '../../model/effect';
import type { Encounter } from '../../model/encounter';
import { bodyOf, everyone, isHidden, stillHere } from '../../model/people';
import { effectDesign } from '../../model/steps';
import { haste } from '../../model/turn-order';
import { addEffect, endEffect } from '../../table/effects';
import { pauseEncounter, resumeEncounter } from '../../table/encounters';
import { endingFor } from '../../table/endings';
import { effectsOn } from '../../table/modifiers';
import { hasHadTurn, newPlace } from '../../table/order';
import { bringTeamsIn, checkRoomFor, numberedNames, remove } from '../../table/roster';
import { hide, reveal } from '../../table/secrecy';
import type { Fight, Fighter } from './batch';
import { makeOrUpdate, setCounters } from './characters';
import { paragraphs } from './markdown';
import { dataOf } from './merging';

/** The players see it, so it is not the name that the GM gave the fight elsewhere. */
const NAME = 'The imported fight';

interface Member {
  fighter: Fighter;
  character: Character;
}
/** Those who share a turn. */
type Team = Member[];
type Until = NonNullable<Fighter['effects'][number]['until']>;

const idsOf = (members: readonly Member[]) => members.map(({ character }) => character.id);

export function takeOverFight(table: Table, { round, title, fighters, lowestFirst = false }: Fight): void {
  const { state } = table;
  if (round !== null) {
    dropEarlierImport(table, fighters);
    if (state.world.encounter) pauseEncounter(table);
  }
  // Its initiatives give its order only if they are read the same way round.
  const hasOrder = !state.world.encounter && (round !== null || fighters.some(({ initiative }) => initiative !== null));
  if (hasOrder && state.settings.lowestFirst !== lowestFirst) {
    state.settings.lowestFirst = lowestFirst;
    notify(table, `The ${lowestFirst ? 'lowest' : 'highest'} initiative now goes first, as in the imported fight.`);
  }

  const speedOf = ({ initiative }: Fighter) => haste({ lowestFirst }, initiative ?? 0);
  const namesakes = new Map(everyone(state).map((character) => [folded(character.name), character]));
  const members = fighters
    .toSorted((a, b) => speedOf(b) - speedOf(a))
    .map((fighter) => ({ fighter, character: enlist(table, fighter, namesakes.get(folded(fighter.name))) }));
  hide(state, ...members.flatMap(({ fighter, character }) => (fighter.hidden ? character : [])));
  // By their own numbers and not by initiative, or the GM's Goblin 1 could be the players' Goblin 2.
  const numberOf = ({ name }: Character) => splitNumber(name).number ?? 1;
  const visible = members.flatMap(({ fighter, character }) => (fighter.hidden ? [] : character));
  reveal(
    state,
    visible.toSorted((a, b) => numberOf(a) - numberOf(b)),
  );

  const teams = [...Map.groupBy(members, ({ fighter }) => fighter.group || fighter).values()];
  if (round === null) gather(table, teams);
  else goOn(table, round, teams);
  if (title) record(table, { type: 'import', of: 'fight', name: shortened(title, 200) });

  const byKey = new Map(members.map((member) => [member.fighter.key, member]));
  for (const member of members) addEffects(table, member, byKey);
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
  remove(
    table,
    gone.map(({ id }) => id),
  );
}

function enlist(table: Table, fighter: Fighter, namesake: Character | undefined): Character {
  const { state } = table;
  const fights = [state.world.encounter, ...Object.values(state.world.paused)];
  // Another fight's Goblin 1 is not this one's.
  const isTaken = namesake && namesake.side !== 'party' && fights.some((fight) => fight?.places[namesake.id]);
  const [name = fighter.name] = isTaken ? numberedNames(state, fighter.name, 1) : [];
  const before = isTaken ? undefined : namesake;
  const { notes, ...data } = dataOf(table.system, { ...fighter, kind: 'character' }, () => undefined);
  const creature = fighter.creature ?? splitNumber(fighter.name).kind;
  const fromLibrary = before ? {} : table.library.named('creature', creature)?.data;
  const character = makeOrUpdate(
    table,
    before,
    { ...fighter, name },
    { ...fromLibrary, ...data, name: before?.name ?? name },
  );
  if (typeof notes === 'string' && !character.notes.includes(notes))
    character.notes = checked(note, notes.includes(character.notes) ? notes : paragraphs([character.notes, notes]));
  if (fighter.alias && fighter.alias !== character.alias) {
    hide(state, character);
    character.alias = fighter.alias;
  }
  setCounters(table, character, fighter.counters);
  bodyOf(state, character.id).temporaryHealth = fighter.temporaryHealth;
  return character;
}

/** During a fight they wait to be brought in. */
function gather(table: Table, teams: readonly Team[]): void {
  const { state } = table;
  if (state.world.encounter) return;
  checkRoomFor(state, idsOf(teams.flat()).filter((id) => bodyOf(state, id).away).length);
  bringTeamsIn(
    table,
    teams.map((team) => ({ ids: idsOf(team), initiative: team[0]?.fighter.initiative ?? null })),
  );
}

/** It is entered as a paused fight that resumes, so that the turn's upkeep is not run a second time. */
function goOn(table: Table, round: number, teams: readonly Team[]): void {
  const { state } = table;
  for (const team of teams) {
    const group = team.length > 1 ? newId(table) : null;
    for (const id of idsOf(team)) bodyOf(state, id).group = group;
  }
  const encounter = standingAt(table, round, teams);
  state.world.paused[encounter.id] = encounter;
  resumeEncounter(table, encounter.id);
}

function standingAt(table: Table, round: number, teams: readonly Team[]): Encounter {
  const hasTurn = ({ fighter }: Member) => fighter.active;
  const activeAt = Math.max(
    0,
    teams.findIndex((team) => team.some(hasTurn)),
  );
  const places = teams.flatMap((team, at) => {
    const place = { ...newPlace(team[0]?.fighter.initiative ?? 0), lastTurn: at <= activeAt ? round : round - 1 };
    return idsOf(team).map((id) => [id, { ...place }] as const);
  });
  // The other tools go through a group one by one, so those ahead of the marker have finished.
  const team = teams[activeAt] ?? [];
  const acting = team.slice(Math.max(0, team.findIndex(hasTurn)));
  const seen = teams.slice(0, activeAt + 1).map((one) => one.filter(({ character }) => !isHidden(character)));
  return {
    id: newId(table),
    name: NAME,
    round,
    turnOrder: 'rolled',
    lowestFirst: table.state.settings.lowestFirst,
    countedTo: team[0]?.fighter.initiative ?? 0,
    order: places.map(([id]) => id),
    places: Object.fromEntries(places),
    active: idsOf(acting),
    departed: {},
    shown: { round, active: idsOf(seen.findLast((one) => one.length > 0) ?? []) },
    marks: { start: table.step, round: table.step, turn: null },
    upkeepDice: {},
    casts: [],
  };
}

function addEffects(table: Table, bearer: Member, byKey: ReadonlyMap<Id, Member>): void {
  const { state } = table;
  const { id } = bearer.character;
  const names = new Set(bearer.fighter.effects.map(({ name }) => folded(name)));
  for (const old of effectsOn(state, id)) if (names.has(folded(old.name))) endEffect(table, old.id, 'silently');

  for (const { name, secret, until, endsWithRound, passesTurns } of bearer.fighter.effects) {
    const known = table.library.named('condition', name);
    const design = checked(effectDesign, { ...known?.data, name: known?.name ?? name });
    if (passesTurns) design.tags = ['helpless'];
    const untimed = endsWithRound ? ({ kind: 'round', roundsOn: 0 } as const) : ({ kind: 'removed' } as const);
    const ends = until
      ? endingAfter(state, byKey.get(until.of) ?? bearer, until)
      : endingFor(state, untimed, 0, { bearer: id, source: null });
    addEffect(table, design, { bearer: id, secret, ends, silent: true });
  }
}

function endingAfter(state: Campaign, { character: { id: of }, fighter }: Member, { edge, turns }: Until): Ending {
  const { encounter, clock } = state.world;
  const isActing = encounter?.active.includes(of);
  const isThisRound = !encounter || !hasHadTurn(encounter, of) || (isActing && (edge === 'end' || !fighter.active));
  const at = clock + (isThisRound ? turns - 1 : turns) * state.settings.roundSeconds;
  // A turn that was still to come in the acting group has begun here, so its start has passed.
  return { kind: 'clock', at, anchor: { of, edge: isActing && at === clock ? 'end' : edge }, shownAs: 'rounds' };
}
