// The names that some steps might read. Only those are kept for them, so the odds need not branch on the rest.
import { entryOf } from '../base/maps';
import { isFields } from '../base/schemas';
import { nameKey } from '../dice/formula';
import type { Steps, Verb } from '../model/steps';

const PROSE = new Set(['name', 'note', 'text', 'type', 'tags', 'check', 'table', 'use', 'step', 'pool', 'as']);
const TEMPLATES = new Set(['say', 'says', 'shows', 'label', 'title', 'help', 'ask', 'odds', 'object', 'because']);

const WORD = /showing\s*\(\s*(\d+)\s*\)|[\p{L}_][\p{L}\p{N}_]*/gu;

const known = new WeakMap<object, ReadonlySet<string>>();

/** It goes by words, and so may find a few that are no names at all. */
export function mentionsIn(rules: object): ReadonlySet<string> {
  const found = known.get(rules) ?? new Set(wordsIn(rules, false));
  known.set(rules, found);
  return found;
}

const texts = new WeakMap<Steps, string>();

/** Whether there is such a step among them, however deep. */
export const mayRun = (verb: Verb, steps: Steps): boolean =>
  entryOf(texts, steps, () => JSON.stringify(steps)).includes(`"${verb}":`);

function wordsIn(value: unknown, isTemplate: boolean): string[] {
  if (Array.isArray(value)) return value.flatMap((one) => wordsIn(one, isTemplate));
  if (isFields(value)) {
    return Object.entries(value).flatMap(([key, one]) =>
      PROSE.has(key) && !isFields(one) && !`${one as string}`.includes('{')
        ? []
        : wordsIn(one, isTemplate || TEMPLATES.has(key)),
    );
  }
  if (typeof value !== 'string') return [];
  const formulas = isTemplate ? (value.match(/\{[^{}]+\}/g) ?? []).join() : value;
  return [...formulas.matchAll(WORD)].map(([word, face]) => (face ? `showing.${face}` : nameKey(word)));
}
