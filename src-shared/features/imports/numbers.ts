// Numbers and health as people write them.
import { attempt, refuse } from '../../base/refusal';
import { shortened } from '../../base/words';
import { parseDice } from '../../dice/notation';

const MONTH = '(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*';
const DATE = new RegExp(`^(\\d{1,4}[-/.]\\d{1,2}[-/.]\\d{1,4}|\\d{1,2}[- ]${MONTH}|${MONTH}[- ]\\d{1,4})`, 'i');

const plain = (text: string) =>
  shortened(text, 600)
    .normalize('NFKC')
    .replace(/[−–—‐‑]/g, '-')
    .trim();

/** Takes `+2`, `−1`, `7,0`, `1 200` and `15 (chain shirt)`. */
export function readNumber(text: string): number {
  if (/^\+?\d{1,9}$/.test(text)) return Number(text);
  const written = plain(text)
    .replace(/(?<=\d)\s*\(\D.*\)$/, '')
    .replace(/^([+-])\s+/, '$1')
    .replace(/^(\d+)-$/, '-$1');
  if (/^\(\d+\)$/.test(written))
    refuse(`“${text}” could be ${written.slice(1, -1)} or minus that. Write it with a sign.`);
  if (/^[+-]?[1-9]\d{0,2}[.,]000$/.test(written)) {
    const small = parseInt(written);
    refuse(`“${text}” could be ${small} or ${small * 1000}. Write it with digits alone.`);
  }
  const [, sign, thousands] = /^([+-]?)([1-9]\d{0,2}([ ',.])\d{3}(?:\3\d{3})*)(?:(?!\3)[.,]0+)?$/.exec(written) ?? [];
  if (thousands) return Number(`${sign}${thousands.replace(/\D/g, '')}`);
  if (/^[+-]?(\d+([.,]\d+)?|[.,]\d+)(e[+-]?\d+)?$/i.test(written)) return Number(written.replace(',', '.')) + 0;
  return refuse(`“${shortened(text)}” is not a number.${dateHint(written)}`);
}

export function readWhole(text: string): number {
  // A formula's 55 can be stored as 55.000000000000007.
  const value = Number(readNumber(text).toPrecision(13));
  return Number.isInteger(value) ? value : refuse(`“${shortened(text)}” is not a whole number.`);
}

/** Takes `D8`, `1d8` and `8`. */
export const readDie = (text: string): number => readWhole(text.replace(/^1?[dw]\s*(?=\d)/i, ''));

export const hasDie = (text: string): boolean => /(^|[^a-z])d[\d%f]/i.test(text);

export interface Health {
  max: number | null;
  dice: string;
  current?: number;
}

/** Takes `20`, `12/20`, `2d6+2` and `9 (2d6+2)`. */
export function readHealth(text: string): Health {
  const written = plain(text).replace(/(?<=\d) ?hp$/i, '');
  if (DATE.test(written)) refuse(`“${shortened(text)}” is not health.${dateHint(written)}`);
  const [, fixed, bracketed = ''] = /^([^()d]+)\((.+)\)$/i.exec(written) ?? [];
  if (fixed && /\d\s*$/.test(fixed)) return { ...readHealth(fixed), dice: diceIn(bracketed) };
  if (hasDie(written)) return { max: null, dice: readDice(written) };
  const [, current, max] = /^(-?\d[^/]*)(?:\/| of )([^/]+)$/.exec(written) ?? [];
  if (!current || !max) return { max: readWhole(written), dice: '' };
  const health = { max: readWhole(max), dice: '', current: readWhole(current) };
  return health.current > health.max ? refuse(`“${text}” is more than the maximum.`) : health;
}

export function readDice(text: string): string {
  const dice = plain(text).toLowerCase().replace(/\s+/g, '');
  parseDice(dice);
  return dice;
}

/** The dice in a remark such as "(2d6 + 2)", or none if it is about something else. */
export function diceIn(remark: string): string {
  const dice = attempt(() => readDice(remark.replace(/^\s*\((.*)\)\s*$/, '$1')));
  return dice.ok && hasDie(dice.value) ? dice.value : '';
}

const dateHint = (written: string) =>
  DATE.test(written)
    ? ' The spreadsheet seems to have made a date of it: format the column as text and retype it.'
    : '';
