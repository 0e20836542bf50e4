// Which of someone's modifiers apply to something, and why the others do not.
import { sum } from '../base/breakdown';
import { entryOf } from '../base/maps';
import { capitalized, folded } from '../base/words';
import type { Expression } from '../dice/fields';
import { nameKey, namesIn } from '../dice/formula';
import { remembered, rememberedByWords } from '../dice/remembered';
import type { Game } from '../kernel/table';
import type { Character } from '../model/character';
import { nameForGm, trueNameOf } from '../model/disguises';
import { asList, type Modifier } from '../model/modifier';
import { onFile } from './dossier';
import type { Bearing } from './effect-watch';
import { lastingSourcesOf, passingSourcesOf, type Source } from './sources';

/** One modifier, on one character. */
export interface Applying {
  modifier: Partial<Modifier>;
  label: string;
  bearer: Character;
  source: Source;
  /** How many times what it adds counts: once for each of a stack, unless it reads `count` for itself. */
  count: number;
}

export interface Gathered {
  applying: Applying[];
  /** For the GM to tick. */
  offered: Applying[];
  /** With the condition that it did not meet, or with none if another of its name counts in its place. */
  passedOver: { label: string; unmet?: Expression }[];
}

interface Judge {
  isMet: (one: Applying, condition: Expression) => boolean;
  /** Beside the bearer's own. */
  more?: Source;
}

type Modifiers = readonly Partial<Modifier>[];
const NONE: Modifiers = [];

/** Which modifiers are of interest. What is found for it is kept, so each is made only once. */
export class Topic {
  /** Effects of one design share their list, which is replaced and never changed. */
  private readonly found = new WeakMap<Modifiers, Modifiers>();

  readonly isIn = ({ modifiers }: Bearing): boolean => this.among(modifiers).length > 0;

  constructor(readonly covers: (modifier: Partial<Modifier>) => boolean) {}

  among(modifiers: Modifiers | undefined): Modifiers {
    if (!modifiers?.length) return NONE;
    return this.found.get(modifiers) ?? entryOf(this.found, modifiers, () => modifiers.filter(this.covers));
  }
}

type Candidate = Pick<Applying, 'modifier' | 'source'>;

/** `known` is left as it is. */
function candidatesIn(
  sources: readonly Source[],
  topic: Topic,
  known: readonly Candidate[] = [],
): readonly Candidate[] {
  let found = known;
  for (const source of sources) {
    const modifiers = topic.among(source.modifiers);
    if (modifiers.length > 0) found = found.concat(modifiers.map((modifier) => ({ modifier, source })));
  }
  return found;
}

const lastingByTopic = onFile(() => new Map<Topic, readonly Candidate[]>());

function candidatesFor(game: Game, bearer: Character, topic: Topic): readonly Candidate[] {
  const known = lastingByTopic(game, bearer);
  const lasting = known.get(topic) ?? entryOf(known, topic, () => candidatesIn(lastingSourcesOf(game, bearer), topic));
  return candidatesIn(passingSourcesOf(game, bearer, topic.isIn), topic, lasting);
}

export const hasModifiers = (game: Game, bearer: Character, topic: Topic): boolean =>
  candidatesFor(game, bearer, topic).length > 0;

/** One that adds `-armour` goes by that. */
const labelFor = ({ add = 0 }: Partial<Modifier>, { isOfRules }: Source) =>
  capitalized(namesIn(add)[0]?.at(-1) ?? (isOfRules ? 'game rules' : 'sheet'));

const readsCount = (formula: Expression | undefined) =>
  typeof formula === 'string' && namesIn(formula).some(([name]) => name === 'count');

export function gathered(game: Game, bearer: Character, topic: Topic, { isMet, more }: Judge): Gathered {
  const found: Gathered = { applying: [], offered: [], passedOver: [] };
  const own = candidatesFor(game, bearer, topic);
  for (const { modifier, source } of more ? candidatesIn([more], topic, own) : own) {
    const label = modifier.label ?? (source.name || labelFor(modifier, source));
    const stack = source.effect?.count ?? 1;
    const count = stack > 1 && (readsCount(modifier.add) || readsCount(modifier.dice)) ? 1 : stack;
    const one = { modifier, label, bearer, source, count };
    if (modifier.if === undefined ? !modifier.offered : isMet(one, modifier.if)) found.applying.push(one);
    else if (modifier.offered) found.offered.push(one);
    else if (source.name && !modifier.forbid) found.passedOver.push({ label, unmet: modifier.if });
  }
  return found.applying.length > 1 && game.system.rules.stacking !== 'all' ? unstacked(found) : found;
}

