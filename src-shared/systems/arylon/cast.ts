import { z } from 'zod';
import { announceCast, castInput, castInWords } from '../../casting/casts';
import { aside, say } from '../../chronicle/line';
import { insist, log } from '../../chronicle/log';
import { instant, procedure } from '../../prompts/procedure';
import type { Run } from '../../prompts/run';
import { id, type JsonObject } from '../../schemas';
import type { Character } from '../../state/character';
import { characterOf, isHidden, stillHere } from '../../table/characters';
import { addEffect, effectInWords, effectOf, endEffect } from '../../table/effects';
import type { Table } from '../../table/table';
import {
  announceVerdict,
  askTerms,
  askVerdict,
  finish,
  giveUp,
  pay,
  takeTheTurn,
  takeToll,
  thresholdOf,
  type Terms,
} from './contest';
import { askWhoCounters, counter } from './counterspell';
import { inscribe } from './glyphs';
import { keepInvention } from './learning';
import { plan as planSchema, planCast, whyCannotInvent, whyNotCaster, type Plan } from './plan';
import { askLanding, land } from './spell-effects';
import type { Tag } from './tags';
import { isGlyph } from './veil';

export const cast = procedure(castInput, (run, wanted) => {
  const caster = characterOf(run.state, wanted.caster);
  return attempt(run, caster, planCast(run, caster, wanted));
});

/** An experimental cast of a spell that is made up on the spot, or that the GM has written in the library. */
export const invent = procedure(z.object({ caster: id }), (run, input) => {
  const caster = characterOf(run.state, input.caster);
  const overruled = run.once('may invent?', (table) =>
    insist(table, whyNotCaster(table, caster) ?? whyCannotInvent(caster)),
  );
  const { name } = run.ask('name', `${caster.name} invents a spell`, (form) => {
    const help = 'If the library has a spell of this name, it is tried as it is written there.';
    return { name: form.text('name', 'New spell', { label: 'Its name', help }).trim().slice(0, 200) || 'New spell' };
  });
  const spell = run.once('written?', ({ library }) => library.named('spell', name)?.id);
  const wanted = { caster: caster.id, ...(spell ? { spell } : { improvised: name }) };
  return attempt(run, caster, planCast(run, caster, wanted, { overruled }));
});

function attempt(run: Run, caster: Character, { plan, seconds }: { plan: Plan; seconds: number }): string {
  if (run.once('long?', ({ state }) => seconds > state.settings.roundSeconds)) {
    const terms = run.ask('begin', titleOf(caster, plan), (form) => askTerms(form, run, plan, 'begin'));
    run.once('start', (table) =>
      terms.goesAhead ? beginLongCast(table, caster, plan, terms, seconds) : giveUp(table, caster, plan.name),
    );
  } else resolve(run, caster, plan);
  return `${caster.name} casts ${plan.name}`;
}

const titleOf = (caster: Character, plan: Plan) => `${caster.name}’s ${plan.name}: beat ${thresholdOf(plan)}`;

/** From a settled threshold to a spell that has landed or failed. */
function resolve(run: Run, caster: Character, plan: Plan): void {
  const terms = run.ask('terms', titleOf(caster, plan), (form) => askTerms(form, run, plan, 'roll'));
  if (!terms.goesAhead) return run.once('give up', (table) => giveUp(table, caster, plan.name));
  const stunTaken = run.once('pay', (table) => {
    announceCast(table, caster, { id: plan.spell, name: plan.name }, plan);
    return pay(table, plan, terms);
  });

  const placed = run.ask('place', `${caster.name}’s ${plan.name}: place the dice`, (form) => {
    const verdict = askVerdict(form, run, plan, terms);
    const counterer = verdict.works ? askWhoCounters(form, run, caster) : null;
    const landsNow = verdict.works && !counterer && !isGlyph(plan.kind);
    if (counterer) form.submitAs('On to the counter');
    return { verdict, counterer, landing: landsNow ? askLanding(form, run, caster, plan, verdict, plan) : null };
  });
  const { verdict } = placed;
  run.once('verdict', (table) => announceVerdict(table, say`${caster}’s ${plan.name}`, verdict));
  takeToll(run, caster, verdict, stunTaken);

  if (verdict.works && !isCountered(run.part('counter'), caster, plan, verdict.total, placed.counterer)) {
    if (isGlyph(plan.kind)) inscribe(run.part('glyph'), caster, plan, verdict);
    else if (placed.landing) land(run.part('land'), caster, plan, verdict, placed.landing, placed.rolled);
    else {
      const title = `${caster.name}’s ${plan.name} stands`;
      const landing = run.ask('landing', title, (form) => askLanding(form, run, caster, plan, verdict, plan));
      land(run.part('land'), caster, plan, verdict, landing, landing.rolled);
    }
    if (plan.invention) run.once('invented', (table) => keepInvention(table, plan));
  }

  run.once('finish', (table) => {
    if (plan.kind === 'fullChange') takeTheTurn(table, caster, 'Changing shape');
    if (plan.kind === 'subtleChange' && table.state.world.encounter) log(table, 'result', say`${caster} can still act`);
    finish(table, terms);
  });
}

