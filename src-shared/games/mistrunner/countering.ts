// Countering a running spell: above its power destroys it, and equal suppresses it for a round.
import { z } from 'zod';
import { addUp } from '../../base/breakdown';
import { refuse } from '../../base/refusal';
import { id } from '../../base/schemas';
import { log } from '../../kernel/log';
import { procedure } from '../../kernel/procedure';
import type { Game, Table } from '../../kernel/table';
import { whyCannotCast } from '../../mechanics/casts';
import { charactersAsOptions, inTurnOrder } from '../../mechanics/targets';
import type { Campaign } from '../../model/campaign';
import type { Character } from '../../model/character';
import { forGm, say, secretly } from '../../model/line';
import { activeId, areOpposed, characterOf } from '../../model/people';
import { addEffect, effectInWords, endEffect } from '../../table/effects';
import { askCost, insistFirst, payPa } from './attempts';
import { askNumbers, rememberNumbers, requestFor, skillCheck, whyUnskilled } from './checks';
import { houseRulesOf } from './house-rules';
import { adepts } from './identifying';
import { spellInWords } from './landing';
import { counterOdds } from './odds';
import { whyNoPa } from './pa';
import { runningSpells, spellWith, type RunningSpell } from './running-spells';
import { SKILL_NAMES } from './skills';

export const spellsToCounter = (state: Campaign): RunningSpell[] =>
  runningSpells(state).filter(({ power }) => power !== null);

const costsPa = (game: Game) => houseRulesOf(game).counterCost === 'asCast';

const objectionTo = (game: Game, one: Character, { skill }: RunningSpell): string | null =>
  whyUnskilled(one, skill) ?? whyCannotCast(game, one) ?? (costsPa(game) ? whyNoPa(game, one) : null);

/** An opponent of its caster who is able to, and among those whoever's turn it is. */
function likelyCounterer(game: Game, running: RunningSpell): Character {
  const { state } = game;
  const able = adepts(game, running.skill).filter((one) => !objectionTo(game, one, running));
  const opponents = able.filter((one) => !running.caster || areOpposed(one, running.caster));
  const candidates = [opponents, able, inTurnOrder(state)].find(({ length }) => length > 0) ?? [];
  return (
    candidates.find(({ id }) => id === activeId(state)) ?? candidates[0] ?? refuse('Nobody is here to counter it.')
  );
}

export const counter = procedure(z.object({ effect: id, caster: id.optional() }), (run, input) => {
  const { state } = run;
  const running = spellWith(spellsToCounter(state), input.effect);
  const { skill, isUnknown, isSecret } = running;
  const proposed = characterOf(
    state,
    run.once('who', () => input.caster ?? likelyCounterer(run, running).id),
  );
  const unlessOverruled = insistFirst(run, () => objectionTo(run, proposed, running));
  const spell = spellInWords(running.spell, isUnknown);

  const { who, numbers, power, price, rolled } = run.ask('counter', `Counter ${running.label}`, (form) => {
    const who = form.choice('who', proposed.id, {
      label: 'Who counters',
      help: `It takes skill in ${SKILL_NAMES[skill]}.`,
      options: charactersAsOptions(state),
    });
    const one = characterOf(state, who);
    form.object(unlessOverruled(objectionTo(run, one, running)));
    const power = form.adjustable(
      'power',
      addUp('Power', [{ label: 'the caster’s total', amount: running.power ?? 0 }]),
    );
    const price = costsPa(run) ? askCost(form, power) : null;
    const numbers = askNumbers(form, one, skill, 1);
    const dice = skillCheck(run, one, numbers);
    form.roll('dice', requestFor(one, secretly(say`${one} tries to counter ${spell}`, isSecret), dice));
    form.odds(() => counterOdds(dice, power, price));
    form.submitAs('Counter');
    return { who, numbers, power, price };
  });

  run.once('outcome', (table) => {
    const one = characterOf(state, who);
    const { total } = rolled('dice');
    rememberNumbers(table, one, skill, numbers);
    const deed = total > power ? 'destroys' : total === power ? 'suppresses' : 'cannot shift';
    log(table, 'result', secretly(say`${one} ${deed} ${spell}${forGm(`, of power ${power}`, isUnknown)}`, isSecret));
    if (total > power) for (const effect of running.effects) endEffect(table, effect.id);
    if (total === power) suppress(table, one, running);
    if (price) payPa(table, one, price, total);
  });
  return `Counter ${running.spell}`;
});

function suppress(table: Table, by: Character, { effects, isSecret }: RunningSpell): void {
  const hold = addEffect(
    table,
    { name: 'Countering', note: 'Holds a spell down until this ends.', duration: '1 round' },
    { bearer: by.id, source: by.id, secret: isSecret, silent: true },
  );
  for (const effect of effects) {
    effect.suppressors.push(hold.id);
    log(table, 'effect', say`${effectInWords(table.state, effect)} stops working for 1 round`);
  }
}
