// Which public entries are results for the GM to tell, and what may still be shown of one that has had to wait.
import type { Campaign } from '../../model/campaign';
import type { Character } from '../../model/character';
import type { LoggedEntry, LogKind } from '../../model/entry';

const RESULTS: LogKind[] = ['cast', 'attack', 'roll', 'mishap', 'rewind', 'damage', 'healing', 'effect'];
/** Results too, unless they only come with a new turn, the passing of time, or a fight's start or end. */
const LESSER_RESULTS: LogKind[] = ['pool', 'result'];
const ROUTINE: LogKind[] = ['turn', 'round', 'time', 'encounter'];

/** The public entries of one thread's neighbouring steps, which are told as one. */
export interface Result {
  first: LoggedEntry;
  last: LoggedEntry;
}

function isResult(step: readonly LoggedEntry[]): boolean {
  const has = (kinds: LogKind[]) => step.some(({ kind, quiet }) => !quiet && kinds.includes(kind));
  const isRoutine = has(ROUTINE) || step.some(({ kind, quiet }) => kind === 'result' && quiet);
  return has(RESULTS) || step.some(({ isFate }) => isFate) || (has(LESSER_RESULTS) && !isRoutine);
}

/** A note is no result, but keeps its place behind one. Notes up to the id `queuedUpTo` were written behind one. */
export function resultsIn(entries: readonly LoggedEntry[], queuedUpTo: number): Result[] {
  const results: Result[] = [];
  for (const step of Map.groupBy(entries, (entry) => entry.step).values()) {
    const [first, last, latest] = [step[0], step.at(-1), results.at(-1)];
    if (!first || !last) continue;
    const isQueuedNote = first.kind === 'note' && (latest !== undefined || first.id <= queuedUpTo);
    if (latest?.last.thread === first.thread) latest.last = last;
    else if (isResult(step) || isQueuedNote) results.push({ first, last });
  }
  return results;
}

/** An earlier state, less whatever the GM has since made secret. What has since been revealed waits. */
export function withLaterSecrets(then: Campaign, now: Campaign): Campaign {
  const characters = Object.values(then.characters).map((old) => [old.id, guarded(old, now.characters[old.id] ?? old)]);
  const counters = Object.values(then.counters).map((old) => [
    old.id,
    { ...old, secret: old.secret || now.counters[old.id]?.secret === true },
  ]);
  const { partyHealth, foeHealth, showsFoeStatistics } = now.settings;
  return {
    ...then,
    settings: { ...then.settings, partyHealth, foeHealth, showsFoeStatistics },
    characters: Object.fromEntries(characters) as Campaign['characters'],
    counters: Object.fromEntries(counters) as Campaign['counters'],
    secretEffects: { ...then.secretEffects, ...now.secretEffects },
    stageClearedAt: Math.max(then.stageClearedAt, now.stageClearedAt),
  };
}

function guarded(then: Character, now: Character): Character {
  const isMasked = now.shownAs === null || (now.alias !== '' && now.alias !== then.alias);
  const { portrait, isPortraitSecret, secretPools, showsStatistics } = now;
  const { shownAs, alias } = then.shownAs && isMasked ? now : then;
  return { ...then, shownAs, alias, portrait, isPortraitSecret, secretPools, showsStatistics };
}

/** Leaves out the lines that name someone or something which the GM has made secret since they were written. */
export function stillPublic(entries: readonly LoggedEntry[], then: Campaign, now: Campaign): LoggedEntry[] {
  const { characters, counters, secretEffects } = withLaterSecrets(then, now);
  const withdrawn = [
    ...Object.values(then.characters).flatMap(({ id, shownAs }) =>
      shownAs && shownAs.name !== characters[id]?.shownAs?.name ? shownAs.name : [],
    ),
    ...Object.values(then.counters).flatMap(({ id, name, secret }) => (!secret && counters[id]?.secret ? name : [])),
    ...Object.values(then.world.effects).flatMap(({ id, name }) =>
      !then.secretEffects[id] && secretEffects[id] ? name : [],
    ),
  ];
  return entries.filter(({ public: told }) => told && !withdrawn.some((name) => told.text.includes(name)));
}
