// Other tools' fields, read for what they can give.
import { isFields } from '../../../../base/schemas';
import { signed } from '../../../../base/words';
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
  const lines = evened(value.replace(/<\/(?:p|li|tr)>|<br ?\/?>/gi, '\n')).split('\n');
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
      const feet = numberOf(at(far, 'number') ?? far);
      if (/passive/.test(kind)) return `passive Perception ${feet}`;
      return feet || (feet === 0 && !kind)
        ? `${kind} ${feet} ft.`.trim()
        : far === true && kind === 'hover'
          ? '(hover)'
          : [];
    })
    .join(', ');
}
