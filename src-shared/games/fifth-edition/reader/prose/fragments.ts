// Part of a sentence, made into one that can be read alone.
import { capitalized } from '../../../../base/words';

const SUBJECT =
  /^(?:(?:the|an?|its?|each|any|all|this|that|these|they|their|your?)\b|(?:if|when(?:ever)?|while|until|unless|at|on)\b[^.]*, (?:the|its?|an?|each|you)\b)/i;
const PLAIN_VERB =
  'be|have|become|take|gain|fall|drop|lose|suffer|make|use|spend|move|roll|begin|start|turn|age|die|emit|shed|grow|shrink|contract|forget|flee|regain|catch';
const VERB = new RegExp(
  `^((?:also |\\w+ly )*)(?:(${PLAIN_VERB})|(taking)|((?:${PLAIN_VERB})e?s|is|isn't|has|can|can't|cannot|must|may|doesn't))(?![\\w'])`,
);
const STATE = /^(?:unable|at risk|pushed|pulled|knocked)\b/;
const IRREGULAR: Record<string, string> = { be: 'is', have: 'has', catch: 'catches' };

/** With a subject, if it lacks one. Undefined if the words cannot stand alone, as “until it is cured” cannot. */
export function asClause(words: string, subject = 'the target'): string | undefined {
  if (SUBJECT.test(words)) return words;
  if (STATE.test(words)) return `${subject} is ${words}`;
  if (/^\d[^.]{0,30} damage/.test(words)) return `${subject} takes ${words}`;
  const [all, adverbs = '', plain, taking, finite] = VERB.exec(words) ?? [];
  if (!all) return undefined;
  const verb = plain ? (IRREGULAR[plain] ?? `${plain}s`) : taking ? 'takes' : finite;
  return `${subject} ${adverbs}${verb}${words.slice(all.length)}`;
}

/** Words that begin with “…” are from a sentence of which the rest runs. */
export function asSentence(left: string): string {
  const words = left.replace(/^…?[\s,;]*/, '').replace(/[\s,;]+$/, '');
  const whole = capitalized(/^\p{Lu}/u.test(words) ? words : (asClause(words) ?? words));
  return whole.replace(/(?<=[\p{L}\d]|[^.!?]\))$/u, '.');
}
