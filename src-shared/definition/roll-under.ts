// Which stats are scores to roll under, and so no bonuses.
import { outcomesOf } from '../mechanics/check-outcomes';
import { mentionsIn } from '../mechanics/mentions';
import { favoursLow } from '../mechanics/outcome-tones';
import type { CheckDesign } from '../model/steps';

/** The names that it is rolled under. None where a high roll is the better. */
export function limitsOf(check: CheckDesign): ReadonlySet<string> {
  const outcomes = outcomesOf(check);
  const isUnder = check.under ?? favoursLow(outcomes);
  return mentionsIn(isUnder ? [check.against, check.readings, outcomes.map(({ when }) => when)] : []);
}

/** Whether some check is rolled under one of a stat's names, and none adds it to the dice. */
export function scoresOf(checks: Record<string, CheckDesign> = {}): (names: readonly string[]) => boolean {
  const all = Object.values(checks);
  const limits = new Set(all.flatMap((check) => [...limitsOf(check)]));
  const added = mentionsIn(all.map(({ dice, add }) => [dice, add]));
  return (names) => names.some((name) => limits.has(name)) && !names.some((name) => added.has(name));
}
