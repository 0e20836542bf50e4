// A check's outcomes, and how they are related.
import { entryOf } from '../base/maps';
import { isFields } from '../base/schemas';
import { nameKey, namesIn } from '../dice/formula';
import type { CheckDesign, CheckOutcome } from '../model/steps';
import { fillInTones, toneOf } from './outcome-tones';

export interface NamedOutcome extends CheckOutcome {
  name: string;
  key: string;
  /** Itself, the one that it is like, the one that that is like, and so on. */
  kin: NamedOutcome[];
}

const listed = new WeakMap<CheckDesign['outcomes'], NamedOutcome[]>();

export const outcomesOf = ({ outcomes }: CheckDesign): NamedOutcome[] =>
  entryOf(listed, outcomes, () => listOf(outcomes));

function listOf(outcomes: CheckDesign['outcomes']): NamedOutcome[] {
  const all = Object.entries(outcomes).map(([name, one]): NamedOutcome => {
    const { when, like, critical, says, tone, do: steps }: CheckOutcome = isFields(one) ? one : { when: one };
    return { name, key: nameKey(name), when, like, critical, says, tone, do: steps, kin: [] };
  });
  for (const { name, kin } of all)
    for (let one = outcomeCalled(all, name); one && !kin.includes(one); one = outcomeCalled(all, one.like))
      kin.push(one);
  fillInTones(all);
  return all;
}

export function outcomeCalled(all: readonly NamedOutcome[], name: string | null = null): NamedOutcome | undefined {
  const wanted = nameKey(name ?? '');
  return all.find(({ key }) => key === wanted);
}

/** An outcome is a pass unless its tone is bad. */
export function isPass(design: CheckDesign, name: string): boolean {
  const all = outcomesOf(design);
  const outcome = outcomeCalled(all, name);
  return !outcome || toneOf(all, outcome) !== 'bad';
}

export const needsAgainst = (design: CheckDesign): boolean =>
  outcomesOf(design).some(({ when }) => namesIn(when).some(([name]) => name === 'against' || name === 'margin'));

/** A step that needs to know whether the next check is passed binds this name to `awaited`. */
export const VERDICT = 'saveverdict';
