// Mana for the threshold and for distance, and how casters share it.
import { addUp, type Breakdown } from '../../base/breakdown';
import { capitalized } from '../../base/words';
import type { Form } from '../../kernel/form';
import type { HouseRules } from './house-rules';
import { MOST_STEPS } from './spells';
import { KINDS, type Kind } from './veil';

const FEET_IN_STEP = 15;

/** `steps` is the larger of distance and area. */
export function manaCost(rules: HouseRules, kind: Kind, threshold: number, steps: number): Breakdown {
  const cost = addUp('Mana', [
    { label: 'threshold', amount: threshold },
    { label: 'to exceed it', amount: rules.thresholdCosts === 'plusOne' ? 1 : 0 },
    { label: 'distance or area', amount: Math.max(0, steps - 1) },
  ]);
  const [least, most] = KINDS[kind].mana ?? [0, Infinity];
  const correction = Math.min(Math.max(cost.total, least), most) - cost.total;
  return addUp('Mana', [...cost.parts, { label: `to stay within ${least} to ${most}`, amount: correction }]);
}

/** The leading caster is first, and takes any odd point before the others do. */
export const evenShare = (cost: number, casters: number, place: number): number =>
  Math.floor(cost / casters) + Number(place < cost % casters);

export const manaPaid = (share: number, usesBlood: boolean): number => (usesBlood ? Math.ceil(share / 2) : share);

export const backlashOf = (mana: number): number => Math.floor(mana / 2);

export const needsHelp = (rules: HouseRules, kind: Kind, threshold: number, casters: number): boolean =>
  kind === 'ritual' && casters === 1 && threshold >= rules.formidable;

export const askSteps = (form: Form, key: 'distance' | 'area', proposed: number): number =>
  form.number(key, proposed, { label: capitalized(key), help: `×${FEET_IN_STEP} ft`, min: 0, max: MOST_STEPS });
