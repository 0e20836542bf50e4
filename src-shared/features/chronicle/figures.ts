// The evening in numbers. It counts a copy's passages, so the players' figures know no more than their story does.
import { sum } from '../../base/breakdown';
import { damageIn, type Copy, type Passage } from './copy';
import { diceLuck, type DiceLuck } from './luck';
import { namingOf, type Naming, type Person } from './personae';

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

export interface Attacker {
  name: string;
  hits: number;
  misses: number;
}

export interface PoolCourse {
  owner: string;
  pool: string;
  /** `at` runs from 0 to 1 over the whole story. */
  points: { at: number; value: number }[];
}

export interface Figures {
  fights: number;
  rounds: number;
  casters: Caster[];
  /** Whoever dealt most first. */
  fighters: Fighter[];
  /** Whoever hit most often first. */
  attackers: Attacker[];
  mishaps: { caster: string; title: string }[];
  /** Whichever moved most often first. */
  pools: PoolCourse[];
  luck: DiceLuck;
}

/** What a mishap unmade never happened, so it is not counted. */
export function figuresOf({ sessions }: Pick<Copy, 'sessions'>): Figures {
  const stands = ({ isUnmade }: Passage) => !isUnmade;
  const passages = sessions.flatMap((session) => session.passages.filter(stands));
  const countOf = (key: (passage: Passage) => unknown) =>
    sum(sessions.map((session) => new Set(session.passages.filter(stands).map(key).filter(Boolean)).size));
  const people = passages.flatMap(({ actor, target }) => [actor, target].filter((one) => one !== undefined));
  const nameOf = namingOf(people);
  return {
    fights: countOf(({ fight }) => fight),
    rounds: countOf(({ fight, round }) => round && `${fight}/${round}`),
    casters: castersIn(passages, nameOf),
    fighters: fightersIn(passages, nameOf),
    attackers: attackersIn(passages, nameOf),
    mishaps: passages
      .filter(({ kind }) => kind === 'mishap')
      .map(({ title = 'A mishap', actor }) => ({ caster: actor ? nameOf(actor) : 'Someone', title })),
    pools: poolsIn(passages, nameOf),
    luck: diceLuck(passages, nameOf),
  };
}

const byActor = (passages: Passage[], nameOf: Naming) =>
  [...Map.groupBy(passages, ({ actor }) => actor)].flatMap(([actor, theirs]) =>
    actor ? [{ name: nameOf(actor), theirs }] : [],
  );

function castersIn(passages: Passage[], nameOf: Naming): Caster[] {
  const casts = passages.filter(({ kind }) => kind === 'cast');
  const mostFirst = (a: { casts: number }, b: { casts: number }) => b.casts - a.casts;
  return byActor(casts, nameOf)
    .map(({ name, theirs }) => ({
      name,
      casts: theirs.length,
      spells: [...Map.groupBy(theirs, ({ statistic }) => statistic?.subject ?? 'A spell')]
        .map(([spell, times]) => ({ name: spell, casts: times.length }))
        .sort(mostFirst),
    }))
    .sort(mostFirst);
}

function attackersIn(passages: Passage[], nameOf: Naming): Attacker[] {
  const attacks = passages.filter(({ statistic }) => statistic?.hits !== undefined);
  return byActor(attacks, nameOf)
    .map(({ name, theirs }) => {
      const hits = theirs.filter(({ statistic }) => statistic?.hits).length;
      return { name, hits, misses: theirs.length - hits };
    })
    .sort((a, b) => b.hits - a.hits || a.misses - b.misses);
}

function fightersIn(passages: Passage[], nameOf: Naming): Fighter[] {
  const fighters = new Map<Person, Fighter>();
  const credit = (person: Person | undefined, what: 'dealt' | 'taken' | 'healed', amount: number) => {
    if (!person || amount === 0) return;
    const fighter = fighters.get(person) ?? { name: nameOf(person), dealt: 0, taken: 0, healed: 0 };
    fighter[what] += amount;
    fighters.set(person, fighter);
  };
  for (const passage of passages) {
    const { kind, actor, target, statistic } = passage;
    if (kind === 'healing') credit(target, 'healed', statistic?.amount ?? 0);
    if (kind !== 'damage') continue;
    credit(actor, 'dealt', damageIn(passage));
    credit(target, 'taken', damageIn(passage));
  }
  return [...fighters.values()]
    .filter(({ dealt, taken }) => dealt + taken > 0)
    .sort((a, b) => b.dealt - a.dealt || b.taken - a.taken);
}

function poolsIn(passages: Passage[], nameOf: Naming): PoolCourse[] {
  const courses = new Map<string, PoolCourse>();
  passages.forEach(({ target, statistic: { subject: pool, amount = 0, value } = {} }, index) => {
    if (pool === undefined || value === undefined) return;
    const owner = target ? nameOf(target) : 'The party';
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
