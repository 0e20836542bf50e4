// After the roll: two dice make the total, one is the effect die, and the rest are the bank.
import { z } from 'zod';
import { sum } from '../../base/breakdown';
import { refuse } from '../../base/refusal';
import { checked, type Json } from '../../base/schemas';
import type { Roll } from '../../dice/roll';
import type { Game } from '../../kernel/table';
import { valueOf } from '../../table/pools';
import type { Hand, PoolDie } from './dice-pool';
import { houseRulesOf, type HouseRules } from './house-rules';
import { PLOT_POINTS } from './pools';

export const DICE_IN_TOTAL = 2;
export const HITCHES_IN_BOTCH = 3;

const slot = z.enum(['total', 'effect', 'bank']);
const places = z.array(slot);
export type Slot = z.infer<typeof slot>;

export type Thrown = { sides: number; label: string; face: number; value: number; isHitch: boolean };

/** What the placement panel is given. */
export type Tray = {
  dice: Thrown[];
  spareEffectDie: number;
  plotPoints: number;
  isBotch: boolean;
  /** What this roller's total must exceed, where it stands alone against a number. */
  toBeat: number | null;
};

function readFace({ sides, label, canHitch }: PoolDie, face: number, rules: HouseRules): Thrown {
  const isHitch = canHitch && face === 1;
  return { sides, label, face, isHitch, value: isHitch && rules.hitchAdds === 'nothing' ? 0 : face };
}

/** The best total, and then the largest effect die: of two equal faces, the smaller die goes to the total. */
export function proposal(dice: readonly Thrown[]): Slot[] {
  const ranked = dice.toSorted((a, b) => b.value - a.value || a.sides - b.sides);
  const [effect] = ranked.slice(DICE_IN_TOTAL).toSorted((a, b) => b.sides - a.sides || a.value - b.value);
  return dice.map((die) => (ranked.indexOf(die) < DICE_IN_TOTAL ? 'total' : die === effect ? 'effect' : 'bank'));
}

/** Moves one die. The largest in the bank steps in if that leaves no effect die. */
export function moved(dice: readonly Thrown[], slots: readonly Slot[], at: number, to: Slot): Slot[] {
  const next = slots.with(at, to);
  const [heir] = dice.filter((_, one) => next[one] === 'bank').toSorted((a, b) => b.sides - a.sides);
  return heir && !next.includes('effect') ? next.with(dice.indexOf(heir), 'effect') : next;
}

/** A botch has no total to speak of, and counts as 0. */
export function readPlacement({ dice, spareEffectDie, isBotch }: Tray, slots: readonly Slot[]) {
  const placedIn = (wanted: Slot) => dice.filter((_, at) => slots[at] === wanted);
  return {
    total: isBotch ? 0 : sum(placedIn('total').map(({ value }) => value)),
    effectDie: Math.max(placedIn('effect')[0]?.sides ?? 4, spareEffectDie),
    plotPoints: Math.max(0, placedIn('total').length - DICE_IN_TOTAL),
  };
}

export function checkSlots(dice: readonly Thrown[], value: Json): Slot[] {
  const slots = checked(places, value);
  if (slots.length !== dice.length) refuse('Every die needs a place.');
  const count = (wanted: Slot) => slots.filter((one) => one === wanted).length;
  if (count('total') < Math.min(DICE_IN_TOTAL, dice.length)) refuse('Two dice make the total.');
  if (count('effect') !== Math.min(1, dice.length - count('total'))) refuse('One die must be the effect die.');
  return slots;
}

export function trayOf(game: Game, hand: Hand, { dice: faces }: Roll, toBeat: number | null): Tray {
  const rules = houseRulesOf(game);
  const dice = hand.dice.map((die, at) => readFace(die, faces[at]?.face ?? 1, rules));
  return {
    dice,
    spareEffectDie: hand.spareEffectDie,
    plotPoints: valueOf(game, hand.roller, PLOT_POINTS),
    isBotch: rules.botches && dice.filter(({ isHitch }) => isHitch).length >= HITCHES_IN_BOTCH,
    toBeat,
  };
}
