// The buttons that lasting effects carry, and what they do.
import { z } from 'zod';
import { addUp } from '../../base/breakdown';
import { refuse } from '../../base/refusal';
import { insist, log } from '../../kernel/log';
import { instant, procedure } from '../../kernel/procedure';
import { onEffect, type Button } from '../../mechanics/lasting-effects';
import { charactersAsOptions, inTurnOrder } from '../../mechanics/targets';
import { say, secretly } from '../../model/line';
import { activeId, areOpposed, characterOf, isHidden } from '../../model/people';
import { addEffect, effectOf, endEffect } from '../../table/effects';
import { effectsOn, isSuppressed } from '../../table/modifiers';
import { askAttribute, knowledgeTest, rememberAttribute, requestFor, scaleAssumption } from './checks';
import { testOdds } from './odds';
import type { Tag } from './tags';

export const BUTTONS = {
  prone: { label: 'Stand up', command: { type: 'thedastria/standUp' } },
  imposing: { label: 'Test Courage', command: { type: 'thedastria/courage' } },
} satisfies Record<Tag, Button>;

export const standUp = instant(onEffect, (table, input) => {
  const { state } = table;
  const fallen = characterOf(state, effectOf(state, input.effect).bearer ?? refuse('Nobody is on the ground.'));
  log(table, 'result', secretly(say`${fallen} stands up, with a move action`, input.effect in state.secretEffects));
  for (const { id, tags } of effectsOn(state, fallen.id)) if (tags.includes('prone')) endEffect(table, id, 'silently');
  return `${fallen.name} stands up`;
});

const COWED = { name: 'Cowed', note: 'Must move or defend instead of attacking.', duration: 'until end of this turn' };

/** Imposing Spell's test, for someone who means to attack its bearer in melee. */
export const courage = procedure(onEffect, (run, input) => {
  const { state } = run;
  const { bearer, mindFace, secret } = run.once('effect', (table) => {
    const effect = effectOf(state, input.effect);
    insist(table, isSuppressed(state, effect) ? `${effect.name} is suppressed.` : null);
    const { mindFace } = z.object({ mindFace: z.int().default(0) }).parse(effect.data);
    return { bearer: effect.bearer ?? refuse('Nobody bears it.'), mindFace, secret: effect.id in state.secretEffects };
  });
  const mage = characterOf(state, bearer);
  const isSecret = secret || isHidden(mage);
  const others = inTurnOrder(state).filter(({ id }) => id !== mage.id);
  const foes = others.filter((other) => areOpposed(mage, other));
  const likely =
    foes.find(({ id }) => id === activeId(state)) ?? foes[0] ?? others[0] ?? refuse('Nobody is there to attack.');

  const asked = run.ask('test', `Courage, to attack ${mage.name}`, (form) => {
    const options = charactersAsOptions(state, others);
    const attacker = characterOf(state, form.choice('attacker', likely.id, { label: 'Attacker', options }));
    const mind = askAttribute(form, attacker, 'mind');
    const parts = [
      { label: 'base', amount: 10 },
      { label: 'on the caster’s Mind die', amount: mindFace },
    ];
    const difficulty = form.adjustable('difficulty', addUp('Difficulty', parts));
    const test = knowledgeTest(run, attacker, 'courage', mind, 'courage');
    form.roll('roll', requestFor(test, secretly(say`${attacker} tests Courage`, isSecret), attacker.id));
    form.odds(() => testOdds(test, difficulty, scaleAssumption(run)));
    return { attacker: attacker.id, mind, difficulty };
  });
  const attacker = characterOf(state, asked.attacker);
  run.once('outcome', (table) => {
    rememberAttribute(table, attacker, asked.mind);
    const passes = asked.rolled('roll').total >= asked.difficulty;
    log(table, 'result', secretly(say`${attacker} ${passes ? 'dares to' : 'dares not'} attack ${mage}`, isSecret));
    if (!passes) addEffect(table, COWED, { bearer: attacker.id, source: mage.id, secret: isSecret });
  });
  return `${attacker.name} tests Courage`;
});
