// The cast prompt: the spell, its form, its targets and the roll.
import { z } from 'zod';
import { id, type Id } from '../../base/schemas';
import type { Form } from '../../kernel/form';
import type { Run } from '../../kernel/run';
import type { Game } from '../../kernel/table';
import { spellsAtHand, type CastInput } from '../../mechanics/casts';
import { isLong, secondsToCast } from '../../mechanics/long-casts';
import { aimAt, askWhoIsWilling } from '../../mechanics/targets';
import type { Character } from '../../model/character';
import { stillHere } from '../../model/people';
import { askAttempt, askCost, askPrice, insistFirst, type Attempt } from './attempts';
import { bestSkill, knownNumbers, resistanceCheck } from './checks';
import { askSupply, componentsIn, type Supply } from './components';
import { shapedSpell } from './landing';
import { askCastingTime, previewRoll } from './long-casts';
import { castOdds } from './odds';
import { whyNoMagic, type Price } from './pa';
import { askShape, askSpell, type ChosenSpell } from './shaping';
import { sheetOf } from './sheet';
import { spell as spellSchema } from './spells';

/** All that is settled before the dice are picked up. A long cast's timer keeps it. */
export const intent = z.object({
  spell: shapedSpell,
  isFormula: z.boolean(),
  isUnknown: z.boolean(),
  tn: z.int(),
  cost: z.int(),
  components: z.array(z.string()),
  targets: z.array(id),
  object: z.string(),
  willing: z.array(id),
});
export type Intent = z.infer<typeof intent>;

const FORMS = [
  { value: 'instantaneous', label: 'Instantaneous' },
  { value: 'formula', label: 'Formula', hint: 'TN +1' },
] as const;

function objectionTo(game: Game, caster: Character, spell: ChosenSpell, isFormula: boolean): string | null {
  const hindrance = whyNoMagic(game, caster, spell.skill);
  if (hindrance) return hindrance;
  if (spell.forms === (isFormula ? 'instantaneous' : 'formula'))
    return `${spell.name} ${isFormula ? 'cannot' : 'can only'} be cast as a formula.`;
  const isPrepared = spell.id !== undefined && sheetOf(caster).formulas.includes(spell.id);
  return isFormula && !isPrepared ? `${caster.name} has not prepared ${spell.name} as a formula.` : null;
}

/** The spell, its form and its targets, and in the same prompt the roll, unless the cast is a long one. */
export function planCast(run: Run, caster: Character, wanted: CastInput) {
  const spells = spellsAtHand(run, caster, wanted.spell, spellSchema);
  const objectionAsUsual = (spell: ChosenSpell) => objectionTo(run, caster, spell, spell.forms === 'formula');
  const proposedId = run.once(
    'proposed',
    () => wanted.spell ?? (wanted.improvised ? undefined : spells.find((spell) => !objectionAsUsual(spell))?.id),
  );
  const proposed = spells.find(({ id }) => id === proposedId);
  const unlessOverruled = insistFirst(run, () =>
    proposed ? objectionAsUsual(proposed) : whyNoMagic(run, caster, bestSkill(caster)),
  );

  return run.ask('plan', `${caster.name} casts`, (form) => {
    const chosen = askSpell(form, caster, spells, { spell: proposedId, improvised: wanted.improvised });
    const usualForm = chosen.forms === 'formula' ? 'formula' : 'instantaneous';
    const isFormula = form.choice('form', usualForm, { label: 'Form', options: FORMS }) === 'formula';
    form.object(unlessOverruled(objectionTo(run, caster, chosen, isFormula)));

    const price = askTargetNumber(form, chosen, isFormula);
    const spell = askShape(form, chosen, isFormula);
    const seconds = askCastingTime(
      form,
      run,
      'Casting time',
      secondsToCast(run, chosen.castingTime) * (isFormula ? 2 : 1),
    );
    const aiming = aimAt(form, run.state, caster, spell.aim, wanted);
    const intent: Intent = {
      spell,
      isFormula,
      ...price,
      ...aiming,
      components: isFormula || chosen.alwaysNeedsComponents ? componentsIn(chosen.components) : [],
      willing: askWhoIsWilling(form, run.state, caster, aiming.targets, {
        label: 'Willing, so no roll',
        helps: spell.id ? spell.aim !== 'foe' : !spell.outcome.damage,
        mayHelp: spell.aim !== 'foe',
      }),
      isUnknown: caster.side !== 'party' && form.toggle('unknown', caster.side === 'foe', UNKNOWN_FIELD),
    };
    if (!isLong(run, seconds)) return { intent, seconds, effort: askEffort(form, run, caster, intent) };

    previewRoll(form, run, caster, { ...price, skill: spell.skill }, () => defendersOf(run, intent));
    return { intent, seconds, effort: null };
  });
}

function askTargetNumber(form: Form, { id, tn }: ChosenSpell, isFormula: boolean): Price {
  const base = id ? tn : form.number('baseTn', tn, { label: 'Target number', min: 1, max: 99 });
  if (!id && !isFormula) return askCost(form, base);
  return askPrice(form, [
    { label: 'for the spell', amount: base },
    { label: 'as a formula', amount: Number(isFormula) },
  ]);
}

const UNKNOWN_FIELD = { label: 'Unknown to the players', help: 'Until someone identifies it.' };

export const unwilling = ({ targets, willing }: Intent): Id[] => targets.filter((target) => !willing.includes(target));

const defendersOf = (game: Game, intent: Intent) =>
  stillHere(game.state, unwilling(intent)).map((target) => ({
    name: target.name,
    dice: resistanceCheck(game, target, knownNumbers(target, intent.spell.skill)),
  }));

/** What goes into the roll: raw magic, a focus and the components. */
export interface Effort {
  attempt: Attempt;
  supply: Supply;
}

export function askEffort(form: Form, game: Game, caster: Character, intent: Intent): Effort {
  const attempt = askAttempt(form, game, caster, { ...intent, skill: intent.spell.skill });
  const supply = askSupply(form, game, caster, intent.components);
  form.odds(() => castOdds(attempt, defendersOf(game, intent), supply.trouble));
  form.submitAs('Cast');
  return { attempt, supply };
}
