// What a spell or an action does to its own user, which happens once, however many it is aimed at.
import type { Steps } from '../../../../model/steps';
import { AMOUNT, DAMAGE, formulaOf, inFull, partOf } from './amounts';

/** A word of a name that cannot stand for someone else, as the last of “the restrained creature” does. */
const OWN_WORD = '(?!(?:(?:target|creature|victim|attacker|object|other|foe)s?|all(?:y|ies)|enem(?:y|ies))\\b)[\\w-]+';

/** The caster, or a creature by its own name. */
export const USER = `(?:you|the ${OWN_WORD}(?: ${OWN_WORD}){0,2}?)`;

const OPENING = `^(?:(?:then|also|afterwards?|in addition|when you cast (?:it|this spell)),? )?${USER} (?:then |also )?`;
const HURT = new RegExp(`${OPENING}(?:takes?|suffers?) ${DAMAGE}\\.?$`, 'i');
const HEALED = new RegExp(`${OPENING}(?:re)?gains? (${AMOUNT}) (temporary )?hit points\\.?$`, 'i');

/** Undefined unless that is all that the sentence says. */
export function ownDoingOf(sentence: string): Steps | undefined {
  const [, harm, type] = HURT.exec(inFull(sentence)) ?? [];
  if (harm) return [{ ...partOf(harm, type), who: 'actor' }];
  const [, amount, temporary] = HEALED.exec(inFull(sentence)) ?? [];
  return amount ? [{ heal: formulaOf(amount), ...(temporary && { temporary: true }), who: 'actor' }] : undefined;
}

/** It says nothing that could tie it to how one target's save went. */
export const isOfTheUser = (sentence: string): boolean =>
  ownDoingOf(sentence) !== undefined ||
  (/^You (?:then |also )?(?:take|suffer|lose|gain|regain|are|become|fall)\b/.test(sentence) &&
    !/\b(?:targets?|creatures?|it|its|them|dealt|taken|fail\w*)\b/.test(sentence));
