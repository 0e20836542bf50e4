// Putting new names in the place of old ones, wherever rules use them.
import { isFields, type Json, type JsonObject } from '../base/schemas';
import { nameKey } from '../dice/formula';
import { copyOf } from '../kernel/changes';
import type { Layout } from './layout';
import { PEOPLE } from './names';
import type { NameKind } from './references';
import { valueAt, visitAll, type Place } from './written';

const ON_SHEETS = ['stats', 'pools', 'conditions'];
/** By what comes before the dot, for names that never stand alone. */
const PREFIXED = new Map(Object.entries({ rules: 'settings', spell: 'spell fields' }));
const IN_QUOTES = ['conditions', 'classes', 'outcomes', 'damage types', 'actions', 'spells'];
/** Keys that may name several kinds of thing. */
const ALSO: Partial<Record<NameKind, string[]>> = {
  subjects: ['checks', 'stats', 'actions'],
  tags: ['conditions'],
  pools: ['stats'],
};

/** Text in quotes, a die's label, or a dotted name that is not the end of some dice. */
const TOKEN = /"[^"]*"|'[^']*'|\[[^\]]*\]|(?<![\p{L}\p{N}_])[\p{L}_][\p{L}\p{N}_]*(?:\.[\p{L}_][\p{L}\p{N}_]*)*/gu;

/** As a formula has to spell it. */
export const asWord = (name: string): string => name.replace(/[\s\p{Pd}]/gu, '_');

/** All are given at once, so two names can change places. */
export class NewNames {
  /** For each part of a game, its new names by the keys of the old. */
  constructor(private readonly byPart: ReadonlyMap<string, ReadonlyMap<string, string>>) {}

  /** For a name that a key of this kind holds. */
  of(name: string, refers: NameKind | undefined): string | undefined {
    return refers && this.among([refers, ...(ALSO[refers] ?? [])], name);
  }

  inValue(text: string, { layout, path }: Place): string {
    const isClass = path.slice(-2).some((part) => nameKey(`${part}`) === 'class');
    const whole = this.of(text, isClass ? 'classes' : undefined) ?? this.of(text, layout.refers);
    if (whole !== undefined) return whole;
    if (layout.refers === 'subjects') return text.replace(/\S+/g, (word) => this.of(word, 'subjects') ?? word);
    if (layout.kind === 'template') return text.replace(/(?<=\{)[^{}]+(?=\})/g, (inner) => this.inFormula(inner));
    // The last word of a length of time is its unit.
    if (layout.key === 'for' || layout.key === 'duration')
      return text.replace(/^.*(?=\s\S+$)/, (amount) => this.inFormula(amount));
    return ['formula', 'dice'].includes(layout.kind) ? this.inFormula(text) : text;
  }

  inFormula(formula: string): string {
    return formula.replace(TOKEN, (token) => {
      if (token.startsWith('[')) return token;
      if (/^["']/.test(token)) {
        const to = this.among(IN_QUOTES, token.slice(1, -1));
        const quote = to?.includes(token.charAt(0)) ? '"' : token.charAt(0);
        return to === undefined ? token : `${quote}${to}${quote}`;
      }
      const parts = token.split('.');
      const head = nameKey(parts[0] ?? '');
      const prefixed = PREFIXED.get(head);
      const at = prefixed ? 1 : Number(PEOPLE.includes(head));
      const to = this.among(prefixed ? [prefixed] : ON_SHEETS, parts[at] ?? '');
      return to === undefined ? token : parts.with(at, asWord(to)).join('.');
    });
  }

  /** A copy of some rules, with the new names. What the layout has no place for stays as it is. */
  inRules<Rules extends object>(layout: Layout, rules: Rules): Rules {
    const root = { rules: copyOf(rules) as Json };
    visitAll(layout, root.rules, ['rules'], (place) => {
      const { value, path } = place;
      const holder = valueAt(root, path.slice(0, -1)) as JsonObject;
      const { keysRefer } = place.layout;
      if (typeof value === 'string') holder[path.at(-1) ?? ''] = this.inValue(value, place);
      else if (keysRefer && isFields(value))
        holder[path.at(-1) ?? ''] = Object.fromEntries(
          Object.entries(value).map(([key, inner]) => [this.of(key, keysRefer) ?? key, inner]),
        );
    });
    return root.rules as Rules;
  }

  private among(parts: readonly string[], name: string): string | undefined {
    return parts.map((part) => this.byPart.get(part)?.get(nameKey(name))).find((to) => to !== undefined);
  }
}
