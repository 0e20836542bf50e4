// A spell landing: its outcome, and what its lasting effects keep of the cast.
import { z } from 'zod';
import type { Id } from '../../base/schemas';
import type { Run } from '../../kernel/run';
import { deliver, type Outcome } from '../../mechanics/outcomes';
import type { Aiming } from '../../mechanics/targets';
import { characterOf } from '../../model/people';
import { isMindAffecting, type SpellDiceSpell } from './spells';
import type { Tag } from './tags';

/** A cast once its dice are down. */
export interface Casting extends Aiming {
  caster: Id;
  /** Null when the GM imposes a result with no spell. */
  spell: SpellDiceSpell | null;
  total: number;
  /** The total, unless the GM has set another. */
  dc?: number;
  highest: number;
  powerPaid: number;
}

/** What a lasting effect keeps of the cast. */
export const effectData = z.object({ dc: z.int().default(0), check: z.string().default('') });

export function land(run: Run, casting: Casting, outcome: Outcome, on: Aiming, isPermanent = false): void {
  const { spell, total, dc = total, highest } = casting;
  const spellTags: Tag[] = [
    ...(spell && isMindAffecting(spell) ? ['mindAffecting' as const] : []),
    ...(spell?.temporal ? ['temporal' as const] : []),
  ];
  const effects = outcome.effects.map((design) => ({
    ...design,
    duration: isPermanent ? '' : design.duration,
    tags: [...new Set([...design.tags, ...spellTags])],
  }));
  deliver(run, { ...outcome, effects }, on, {
    caster: characterOf(run.state, casting.caster),
    spell: spell?.name ?? 'stray magic',
    variables: { total, highest },
    data: { dc, check: spell?.check ?? '' },
  });
}
