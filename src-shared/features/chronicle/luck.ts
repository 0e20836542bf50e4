// How the dice fell, against how fair dice would.
import { sum } from '../../base/breakdown';
import type { Passage } from './copy';
import type { Naming, Person } from './personae';

export interface Luck {
  dice: number;
  /** The mean face, from 0 for all ones to 1 for all top faces. Fair dice tend to a half. */
  height: number;
  /** Fair dice stay this close to a half, nineteen times in twenty. */
  margin: number;
}

export interface DiceLuck {
  /** Null if no die was rolled. */
  overall: Luck | null;
  /** Highest first. */
  rollers: (Luck & { name: string })[];
  /** For each common die, how often each face came up. */
  faces: { sides: number; counts: number[] }[];
}

interface Throw {
  roller: Person | undefined;
  sides: number;
  face: number;
}

const COMMON_DICE = [4, 6, 8, 10, 12, 20];

export function diceLuck(passages: readonly Passage[], nameOf: Naming): DiceLuck {
  const throws = passages.flatMap(({ roll, actor }) =>
    (roll?.dice ?? []).flatMap(({ sides, face }) =>
      sides !== 'F' && sides > 1 ? [{ roller: actor, sides, face }] : [],
    ),
  );
  const bySides = Map.groupBy(throws, ({ sides }) => sides);
  return {
    overall: throws.length > 0 ? luckOf(throws) : null,
    rollers: [...Map.groupBy(throws, ({ roller }) => roller)]
      .flatMap(([roller, theirs]) => (roller ? [{ name: nameOf(roller), ...luckOf(theirs) }] : []))
      .sort((a, b) => b.height - a.height),
    faces: COMMON_DICE.filter((sides) => bySides.has(sides)).map((sides) => {
      const byFace = Map.groupBy(bySides.get(sides) ?? [], ({ face }) => face);
      return { sides, counts: Array.from({ length: sides }, (_, at) => byFace.get(at + 1)?.length ?? 0) };
    }),
  };
}

function luckOf(throws: Throw[]): Luck {
  const variance = sum(throws.map(({ sides }) => (sides + 1) / (12 * (sides - 1))));
  return {
    dice: throws.length,
    height: sum(throws.map(({ sides, face }) => (face - 1) / (sides - 1))) / throws.length,
    margin: (1.96 * Math.sqrt(variance)) / throws.length,
  };
}

export function luckInWords({ height, margin }: Luck): string {
  const lead = height - 0.5;
  if (Math.abs(lead) > margin) return lead > 0 ? 'blessed' : 'cursed';
  if (Math.abs(lead) > margin / 2) return lead > 0 ? 'lucky' : 'unlucky';
  return 'fair';
}
