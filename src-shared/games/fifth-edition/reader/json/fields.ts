// Other tools' fields, read for what they can give.
import { isFields } from '../../../../base/schemas';
import { shortened, signed } from '../../../../base/words';
import type { Aside } from '../block';
import { evened, unmarked } from '../text/lines';

export type Fields = Record<string, unknown>;

export const fieldsOf = (value: unknown): Fields => (isFields(value) ? value : {});

export const listOf = (value: unknown): unknown[] =>
  Array.isArray(value) ? value : value === undefined || value === null ? [] : [value];

export const at = (value: unknown, path: string): unknown =>
  path.split('.').reduce((within, key) => fieldsOf(within)[key], value);

/** Of a string, a number, a thing with a name, or a list of these. */
export function wordsOf(value: unknown, between = ', '): string {
  if (Array.isArray(value))
    return value
      .map((one) => wordsOf(one, between))
      .filter(Boolean)
      .join(between);
  if (isFields(value)) return wordsOf(value.name);
  if (typeof value !== 'string') return typeof value === 'number' ? `${value}` : '';
  const lines = evened(value.replace(/<\/(?:p|li|tr|h\d)>|<br ?\/?>/gi, '\n')).split('\n');
  return lines
    .map((line) => unmarked(line.replace(/^ ?[-*•] /, '')))
    .filter(Boolean)
    .join('\n');
}

export function numberOf(value: unknown): number | undefined {
  const number = typeof value === 'string' ? parseFloat(value) : value;
  return typeof number === 'number' && Number.isFinite(number) ? number : undefined;
}

/** "Dex +5, Con +2", from pairs of which some may have no number. */
export const bonusesOf = (pairs: [string, unknown][]): string =>
  pairs
    .flatMap(([name, value]) => {
      const bonus = numberOf(value);
      return bonus === undefined
        ? []
        : `${name.charAt(0).toUpperCase()}${name.slice(1).replaceAll('_', ' ')} ${signed(bonus)}`;
    })
    .join(', ');

/** "30 ft., fly 60 ft.", from distances by their kind. */
export function distancesOf(value: unknown): string {
  if (!isFields(value)) return typeof value === 'number' ? `${value} ft.` : wordsOf(value);
  const { walk, ...others } = value;
  return Object.entries({ '': walk, ...others })
    .flatMap(([kind, far]) => {
      if (kind === 'notes' || kind === 'special') return wordsOf(far) || [];
      if (kind === 'hover') return far === true ? '(hover)' : [];
      const feet = numberOf(at(far, 'number') ?? far);
      if (/passive/.test(kind)) return feet ? `passive Perception ${feet}` : [];
      const rest = typeof far === 'string' ? wordsOf(far.replace(/^[\d.]+/, '')) : '';
      return feet || (feet === 0 && !kind) ? wordsOf([kind, feet, rest || 'ft.', at(far, 'condition')], ' ') : [];
    })
    .join(', ');
}

export const noted = (value: unknown, note: unknown): string =>
  wordsOf([wordsOf(value), wordsOf(note) && `(${wordsOf(note)})`], ' ');

/** Those that have any text. */
export const asidesOf = (texts: Fields): Aside[] =>
  Object.entries(texts).flatMap(([name, value]) => {
    const text = wordsOf(value, '\n');
    return text ? { name, text } : [];
  });

/** A sentence on each field that holds something, and is neither read nor known to have no bearing on play. */
export const strangersIn = (record: Fields, known: RegExp): string[] =>
  Object.entries(record)
    .filter(([key, value]) => !known.test(key) && value && (typeof value !== 'object' || Object.keys(value).length > 0))
    .map(([key]) => `Its field “${shortened(key)}” was not understood.`);
