// The evening in numbers. It counts a copy's passages, so the players' recap knows no more than their story does.
import { sum } from '../../base/breakdown';
import type { Copy, Passage } from './copy';
import { diceLuck, type DiceLuck } from './luck';

export interface Caster {
  name: string;
  casts: number;
  /** Most cast first. */
  spells: { name: string; casts: number }[];
}

export interface Fighter {
  name: string;
  dealt: number;
  taken: number;
  healed: number;
}

export interface PoolCourse {
  owner: string;
  pool: string;
  /** `at` runs from 0 to 1 over the whole story. */
  points: { at: number; value: number }[];
}

export interface Recap {
  fights: number;
  rounds: number;
  casters: Caster[];
  /** Whoever dealt most first. */
  fighters: Fighter[];
  mishaps: { caster: string; title: string }[];
  /** Whichever moved most often first. */
  pools: PoolCourse[];
  luck: DiceLuck;
}

/** What a mishap unmade never happened, so it is not counted. */
export function recapOf({ sessions }: Pick<Copy, 'sessions'>): Recap {
  const stands = ({ isUnmade }: Passage) => !isUnmade;
  const passages = sessions.flatMap((session) => session.passages.filter(stands));
  const countOf = (key: (passage: Passage) => unknown) =>
    sum(sessions.map((session) => new Set(session.passages.filter(stands).map(key).filter(Boolean)).size));
  return {
    fights: countOf(({ fight }) => fight),
    rounds: countOf(({ fight, round }) => round && `${fight}/${round}`),
    casters: castersIn(passages),
    fighters: fightersIn(passages),
    mishaps: passages
      .filter(({ kind }) => kind === 'mishap')
      .map(({ title = 'A mishap', statistic }) => ({ caster: statistic?.actor ?? 'Someone', title })),
    pools: poolsIn(passages),
    luck: diceLuck(passages),
  };
}

function castersIn(passages: Passage[]): Caster[] {
  const casts = passages.flatMap(({ kind, statistic }) => (kind === 'cast' && statistic?.actor ? [statistic] : []));
  const mostFirst = (a: { casts: number }, b: { casts: number }) => b.casts - a.casts;
  return [...Map.groupBy(casts, ({ actor = '' }) => actor)]
    .map(([name, theirs]) => ({
      name,
      casts: theirs.length,
      spells: [...Map.groupBy(theirs, ({ subject = 'A spell' }) => subject)]
        .map(([spell, times]) => ({ name: spell, casts: times.length }))
        .sort(mostFirst),
    }))
    .sort(mostFirst);
}

function fightersIn(passages: Passage[]): Fighter[] {
  const fighters = new Map<string, Fighter>();
  const credit = (name: string | undefined, what: 'dealt' | 'taken' | 'healed', amount: number) => {
    if (name === undefined || amount === 0) return;
    const fighter = fighters.get(name) ?? { name, dealt: 0, taken: 0, healed: 0 };
    fighter[what] += Math.abs(amount);
    fighters.set(name, fighter);
  };
  for (const { kind, statistic: { actor, target, amount = 0 } = {} } of passages) {
    if (kind === 'healing') credit(target, 'healed', amount);
    if (kind !== 'damage') continue;
    credit(actor, 'dealt', amount);
    credit(target, 'taken', amount);
  }
  return [...fighters.values()]
    .filter(({ dealt, taken }) => dealt + taken > 0)
    .sort((a, b) => b.dealt - a.dealt || b.taken - a.taken);
}

function poolsIn(passages: Passage[]): PoolCourse[] {
  const courses = new Map<string, PoolCourse>();
  passages.forEach(({ statistic: { target: owner = 'The party', subject: pool, amount = 0, value } = {} }, index) => {
    if (pool === undefined || value === undefined) return;
    const key = JSON.stringify([owner, pool]);
    // A blow that empties a pool may have been more than it held, so it does not tell what was there before.
    const course = courses.get(key) ?? { owner, pool, points: value === 0 ? [] : [{ at: 0, value: value - amount }] };
    course.points.push({ at: (index + 1) / passages.length, value });
    courses.set(key, course);
  });
  return [...courses.values()]
    .filter(({ points }) => points.some(({ value }) => value !== points[0]?.value))
    .sort((a, b) => b.points.length - a.points.length);
}
