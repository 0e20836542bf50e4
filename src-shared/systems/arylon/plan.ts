// The first prompt of a cast: the spell, its targets, the pools, and where the threshold comes from.
import { z } from 'zod';
import { addUp, sum, type Part } from '../../breakdown';
import { spellsAtHand, whyCannotCast, type CastInput } from '../../casting/casts';
import { aim } from '../../casting/outcomes';
import { rememberOnSheet } from '../../casting/sheets';
import { aimAt, charactersAsOptions, inTurnOrder, type Aiming } from '../../casting/targets';
import { say } from '../../chronicle/line';
import { insist } from '../../chronicle/log';
import { certainly, viewedAs } from '../../dice/tally';
import type { Form } from '../../prompts/form';
import type { Run } from '../../prompts/run';
import { id, jsonObject, name, shortText, whole } from '../../schemas';
import type { Character } from '../../state/character';
import { areOpposed, stillHere } from '../../table/characters';
import { parseDuration, secondsOf } from '../../table/durations';
import { isSuppressed } from '../../table/modifiers';
import { findPool, valueOf } from '../../table/pools';
import type { Game } from '../../table/table';
import { capitalized, plural } from '../../words';
import { evenShare, FEET_IN_STEP, manaCost, manaPaid, needsHelp } from './costs';
import { oddsOf, veilTotals } from './odds';
import { askForTrait, askPool, castingAttribute, hand, spellSources, type Recipe } from './pool';
import {
  houseRulesOf,
  levelInWords,
  levelLearned,
  MANA,
  maximumMana,
  PLOT_POINTS,
  sheetOf,
  SPECIALTIES,
  styleOf,
} from './sheet';
import {
  level,
  levelsOf,
  MOST_STEPS,
  PURPOSE_KEYS,
  PURPOSES,
  spell as spellSchema,
  type ArylonSpell,
  type Level,
  type SpellData,
} from './spells';
import type { Stat } from './tags';
import { isExperiment, isGlyph, KIND_KEYS, KINDS, readVeil, veilExpression, type Kind, type VeilDice } from './veil';

const castersHand = hand.extend({ usesBlood: z.boolean(), share: whole(0).optional() });
export type CastersHand = z.infer<typeof castersHand>;

/** What a spell will do once it works. A glyph keeps this until it is fired. */
export const working = z.object({ caster: id, name, type: shortText, level, aim, isHeld: z.boolean() });
export type Working = z.infer<typeof working>;

/** A cast with its threshold settled. A long cast keeps this until its timer runs out. */
export const plan = working.extend({
  spell: id.optional(),
  kind: z.enum(KIND_KEYS),
  stun: whole(0),
  targets: z.array(id),
  object: shortText,
  steps: whole(0),
  /** The leading caster's first. */
  hands: z.array(castersHand).min(1),
  threshold: z.array(z.object({ label: z.string(), amount: whole() })),
  /** Set once the GM has agreed to it. */
  cost: whole(0).optional(),
  /** What a glyph waits for: a length of time, or else a trigger. */
  waits: z.object({ time: z.string(), trigger: z.string() }).optional(),
  /** The spell's data, if success puts it in the caster's book. */
  invention: jsonObject.optional(),
  isOverruled: z.boolean(),
});
export type Plan = z.infer<typeof plan>;

const IMPROVISED = 'improvised';

export function whyNotCaster(game: Game, caster: Character): string | null {
  return styleOf(sheetOf(caster)) ? whyCannotCast(game, caster) : `${caster.name} has no style of magic.`;
}

export function whyCannotInvent(caster: Character): string | null {
  if (styleOf(sheetOf(caster))?.drawsOnTree) return null;
  return `Only Arcane, Earth and Wika casters, who draw on the World Tree, can invent a spell.`;
}

function bestLevel(caster: Character, spell: ArylonSpell): Level {
  const levels = levelsOf(spell);
  return levels.findLast(({ die }) => die <= levelLearned(sheetOf(caster), spell.id)) ?? levels[0];
}

export const whyTooMany = (spell: string, { die, mostTargets }: Level, targets: number): string | null =>
  mostTargets !== null && targets > mostTargets
    ? `${spell} at d${die} reaches ${plural(mostTargets, 'target')}, not ${targets}.`
    : null;

