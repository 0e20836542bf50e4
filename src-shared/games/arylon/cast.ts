// A cast from its threshold to its last consequence.
import { z } from 'zod';
import { id } from '../../base/schemas';
import { insist, log } from '../../kernel/log';
import { procedure } from '../../kernel/procedure';
import type { Run } from '../../kernel/run';
import { announceCast, castInput } from '../../mechanics/casts';
import { askName } from '../../mechanics/fields';
import { isLong } from '../../mechanics/long-casts';
import { checkAim } from '../../mechanics/targets';
import type { Character } from '../../model/character';
import { aside, say } from '../../model/line';
import { characterOf, isHidden, stillHere } from '../../model/people';
import { askWhoCounters, counter } from './countering';
import { inscribe } from './glyphs';
import { askLanding, land } from './landing';
import { keepInvention } from './learning';
import { beginLongCast } from './long-casts';
import { whyCannotInvent, whyNotCaster } from './objections';
import { plan as planSchema, planCast, type Plan } from './plan';
import { askTerms, giveUp, pay, takeTheTurn, thresholdOf, type RolledTerms } from './terms';
import { isGlyph } from './veil';
import { announceVerdict, askVerdict, faintIfSpent, takeToll, verdictOnCancel } from './verdict';

export const cast = procedure(castInput, (run, wanted) => {
  const caster = characterOf(run.state, wanted.caster);
  return castAsPlanned(run, caster, planCast(run, caster, wanted));
});

/** An experimental cast of a spell that is made up on the spot, or that the GM has written in the library. */
export const invent = procedure(z.object({ caster: id }), (run, input) => {
  const caster = characterOf(run.state, input.caster);
  const overruled = run.once('may invent?', (table) =>
    insist(table, whyNotCaster(table, caster) ?? whyCannotInvent(caster)),
  );
  const { name } = run.ask('name', `${caster.name} invents a spell`, (form) => {
    const help = 'If the library has a spell of this name, it is tried as it is written there.';
    return { name: askName(form, 'New spell', { help }) };
  });
  const spell = run.once('written?', ({ library }) => library.named('spell', name)?.id);
  const wanted = { caster: caster.id, ...(spell ? { spell } : { improvised: name }) };
  return castAsPlanned(run, caster, planCast(run, caster, wanted, { overruled }));
});

function castAsPlanned(run: Run, caster: Character, { plan, seconds }: { plan: Plan; seconds: number }): string {
  if (run.once('long?', (table) => isLong(table, seconds))) {
    const terms = settleTerms(run, caster, plan, 'begin');
    run.once('start', (table) =>
      terms.goesAhead ? beginLongCast(table, caster, plan, terms, seconds) : giveUp(table, caster, plan.name),
    );
  } else resolveCast(run, caster, plan);
  return `${caster.name} casts ${plan.name}`;
}

const settleTerms = (run: Run, caster: Character, plan: Plan, next: 'begin' | 'roll') =>
  run.ask(next === 'roll' ? 'terms' : next, `${caster.name}’s ${plan.name}: beat ${thresholdOf(plan)}`, (form) => {
    checkAim(form, run.state, plan.aim, plan.targets);
    return askTerms(form, run, plan, next);
  });

/** From a settled threshold to a spell that has landed or failed. */
function resolveCast(run: Run, caster: Character, plan: Plan): void {
  const terms = settleTerms(run, caster, plan, 'roll');
  if (!terms.goesAhead) return run.once('give up', (table) => giveUp(table, caster, plan.name));
  const stunTaken = run.once('pay', (table) => {
    announceCast(table, caster, { id: plan.spell, name: plan.name }, plan);
    return pay(table, plan, terms);
  });

  const placed = run.unlessCancelled('place', () => askWhatComesOfIt(run, caster, plan, terms));
  const verdict = placed?.verdict ?? verdictOnCancel(run, plan, terms);
  run.once('verdict', (table) => announceVerdict(table, plan, say`${caster}’s ${plan.name}`, verdict));
  takeToll(run, caster, verdict, stunTaken);

  if (placed && verdict.works && !isCountered(run.part('counter'), caster, plan, verdict.total, placed.counterer))
    run.unlessCancelled('release', () => release(run, caster, plan, placed));

  run.once('finish', (table) => {
    if (plan.kind === 'fullChange') takeTheTurn(table, caster, 'Changing shape');
    if (plan.kind === 'subtleChange' && table.state.world.encounter) log(table, 'result', say`${caster} can still act`);
    faintIfSpent(table, terms);
  });
}

/** The third prompt: the placing of the dice, and the spell's landing too unless a counter comes first. */
function askWhatComesOfIt(run: Run, caster: Character, plan: Plan, terms: RolledTerms) {
  return run.ask('place', `${caster.name}’s ${plan.name}: place the dice`, (form) => {
    const verdict = askVerdict(form, run, plan, terms);
    const counterer = verdict.works ? askWhoCounters(form, run, caster) : null;
    const landsNow = verdict.works && !counterer && !isGlyph(plan.kind);
    if (counterer) form.submitAs('On to the counter');
    return { verdict, counterer, landing: landsNow ? askLanding(form, run, caster, plan, verdict, plan) : null };
  });
}

function release(run: Run, caster: Character, plan: Plan, placed: ReturnType<typeof askWhatComesOfIt>): void {
  const { verdict } = placed;
  if (isGlyph(plan.kind)) inscribe(run.part('glyph'), caster, plan, verdict);
  else if (placed.landing) land(run.part('land'), caster, plan, verdict, placed.landing, placed.rolled);
  else {
    const title = `${caster.name}’s ${plan.name} stands`;
    const landing = run.ask('landing', title, (form) => askLanding(form, run, caster, plan, verdict, plan));
    land(run.part('land'), caster, plan, verdict, landing, landing.rolled);
  }
  if (plan.invention) run.once('invented', (table) => keepInvention(table, plan));
}

function isCountered(run: Run, caster: Character, plan: Plan, total: number, by: string | null): boolean {
  const [counterer] = stillHere(run.state, [by]);
  if (!counterer) return false;
  const hasHiddenHand = plan.hands.some(({ roller }) => stillHere(run.state, [roller]).some(isHidden));
  const opposed = { name: plan.name, total, isOnSelf: plan.targets.includes(counterer.id), isSecret: hasHiddenHand };
  const isUndone = run.unlessCancelled('all', () => counter(run, counterer, opposed)) ?? false;
  const line = say`${caster}’s ${plan.name} is undone${aside(say` by ${counterer}`)}`;
  if (isUndone) run.once('undone', (table) => log(table, 'result', line));
  return isUndone;
}

export const finishCast = procedure(z.object({ plan: planSchema }), (run, { plan }) => {
  const caster = characterOf(run.state, plan.caster);
  // A helper who has fallen since the start drops out, and the rest may still see it through.
  const hands = run.once('still able', (table) =>
    plan.hands.filter(
      ({ roller }) => roller === caster.id || stillHere(table.state, [roller]).some((one) => !whyNotCaster(table, one)),
    ),
  );
  resolveCast(run, caster, { ...plan, hands, cost: hands.length === plan.hands.length ? plan.cost : undefined });
  return `${caster.name} casts ${plan.name}`;
});
