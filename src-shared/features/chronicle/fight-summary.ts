import { sum } from '../../base/breakdown';
import { grouped, listed } from '../../base/words';
import type { LoggedEntry } from '../../model/entry';
import { damageIn, type Passage, type SessionCopy } from './copy';
import { fightStory } from './fight-story';
import { namingOf } from './personae';

export interface FightSummary {
  story: string;
  /** The party and its allies, whoever dealt most first. `dealt` is to foes alone, and `healed` is what they gave. */
  fighters: { name: string; dealt: number; taken: number; healed: number }[];
}

export function lastFightIn(session: SessionCopy | undefined): FightSummary {
  const all = session?.passages ?? [];
  const last = all.findLast(({ fight }) => fight)?.fight;
  const passages = all.filter(({ fight, isUnmade }) => fight === last && !isUnmade);
  const blows = passages.filter(({ kind }) => kind === 'damage');
  const cures = passages.filter(({ kind }) => kind === 'healing');
  const people = [...new Set([...blows, ...cures].flatMap(({ actor, target }) => [actor ?? [], target ?? []].flat()))];
  const nameOf = namingOf(people);
  const amountOf = ({ statistic }: Passage) => statistic?.amount ?? 0;
  const fighters = people
    .filter(({ isFoe }) => !isFoe)
    .map((one) => ({
      name: nameOf(one),
      dealt: sum(blows.filter(({ actor, target }) => actor === one && target?.isFoe).map(damageIn)),
      taken: sum(blows.filter(({ target }) => target === one).map(damageIn)),
      healed: sum(cures.filter(({ actor, target }) => (actor ?? target) === one).map(amountOf)),
    }))
    .filter(({ dealt, taken, healed }) => dealt + taken + healed > 0)
    .sort((a, b) => b.dealt - a.dealt || b.taken - a.taken);
  return { story: fightStory(passages), fighters };
}

/** What the rules gave for a fight, such as experience. Those who had the same share one sentence. */
export function gainsInWords(entries: readonly LoggedEntry[]): string[] {
  const shareOf = ({ id, statistic: { target, amount = 0, subject } = {} }: LoggedEntry) =>
    target && amount > 0 ? `${grouped(amount)} ${subject}` : id;
  return [...Map.groupBy(entries, shareOf)].flatMap(([share, alike]) =>
    alike.length > 1
      ? `${listed(alike.flatMap(({ statistic }) => statistic?.target ?? []))} gain ${share} each`
      : alike.map(({ text }) => text),
  );
}
