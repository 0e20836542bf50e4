// Trait tests, the buttons on lasting effects, and imposing a mishap by hand.
import { z } from 'zod';
import { addUp } from '../../breakdown';
import { chooseSpell, spellsAtHand, testInput } from '../../casting/casts';
import { charactersAsOptions, inTurnOrder, likelyTarget } from '../../casting/targets';
import { say, secretly } from '../../chronicle/line';
import { insist, log } from '../../chronicle/log';
import { instant, procedure } from '../../prompts/procedure';
import { refuse } from '../../refusal';
import { id } from '../../schemas';
import { activeId, areOpposed, characterOf, isHidden } from '../../table/characters';
import { addEffect, effectOf, endEffect } from '../../table/effects';
import { effectsOn, isSuppressed } from '../../table/modifiers';
import { capitalized } from '../../words';
import {
  askAttribute,
  askWhichApply,
  knowledgeTest,
  rememberAttribute,
  requestFor,
  scaleAssumption,
  testFor,
} from './checks';
import { settleMishap } from './mishap-effects';
import { MISHAPS } from './mishaps';
import { testOdds } from './odds';
import { ATTRIBUTES, helpingDice, sheetOf, trainingOf, traitsOf } from './sheet';
import { canGoAstray, spell as spellSchema } from './spells';

const ATTRIBUTE_OPTIONS = ATTRIBUTES.map((value) => ({ value, label: capitalized(value) }));

/** Body, Mind or Charm, with whichever talents and Keen Knowledges apply. */
export const test = procedure(testInput, (run, input) => {
  const character = characterOf(run.state, input.character);
  const sheet = sheetOf(character);
  const trait =
    traitsOf(sheet).find(({ key, testable }) => key === input.trait && testable !== false) ??
    refuse(`${character.name} has no such trait.`);

  const { difficulty, base, rolled } = run.ask('test', `${character.name}: ${trait.name}`, (form) => {
    const attribute =
      ATTRIBUTES.find((key) => key === trait.key) ??
      form.choice('attribute', 'mind', { label: 'Rolled with', options: ATTRIBUTE_OPTIONS });
    const base = askAttribute(form, character, attribute);
    const helpers = askWhichApply(form, 'Dice that apply', helpingDice(sheet), [trait.key]);
    const difficulty = form.number('difficulty', input.difficulty ?? 0, {
      label: 'Difficulty',
      help: '0 for none',
      min: 0,
    });
    const test = testFor(run, character, [base, ...helpers]);
    form.roll('roll', requestFor(test, say`${character} tests ${trait.name}`, character.id));
    if (difficulty > 0) form.odds(() => testOdds(test, difficulty));
    return { difficulty, base };
  });
  run.once('outcome', (table) => {
    rememberAttribute(table, character, base);
    const verdict = rolled('roll').total >= difficulty ? 'passes' : 'fails';
    if (difficulty > 0) log(table, 'result', say`${character} ${verdict} the ${trait.name} test`);
  });
  return `${character.name} tests ${trait.name}`;
});

const onEffect = z.object({ effect: id });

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

const imposition = z.object({ caster: id, mishap: z.enum(MISHAPS.map(({ key }) => key)).default('drain') });

export const impose = procedure(imposition, (run, input) => {
  const caster = characterOf(run.state, input.caster);
  const spells = spellsAtHand(run, caster, undefined, spellSchema);
  const proposed = spells.find(canGoAstray) ?? spells[0];
  const name = settleMishap(run, caster, `A mishap for ${caster.name}`, input.mishap, (form) => {
    if (!proposed) return null;
    const spell = chooseSpell(form, spells, proposed, ({ mana }) => `${mana} mana`);
    const target = likelyTarget(run.state, caster, spell.aim);
    // As after any cast that goes astray, the Dragon Die shows 1.
    const variables = { dragon: 1, mana: spell.mana, magic: trainingOf(sheetOf(caster)) };
    return { caster: caster.id, spell, targets: target ? [target] : [], object: '', variables, mindFace: 1 };
  });
  return name ? `Impose ${name}` : '';
});
