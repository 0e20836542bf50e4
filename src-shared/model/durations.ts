// Lengths of time, as the GM types them and as they are shown.
import { refuse } from '../base/refusal';
import { folded, grouped, plural } from '../base/words';
import { decimalIn } from '../dice/decimals';
import { diceInHand } from '../dice/expression';
import { parseDice } from '../dice/notation';
import { rollWithFaces } from '../dice/real-dice';
import { remembered } from '../dice/remembered';

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const YEAR = 365 * DAY;
export const LONG_REST = 8 * HOUR;

type Unit = number | 'round' | 'turn';

export type Duration =
  /** `amount` is a number or dice, and `unit` is in seconds. Turns are the bearer's own, after the one that is running. */
  | { kind: 'span'; amount: string; unit: Unit }
  /** `whose` is a name, or one of "target", "caster" and "this". */
  | { kind: 'turn'; edge: 'start' | 'end'; whose: string }
  | { kind: 'round'; roundsOn: number }
  | { kind: 'encounter' | 'day' | 'rest' | 'longRest' | 'scene' | 'use' | 'removed' };

export const DURATION_EXAMPLES = [
  '3 rounds',
  '2 of their turns',
  '1 minute',
  '10 minutes',
  '1 hour',
  'until start of their next turn',
  'until end of their next turn',
  'until start of caster’s next turn',
  'until end of round',
  'until end of encounter',
  'until end of day',
  'until a rest',
  'until a long rest',
  'until used',
  'until removed',
];

const UNITS: [RegExp, Unit][] = [
  [/^turns?$/, 'turn'],
  [/^(rounds?|rnds?|r)$/, 'round'],
  [/^(seconds?|secs?|s)$/, 1],
  [/^(minutes?|mins?|m)$/, MINUTE],
  [/^(hours?|hrs?|h)$/, HOUR],
  [/^(days?|d)$/, DAY],
  [/^weeks?$/, 7 * DAY],
  [/^years?$/, YEAR],
];

const EVENTS: [RegExp, Duration][] = [
  [/^(|removed|permanent|cleared)$/, { kind: 'removed' }],
  [/^(used|(its )?first use)$/, { kind: 'use' }],
  [/^end of (this )?round$/, { kind: 'round', roundsOn: 0 }],
  [/^end of next round$/, { kind: 'round', roundsOn: 1 }],
  [/^end of (this )?turn$/, { kind: 'turn', edge: 'end', whose: 'this' }],
  [/^end of (this )?(encounter|fight|combat)$/, { kind: 'encounter' }],
  [/^(end of day|dawn)$/, { kind: 'day' }],
  [/^end of (this )?scene$/, { kind: 'scene' }],
  [/^(a |next )?(short )?rest$/, { kind: 'rest' }],
  [/^(a |next )?(long|full) rest$/, { kind: 'longRest' }],
];

const partsOf = (text: string) => text.trim().split(/(?<=[a-z]),? (?:and )?(?=\d)/i);

/** `1.5`, `1/2` or `1 1/2`, which as dice would be refused or rounded down. */
function fractionIn(amount: string): number | null {
  const [, whole = 0, above, below] = /^(?:(\d+) )?(\d+)[/⁄]([1-9]\d*) ?$/.exec(amount) ?? [];
  if (above) return Number(whole) + Number(above) / Number(below);
  return /^\d{1,3}(,\d{3})+ ?$/.test(amount) ? Number(amount.replaceAll(',', '')) : decimalIn(amount);
}

export const parseDuration: (text: string) => Readonly<Duration> = remembered(durationOf);

function durationOf(text: string): Duration {
  const words = folded(text)
    .replace(/^(for|until) (the )?/, '')
    .replace(/(?<=[\d)]) of (their|its|his|her) (own )?(?=turns$)/, ' ');
  const event = EVENTS.find(([pattern]) => pattern.test(words.replace('of the ', 'of ')));
  if (event) return event[1];

  const [, edge, whose] =
    /^(start|end) of (?:(?:the (?=caster|target))?(.+?)(?:'s?)? )??(?:next )?turn$/.exec(words) ?? [];
  if (edge === 'start' || edge === 'end') {
    return { kind: 'turn', edge, whose: !whose || whose === 'their' ? 'target' : whose };
  }

  const parts = partsOf(words);
  if (parts.length > 1) {
    const inSeconds = parts.map(durationOf).map((part) => {
      if (part.kind !== 'span' || typeof part.unit !== 'number')
        refuse(`“${text}” mixes rounds with other lengths of time.`);
      return `(${part.amount})*${part.unit}`;
    });
    return { kind: 'span', amount: inSeconds.join('+'), unit: 1 };
  }

  const [, amount = '', unitWord = ''] = /^(an? |.*?[\d)] ?)([a-z]+)$/.exec(words) ?? [];
  const unit = UNITS.find(([pattern]) => pattern.test(unitWord))?.[1];
  if (!unit) refuse(`“${text}” is not a length of time. Try “3 rounds”, “10 minutes” or “until end of day”.`);
  if (/^an? $/.test(amount)) return { kind: 'span', amount: '1', unit };
  if (/^\d+ ?[-–] ?\d+ ?$/.test(amount)) refuse(`“${text}” is a range. Give one length, or dice.`);
  const fraction = fractionIn(amount);
  if (fraction !== null && typeof unit === 'number')
    return { kind: 'span', amount: `${Math.round(fraction * unit)}`, unit: 1 };
  parseDice(amount);
  return { kind: 'span', amount: amount.trim(), unit };
}

/** The seconds in a fixed span, such as "10 minutes" or "1 hour 30 minutes". */
export function secondsOf(text: string, roundSeconds: number): number {
  let seconds = 0;
  for (const part of partsOf(text)) {
    const span = parseDuration(part);
    if (span.kind !== 'span' || diceInHand(parseDice(span.amount).term).length > 0) {
      refuse('Give a fixed length of time, such as “10 minutes”.');
    }
    seconds += rollWithFaces(span.amount, []).total * (typeof span.unit === 'number' ? span.unit : roundSeconds);
  }
  return seconds > 0 ? seconds : refuse('The time must be more than nothing.');
}

const SHOWN_UNITS = [
  { size: YEAR, long: 'year', short: 'y' },
  { size: DAY, long: 'day', short: 'd' },
  { size: HOUR, long: 'hour', short: 'h' },
  { size: MINUTE, long: 'minute', short: 'min' },
  { size: 1, long: 'second', short: 's' },
];

/** The two largest units: "1 hour 30 minutes", or "1 h 30 min" when short. */
export function spanInWords(seconds: number, form: 'long' | 'short' = 'long'): string {
  const largest = SHOWN_UNITS.findIndex(({ size }) => size <= Math.max(seconds, 1));
  let rest = seconds;
  const parts = SHOWN_UNITS.slice(largest, largest + 2).flatMap(({ size, long, short }, index) => {
    const count = Math.floor(rest / size);
    rest %= size;
    if (count === 0 && index > 0) return [];
    return form === 'long' ? plural(count, long) : `${grouped(count)} ${short}`;
  });
  return parts.join(' ');
}
