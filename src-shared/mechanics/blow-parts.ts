// The dice of a blow, by type: those that are written, those that modifiers add, and what a critical makes of them.
import { holds, numberOf, termOf } from '../dice/evaluate';
import { highestFace, type Term } from '../dice/expression';
import { nameKey, namesIn } from '../dice/formula';
import { notationOf } from '../dice/printing';
import type { Scene } from '../kernel/scene';
import type { Character } from '../model/character';
import type { Effect } from '../model/effect';
import { asList } from '../model/modifier';
import type { Rules } from '../model/rules';
import { plus, withDice } from './check-dice';
import type { Blow } from './damage';
import { gathered, Topic, topicOn, type Applying } from './modifiers';
import { scopeOfModifier } from './stats';

export interface Part {
  term: Term;
  type: string;
  /** It comes only with a critical, which does not then multiply it. */
  isOnce?: boolean;
}

export function asCritical(term: Term, rule: Rules['critical'] = 'double dice'): Term {
  switch (rule) {
    case 'nothing':
      return term;
    case 'double':
      return {
        kind: 'arithmetic',
        operator: '*',
        left: { kind: 'group', inner: term },
        right: { kind: 'number', value: 2 },
      };
    case 'maximum':
      return withDice(term, ({ count, sides }) => ({ kind: 'number', value: count * highestFace(sides) }));
    case 'double dice':
      return withDice(term, (dice) =>
        dice.modifiers.length > 0 ? plus(dice, dice) : { ...dice, count: dice.count * 2 },
      );
  }
}

/** One part for each type. */
export function byType(written: readonly Part[], isCritical: boolean, { critical }: Rules): Part[] {
  return [...new Set(written.map(({ type }) => type))].map((type) => {
    const termsOf = (isOnce: boolean) =>
      written.filter((part) => part.type === type && (part.isOnce ?? false) === isOnce).map(({ term }) => term);
    const usual = termsOf(false);
    const multiplied = isCritical && usual.length > 0 ? [asCritical(usual.reduce(plus), critical)] : usual;
    return { type, term: [...multiplied, ...termsOf(true)].reduce(plus) };
  });
}

export interface Extra extends Part {
  /** The single-use effect that it comes from. */
  spends?: string;
  effect?: Effect;
  /** It multiplies the whole blow. */
  share?: Blow['share'];
}

const dealing = (isAimed: boolean) =>
  new Topic((one) => (one.aimed ?? false) === isAimed && topicOn(nameKey('damage dealt')).covers(one));
const [DEALT, AIMED] = [dealing(false), dealing(true)];

/** What the actor's modifiers, and a lone target's aimed ones, add to the blow. It is of the blow's own type, unless it has one. */
export function extraParts(scene: Scene, targets: readonly Character[], type: string, tags: string[] = []): Extra[] {
  const actor = scene.actorIfAny;
  if (!actor) return [];
  const only = targets.length === 1 ? targets[0] : undefined;
  const own = scene.with({ type, tags }).scope;
  const scope = (one: Applying) =>
    scopeOfModifier(scene, one, { other: one.modifier.aimed ? actor : only, scope: own });
  const from = (bearer: Character, isAimed: boolean) =>
    gathered(scene, bearer, isAimed ? AIMED : DEALT, {
      isMet: (one, condition) => holds(condition, scope(one)),
    }).applying;
  const extras: Extra[] = [];
  for (const one of from(actor, false).concat(only ? from(only, true) : [])) {
    const { modifier, source, label } = one;
    const extra = {
      term: termOf(modifier.add ?? 0, scope(one)),
      type: asList(modifier.type)[0] ?? type,
      isOnce: namesIn(modifier.if ?? 0).some(([name]) => name === 'critical'),
      share: modifier.times === undefined ? undefined : { times: modifier.times, because: label },
      spends: source.effect?.singleUse ? source.effect.id : undefined,
      effect: source.effect,
    };
    for (let each = 0; each < one.count; each++) extras.push(extra);
  }
  return extras;
}

export const fixedValueOf = (term: Term): number =>
  term.kind === 'number' ? term.value : numberOf(notationOf(term), () => 0);
