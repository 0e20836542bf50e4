// What a check reads from its dice. The odds of the same readings are in odds/readings.ts.
import { refuse } from '../base/refusal';
import type { Term } from './expression';
import { remembered } from './remembered';
import { largestOf, Roller, type Die, type FaceSource } from './roll';

export const nameKey = remembered((name) => name.toLowerCase().replace(/[\s_-]/g, ''));

/** The dice of one check. */
export interface Throw {
  /** Its own dice, whose value is `natural`. */
  dice: Term;
  /** Thrown with them and read like them, but not in the total: `d6[Dragon]`, or `d10[A]+d10[B]`. */
  beside: Term | null;
  /** The labels, as name keys, of dice that never count for `alike`, `doubles` or `showing.N`. */
  apart: readonly string[];
}

export type Readings = Record<string, number>;

/** All that can be read from one throw. Dice that were rerolled are left out. */
export interface Seen {
  natural: number;
  /** The faces of the check's own dice. */
  own: number[];
  /** The faces that can match: its own and those beside, unless set apart. A compounded run shows its sum. */
  counted: number[];
  spare: number;
  /** By name key. Terms that share a label add up. */
  labels: Map<string, number>;
}

const timesShown = (face: number, { counted }: Seen): number => counted.filter((shown) => shown === face).length;
const alike = (seen: Seen): number => Math.max(0, ...seen.counted.map((face) => timesShown(face, seen)));

const NAMED = new Map<string, (seen: Seen) => number>([
  ['natural', ({ natural }) => natural],
  ['highest', ({ own }) => (own.length > 0 ? Math.max(...own) : 0)],
  ['lowest', ({ own }) => (own.length > 0 ? Math.min(...own) : 0)],
  ['alike', alike],
  ['doubles', (seen) => Number(alike(seen) >= 2)],
  ['spare', ({ spare }) => spare],
]);

const SHOWING = /^showing\.(-?\d+)$/;

/** Any throw has these readings, and a label cannot take one of their names. */
export const isBuiltIn = (name: string): boolean =>
  NAMED.has(name) || (name.startsWith('showing.') && SHOWING.test(name));

export const isReading = (name: string, thrown: Throw): boolean => readingsAmong([name], thrown).length > 0;

/** Those of the names that are readings of the throw. */
export function readingsAmong(names: readonly string[], thrown: Throw): string[] {
  const labels = labelsOf(thrown);
  return names.filter((name) => labels.includes(name) || isBuiltIn(name));
}

export const labelsOf = ({ dice, beside }: Throw): string[] => labelsIn(dice, beside ? labelsIn(beside) : []);

export const labelKeyOf = (term: Term): string | undefined =>
  'label' in term && term.label ? nameKey(term.label) : undefined;

function labelsIn(term: Term, found: string[] = []): string[] {
  const key = labelKeyOf(term);
  if (key !== undefined) found.push(key);
  if (term.kind === 'pool') for (const item of term.items) labelsIn(item, found);
  else if (term.kind === 'arithmetic') labelsIn(term.right, labelsIn(term.left, found));
  else if ('inner' in term) labelsIn(term.inner, found);
  return found;
}

export function requireReadings(thrown: Throw, wanted: readonly string[]): void {
  const had = readingsAmong(wanted, thrown);
  for (const name of wanted) if (!had.includes(name)) refuse(`These dice have no reading called “${name}”.`);
}

export const readerOf = remembered((name): ((seen: Seen) => number) => {
  const face = SHOWING.exec(name)?.[1];
  if (face !== undefined) return (seen) => timesShown(Number(face), seen);
  return NAMED.get(name) ?? (({ labels }) => labels.get(name) ?? 0);
});

export function readingsIn(seen: Seen, wanted: readonly string[]): Readings {
  const readings: Readings = {};
  for (const name of wanted) readings[name] = readerOf(name)(seen);
  return readings;
}

export function seenWhenThrown({ dice, beside, apart }: Throw, source: FaceSource): Seen {
  const roller = new Roller(source);
  const natural = roller.value(dice);
  const stands = (die: Die) => !roller.rerolled?.has(die);
  const own = roller.dice.filter(stands);
  if (beside) roller.value(beside);

  const { runs } = roller;
  const labels = new Map<string, number>();
  let counted = roller.dice.filter(stands);
  for (const part of roller.labelled) {
    const key = nameKey(part.label);
    labels.set(key, (labels.get(key) ?? 0) + part.value);
    if (apart.includes(key)) counted = counted.filter((die) => !part.dice.includes(die));
  }
  return {
    natural,
    own: own.map(({ face }) => face),
    counted: counted.filter((die) => runs?.get(die) !== null).map((die) => runs?.get(die) ?? die.face),
    spare: largestOf(own.filter(({ dropped }) => dropped)),
    labels,
  };
}

/** `faces` is every die in the order rolled: the check's own, then those beside. Any further ones are ignored. */
export function readingsOf(thrown: Throw, faces: readonly Die[], wanted: readonly string[]): Readings {
  requireReadings(thrown, wanted);
  let used = 0;
  const seen = seenWhenThrown(thrown, (sides) => {
    const die = faces[used++] ?? refuse(`The rules read each face of these dice, and that of a d${sides} is missing.`);
    return die.sides === sides ? die.face : refuse(`Die ${used} should be a d${sides}, not a d${die.sides}.`);
  });
  return readingsIn(seen, wanted);
}
