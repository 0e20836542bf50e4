// A check's outcomes as they are written, and the edits that change their list without changing what each counts as.
import { attempt } from '../../base/refusal';
import { isFields, type Json, type JsonObject } from '../../base/schemas';
import type { Path } from '../../definition/faults';
import { asFields } from '../../definition/written';
import { boundsOf } from '../../dice/bounds';
import { termOf } from '../../dice/evaluate';
import type { Tone } from '../../kernel/odds';
import { outcomesOf, type NamedOutcome } from '../../mechanics/check-outcomes';
import { favoursLow, toneOf } from '../../mechanics/outcome-tones';
import type { CheckOutcome } from '../../model/steps';
import type { Edit } from './edits';

export const TONES: Tone[] = ['good', 'plain', 'bad'];

/** As the rules would read them, whatever mistakes they have. */
export function outcomesIn(written: JsonObject): NamedOutcome[] {
  const sound = Object.entries(written).map(([name, one]): [string, CheckOutcome] => {
    const { when, like, tone, critical } = isFields(one) ? one : asFields({ when: one });
    const textOf = (value: unknown) => (typeof value === 'string' ? value : undefined);
    const said = TONES.find((known) => known === tone);
    return [name, { when: textOf(when) ?? false, like: textOf(like), tone: said, critical: critical === true }];
  });
  return outcomesOf({ dice: 0, outcomes: Object.fromEntries(sound) });
}

/** What each counts as, by its name, whether it says so or not. */
export function tonesIn(written: JsonObject): Map<string, Tone> {
  const all = outcomesIn(written);
  return new Map(all.map((one) => [one.name, toneOf(all, one)]));
}

/** Writes down each tone that rests on a place in the list. One that is like another goes on following that. */
export const pinningTones = (written: JsonObject, path: Path): Edit[] =>
  [...tonesIn(written)].flatMap(([name, tone]): Edit | [] => {
    const one = written[name];
    if (!isFields(one)) return { does: 'set', path: [...path, name], value: { when: one ?? '', tone } };
    return (one.tone ?? one.like) ? [] : { does: 'set', path: [...path, name, 'tone'], value: tone };
  });

/** Nothing, for dice that depend on who rolls them. */
function leastOf(dice: Json | undefined): number | undefined {
  const bounds = attempt(() => boundsOf(termOf(`${dice as string}`, () => undefined)));
  return bounds.ok ? bounds.value.least : undefined;
}

/**
 * One more success or failure is nearly always a critical or a fumble. So it goes first, where nothing hides it, and runs
 * the steps of the plain one. A partial success goes just above “otherwise”.
 */
export function addingOutcome(check: JsonObject, place: Path, tone: Tone): Edit[] {
  const written = asFields(check.outcomes);
  const [all, tones] = [outcomesIn(written), tonesIn(written)];
  const isTop = (tone === 'good') !== (check.under ?? favoursLow(all) ?? false);
  const when = tone === 'plain' ? 'total >= 1' : `natural = ${isTop ? 'top' : (leastOf(check.dice) ?? 1)}`;
  const like = all.findLast(({ name, like }) => tone !== 'plain' && !like && tones.get(name) === tone)?.name;
  const before = tone === 'plain' ? all.find((one) => one.when === 'otherwise') : all[0];
  return [
    ...pinningTones(written, place.slice(0, -1)),
    { does: 'set', path: place, value: { when, tone, ...(like && { like }) } },
    { does: 'order', path: place, before: before?.name ?? null },
  ];
}
