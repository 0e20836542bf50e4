// How each chance is told from the others, in the bench's list and in its chart alike: by colour and by shape.
import type { Odds, Tone } from '@shared/kernel/odds';

export interface Series {
  label: string;
  colour: string;
  /** A path about the origin. */
  mark: string;
}

const MARKS = [
  'M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0',
  'M-3.6-3.6h7.2v7.2h-7.2z',
  'M0 4.6 4.8-3.6h-9.6z',
  'M0-5 5 0 0 5-5 0z',
  'M0-4.6 4.8 3.6h-9.6z',
  'M-1.5-4.5h3v3h3v3h-3v3h-3v-3h-3v-3h3z',
];

const BY_TONE: Record<Tone, string> = { good: 'var(--good)', plain: 'var(--warn)', bad: 'var(--bad)' };
const SPARE = [
  'var(--magic)',
  ...[200, 335].map((hue) => `light-dark(oklch(0.5 0.12 ${hue}), oklch(0.77 0.11 ${hue}))`),
];

/** Only the first few are charted. */
export function seriesOf({ chances }: Odds): Series[] {
  const spare = [...SPARE];
  return MARKS.flatMap((mark, at) => {
    const one = chances[at];
    if (!one) return [];
    const isFirst = chances.findIndex(({ tone }) => tone === one.tone) === at;
    return { label: one.label, mark, colour: isFirst ? BY_TONE[one.tone] : (spare.shift() ?? 'var(--muted)') };
  });
}
