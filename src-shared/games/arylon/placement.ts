// After the roll: two dice make the total, one is the effect die, and the rest are the bank.
import { z } from 'zod';
import { sum } from '../../base/breakdown';
import { refuse } from '../../base/refusal';
import { checked, type Id, type Json } from '../../base/schemas';
import { listed, plural } from '../../base/words';
import type { Roll } from '../../dice/roll';
import type { Form } from '../../kernel/form';
import { log } from '../../kernel/log';
import { logRoll } from '../../kernel/run';
import type { Game, Table } from '../../kernel/table';
import type { Character } from '../../model/character';
import { say } from '../../model/line';
import { stillHere } from '../../model/people';
import { endEffect } from '../../table/effects';
import { spend } from '../../table/movements';
import { findPool, valueOf } from '../../table/pools';
import type { Hand, PoolDie } from './checks';
import { houseRulesOf, type HouseRules } from './house-rules';
import { PLOT_POINTS } from './pools';

export const DICE_IN_TOTAL = 2;
export const HITCHES_IN_BOTCH = 3;

const slot = z.enum(['total', 'effect', 'bank']);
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
function proposal(dice: readonly Thrown[]): Slot[] {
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

function checkSlots(dice: readonly Thrown[], value: Json): Slot[] {
  const slots = checked(z.array(slot).length(dice.length, 'Every die needs a place.'), value);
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

export interface Placed {
  roller: Id;
  total: number;
  effectDie: number;
  plotPoints: number;
  isBotch: boolean;
  /** The roll as it was placed: only the dice in the total are kept. */
  roll: Roll;
}

export function placed(roller: Id, tray: Tray, thrown: Roll, slots = proposal(tray.dice)): Placed {
  const { isBotch } = tray;
  const placement = readPlacement(tray, slots);
  const dice = thrown.dice.map(({ sides, face }, at) =>
    slots[at] === 'total' && !isBotch ? { sides, face } : { sides, face, dropped: true },
  );
  return { roller, isBotch, ...placement, roll: { ...thrown, dice, total: placement.total } };
}

export function askPlacement(form: Form, roller: Character, tray: Tray, thrown: Roll): Placed {
  const read = (value: Json) => checkSlots(tray.dice, value);
  const spec = { label: 'Dice', panel: 'arylon/Placement', data: tray, read };
  const result = placed(roller.id, tray, thrown, form.panel('slots', proposal(tray.dice), spec));
  if (result.plotPoints > tray.plotPoints)
    form.object(`${roller.name} has ${plural(tray.plotPoints, 'plot point')}, and this takes ${result.plotPoints}.`);
  return result;
}

/** Lets the table see the faces while there is no total yet. Two dice leave nothing to choose. */
export function showFaces(table: Table, roller: Character, { dice }: Roll): void {
  const faces = dice.map(({ face }) => `${face}`);
  if (dice.length > DICE_IN_TOTAL) log(table, 'result', say`${roller} has ${listed(faces)} to place`);
}

/** Logs the roll, now that it has a total, and spends the plot points. `doing` is as in "rolls for Fireball". */
export function confirmPlacement(table: Table, { roller, plotPoints, roll }: Placed, doing: string): void {
  const [one] = stillHere(table.state, [roller]);
  if (!one) return;
  logRoll(table, { label: say`${one} ${doing}`, by: roller }, roll);
  if (plotPoints > 0 && findPool(table, roller, PLOT_POINTS)) spend(table, roller, PLOT_POINTS, plotPoints);
}

/** Uses up the potions and other single-use effects that went into a roll. */
export function useUpPotions(table: Table, { spends }: Hand): void {
  for (const id of spends) {
    const effect = table.state.world.effects[id];
    if (effect && effect.count > 1) effect.count--;
    else endEffect(table, id, 'used');
  }
}
