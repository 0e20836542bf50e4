// The kinds of spell, and the threshold that the Veil sets for each.
import { refuse } from '../../base/refusal';
import type { HouseRules } from './house-rules';

export interface KindOfSpell {
  name: string;
  /** The Veil's dice. */
  veil: string;
  /** The threshold when it is not rolled. */
  unrolled?: number;
  /** What the caster takes, unless the spell says otherwise. */
  stun?: number;
  takesHelpers?: boolean;
  assumed?: string;
}

const TABLE = {
  simple: { name: 'Simple', veil: '2d4' },
  learned: { name: 'Learned', veil: '2d6', stun: 1 },
  glyph: { name: 'Plain glyph', veil: '2d6', takesHelpers: true, assumed: 'The Veil rolls 2d6 for a plain glyph.' },
  complexGlyph: { name: 'Complex glyph', veil: '3d8', takesHelpers: true },
  experimental: { name: 'Channeled or experimental', veil: '3d10' },
  laboratory: { name: 'Experiment in a laboratory', veil: '3d8', assumed: 'The Veil rolls 3d8 in a laboratory.' },
  ritual: { name: 'Ritual', veil: '3d12', takesHelpers: true },
  subtleChange: { name: 'Subtle change to oneself', veil: '2d4', unrolled: 3 },
  fullChange: { name: 'Full change to oneself', veil: '2d6', unrolled: 7 },
} satisfies Record<string, KindOfSpell>;

export type Kind = keyof typeof TABLE;
export const KINDS: Record<Kind, KindOfSpell> = TABLE;
export const KIND_KEYS = Object.keys(TABLE) as Kind[];

export const isGlyph = (kind: Kind): boolean => kind === 'glyph' || kind === 'complexGlyph';

export const isExperiment = (kind: Kind): boolean => kind === 'experimental' || kind === 'laboratory';

export interface VeilDice {
  count: number;
  sides: number;
}

export function readVeil(text: string): VeilDice {
  const [, count, sides] = /^\s*([1-9]|1[0-2])\s*d\s*(4|6|8|10|12)\s*$/i.exec(text) ?? [];
  if (!count) refuse('The Veil rolls up to 12 dice of one size from d4 to d12, such as 3d6.');
  return { count: Number(count), sides: Number(sides) };
}

export const veilExpression = ({ count, sides }: VeilDice, rules: HouseRules): string =>
  `${count}d${sides}${rules.veil === 'bestTwo' && count > 2 ? 'kh2' : ''}`;