function objectionToSpell(caster: Character, spell: ArylonSpell, level: Level, targets: number, invents: boolean) {
  const learned = levelLearned(sheetOf(caster), spell.id);
  if (invents && whyCannotInvent(caster)) return whyCannotInvent(caster);
  if (!invents && spell.id && !caster.spells.includes(spell.id)) return `${caster.name} does not know ${spell.name}.`;
  if (level.die > learned) return `${caster.name} has learned ${spell.name} only to ${levelInWords(learned)}.`;
  return whyTooMany(spell.name, level, targets);
}

/** An invention has already been checked, and `overruled` says whether the GM had to insist. */
export function planCast(run: Run, caster: Character, wanted: CastInput, inventing?: { overruled: boolean }) {
  const { state } = run;
  const isInventing = inventing !== undefined;
  const rules = houseRulesOf(run);
  const spells = spellsAtHand(run, caster, wanted.spell, spellSchema);
  const proposed = wanted.improvised ? undefined : (spells.find(({ id }) => id === wanted.spell) ?? spells[0]);
  const overruled = run.once('allowed?', (table) => {
    const spell = proposed ?? { ...spellSchema.parse({}), name: '' };
    const about = objectionToSpell(caster, spell, bestLevel(caster, spell), wanted.targets?.length ?? 0, isInventing);
    if (inventing) return { caster: inventing.overruled, about };
    const isOverruled = insist(table, whyNotCaster(table, caster));
    insist(table, about);
    return { caster: isOverruled, about };
  });

  const answer = run.ask('plan', `${caster.name} casts`, (form) => {
    const spell = askSpell(form, caster, spells, proposed, wanted.improvised);
    const level = askLevel(form, caster, spell);
    const kind = form.choice('kind', isInventing && !isExperiment(spell.kind) ? 'experimental' : spell.kind, {
      label: 'Kind',
      options: KIND_KEYS.map((key) => ({ value: key, label: KINDS[key].name })),
    });
    const veil = askVeil(form, run, caster, spell, kind);
    const steps = Math.max(askSteps(form, 'distance', 1), askSteps(form, 'area', level.area));
    const seconds = askCastingTime(form, run, spell, kind);
    const isNew = !spell.id || !caster.spells.includes(spell.id);
    const invents =
      isNew &&
      isExperiment(kind) &&
      form.toggle('invents', isInventing, { label: 'Inventing it', help: 'Success adds it to the caster’s book.' });

    const { aiming, waits } = isGlyph(kind)
      ? askWhereItWaits(form, wanted)
      : { aiming: aimAt(form, state, caster, spell.aim, wanted), waits: undefined };
    const objection = objectionToSpell(caster, spell, level, aiming.targets.length, invents);
    if (objection !== overruled.about) form.object(objection);

    const helpers = KINDS[kind].takesHelpers ? askHelpers(form, run, caster, kind) : [];
    const casters = [caster, ...helpers].map((one) => {
      const isOnSelf = aiming.targets.every((target) => target === one.id);
      return askCaster(one === caster ? form : form.row(one.id, one.name), run, one, { ...spell, isOnSelf });
    });

    if (veil.dice) form.roll('veil', { label: say`The Veil tests ${caster}`, dice: veilExpression(veil.dice, rules) });

    const price = (threshold: number) => {
      const { total } = manaCost(rules, kind, threshold, steps);
      const paid = casters.map(({ hand }, at) => manaPaid(evenShare(total, casters.length, at), hand.usesBlood));
      const canPay = casters.every(({ mana }, at) => (paid[at] ?? 0) <= mana);
      return canPay && !needsHelp(rules, kind, threshold, casters.length) ? sum(paid) : null;
    };
    form.odds(() => {
      const bases = veil.dice ? veilTotals(veil.dice, rules) : certainly(veil.stated);
      const thresholds = viewedAs(bases, (base) => Math.max(0, addUp('', thresholdParts(kind, base, veil)).total));
      const pools = casters.map(({ hand }) => hand.dice);
      const hasPlotPoint = valueOf(run, caster.id, PLOT_POINTS) > 0;
      const needsCompany = kind === 'ritual' && helpers.length === 0;
      const assumed = needsCompany ? `From ${rules.formidable} up, a ritual needs a second caster.` : veil.assumed;
      return oddsOf({ pools, hasPlotPoint, thresholds, price, assumed }, rules);
    });
    form.submitAs(veil.dice ? 'Roll the Veil' : 'Set the threshold');

    const { id, name, type, aim, isHeld } = spell;
    const draft: Omit<Plan, 'threshold'> = {
      ...{ caster: caster.id, spell: id, name, type, aim, isHeld, level, kind, steps, waits, ...aiming },
      stun: spell.stun ?? KINDS[kind].stun ?? 0,
      hands: casters.map(({ hand }) => hand),
      invention: invents ? spellSchema.parse({ ...spell, kind: 'learned' }) : undefined,
      isOverruled: overruled.caster,
    };
    return { draft, veil, seconds, learned: casters.map(({ hand, learned }) => ({ id: hand.roller, learned })) };
  });

  run.once('remember', (table) => answer.learned.forEach((one) => rememberOnSheet(table, one, one.learned)));
  const { draft, veil, seconds } = answer;
  const base = veil.dice ? answer.rolled('veil').total : veil.stated;
  const settled: Plan = { ...draft, threshold: thresholdParts(draft.kind, base, veil) };
  return { plan: settled, seconds };
}

