// One fight in a few sentences: who fought, how it turned, and who fell.
import { listed, plural, splitNumber, withCount } from '../../base/words';
import { damageIn, type Passage } from './copy';
import type { Person } from './personae';

const MOST_NAMES = 6;

/** "Ogre and Goblin ×3" */
export function byKind(people: readonly Person[]): string {
  const kinds = [...Map.groupBy(people, ({ name }) => splitNumber(name).kind)].map(([kind, alike]) =>
    alike.length > 1 ? withCount(kind, alike.length) : (alike[0]?.name ?? kind),
  );
  const more = kinds.length - MOST_NAMES;
  return listed(more > 1 ? [...kinds.slice(0, MOST_NAMES), `${more} other kinds`] : kinds);
}

function opening(passages: readonly Passage[]): string {
  const people = [...new Set(passages.flatMap(({ entrants, actor, target }) => [...entrants, actor, target]))];
  const foes = byKind(people.filter((one): one is Person => one?.isFoe === true));
  const [name] = passages.flatMap(({ beat }) => (beat?.is === 'opening' && beat.name) || []);
  const rounds = passages.findLast(({ round }) => round)?.round ?? 1;
  const who = `${name ? `${name}: the` : 'The'} party`;
  return passages.some(({ beat }) => beat?.is === 'ending')
    ? `${who} fought${foes && ` ${foes}`} for ${plural(rounds, 'round')}.`
    : `${who} was still fighting${foes && ` ${foes}`} in round ${rounds}.`;
}

/** All that one attack or spell did to the other side. */
interface Blow {
  by: Person;
  deed: string | undefined;
  round: number;
  damage: number;
}

function blowsIn(passages: readonly Passage[]): Blow[] {
  const blows: Blow[] = [];
  const underWay = new Map<Person, Blow>();
  const begin = (by: Person, deed: string | undefined, round: number | null) => {
    const blow = { by, deed, round: round ?? 1, damage: 0 };
    blows.push(blow);
    underWay.set(by, blow);
    return blow;
  };
  for (const passage of passages) {
    const { kind, beat, actor, target, statistic, round } = passage;
    if (kind === 'turn') underWay.clear();
    if (!actor) continue;
    if (beat?.is === 'deed') begin(actor, statistic?.subject, round);
    if (kind === 'damage' && actor.isFoe !== target?.isFoe)
      (underWay.get(actor) ?? begin(actor, undefined, round)).damage += damageIn(passage);
  }
  return blows.filter(({ damage }) => damage > 0);
}

const dealing = ({ by, deed, damage }: Blow) => `${deed ? `${by.name}’s ${deed}` : by.name} dealt ${damage} damage`;

/** It turned with the last blow that changed which side had dealt more. Any lead in the first round is only who went first. */
function turning(passages: readonly Passage[]): string[] {
  const blows = blowsIn(passages);
  const heaviest = blows.reduce<Blow | undefined>(
    (most, one) => (one.damage > (most?.damage ?? 0) ? one : most),
    undefined,
  );
  let [lead, leader] = [0, 0];
  let turn: Blow | undefined;
  for (const blow of blows) {
    lead += blow.by.isFoe ? -blow.damage : blow.damage;
    if (lead * leader < 0) turn = blow.round > 1 ? blow : undefined;
    leader = Math.sign(lead) || leader;
  }
  const ahead = turn?.by.isFoe ? 'The party' : 'The foes';
  return [
    ...(turn ? [`${ahead} had the better of it until round ${turn.round}, when ${dealing(turn)}.`] : []),
    ...(heaviest && heaviest !== turn
      ? [`The heaviest blow came in round ${heaviest.round}: ${dealing(heaviest)}.`]
      : []),
  ];
}

interface Fall {
  who: Person;
  to: Person | undefined;
  round: number | null;
  isFinal: boolean;
  backUp?: Passage;
}

function fallsIn(passages: readonly Passage[]): Fall[] {
  const falls = new Map<Person, Fall>();
  const lastHurtBy = new Map<Person, Person | undefined>();
  for (const passage of passages) {
    const { kind, beat, actor, target: who, round } = passage;
    if (!who) continue;
    const earlier = falls.get(who);
    if (kind === 'damage') lastHurtBy.set(who, actor);
    if (beat?.is === 'up' && earlier) earlier.backUp = passage;
    if (beat?.is === 'down' || beat?.is === 'defeated')
      falls.set(who, { who, to: lastHurtBy.get(who), round, isFinal: beat.is === 'defeated' });
  }
  return [...falls.values()];
}

const inRound = (round: number | null) => (round ? ` in round ${round}` : '');

function fallen(falls: readonly Fall[]): string[] {
  const foes = falls.filter(({ who, backUp }) => who.isFoe && !backUp);
  const victories = [...Map.groupBy(foes, ({ to }) => (to?.isFoe ? undefined : to))].map(([by, theirs]) => {
    const names = byKind(theirs.map(({ who }) => who));
    return by ? `${by.name} brought down ${names}.` : `${names} fell.`;
  });
  const losses = falls
    .filter(({ who }) => !who.isFoe)
    .map(({ who, to, round, isFinal, backUp }) => {
      const after = backUp ? `, and was back up${backUp.round === round ? ' at once' : inRound(backUp.round)}` : '';
      return `${who.name} ${isFinal ? 'fell' : 'went down'}${to ? ` to ${to.name}` : ''}${inRound(round)}${after}.`;
    });
  return [...losses, ...victories];
}

export function mishapsIn(passages: readonly Passage[]): string[] {
  const mishaps = passages.filter(({ kind }) => kind === 'mishap');
  return [...Map.groupBy(mishaps, ({ actor }) => actor)].map(([caster, theirs]) => {
    const titles = [...Map.groupBy(theirs, ({ title }) => title ?? 'A mishap')];
    const results = titles.map(([title, all]) => withCount(`“${title}”`, all.length));
    return `${caster ? `${caster.name}’s magic` : 'Magic'} went astray: ${listed(results)}.`;
  });
}

/** In brief, it tells only what befell the party. */
export function fightStory(passages: readonly Passage[], isBrief = false): string {
  const falls = fallsIn(passages).filter(({ who }) => !isBrief || !who.isFoe);
  return [opening(passages), ...(isBrief ? [] : turning(passages)), ...mishapsIn(passages), ...fallen(falls)].join(' ');
}
