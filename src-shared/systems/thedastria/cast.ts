import { z } from 'zod';
import { addUp } from '../../breakdown';
import { announceCast, castInput, chooseSpell, spellsAtHand, whyCannotCast, type CastInput } from '../../casting/casts';
import { aimAt, type Aiming } from '../../casting/targets';
import { say } from '../../chronicle/line';
import { insist, log } from '../../chronicle/log';
import type { Roll } from '../../dice/roll';
import type { Form } from '../../prompts/form';
import { instant, procedure } from '../../prompts/procedure';
import type { Run } from '../../prompts/run';
import { refuse } from '../../refusal';
import { id, name, shortText, whole, type JsonObject } from '../../schemas';
import type { Character } from '../../state/character';
import { characterOf, stillHere } from '../../table/characters';
import { checkJump, startJump } from '../../table/clock';
import { secondsOf } from '../../table/durations';
import { addEffect, effectInWords, effectOf, endEffect } from '../../table/effects';
import { spend } from '../../table/movements';
import { findPool, shortfall, valueOf } from '../../table/pools';
import type { Game, Table } from '../../table/table';
import {
  askAttribute,
  askWhichApply,
  difficultyOf,
  dragonDie,
  hasTwin,
  knowledgeTest,
  rememberAttribute,
  requestFor,
  scaleAssumption,
  testFor,
} from './checks';
import { MANA, spellpowerOf, strainOf } from './mana';
import { sufferMishap } from './mishap-effects';
import { castOdds } from './odds';
import {
  attributeDie,
  isMage,
  sheetOf,
  talentDice,
  TALENTS,
  trainingDie,
  trainingOf,
  traitKey,
  type TraitDie,
} from './sheet';
import { resolveSpell } from './spell-effects';
import { needsChecking, spellInBrief } from './spellbook';
import { canGoAstray, isQuick, mostManaFor, spell as spellSchema, type ThedastriaSpell } from './spells';
import { carryOutStunts, chooseStunts, NO_STUNTS } from './stunt-effects';

/** A spell that has been chosen and priced. A long cast keeps this on its timer. */
const pledge = z.object({
  spell: spellSchema.extend({ id, name, description: z.string() }),
  targets: z.array(id),
  object: shortText,
  /** The spell's own cost. */
  mana: whole(0),
  /** With strain, and as the GM left it. */
  paid: whole(0),
});
type Pledge = z.infer<typeof pledge>;

/** What was settled along with the casting roll. */
interface Attempt {
  difficulty: number;
  mind: TraitDie;
}

/** `fast` is the second cast that Fast Casting gives. */
type Pace = 'usual' | 'fast';

export const cast = procedure(castInput, (run, wanted) => {
  const caster = characterOf(run.state, wanted.caster);
  if (wanted.improvised) refuse(`There is no spell called “${wanted.improvised}”.`);
  return `${caster.name} casts ${castSpell(run, caster, wanted, 'usual')}`;
});

/** Gives the spell's name. */
function castSpell(run: Run, caster: Character, wanted: CastInput, pace: Pace): string | undefined {
  const { plan, rolled } = planCast(run, caster, wanted, pace);
  if (!plan) return undefined;
  const { pledged, timing } = plan;
  const { spell } = pledged;

  run.once('pay', (table) => {
    const isLong = 'seconds' in timing;
    announceCast(table, caster, spell, pledged, isLong ? say`${caster} begins to cast ${spell.name}` : undefined);
    if (findPool(table, caster.id, MANA)) spend(table, caster.id, MANA, pledged.paid);
    if (isLong) beginLongCast(table, caster, pledged, timing);
  });
  if ('difficulty' in timing) readTheDice(run, caster, pledged, timing, rolled('dice'), pace);
  return spell.name;
}

const leastCost = (caster: Character, spell: ThedastriaSpell) => spell.mana + strainOf(sheetOf(caster)).amount;

function objectionTo(game: Game, caster: Character, spell: ThedastriaSpell, cost = leastCost(caster, spell)) {
  if (!isMage(caster)) return `${caster.name} is not a mage.`;
  return whyCannotCast(game, caster, spell) ?? shortfall(game, caster.id, MANA, cost);
}

const spellDifficulty = (game: Game, spell: ThedastriaSpell) =>
  difficultyOf(game, 'for the spell', spell.difficulty, spell.growsWhenSummed);

