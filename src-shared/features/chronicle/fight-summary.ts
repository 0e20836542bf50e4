import type { SessionCopy } from './copy';
import { fightStory } from './fight-story';
import { figuresOf, type Fighter } from './figures';

export interface FightSummary {
  story: string;
  /** The party and its allies, whoever dealt most first. */
  fighters: Fighter[];
}

export function lastFightIn(session: SessionCopy | undefined): FightSummary {
  const all = session?.passages ?? [];
  const last = all.findLast(({ fight }) => fight)?.fight;
  const passages = all.filter(({ fight, isUnmade }) => fight === last && !isUnmade);
  const { fighters } = figuresOf({ sessions: session ? [{ ...session, passages }] : [] });
  const people = passages.flatMap(({ actor, target }) => [actor, target]);
  const friends = new Set(people.map((one) => !one?.isFoe && one?.name));
  return { story: fightStory(passages), fighters: fighters.filter(({ name }) => friends.has(name)) };
}
