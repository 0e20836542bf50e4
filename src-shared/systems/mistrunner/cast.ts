import { z } from 'zod';
import { announceCast, castInput, castInWords, spellsAtHand, type CastInput } from '../../casting/casts';
import { aimAt, charactersAsOptions } from '../../casting/targets';
import { forGm, say } from '../../chronicle/line';
import { log } from '../../chronicle/log';
import type { Roll } from '../../dice/roll';
import type { Form } from '../../prompts/form';
import { procedure } from '../../prompts/procedure';
import type { Run } from '../../prompts/run';
import { id, type Id } from '../../schemas';
import type { Character } from '../../state/character';
import { areOpposed, characterOf, isHidden, stillHere } from '../../table/characters';
import type { Game, Table } from '../../table/table';
import { askAttempt, askCost, askPrice, insistFirst, settleAttempt } from './attempts';
import { askSupply, burnComponents, componentsIn } from './components';
import { likelyWitnesses, tryToIdentify } from './identify';
import { askIfInterrupted, askTime, beginWork, foresee, interruption, isLong, secondsIn } from './long-work';
import { askMishap, carryOut } from './mishaps';
import { castOdds } from './odds';
import { whyNoMagic, type Price } from './pa';
import { resist } from './resistance';
import { bestSkill, knownNumbers, resistanceDice } from './rolls';
import { askShape, askSpell, type ChosenSpell } from './shaping';
import { sheetOf } from './sheet';
import { SKILL_NAMES } from './skills';
import { dataFor, IDENTIFY, land, shapedSpell, spellInWords, UNKNOWN, type ShapedSpell } from './spell-effects';
import { spell as spellSchema } from './spells';