function askSpell(
  form: Form,
  caster: Character,
  spells: (ArylonSpell & { id: string })[],
  proposed: ArylonSpell | undefined,
  improvised = 'Channeled spell',
): ArylonSpell {
  const options = [
    ...spells.map((one) => ({ value: one.id, label: one.name })),
    { value: IMPROVISED, label: 'Make one up' },
  ];
  const chosen = form.choice('spell', proposed?.id ?? IMPROVISED, { label: 'Spell', options });
  return spells.find(({ id }) => id === chosen) ?? askImprovised(form, caster, improvised);
}

function askImprovised(form: Form, caster: Character, proposedName: string): ArylonSpell {
  const name = form.text('name', proposedName, { label: 'Its name' }).trim().slice(0, 200) || proposedName;
  const purpose = form.choice('purpose', 'ranged', {
    label: 'Offensive or defensive',
    options: PURPOSE_KEYS.map((key) => ({ value: key, label: PURPOSES[key] })),
  });
  const specialties = (['none', ...SPECIALTIES] as const).map((key) => ({ value: key, label: capitalized(key) }));
  const specialty =
    purpose === 'other'
      ? form.choice('specialty', 'none', { label: 'Specialty', options: specialties })
      : purpose === 'defensive'
        ? 'warding'
        : 'evoking';
  const { signatures, style } = sheetOf(caster);
  const suggestions = signatures.map(({ type }) => type);
  const type = form.text('type', '', { label: 'Type', help: 'For a signature die.', suggestions }).slice(0, 200);

  const harms = purpose === 'ranged' || purpose === 'touch';
  const deals = harms ? 'damage' : specialty === 'healing' ? 'healing' : 'nothing';
  const effects = deals === 'nothing' ? [{ name, duration: 'until end of scene' }] : [];
  const data = spellSchema.parse({
    ...{ kind: 'experimental', purpose, specialty, type, styles: style === 'none' ? [] : [style] },
    aim: harms ? 'foe' : 'friend',
    levels: [{ deals, outcome: { effects } }],
  });
  return { ...data, name };
}

function askLevel(form: Form, caster: Character, spell: ArylonSpell): Level {
  const levels = levelsOf(spell);
  const best = bestLevel(caster, spell);
  if (levels.length === 1) return best;
  const options = levels.map(({ die }) => ({
    value: `${die}`,
    label: levelInWords(die),
    hint: die > best.die ? 'not learned' : undefined,
  }));
  const chosen = form.choice('level', `${best.die}`, { label: 'Level', options });
  const level = levels.find(({ die }) => `${die}` === chosen) ?? best;
  if (level.text) form.note(level.text);
  return level;
}

export const askSteps = (form: Form, key: 'distance' | 'area', proposed: number): number =>
  form.number(key, proposed, { label: capitalized(key), help: `×${FEET_IN_STEP} ft`, min: 0, max: MOST_STEPS });

function askWhereItWaits(form: Form, wanted: CastInput): { aiming: Aiming; waits: Plan['waits'] } {
  const object = form.text('object', wanted.object ?? 'the floor', { label: 'Drawn on' }).slice(0, 200);
  const time = form.text('waits', '', {
    label: 'Goes off after',
    help: 'Leave it empty to wait for a trigger.',
    suggestions: ['3 rounds', '10 minutes', '1 hour'],
    read: parseDuration,
  });
  const trigger = form.text('trigger', '', { label: 'Trigger', help: 'You fire it from its timer.' });
  return { aiming: { targets: [], object }, waits: { time, trigger } };
}

