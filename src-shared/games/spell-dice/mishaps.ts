// Identical dice: what each combination does. `mishap-effects.ts` carries them out.
import type { EffectDesignInput } from '../../model/steps';
import type { Tag } from './tags';

export interface Match {
  count: number;
  face: number;
}

export type Consequence =
  | { does: 'afflictCaster'; effect: EffectDesignInput & { tags?: (Tag | 'helpless')[] } }
  | { does: 'slipInOrder' | 'restartRound' | 'restartEncounter' | 'drainLife' }
  | { does: 'splash' | 'linkMinds' | 'confuse' | 'disruptSpells' | 'animateObjects' | 'makePermanent' };

export type Row = Match & Consequence & { title: string; text: string; temporal?: true };

const THIS_ROUND_OR_NEXT = { duration: 'until end of next round', singleUse: true };
const TODAY = { duration: 'until end of day' };

const afflicts = (effect: Extract<Consequence, { does: 'afflictCaster' }>['effect'] & { note: string }) =>
  ({ does: 'afflictCaster', title: effect.name, text: effect.note, effect }) as const;

// prettier-ignore
export const MISHAPS: Row[] = [
  { count: 2, face: 1, does: 'slipInOrder', temporal: true, title: 'Time slips', text: 'The caster moves two places later in the order, or two earlier if last.' },
  { count: 3, face: 1, does: 'restartRound', temporal: true, title: 'The round unravels', text: 'This round is undone, and starts again.' },
  { count: 4, face: 1, does: 'restartEncounter', temporal: true, title: 'The fight unravels', text: 'The whole encounter is undone, and starts again.' },

  { count: 2, face: 2, ...afflicts({ name: 'Sluggish', note: 'A detriment on the next Dexterity check.', tags: ['dexterityDetriment'], ...THIS_ROUND_OR_NEXT }) },
  { count: 3, face: 2, ...afflicts({ name: 'Guard lowered', note: 'A detriment on the next resistance check.', tags: ['resistanceDetriment'], ...THIS_ROUND_OR_NEXT }) },
  { count: 4, face: 2, ...afflicts({ name: 'Defenceless', note: 'The next save fails.', tags: ['failsSave'], ...THIS_ROUND_OR_NEXT }) },

  { count: 2, face: 3, does: 'drainLife', title: 'Life drain', text: 'The spell takes 1 Life from its caster.' },
  { count: 3, face: 3, ...afflicts({ name: 'Sapped', note: 'No Strength modifier on checks today.', tags: ['noStrength'], ...TODAY }) },
  { count: 4, face: 3, ...afflicts({ name: 'Enfeebled', note: 'No action that needs a Strength or Dexterity check today.', tags: ['tooWeak'], ...TODAY }) },

  { count: 2, face: 4, does: 'splash', title: 'Overspill', text: 'Those within 10 ft of the target take the partial effect, or a residue.' },
  { count: 3, face: 4, does: 'linkMinds', title: 'Minds entwine', text: 'Those within 30 ft of the target share whatever affects their minds today.' },
  { count: 4, face: 4, does: 'confuse', title: 'Bedlam', text: 'Everyone within 30 ft of the target or the caster is Confused.' },

  { count: 2, face: 5, does: 'disruptSpells', title: 'Disruption', text: 'Spells within 10 ft of the target stop working for 1 round.' },
  { count: 3, face: 5, does: 'animateObjects', title: 'Things wake', text: '1d6 objects near the target come alive, and go for whoever is nearest.' },
  { count: 4, face: 5, does: 'makePermanent', title: 'Set for ever', text: 'The spell’s effect is permanent.' },

  { count: 2, face: 6, ...afflicts({ name: 'Wracked', note: 'Loses the next move action.', duration: 'until used' }) },
  { count: 3, face: 6, ...afflicts({ name: 'Fatigued', note: 'Worn out until a long rest.', duration: 'until a long rest' }) },
  { count: 4, face: 6, ...afflicts({ name: 'Unconscious', note: 'Cannot act until the GM clears it.', tags: ['helpless'] }) },
];

/** Two pairs are both matches. A triple or a quadruple is only itself. */
export function matchesIn(faces: readonly number[]): Match[] {
  return [1, 2, 3, 4, 5, 6]
    .map((face) => ({ face, count: faces.filter((other) => other === face).length }))
    .filter(({ count }) => count > 1);
}

export const isSameMatch = (a: Match, b: Match): boolean => a.count === b.count && a.face === b.face;

export const matchName = ({ count, face }: Match): string => `${['Two', 'Three', 'Four'][count - 2]} ${face}s`;