/** All that is settled before the dice are picked up. A long cast's timer keeps it. */
const intent = z.object({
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
type Intent = z.infer<typeof intent>;

export const cast = procedure(castInput, (run, wanted) => {
  const caster = characterOf(run.state, wanted.caster);
  const { intent, seconds, effort, rolled } = planCast(run, caster, wanted);
  if (effort) resolve(run, caster, intent, effort, rolled);
  else run.once('begin', (table) => beginLongCast(table, caster, intent, seconds));
  return `${caster.name} ${effort ? 'casts' : 'begins'} ${intent.spell.name}`;
});

export const finishCast = procedure(intent.extend({ bearer: id }), (run, { bearer, ...intent }) => {
  const caster = characterOf(run.state, bearer);
  const { effort, rolled } = run.ask('roll', `${caster.name} finishes ${intent.spell.name}`, (form) => {
    form.note(`${castInWords(run.state, caster, intent.spell.name, intent).gm}, at TN ${intent.tn}.`);
    const isInterrupted = askIfInterrupted(form, run, caster);
    return { effort: isInterrupted ? null : askEffort(form, run, caster, intent) };
  });
  if (effort) resolve(run, caster, intent, effort, rolled);
  else run.once('interrupted', (table) => log(table, 'result', interruption(caster)));
  return `${caster.name} finishes ${intent.spell.name}`;
});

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
function planCast(run: Run, caster: Character, wanted: CastInput) {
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
    const seconds = askTime(form, run, 'Casting time', secondsIn(run, chosen.castingTime) * (isFormula ? 2 : 1));
    const aiming = aimAt(form, run.state, caster, spell.aim, wanted);
    const intent: Intent = {
      spell,
      isFormula,
      ...price,
      ...aiming,
      components: isFormula || chosen.alwaysNeedsComponents ? componentsIn(chosen.components) : [],
      willing: askWhoIsWilling(form, run, caster, spell, aiming.targets),
      isUnknown: caster.side !== 'party' && form.toggle('unknown', caster.side === 'foe', UNKNOWN_FIELD),
    };
    if (!isLong(run, seconds)) return { intent, seconds, effort: askEffort(form, run, caster, intent) };

    foresee(form, run, caster, { ...price, skill: spell.skill }, () => defendersOf(run, intent));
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

/** A willing target waives its roll. Friends are taken to, unless the spell is meant to harm. */
function askWhoIsWilling(form: Form, { state }: Game, caster: Character, spell: ShapedSpell, targets: Id[]): Id[] {
  const friends = stillHere(state, targets).filter((target) => !areOpposed(caster, target));
  const helps = spell.id ? spell.aim !== 'foe' : !spell.outcome.damage;
  const candidates = spell.aim === 'foe' ? friends : stillHere(state, targets);
  if (candidates.length === 0) return [];
  const options = charactersAsOptions(state, candidates);
  return form.several('willing', helps ? friends.map(({ id }) => id) : [], { label: 'Willing, so no roll', options });
}

const unwilling = ({ targets, willing }: Intent): Id[] => targets.filter((target) => !willing.includes(target));

const defendersOf = (game: Game, intent: Intent) =>
  stillHere(game.state, unwilling(intent)).map((target) => ({
    name: target.name,
    dice: resistanceDice(game, target, knownNumbers(target, intent.spell.skill)),
  }));

/** What goes into the roll: raw magic, a focus and the components. */
function askEffort(form: Form, game: Game, caster: Character, intent: Intent) {
  const attempt = askAttempt(form, game, caster, { ...intent, skill: intent.spell.skill });
  const supply = askSupply(form, game, caster, intent.components);
  form.odds(() => castOdds(attempt, defendersOf(game, intent), supply.trouble));
  form.submitAs('Cast');
  return { attempt, supply };
}

function beginLongCast(table: Table, caster: Character, intent: Intent, seconds: number): void {
  const { spell, isUnknown, tn } = intent;
  beginWork(table, caster, {
    name: `Casting ${isUnknown ? UNKNOWN : spell.name}`,
    doing: say`casting ${spellInWords(spell.name, isUnknown)}`,
    note: `${spell.name}: ${SKILL_NAMES[spell.skill]}, TN ${tn}. The roll comes when this ends.`,
    seconds,
    finish: { type: 'mistrunner/finishCast', ...intent },
    data: dataFor(table, spell, isUnknown, null),
    buttons: [IDENTIFY],
  });
}

function announce(table: Table, caster: Character, intent: Intent): void {
  const { spell, isFormula, isUnknown } = intent;
  const named = say`${spellInWords(spell.name, isUnknown)}${forGm(isFormula ? ' as a formula' : '', isUnknown)}`;
  const line = castInWords(table.state, caster, named, intent);
  announceCast(table, caster, isUnknown ? { name: UNKNOWN } : spell, intent, line);
}

/** Says whether the players still do not know the spell, once those who could name it have tried. */
function staysUnknown(run: Run, caster: Character, { spell, isUnknown }: Intent): boolean {
  const sighting = { ...spell, spell: spell.name, caster, isUnknown, isSecret: false };
  const witnesses = run.once('witnesses', () => (isUnknown && !isHidden(caster) ? likelyWitnesses(run, sighting) : []));
  return witnesses.length > 0 ? tryToIdentify(run, { ...sighting, isSecret: isHidden(caster) }, witnesses) : isUnknown;
}

/** From the roll on: the Pa, any mishap, the resistance rolls, and what lands on whom. */
function resolve(
  run: Run,
  caster: Character,
  intent: Intent,
  { attempt, supply }: ReturnType<typeof askEffort>,
  rolled: (key: string) => Roll,
): void {
  const { spell, tn, targets, object } = intent;
  const { total } = rolled('dice');
  const succeeds = run.once('pay', (table) => {
    announce(table, caster, intent);
    burnComponents(table, caster, supply);
    return settleAttempt(table, caster, attempt, total);
  });
  const casting = { spell, tn, total, isUnknown: staysUnknown(run.part('identify'), caster, intent) };

  const isTroubled = supply.trouble > 0 && rolled('trouble').total <= supply.trouble;
  if (isTroubled || (intent.isFormula && !succeeds)) {
    const title = `${spell.name}: ${isTroubled ? 'trouble with the components' : 'the formula fails'}`;
    const { mishap } = run.ask('mishap', title, (form) => ({
      mishap: askMishap(form, run, { caster, spell, targets }, 'fizzle'),
    }));
    if (mishap) return carryOut(run.part('mishap'), caster, casting, mishap);
  }
  if (!succeeds) return;

  const overcome = resist(run.part('resist'), caster, casting, unwilling(intent));
  const affected = targets.filter((target) => intent.willing.includes(target) || overcome.includes(target));
  if (affected.length > 0 || targets.length === 0)
    land(run.part('land'), caster, casting, { targets: affected, object });
}
