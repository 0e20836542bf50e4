// The many ways in which an encounter can name a creature. Every scalar arrives as text.
import { z } from 'zod';
import { sum } from '../../../base/breakdown';
import { attempt, refuse } from '../../../base/refusal';
import { isFields } from '../../../base/schemas';
import { shortened } from '../../../base/words';
import type { Troop } from '../../../library/prepared';
import type { Source } from '../../../library/intake/batch';
import type { AuditedHaul } from '../audit';
import { flag, text } from '../lenient';
import { hasDie, readDice, readHealth, readWhole } from '../numbers';

const FLAG = /^(hidden|friend(ly)?|ally)$/i;
const NUMBER = /^[+\-−]?\d+$/;
/** "3 Goblin", "3:Goblin", "3Goblin", "3x Goblin" and "1d4 Goblin", but not "3rd Legionary". */
const COUNTED = /^(\d{0,4}[dD]\d{1,5}(?:[+-]\d{1,4})?|\d{1,6})(?: ?[x×] | ?: ?| |(?=\p{Lu}\p{Ll}))(.+)$/su;

/** Of a name, or of a name and a display name. */
const names = z.union([z.array(z.union([z.array(text), text])), text]).optional();

const SPEC = {
  schema: z.object({
    creature: names,
    name: names,
    hp: text,
    ac: text,
    mod: z.union([z.array(text), text]).optional(),
    modifier: z.union([z.array(text), text]).optional(),
    xp: text,
    hidden: flag,
    friend: flag,
    friendly: flag,
    ally: flag,
  }),
};

export interface Listing {
  troop: Omit<Troop, 'grouped'>;
  xp: string;
}

const isCount = (key: string) => /^\d+$/.test(key) || (hasDie(key) && attempt(() => readDice(key)).ok);
const isText = (value: unknown, pattern: RegExp): value is string =>
  typeof value === 'string' && pattern.test(value.trim());

/** The plugin takes a key in one case only, but what was meant is plain. */
export const inLowerCase = (fields: Record<string, unknown>): Record<string, unknown> =>
  Object.fromEntries(Object.entries(fields).map(([key, value]) => [key.toLowerCase(), value]));

/** Between brackets YAML cuts "2: Goblin, 7, hidden" at its commas. This gives each creature its parts back. */
export function rejoined(items: readonly unknown[]): unknown[] {
  const whole: unknown[] = [];
  for (const item of items) {
    const last = whole.at(-1);
    const isPart = isText(item, FLAG) || isText(item, NUMBER);
    const [[count = '', spec] = [], ...others] = isFields(last) ? Object.entries(last) : [];
    if (isPart && typeof last === 'string') whole.splice(-1, 1, `${last},${item}`);
    else if (isPart && typeof spec === 'string' && isCount(count) && others.length === 0)
      whole.splice(-1, 1, { [count]: `${spec},${item}` });
    else whole.push(item);
  }
  return whole;
}

/** One item of `creatures` can be several: a map may hold more than one count. */
export function listingsIn(haul: AuditedHaul, place: string, item: unknown): Listing[] {
  if (!isFields(item)) {
    const [, count = '1', spec = item] = (typeof item === 'string' && COUNTED.exec(item.trim())) || [];
    return [listing(haul, place, count, fieldsOf(spec))];
  }
  const { counts = [['1', '']], fields = [] } = Object.groupBy(Object.entries(item), ([key]) =>
    isCount(key) ? 'counts' : 'fields',
  );
  // With its fields indented too little, a count has them beside it instead of below it.
  const beside = inLowerCase(Object.fromEntries(fields));
  return counts.map(([count, spec]) => listing(haul, place, count, { ...fieldsOf(spec), ...beside }));
}

/** Any form of a creature, as the map form would have it. */
function fieldsOf(spec: unknown): Record<string, unknown> {
  if (isFields(spec)) return inLowerCase(spec);
  const parts: unknown[] = typeof spec === 'string' ? spec.split(',').map((part) => part.trim()) : [spec].flat();
  const flags = parts.filter((part) => isText(part, FLAG)).map((word) => [word.trim().toLowerCase(), true] as const);
  const [creature, second, ac, mod, xp, ...surplus] = parts.filter((part) => !isText(part, FLAG));
  // In `[Hobgoblin, Jeff]` the display name takes the place of the health.
  const isNamed = Array.isArray(spec) && typeof creature === 'string' && isText(second, /^\p{L}/u) && !hasDie(second);
  return {
    creature,
    [isNamed ? 'name' : 'hp']: second,
    ac,
    mod,
    xp,
    'after XP': surplus,
    ...Object.fromEntries(flags),
  };
}

/** YAML's words for nothing arrive as text too. */
const given = (written: string) => (/^(null|~)$/.test(written) ? '' : written);
const namesIn = (value: z.infer<typeof names>) => [value ?? []].flat(2).map(given).filter(Boolean);

function listing(haul: AuditedHaul, place: string, count: string, fields: Record<string, unknown>): Listing {
  const [creature, called = ''] = [fields.creature, fields.name].flatMap((value) => namesIn(names.parse(value)));
  if (!creature || NUMBER.test(creature)) refuse('It names no creature.');
  const source: Source = { place, name: creature };
  const spec = haul.read(SPEC, fields, source);

  /** One that cannot be read costs only itself. */
  const figure = <T>(what: string, written: string, read: (text: string) => T): T | undefined => {
    const reading = attempt(() => (given(written) ? read(written) : undefined));
    if (reading.ok) return reading.value;
    haul.lose(source, `It comes without its ${what}: ${reading.reason}`);
    return undefined;
  };
  const { max, dice, current } = figure('health', spec.hp, readHealth) ?? {};
  if (current !== undefined && current !== max)
    haul.lose(source, `It arrives unhurt, and not at ${shortened(spec.hp)}.`);
  const modifiers = [spec.mod ?? spec.modifier ?? []]
    .flat()
    .flatMap((one) => figure('initiative modifier', one, readWhole) ?? []);
  return {
    troop: {
      creature,
      count: readDice(count),
      called,
      arrives: spec.hidden ? 'hidden' : 'openly',
      health: max ? `${max}` : (dice ?? ''),
      defence: figure('defence', spec.ac, readWhole) ?? null,
      initiativeBonus: modifiers.length > 0 ? sum(modifiers) : null,
      side: spec.friend || spec.friendly || spec.ally ? 'ally' : null,
    },
    xp: given(spec.xp),
  };
}
