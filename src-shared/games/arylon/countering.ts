// A counterspell: the defensive pool against another caster's total.
import { z } from 'zod';
import { id, type Id } from '../../base/schemas';
import { certainly } from '../../dice/tally';
import type { Form } from '../../kernel/form';
import { insist } from '../../kernel/log';
import { procedure } from '../../kernel/procedure';
import type { Run } from '../../kernel/run';
import type { Game } from '../../kernel/table';
import { announceCast } from '../../mechanics/casts';
import { effectsByCast } from '../../mechanics/lasting-effects';
import { rememberOnSheet } from '../../mechanics/sheets';
import { charactersAsOptions, inTurnOrder } from '../../mechanics/targets';
import type { Campaign } from '../../model/campaign';
import type { Character } from '../../model/character';
import { say } from '../../model/line';
import { areOpposed, characterOf, isHidden, stillHere } from '../../model/people';
import { endEffect } from '../../table/effects';
import { valueOf } from '../../table/pools';
import { askSteps, manaCost, manaPaid } from './costs';
import { askHand } from './hands';
import { houseRulesOf } from './house-rules';
import { effectData } from './landing';
import { whyNotCaster } from './objections';
import { castOdds } from './odds';
import { PLOT_POINTS } from './pools';
import { askTerms, giveUp, pay, type Contest } from './terms';
import { announceVerdict, askVerdict, faintIfSpent, takeToll, verdictOnCancel } from './verdict';

const NAME = 'Counterspell';

/** No row of the Veil's table is its own, and this one adds nothing to the cost. */
const KIND = 'simple';

export interface Opposed {
  name: string;
  total: number;
  /** The spell is aimed at the one who counters it. */
  isOnSelf: boolean;
  /** The players must not learn its total. */
  isSecret: boolean;
}

/** Offers the caster's opponents a counter to a spell that is about to work. */
export function askWhoCounters(form: Form, game: Game, caster: Character): Id | null {
  const able = inTurnOrder(game.state).filter((other) => areOpposed(caster, other) && !whyNotCaster(game, other));
  if (able.length === 0) return null;
  const options = [{ value: '', label: 'Nobody' }, ...charactersAsOptions(game.state, able)];
  return form.choice('counter', '', { label: 'Countered by', options }) || null;
}

/** Says whether the spell is undone. A tie leaves it standing. */
export function counter(run: Run, caster: Character, opposed: Opposed, isOverruled = false): boolean {
  const { draft, learned } = run.ask('pool', `${caster.name} counters ${opposed.name}`, (form) => {
    const options = [
      { value: 'self', label: 'Oneself', hint: 'Fight' },
      { value: 'another', label: 'Another', hint: 'Shoot' },
    ];
    const protects = form.choice('protects', opposed.isOnSelf ? 'self' : 'another', { label: 'Protects', options });
    const steps = askSteps(form, 'distance', 1);
    const recipe = { purpose: 'defensive', specialty: 'warding', type: NAME, isOnSelf: protects === 'self' } as const;
    const { hand, learned, mana } = askHand(form, run, caster, recipe);
    const rules = houseRulesOf(run);
    const cost = manaPaid(manaCost(rules, KIND, opposed.total, steps).total, hand.usesBlood);
    const hasPlotPoint = valueOf(run, caster.id, PLOT_POINTS) > 0;
    const price = () => (cost <= mana ? cost : null);
    form.odds(() => castOdds({ pools: [hand.dice], hasPlotPoint, thresholds: certainly(opposed.total), price }, rules));
    form.submitAs('Weigh the cost');
    return { draft: { steps, hands: [hand] }, learned };
  });
  run.once('remember', (table) => rememberOnSheet(table, caster, learned));
  const threshold = [{ label: 'the other caster’s total', amount: opposed.total }];
  const contest: Contest = { ...draft, caster: caster.id, name: NAME, kind: KIND, stun: 0, threshold, isOverruled };

  const title = `${caster.name}’s counter to ${opposed.name}`;
  const terms = run.ask('terms', `${title}: beat ${opposed.total}`, (form) => askTerms(form, run, contest, 'roll'));
  if (!terms.goesAhead) {
    run.once('give up', (table) => giveUp(table, caster, 'a counterspell'));
    return false;
  }
  const stunTaken = run.once('pay', (table) => {
    announceCast(table, caster, { name: NAME }, { targets: [], object: '' }, say`${caster} casts a counterspell`);
    // A rewind would offer it again as a made-up spell.
    table.state.world.encounter?.casts.pop();
    return pay(table, contest, terms);
  });
  const askWhere = () => run.ask('place', `${title}: place the dice`, (form) => askVerdict(form, run, contest, terms));
  const verdict = run.unlessCancelled('place', askWhere) ?? verdictOnCancel(run, contest, terms);
  run.once('verdict', (table) =>
    announceVerdict(table, contest, say`${caster}’s counterspell`, verdict, opposed.isSecret),
  );
  takeToll(run, caster, verdict, stunTaken);
  run.once('finish', (table) => faintIfSpent(table, terms));
  return verdict.works;
}

/** The casts whose effects are still running, the latest first. */
function runningSpells(state: Campaign) {
  return effectsByCast(state, effectData)
    .reverse()
    .map(({ cast, total, effects }) => {
      const [source] = stillHere(state, [effects[0]?.source]);
      const isSecret = (source && isHidden(source)) || effects.some(({ id }) => id in state.secretEffects);
      const name = `${source ? `${source.name}’s ` : ''}${effects[0]?.spell ?? 'spell'}`;
      return { cast, name, total, effects, source, isSecret };
    });
}

/** Against a spell that is still running, or one whose total the GM gives. */
export const counterspell = procedure(z.object({ caster: id }), (run, input) => {
  const caster = characterOf(run.state, input.caster);
  const isOverruled = run.once('allowed?', (table) => insist(table, whyNotCaster(table, caster)));
  const { opposed, effects } = run.ask('which', `${caster.name} counters`, (form) => {
    const spells = runningSpells(run.state);
    const options = [
      ...spells.map(({ cast, name, total }) => ({ value: cast, label: name, hint: `total ${total}` })),
      { value: 'other', label: 'Another spell' },
    ];
    const hostile = spells.find(({ source }) => !source || areOpposed(caster, source));
    const choice = form.choice('spell', hostile?.cast ?? 'other', { label: 'Spell', options });
    const spell = spells.find(({ cast }) => cast === choice);
    const opposed: Opposed = {
      name: spell?.name ?? 'a spell',
      total: spell?.total ?? form.number('total', 10, { label: 'Its caster’s total', min: 0, max: 999 }),
      isOnSelf: spell?.effects.some(({ bearer }) => bearer === caster.id) ?? true,
      isSecret: spell?.isSecret ?? false,
    };
    return { opposed, effects: spell?.effects.map(({ id }) => id) ?? [] };
  });
  if (counter(run.part('counter'), caster, opposed, isOverruled))
    run.once('undo it', (table) => effects.forEach((effect) => endEffect(table, effect)));
  return `${caster.name} counters ${opposed.name}`;
});