const strength = (some: readonly Applying[]) =>
  Math.abs(sum(some.map(({ modifier: { add }, count }) => (Number(add) || 0) * count)));

const stackOf = ([first]: readonly Applying[]) => first?.source.effect?.count ?? 1;

const isKnown = ([first]: readonly Applying[]) => Number(!first?.source.effect || !trueNameOf(first.source.effect));

/** Formulas are not worked out here, so between two that have them it is the larger stack. A tie goes to a known one. */
const isStronger = (one: readonly Applying[], other: readonly Applying[]) =>
  (strength(one) - strength(other) || stackOf(one) - stackOf(other) || isKnown(one) - isKnown(other)) > 0;

/** An effect under a false name is of a kind with those that go by its true one. */
const kindOf = ({ source: { name, effect } }: Applying) =>
  name && folded((effect && name === nameForGm(effect) && trueNameOf(effect)) || name);

/** Of several sources of one name, only the strongest counts. */
function unstacked(found: Gathered): Gathered {
  const { applying, offered, passedOver } = found;
  if (applying.filter(({ source }) => source.effect).length <= 1) return found;
  const kept = new Set<Source>();
  for (const namesakes of Map.groupBy(applying, kindOf).values()) {
    // An effect and the condition that it is named after are two sources, and yet one thing.
    const rivals = [...Map.groupBy(namesakes, ({ source }) => source.effect).values()];
    const best = rivals.reduce((one, other) => (isStronger(other, one) ? other : one));
    for (const { source } of best) kept.add(source);
    if (rivals.length > 1) passedOver.push({ label: best[0]?.label ?? '' });
  }
  return { applying: applying.filter(({ source }) => kept.has(source)), offered, passedOver };
}

/** What a modifier's `on` and a trigger's `check` are matched with. */
export interface Subject {
  words: ReadonlySet<string>;
  /** The stats that it is rolled with. A modifier on one of them alone has changed the stat already. */
  stats: readonly string[];
  /** The modifiers on it that the roller has, and those that an opponent has for checks aimed at them. */
  own: Topic;
  aimed: Topic;
  /** The phrases that have been tried on it. */
  isCalled: Map<string, boolean>;
}

const wordsIn = remembered((phrase) => phrase.split(/\s+/).map(nameKey));

/** Parts the names from the stats. */
const THEN_STATS = '\0';

const subjectCalled = rememberedByWords((all): Subject => {
  const end = all.includes(THEN_STATS) ? all.indexOf(THEN_STATS) : all.length;
  const topic = (isAimed: boolean) => new Topic((one) => (one.aimed ?? false) === isAimed && isOnCheck(subject, one));
  const words = new Set(all.slice(0, end).flatMap((name) => [nameKey(name), ...wordsIn(name)]));
  const stats = all.slice(end + 1).map(nameKey);
  const subject: Subject = { words, stats, own: topic(false), aimed: topic(true), isCalled: new Map() };
  return subject;
});

export const subjectOf = (names: readonly string[], stats: readonly string[] = []): Subject =>
  subjectCalled(stats.length > 0 ? [...names, THEN_STATS, ...stats] : names);

/** The modifiers on a stat, or on something like "damage dealt", by its `nameKey`. */
export const topicOn = remembered((key) => new Topic(({ on }) => asList(on).some((name) => nameKey(name) === key)));

/** "dexterity save" names every check that has both words. */
export function isNamedBy({ words, stats, isCalled }: Subject, phrase: string): boolean {
  return entryOf(isCalled, phrase, () => {
    const wanted = wordsIn(phrase);
    return wanted.some((word) => words.has(word)) && wanted.every((word) => words.has(word) || stats.includes(word));
  });
}

const isOnCheck = (subject: Subject, { on, unless }: Partial<Modifier>): boolean =>
  asList(on).some((phrase) => isNamedBy(subject, phrase)) &&
  !asList(unless).some((tag) => subject.words.has(nameKey(tag)));
