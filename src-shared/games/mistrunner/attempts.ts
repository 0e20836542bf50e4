// A skill roll at a TN that costs Pa. A cast is one, and so are summoning, storing and enchanting.
import { addUp, type Part } from '../../base/breakdown';
import { signed } from '../../base/words';
import type { Form } from '../../kernel/form';
import { insist, log } from '../../kernel/log';
import type { Run } from '../../kernel/run';
import type { Game, Table } from '../../kernel/table';
import type { Character } from '../../model/character';
import { forGm, say } from '../../model/line';
import { spend } from '../../table/movements';
import { findPool } from '../../table/pools';
import {
  askNumbers,
  bestTotal,
  checkDice,
  rememberNumbers,
  requestFor,
  skillCheck,
  type Check,
  type Numbers,
} from './checks';
import { focusOf } from './items';
import type { Stakes } from './odds';
import { paFor, paLeft, type Price } from './pa';
import { PA } from './pools';
import { askDraws, draw, NO_DRAWS, pointsDrawn, type Draws } from './raw-magic';
import { SKILL_NAMES, type Skill } from './skills';

export interface Task extends Price {
  skill: Skill;
  /** The players are told neither its school nor its TN. */
  isUnknown?: boolean;
  /** "to summon raw magic", for a roll that no line of its own announces. */
  purpose?: string;
}

export interface Attempt extends Task, Stakes {
  numbers: Numbers;
  draws: Draws;
}

/**
 * Refuses before any prompt opens, unless the GM overrules it.
 * Gives a filter for the prompt's own objections, so that the GM need not overrule the same one twice.
 */
export function insistFirst(run: Run, why: () => string | null): (objection: string | null) => string | null {
  const overruled = run.once('allowed?', (table) => (insist(table, why()) ? why() : null));
  return (objection) => (objection === overruled ? null : objection);
}

export function askCost(form: Form, tn: number): Price {
  const cost = form.adjustable('cost', addUp('Pa', [{ label: 'at the TN', amount: tn }]), { max: 999 });
  return { tn, cost };
}

export const askPrice = (form: Form, tn: Part[]): Price =>
  askCost(form, form.adjustable('tn', addUp('TN', tn), { min: 1, max: 999 }));

function askFocus(form: Form, { state }: Game, caster: Character): number {
  const focus = focusOf(state, caster);
  if (!focus) return 0;
  return form.toggle('focus', true, { label: `Focus ${signed(focus.bonus)}` }) ? focus.bonus : 0;
}

export function warnIfOutOfReach(form: Form, dice: Check, tn: number): void {
  const best = bestTotal(dice);
  if (best < tn)
    form.note(`TN ${tn} is out of reach: ${checkDice(dice)} makes ${best} at best. A total can be typed in.`);
}

/** Builds the pool and declares its roll, as `dice`. Raw magic cannot be spent on getting more of it. */
export function askAttempt(form: Form, game: Game, caster: Character, task: Task, takesRawMagic = true): Attempt {
  const { skill, tn, cost, isUnknown = false, purpose } = task;
  const numbers = askNumbers(form, caster, skill, 1);
  const draws = takesRawMagic ? askDraws(form, game, caster) : NO_DRAWS;
  const own = skillCheck(game, caster, numbers);
  const dice = { ...own, count: own.count + pointsDrawn(draws), modifier: own.modifier + askFocus(form, game, caster) };
  warnIfOutOfReach(form, dice, tn);
  const school = forGm(` ${SKILL_NAMES[skill]}`, isUnknown);
  const why = forGm(purpose ? ` ${purpose}` : '', caster.side === 'foe');
  form.roll('dice', requestFor(caster, say`${caster} rolls${school}${why}`, dice));
  return { skill, tn, cost, isUnknown, numbers, draws, dice, paLeft: paLeft(game, caster) };
}

export function payPa(table: Table, caster: Character, price: Price, total: number): void {
  if (findPool(table, caster.id, PA)) spend(table, caster.id, PA, paFor(price, total));
}

/** Takes what the attempt costs, whether it succeeds or not, and says whether it did. */
export function settleAttempt(table: Table, caster: Character, attempt: Attempt, total: number): boolean {
  const { skill, tn, numbers, draws, isUnknown = false } = attempt;
  rememberNumbers(table, caster, skill, numbers);
  draw(table, caster, draws);
  const margin = total === tn ? 'exactly' : `${Math.abs(total - tn)} ${total > tn ? 'over' : 'under'}`;
  log(
    table,
    'result',
    say`${caster} ${total >= tn ? 'makes' : 'misses'} the roll${forGm(`, ${margin} TN ${tn}`, isUnknown)}`,
  );
  payPa(table, caster, attempt, total);
  return total >= tn;
}