function isCountered(run: Run, caster: Character, plan: Plan, total: number, by: string | null): boolean {
  const [counterer] = stillHere(run.state, [by]);
  if (!counterer) return false;
  const hasHiddenHand = plan.hands.some(({ roller }) => stillHere(run.state, [roller]).some(isHidden));
  const opposed = { name: plan.name, total, isOnSelf: plan.targets.includes(counterer.id), isSecret: hasHiddenHand };
  const isUndone = counter(run, counterer, opposed);
  const line = say`${caster}’s ${plan.name} is undone${aside(say` by ${counterer}`)}`;
  if (isUndone) run.once('undone', (table) => log(table, 'result', line));
  return isUndone;
}

/** Nothing is paid until the roll, so an interruption costs only the time. */
function beginLongCast(table: Table, caster: Character, plan: Plan, terms: Terms, seconds: number): void {
  const { roundSeconds } = table.state.settings;
  const threshold = [{ label: 'as settled', amount: terms.threshold }];
  const settled = planSchema.parse({ ...plan, threshold, cost: terms.cost, hands: terms.payers }) as JsonObject;
  const inRounds = seconds % roundSeconds === 0 && seconds < 60;
  const design = {
    name: `Casting ${plan.name}`.slice(0, 200),
    note: 'The roll comes when this runs out.',
    duration: inRounds ? `${seconds / roundSeconds} rounds` : `${seconds} seconds`,
    tags: ['cannotCast', 'casting' satisfies Tag],
  };
  log(table, 'result', say`${castInWords(table.state, caster, plan.name, plan)}, which takes time`);
  const timer = addEffect(table, design, {
    bearer: caster.id,
    source: caster.id,
    buttons: [{ label: 'Interrupt', command: { type: 'arylon/interrupt' } }],
    onExpiry: { type: 'arylon/complete', plan: settled },
  });
  for (const { roller } of terms.payers.slice(1)) {
    const helping = { name: `Joined in ${plan.name}`.slice(0, 200), tags: ['cannotCast'] };
    addEffect(table, helping, { bearer: roller, source: caster.id, dependsOn: timer.id, secret: isHidden(caster) });
  }
}

export const complete = procedure(z.object({ plan: planSchema }), (run, { plan }) => {
  const caster = characterOf(run.state, plan.caster);
  // A helper who has fallen since the start drops out, and the rest may still see it through.
  const hands = run.once('still able', (table) =>
    plan.hands.filter(
      ({ roller }) => roller === caster.id || stillHere(table.state, [roller]).some((one) => !whyNotCaster(table, one)),
    ),
  );
  resolve(run, caster, { ...plan, hands, cost: hands.length === plan.hands.length ? plan.cost : undefined });
  return `${caster.name} casts ${plan.name}`;
});

export const interrupt = instant(z.object({ effect: id }), (table, { effect }) => {
  log(table, 'result', say`${effectInWords(table.state, effectOf(table.state, effect))} is interrupted`);
  endEffect(table, effect, 'silently');
});
