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

const roundsOf = (passages: readonly Passage[]) => passages.findLast(({ round }) => round)?.round ?? 1;

const peopleIn = (passages: readonly Passage[]): Person[] =>
  passages.flatMap(({ entrants, actor, target }) => [...entrants, actor, target]).filter((one) => one !== undefined);

function opening(passages: readonly Passage[]): string {
  const foes = byKind([...new Set(peopleIn(passages))].filter(({ isFoe }) => isFoe));
  const [name] = passages.flatMap(({ beat }) => (beat?.is === 'opening' && beat.name) || []);
  const rounds = roundsOf(passages);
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
  struck: Set<Person>;
  felled: Person[];
}

function blowsIn(passages: readonly Passage[]): Blow[] {
  const blows: Blow[] = [];
  const underWay = new Map<Person, Blow>();
  const begin = (by: Person, deed: string | undefined, round: number | null) => {
    const blow: Blow = { by, deed, round: round ?? 1, damage: 0, struck: new Set(), felled: [] };
    blows.push(blow);
    underWay.set(by, blow);
    return blow;
  };
  for (const passage of passages) {
    const { kind, beat, actor, target, statistic, round } = passage;
    // Damage that is typed after a deed is another blow, since the deed may have been one that does no harm.
    if (kind === 'turn' || !passage.followsOn) underWay.clear();
    if (beat?.is === 'defeated' && target?.isFoe)
      blows.findLast((blow) => blow.struck.has(target) && underWay.get(blow.by) === blow)?.felled.push(target);
    if (!actor) continue;
    if (beat?.is === 'deed') begin(actor, statistic?.subject, round);
    if (kind !== 'damage' || !target || actor.isFoe === target.isFoe) continue;
    const blow = underWay.get(actor) ?? begin(actor, undefined, round);
    blow.damage += damageIn(passage);
    blow.struck.add(target);
  }
  return blows.filter(({ damage }) => damage > 0);
}

/** One that fells a foe has no figure: with the overkill it would be too large, and without it would give their health away. */
function dealing({ by, deed, damage, struck, felled }: Blow): string {
  const doer = deed ? `${by.name}’s ${deed}` : by.name;
  if (felled.length === 0) return `${doer} dealt ${damage} damage`;
  const hurt = [...struck].filter((one) => !felled.includes(one));
  return `${doer} felled ${byKind(felled)}${hurt.length > 0 ? `, and wounded ${byKind(hurt)}` : ''}`;
}

/** It turned with the last blow that changed which side had dealt more. Any lead in the first round is only who went first. */
function tellingBlows(blows: readonly Blow[]): { turn?: Blow; heaviest?: Blow } {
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
  return { turn, heaviest: heaviest === turn ? undefined : heaviest };
}

/** " in round 2", or nothing in a fight of one round. */
type When = (round: number | null) => string;

function turning({ turn, heaviest }: ReturnType<typeof tellingBlows>, when: When): string[] {
  const round = when(heaviest?.round ?? null);
  const ahead = turn?.by.isFoe ? 'The party' : 'The foes';
  return [
    ...(turn ? [`${ahead} had the better of it until round ${turn.round}, when ${dealing(turn)}.`] : []),
    ...(heaviest ? [`The heaviest blow came${round && `${round},`} when ${dealing(heaviest)}.`] : []),
  ];
}

interface Fall {
  who: Person;
  to: Person | undefined;
  round: number | null;
  isFinal: boolean;
  /** The game's own word for what they then were. */
  called?: string;
  backUp?: Passage;
}

function fallsIn(passages: readonly Passage[]): Fall[] {
  const falls: Fall[] = [];
  const lastHurtBy = new Map<Person, Person | undefined>();
  let doer: Person | undefined;
  for (const passage of passages) {
    const { kind, beat, actor, target: who, round } = passage;
    if (kind === 'turn' || beat?.is === 'deed') doer = beat && actor;
    // A foe who flees or gives up was not brought down by whoever last hurt them.
    if (!passage.followsOn) for (const one of lastHurtBy.keys()) if (one.isFoe) lastHurtBy.delete(one);
    if (!who) continue;
    const earlier = falls.findLast((one) => one.who === who);
    // Typed damage is credited to whoever has the turn, so a friend is blamed only for a deed of their own.
    if (kind === 'damage') lastHurtBy.set(who, actor?.isFoe !== who.isFoe || actor === doer ? actor : undefined);
    if (beat?.is === 'up' && earlier) earlier.backUp = passage;
    if (beat?.is !== 'down' && beat?.is !== 'defeated') continue;
    const fall = { who, to: lastHurtBy.get(who), round, isFinal: beat.is === 'defeated', called: beat.called };
    // To go down and then to die is one fall.
    if (earlier && !earlier.backUp) Object.assign(earlier, fall);
    else falls.push(fall);
  }
  return falls;
}

