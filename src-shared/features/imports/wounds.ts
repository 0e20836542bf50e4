// Health as the other tools keep it, which can be a fraction, below 0 or above the maximum.
import type { Source } from '../../library/intake/batch';
import type { AuditedHaul } from './audit';

export interface Wounds {
  max?: number;
  current?: number;
  temporary?: number;
}

/** What the game can hold of it. The rest is listed. */
export function healthWithin(haul: AuditedHaul, source: Source, { max = 0, current }: Wounds): number | undefined {
  if (current === undefined) return undefined;
  const held = Math.min(Math.max(Math.ceil(current), 0), Math.max(max, 0));
  const outcome = max > 0 ? `comes in as ${held} of ${max}` : 'has no maximum to go with it';
  if (held !== current) haul.lose(source, `Its health of ${current} ${outcome}.`);
  return max > 0 ? held : undefined;
}

export const temporaryHealthOf = ({ temporary = 0 }: Wounds): number => Math.max(0, Math.ceil(temporary));

/** Empty for someone who is unhurt. */
export const woundsInWords = ({ max, current = max, temporary }: Wounds): string[] => [
  current !== max && max ? `health ${current}/${max}` : '',
  temporary ? `${temporary} temporary health` : '',
];
