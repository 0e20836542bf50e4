// The cast prompt: the spell, its targets, its cost, its dice and their odds.
import { z } from 'zod';
import { addUp } from '../../base/breakdown';
import { refuse } from '../../base/refusal';
import { id, name, shortText, whole } from '../../base/schemas';
import type { Form } from '../../kernel/form';
import { insist } from '../../kernel/log';
import type { Run } from '../../kernel/run';
import type { Game } from '../../kernel/table';
import { chooseSpell, spellsAtHand, whyCannotCast, type CastInput } from '../../mechanics/casts';
import { traitKey } from '../../mechanics/sheets';
import { aimAt } from '../../mechanics/targets';
import type { Character } from '../../model/character';
import { say } from '../../model/line';
import { stillHere } from '../../model/people';
import { shortfall, valueOf } from '../../table/pools';
import { strainOf } from './armour';
import {
  askAttribute,
  askWhichApply,
  difficultyOf,
  hasTwin,
  knowledgeTest,
  requestFor,
  scaleAssumption,
  testFor,
} from './checks';
import { askIfLong } from './long-casts';
import { castOdds } from './odds';
import { MANA } from './pools';
import { spellpowerOf } from './ranks';
import { isCaster, sheetOf, TALENTS } from './sheet';
import { needsChecking, spellHint } from './spellbook';
import { canGoAstray, isQuick, mostManaFor, spell as spellSchema, type ThedastriaSpell } from './spells';
import { attributeDie, talentDice, trainingDie, type TraitDie } from './traits';

/** A spell that has been chosen and priced. A long cast keeps this on its timer. */
export const pledge = z.object({
  spell: spellSchema.extend({ id, name, description: z.string() }),
  targets: z.array(id),
  object: shortText,
  /** The spell's own cost. */
  mana: whole(0),
  /** With strain, and as the GM left it. */
  paid: whole(0),
});
export type Pledge = z.infer<typeof pledge>;

/** What was settled along with the casting roll. */
export interface Attempt {
  difficulty: number;
  mind: TraitDie;
}

/** `fast` is the second cast that Fast Casting gives. */
export type Pace = 'usual' | 'fast';

const leastCost = (caster: Character, spell: ThedastriaSpell) => spell.mana + strainOf(sheetOf(caster)).amount;

function objectionTo(game: Game, caster: Character, spell: ThedastriaSpell, cost = leastCost(caster, spell)) {
  if (!isCaster(caster)) return `${caster.name} is not a mage.`;
  return whyCannotCast(game, caster, spell) ?? shortfall(game, caster.id, MANA, cost);
}

const spellDifficulty = (game: Game, spell: ThedastriaSpell) =>
  difficultyOf(game, 'for the spell', spell.difficulty, spell.growsWhenSummed);

/** Steps 1 and 2: the spell, its targets, its cost and its dice. There is no plan if a fast cast is forgone. */
export function planCast(run: Run, caster: Character, wanted: CastInput, pace: Pace) {
  const spells = spellsAtHand(run, caster, wanted.spell, spellSchema).filter((one) => pace === 'usual' || isQuick(one));
  const proposed =
    spells.find(({ id }) => id === wanted.spell) ??
    spells.find((spell) => isQuick(spell) && !objectionTo(run, caster, spell)) ??
    spells.find((spell) => !objectionTo(run, caster, spell)) ??
    spells[0];
  if (!proposed && pace === 'fast') return { plan: null, rolled: null };
  if (!proposed) refuse(`${caster.name} knows no spells. Add some on the sheet.`);
  const isOverruled = run.once(
    'allowed?',
    (table) => pace === 'usual' && insist(table, objectionTo(table, caster, proposed)),
  );

  return run.ask('plan', `${caster.name} casts${pace === 'fast' ? ' again, fast' : ''}`, (form) => {
    const hindrance = pace === 'fast' ? objectionTo(run, caster, proposed) : null;
    if (
      pace === 'fast' &&
      form.toggle('forgo', !!hindrance, { label: 'No second spell', help: hindrance ?? undefined })
    ) {
      form.submitAs('Go on');
      return { plan: null };
    }
    const spell = chooseSpell(form, spells, proposed, spellHint);
    const aiming = aimAt(form, run.state, caster, spell.aim, wanted);
    const pledged = { spell, ...aiming, ...askCost(form, caster, spell) };
    if (!isOverruled) form.object(objectionTo(run, caster, spell, pledged.paid));

    const manaLeft = valueOf(run, caster.id, MANA) - pledged.paid;
    const timing = askIfLong(form, run, spell) ?? askForRoll(form, run, caster, pledged, manaLeft, pace);
    form.submitAs('seconds' in timing ? 'Begin casting' : 'Cast');
    return { plan: { pledged, timing } };
  });
}

function askCost(form: Form, caster: Character, spell: ThedastriaSpell) {
  const range = { min: spell.mana, max: mostManaFor(spell) };
  const mana = range.max > range.min ? form.number('mana', spell.mana, { label: 'Mana put in', ...range }) : spell.mana;
  const cost = addUp('Mana', [{ label: 'for the spell', amount: mana }, strainOf(sheetOf(caster))]);
  return { mana, paid: form.adjustable('cost', cost) };
}

export function askForRoll(
  form: Form,
  game: Game,
  caster: Character,
  pledged: Pledge,
  manaLeft: number,
  pace: Pace,
): Attempt {
  const { spell, targets, mana, paid } = pledged;
  const sheet = sheetOf(caster);
  const unchecked = needsChecking(spell) ? `${spell.name}’s numbers: check against your book.` : undefined;
  const difficulty = form.adjustable('difficulty', { ...spellDifficulty(game, spell), assumed: unchecked });

  const mind = askAttribute(form, caster, 'mind');
  const usual = [TALENTS[spell.school], ...sheet.otherTalents.flatMap((one) => (one.helpsCasting ? one.name : []))];
  const talents = askWhichApply(form, 'Talents that apply', talentDice(sheet), usual.map(traitKey));
  const test = testFor(game, caster, [mind, trainingDie(sheet), ...talents], 'casting');
  const request = requestFor(test, say`${caster} rolls to cast ${spell.name}`, caster.id);
  form.roll('dice', pace === 'usual' ? { ...request, mark: hasTwin } : request);

  form.odds(() => {
    const { test: attribute } = spell;
    const defenders = stillHere(game.state, targets).flatMap((target) => {
      if (attribute === 'none') return [];
      const test = testFor(game, target, [attributeDie(sheetOf(target), attribute)], 'resistance');
      return { name: target.name, test, isGuess: sheetOf(target)[attribute] === undefined };
    });
    const assumptions = [
      'The Dragon Die is a separate d6.',
      unchecked,
      defenders.length > 0 && scaleAssumption(game),
      defenders.some(({ isGuess }) => isGuess) && 'A target with no die yet rolls a d6.',
    ];
    const selfDiscipline = knowledgeTest(game, caster, 'selfDiscipline', mind);
    const manaAtStake = Math.min(2 * mana, Math.max(0, manaLeft));
    return castOdds({
      test,
      difficulty,
      earnsStunts: pace === 'usual',
      spellpower: spellpowerOf(game, caster, spell.school).total,
      defenders,
      risk: canGoAstray(spell) ? { selfDiscipline, manaPaid: paid, manaAtStake } : null,
      assumed: assumptions.filter(Boolean).join(' '),
    });
  });
  return { difficulty, mind };
}