/** Steps 1 and 2: the spell, its targets, its cost and its dice. There is no plan if a fast cast is forgone. */
function planCast(run: Run, caster: Character, wanted: CastInput, pace: Pace) {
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
    const spell = chooseSpell(form, spells, proposed, (one) => spellInBrief(one, spellDifficulty(run, one).total));
    const aiming = aimAt(form, run.state, caster, spell.aim, wanted);
    const pledged = { spell, ...aiming, ...askCost(form, caster, spell) };
    if (!isOverruled) form.object(objectionTo(run, caster, spell, pledged.paid));

    const manaLeft = valueOf(run, caster.id, MANA) - pledged.paid;
    const timing = askHowLong(form, run, spell) ?? askForRoll(form, run, caster, pledged, manaLeft, pace);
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

function askForRoll(form: Form, game: Game, caster: Character, pledged: Pledge, manaLeft: number, pace: Pace): Attempt {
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

/** Everything after the casting roll: a mishap, or stunts and the spell itself. */
function readTheDice(run: Run, caster: Character, pledged: Pledge, attempt: Attempt, roll: Roll, pace: Pace): void {
  const { spell, targets, object, mana, paid } = pledged;
  const succeeds = roll.total >= attempt.difficulty;
  const magic = run.once('verdict', (table) => {
    rememberAttribute(table, caster, attempt.mind);
    const verdict = `${succeeds ? 'works' : 'fizzles'}: ${roll.total} against Difficulty ${attempt.difficulty}`;
    log(table, 'result', say`${caster}’s ${spell.name} ${verdict}`);
    return trainingOf(sheetOf(caster));
  });
  const variables = { dragon: dragonDie(roll), mana, magic };
  const casting = { caster: caster.id, spell, targets, object, variables, mindFace: roll.dice[0]?.face ?? 1 };

  if (!succeeds) {
    if (canGoAstray(spell) && variables.dragon === 1) sufferMishap(run.part('mishap'), casting, attempt.difficulty);
    return;
  }
  const hasDoubles = pace === 'usual' && roll.dice.some((die) => hasTwin(die, roll.dice));
  const knowsQuickSpell = spellsAtHand(run.part('known'), caster, undefined, spellSchema).some(isQuick);
  const stunts = hasDoubles
    ? chooseStunts(run.part('stunts'), casting, { manaPaid: paid, knowsQuickSpell })
    : NO_STUNTS;
  const affected = resolveSpell(run.part('spell'), casting, stunts);
  carryOutStunts(run.part('after'), casting, stunts, affected);
  if (stunts.picks.fast) castSpell(run.part('fast'), caster, { caster: caster.id }, 'fast');
}

interface Delay {
  seconds: number;
  /** Outside a fight the time may pass at once. */
  waits: boolean;
}

/** Null for a cast that fits in a round, which is rolled at once. */
function askHowLong(form: Form, { state }: Game, spell: ThedastriaSpell): Delay | null {
  if (isQuick(spell)) return null;
  const { world, settings } = state;
  const read = (text: string) => {
    const seconds = text.trim() ? secondsOf(text, settings.roundSeconds) : 0;
    checkJump({ ...state, world: { ...world, jump: null } }, seconds);
    return seconds;
  };
  const help = 'The roll comes at the end. Empty it to roll now.';
  const seconds = read(form.text('takes', spell.takes, { label: 'It takes', help, read }));
  if (seconds <= settings.roundSeconds) return null;
  return {
    seconds,
    waits: !world.encounter && !world.jump && form.toggle('wait', true, { label: 'Let the time pass now' }),
  };
}

function beginLongCast(table: Table, caster: Character, pledged: Pledge, { seconds, waits }: Delay): void {
  const design = {
    name: `Casting ${pledged.spell.name.slice(0, 190)}`,
    note: 'The casting roll comes when this runs out.',
    duration: `${seconds} seconds`,
    tags: ['cannotCast'],
  };
  addEffect(table, design, {
    bearer: caster.id,
    source: caster.id,
    buttons: [{ label: 'Interrupt', command: { type: 'thedastria/interrupt' } }],
    onExpiry: { type: 'thedastria/finishCast', pledged: pledged as JsonObject },
  });
  if (waits) startJump(table, seconds);
}

export const finishCast = procedure(z.object({ bearer: id, pledged: pledge }), (run, input) => {
  const caster = characterOf(run.state, input.bearer);
  const { spell } = input.pledged;
  const { finish, rolled } = run.ask('finish', `${caster.name} finishes casting ${spell.name}`, (form) => {
    const hindrance = whyCannotCast(run, caster);
    if (form.toggle('lost', !!hindrance, { label: 'It was interrupted', help: hindrance ?? undefined })) {
      form.submitAs('Go on');
      return { finish: null };
    }
    const aiming: Aiming = aimAt(form, run.state, caster, spell.aim, input.pledged);
    const pledged = { ...input.pledged, ...aiming };
    form.submitAs('Cast');
    return {
      finish: { pledged, attempt: askForRoll(form, run, caster, pledged, valueOf(run, caster.id, MANA), 'usual') },
    };
  });
  if (finish) readTheDice(run, caster, finish.pledged, finish.attempt, rolled('dice'), 'usual');
  else run.once('lost', (table) => log(table, 'result', say`${caster}’s ${spell.name} is lost, with its mana`));
  return `${caster.name} casts ${spell.name}`;
});

export const interrupt = instant(z.object({ effect: id }), (table, input) => {
  const casting = effectInWords(table.state, effectOf(table.state, input.effect));
  log(table, 'result', say`${casting} is interrupted, and its mana is lost`);
  endEffect(table, input.effect, 'silently');
});