/** In seconds, or 0 for one action. */
function askCastingTime(form: Form, { state }: Game, { castingTime }: SpellData, kind: Kind): number {
  if (!castingTime && !KINDS[kind].takesHelpers && !isExperiment(kind)) return 0;
  const read = (text: string) => (text.trim() ? secondsOf(text, state.settings.roundSeconds) : 0);
  return read(form.text('time', castingTime, { label: 'Casting time', help: 'if long', read }));
}

/** A spell's own Veil dice go with its own kind. */
const veilOf = (spell: SpellData, kind: Kind) => (kind === spell.kind && spell.veil) || KINDS[kind].veil;

/** Dice for the Veil to roll, or a number that the GM states. */
function readThreshold(text: string): { dice: VeilDice | null; stated: number } {
  return /^\s*\d{1,3}\s*$/.test(text) ? { dice: null, stated: Number(text) } : { dice: readVeil(text), stated: 0 };
}

function askVeil(form: Form, game: Game, caster: Character, spell: SpellData, kind: Kind) {
  const { veil, unrolled, assumed } = KINDS[kind];
  const usual = veilOf(spell, kind);
  const { dice, stated } = readThreshold(
    form.text('threshold', usual, {
      label: 'Threshold',
      help: unrolled ? `dice, or ${unrolled}` : 'dice or a number',
      suggestions: unrolled ? [usual, `${unrolled}`] : undefined,
      read: readThreshold,
    }),
  );
  const spec = { label: 'Complications', min: -99, max: 99 };
  const complications = form.number('complications', complicationsFor(game, caster), spec);
  const isAssumed = dice && `${dice.count}d${dice.sides}` === veil;
  return { dice, stated, complications, assumed: isAssumed ? assumed : undefined };
}

/** From the effects on the caster and on the scene. */
function complicationsFor({ state }: Game, caster: Character): number {
  const effects = Object.values(state.world.effects).filter(
    (effect) => (effect.bearer ?? caster.id) === caster.id && !isSuppressed(state, effect),
  );
  return sum(
    effects.flatMap(({ modifiers, count }) =>
      modifiers.filter(({ stat }) => stat === ('threshold' satisfies Stat)).map(({ amount }) => amount * count),
    ),
  );
}

function thresholdParts(kind: Kind, base: number, veil: { dice: unknown; complications: number }): Part[] {
  const { least = 0 } = KINDS[kind];
  return [
    { label: veil.dice ? 'from the Veil' : 'stated', amount: base },
    { label: `to reach ${least}`, amount: Math.max(0, least - base) },
    { label: 'complications', amount: veil.complications },
  ];
}

function askHelpers(form: Form, game: Game, caster: Character, kind: Kind): Character[] {
  const able = inTurnOrder(game.state).filter((other) => other.id !== caster.id && !whyNotCaster(game, other));
  if (able.length === 0) return [];
  const friends = able.filter((other) => !areOpposed(caster, other));
  const options = charactersAsOptions(game.state, able);
  // Each helper shares the cost and risks the backlash, so only one is proposed, and only for a ritual.
  const proposed = kind === 'ritual' ? friends.slice(0, 1).map(({ id }) => id) : [];
  return stillHere(game.state, form.several('helpers', proposed, { label: 'Other casters', options }));
}

export const askBlood = (form: Form, caster: Character, proposed: boolean): boolean =>
  sheetOf(caster).bloodMagic &&
  form.toggle('blood', proposed, { label: 'Blood magic', help: 'Half the mana, and as much stun.' });

/** One caster's pool, with the mana that they will have once their sheet has learned what it lacked. */
export function askCaster(form: Form, game: Game, caster: Character, recipe: Recipe) {
  const before = sheetOf(caster);
  const { own, learned } = askForTrait(form, caster, castingAttribute(before, recipe));
  const pool = askPool(form, game, caster, spellSources(own, recipe), true);
  const rules = houseRulesOf(game);
  const raise = MANA in caster.maxima ? 0 : maximumMana(own, rules).total - maximumMana(before, rules).total;
  const mana = (findPool(game, caster.id, MANA)?.value ?? Infinity) + raise;
  const hand: CastersHand = { ...pool, usesBlood: askBlood(form, caster, false) };
  return { hand, learned, mana };
}
