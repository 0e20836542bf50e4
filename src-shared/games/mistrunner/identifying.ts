// Recognising another's spell, which takes the same skill and no Pa.
import { z } from 'zod';
import { addUp } from '../../base/breakdown';
import { id, type Id } from '../../base/schemas';
import { log } from '../../kernel/log';
import { procedure } from '../../kernel/procedure';
import type { Run } from '../../kernel/run';
import type { Game } from '../../kernel/table';
import { charactersAsOptions, inTurnOrder } from '../../mechanics/targets';
import type { Campaign } from '../../model/campaign';
import type { Character } from '../../model/character';
import { say, secretly } from '../../model/line';
import { areOpposed, bodyOf, isHidden, stillHere } from '../../model/people';
import { taggedEffect } from '../../table/modifiers';
import { isAtZeroHealth } from '../../table/pools';
import { askNumbers, rememberNumbers, requestFor, skillCheck, whyUnskilled } from './checks';
import { houseRulesOf } from './house-rules';
import { spellInWords } from './landing';
import { testOdds } from './odds';
import { runningSpells, spellWith, unmask, type RunningSpell } from './running-spells';
import { levelIn } from './sheet';
import { SKILL_NAMES, type Skill } from './skills';

type Sighting = Pick<RunningSpell, 'caster' | 'spell' | 'skill' | 'rarity' | 'isUnknown' | 'isSecret'>;

/** Those who know the skill and are in a state to use it. */
export const adepts = (game: Game, skill: Skill): Character[] =>
  inTurnOrder(game.state).filter(
    (one) =>
      levelIn(one, skill) > 0 &&
      !bodyOf(game.state, one.id).defeated &&
      !isAtZeroHealth(game, one) &&
      !taggedEffect(game.state, one.id, 'helpless'),
  );

const tellsThePlayers = (one: Character) => one.side !== 'foe' && !isHidden(one);

/** Those who could name the spell, and would want to. */
export function likelyWitnesses(game: Game, { caster, skill, isUnknown }: Sighting): Id[] {
  const isCurious = (one: Character) => (isUnknown ? tellsThePlayers(one) : !caster || areOpposed(one, caster));
  return adepts(game, skill).flatMap((one) => (one.id !== caster?.id && isCurious(one) ? one.id : []));
}

/** Says whether the spell is still unknown to the players afterwards. */
export function tryToIdentify(run: Run, sighting: Sighting, proposed: readonly Id[]): boolean {
  const { spell, skill, rarity, isSecret } = sighting;
  const { rows, tn, isTold, rolled } = run.ask('identify', `Identify ${spell}`, (form) => {
    const others = inTurnOrder(run.state).filter(({ id }) => id !== sighting.caster?.id);
    const able = proposed.filter((one) => stillHere(run.state, [one]).some((who) => !whyUnskilled(who, skill)));
    const who = form.several('who', able, {
      label: 'Who tries',
      help: `It takes skill in ${SKILL_NAMES[skill]}.`,
      options: charactersAsOptions(run.state, others),
    });
    const parts = [
      { label: 'average task', amount: houseRulesOf(run).averageTask },
      { label: 'rarity', amount: rarity },
    ];
    const tn = form.adjustable('tn', { ...addUp('TN', parts), assumed: 'The TN of an average task is a house rule.' });
    const isTold = sighting.isUnknown && form.toggle('tell', false, { label: 'Tell the players in any case' });
    const rows = stillHere(run.state, who).map((one) => {
      const row = form.row(one.id, one.name);
      const numbers = askNumbers(row, one, skill, 1);
      const dice = skillCheck(run, one, numbers);
      form.object(whyUnskilled(one, skill));
      row.roll('roll', requestFor(one, secretly(say`${one} studies the spell`, isSecret), dice));
      return { id: one.id, label: `${one.name} knows it`, numbers, dice };
    });
    if (rows.length > 0) form.odds(() => testOdds(rows, tn, 'The dice and an average task are house rules.'));
    form.submitAs(rows.length > 0 ? 'Identify' : 'Go on');
    return { rows, tn, isTold };
  });

  return run.once('verdicts', (table) => {
    const tries = rows.flatMap(({ id, numbers }) =>
      stillHere(table.state, [id]).map((one) => ({ one, numbers, knowsIt: rolled(`${id}.roll`).total >= tn })),
    );
    const isUnknown =
      sighting.isUnknown && !isTold && !tries.some(({ one, knowsIt }) => knowsIt && tellsThePlayers(one));
    for (const { one, numbers, knowsIt } of tries) {
      rememberNumbers(table, one, skill, numbers);
      const line = knowsIt
        ? say`${one} recognises ${spellInWords(spell, isUnknown)}`
        : say`${one} cannot tell what it is`;
      log(table, 'result', secretly(line, isSecret));
    }
    if (isTold) log(table, 'result', secretly(say`The spell is ${spell}`, isSecret));
    return isUnknown;
  });
}

/** Those that are still being cast, and those that the players have yet to name. */
export const spellsToIdentify = (state: Campaign): RunningSpell[] =>
  runningSpells(state).filter(({ power, isUnknown }) => power === null || isUnknown);

export const identify = procedure(z.object({ effect: id, caster: id.optional() }), (run, input) => {
  const running = spellWith(runningSpells(run.state), input.effect);
  const isUnknown = tryToIdentify(run, running, input.caster ? [input.caster] : likelyWitnesses(run, running));
  if (running.isUnknown && !isUnknown) run.once('unmask', () => unmask(running));
  return `Identify ${running.spell}`;
});
