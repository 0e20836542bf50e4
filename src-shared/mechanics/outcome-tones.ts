// Whether an outcome is good or bad for the roller, where its check does not say.
import type { Tone } from '../kernel/odds';
import type { NamedOutcome } from './check-outcomes';

const BAD = /\b(fumble[sd]?|botch(ed)?|fail(s|ed|ure)?|miss(es|ed)?|blunder|mishap|disaster|catastrophe)\b/i;
const GOOD = /\b(success(ful)?|succeeds|pass(es|ed)?|saved?|hits?)\b/i;
const NOT = /\b(no|not|without)\b/i;

const isCalled = ({ name }: NamedOutcome, words: RegExp, others: RegExp) =>
  words.test(name) && !others.test(name) && !NOT.test(name);

const ON_THE_ROLL = /^\s*(?:total|natural|margin)\s*([<>])/i;
const ON_ONE_FACE = /^\s*(?:total|natural)\s*==?\s*(\d+|top)\s*$/i;

const isSaidToBeBad = ({ kin }: NamedOutcome) => kin.some((one) => one.tone === 'bad' || isCalled(one, BAD, GOOD));

/** Its outcomes favour a low roll, going by the first that takes a range of them. */
export function favoursLow(all: readonly NamedOutcome[]): boolean | undefined {
  for (const one of all) {
    const sign = ON_THE_ROLL.exec(`${one.when}`)?.[1];
    if (sign) return (sign === '<') !== isSaidToBeBad(one);
  }
  return undefined;
}

/** A natural 1 where high is good, or a natural 20 where low is. */
function isWorstRoll({ when }: NamedOutcome, isLowGood: boolean | undefined): boolean {
  const face = ON_ONE_FACE.exec(`${when}`)?.[1]?.toLowerCase();
  return isLowGood ? ['top', '20', '100'].includes(`${face}`) : isLowGood === false && face === '1';
}

/** Gives a tone to those whose place in the list would mislead. */
export function fillInTones(all: readonly NamedOutcome[]): void {
  const isLowGood = favoursLow(all);
  const last = all.at(-1);
  for (const one of all.filter(({ tone, kin }) => !tone && kin.length === 1)) {
    const isGood = isCalled(one, GOOD, BAD) || one.critical;
    if (one === last && isGood) one.tone = 'good';
    else if (!isGood && (isCalled(one, BAD, GOOD) || isWorstRoll(one, isLowGood))) one.tone = 'bad';
  }
  for (const one of all) if (!one.tone && one.kin.find(({ tone }) => tone)?.tone === 'bad') one.tone = 'bad';

  // Below a fumble, the best is the first that is no failure.
  const best = all.find(({ tone }) => tone !== 'bad')?.kin.at(-1);
  if (all[0]?.tone === 'bad' && best !== last?.kin.at(-1))
    for (const one of all) if (one.kin.at(-1) === best) one.tone ??= 'good';
}

const isLoneCritical = (outcome: NamedOutcome | undefined) =>
  outcome?.kin.length === 1 && (outcome.critical === true || outcome.key.startsWith('crit'));

/** With no tone it goes by the one that it is like, and then by place: the last is bad, and the first is good. */
export function toneOf(all: readonly NamedOutcome[], { kin }: NamedOutcome): Tone {
  const said = kin.find(({ tone }) => tone)?.tone;
  if (said) return said;
  const isOfItsKin = (other: NamedOutcome | undefined) => other?.kin.at(-1) === kin.at(-1);
  if (isOfItsKin(all.at(-1))) return 'bad';
  // A critical that stands alone above the plain success leaves that a success too.
  return isOfItsKin(all[0]) || (isLoneCritical(all[0]) && isOfItsKin(all[1])) ? 'good' : 'plain';
}