function fallen(falls: readonly Fall[], when: When): string[] {
  const foes = falls.filter(({ who, backUp }) => who.isFoe && !backUp);
  const victories = [...Map.groupBy(foes, ({ to }) => (to?.isFoe ? undefined : to))].map(([by, theirs]) => {
    const names = byKind(theirs.map(({ who }) => who));
    return by ? `${by.name} brought down ${names}.` : `${names} fell.`;
  });
  const ofParty = Map.groupBy(
    falls.filter(({ who }) => !who.isFoe),
    ({ who }) => who,
  );
  const losses = [...ofParty].flatMap(([{ name }, theirs]) =>
    theirs.map(({ to, round, isFinal, called, backUp }, at) => {
      const after = backUp ? `, and was back up${backUp.round === round ? ' at once' : when(backUp.round)}` : '';
      if (called) return `${name} was left ${called}${to ? ` by ${to.name}` : ''}${when(round)}${after}.`;
      const fell = isFinal ? 'fell' : at > 0 ? 'went down again' : 'went down';
      return `${name} ${fell}${to ? ` to ${to.name}` : ''}${when(round)}${after}.`;
    }),
  );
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

/** A clock or a track of harm that has filled, or the toll that one takes. */
export function limitReached({ beat, text, target, statistic }: Passage): string | [] {
  if (beat?.is === 'clock') return `${text}.`;
  const who = target?.name ?? 'The party';
  if (beat?.is === 'toll')
    return `${who} gained ${statistic?.amount} ${statistic?.subject}${beat.isFull ? ', which reached its limit' : ''}.`;
  return beat?.is === 'limit' ? `${who}’s ${statistic?.subject} reached its limit.` : [];
}

/** How each one's rolls came out, which is the whole story where nobody deals damage. */
function outcomesIn(passages: readonly Passage[]): string[] {
  const rolls = passages.flatMap(({ beat, actor }) =>
    beat?.is === 'outcome' && actor && !actor.isFoe ? { actor, outcome: beat.outcome } : [],
  );
  return [...Map.groupBy(rolls, ({ actor }) => actor)].map(([{ name }, theirs]) => {
    const counted = [...Map.groupBy(theirs, ({ outcome }) => outcome)];
    return `${name} rolled ${listed(counted.map(([outcome, all]) => withCount(`“${outcome}”`, all.length)))}.`;
  });
}

/** Someone whose alias came or went in full view is one fighter, under the last of those names that the fight has. */
function withAliasesJoined(passages: readonly Passage[]): readonly Passage[] {
  const lastNames = new Map(peopleIn(passages).flatMap((one) => (one.firstSeenAs ? [[one.firstSeenAs, one]] : [])));
  if (lastNames.size === 0) return passages;
  const joined = (one: Person) => (one.firstSeenAs && lastNames.get(one.firstSeenAs)) ?? one;
  return passages.map(({ entrants, actor, target, ...passage }) => ({
    ...passage,
    entrants: entrants.map(joined),
    actor: actor && joined(actor),
    target: target && joined(target),
  }));
}

/** In brief, it tells only what befell the party. */
export function fightStory(fight: readonly Passage[], isBrief = false): string {
  const passages = withAliasesJoined(fight);
  const isLong = roundsOf(passages) > 1;
  const when: When = (round) => (isLong && round ? ` in round ${round}` : '');
  const blows = blowsIn(passages);
  const telling = isBrief ? {} : tellingBlows(blows);
  const told = [telling.turn, telling.heaviest].flatMap((blow) => blow?.felled ?? []);
  const falls = fallsIn(passages).filter(({ who }) => !who.isFoe || !(isBrief || told.includes(who)));
  const isBloodless = blows.length === 0;
  return [
    opening(passages),
    ...turning(telling, when),
    ...(isBloodless && !isBrief ? outcomesIn(passages) : []),
    ...mishapsIn(passages),
    ...passages.filter(({ beat }) => isBloodless || beat?.is === 'clock' || beat?.is === 'toll').flatMap(limitReached),
    ...fallen(falls, when),
  ].join(' ');
}
