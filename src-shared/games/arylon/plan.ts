// The first prompt of a cast: the spell, its targets, the pools, and where the threshold comes from.
import { z } from 'zod';
import { addUp, sum } from '../../base/breakdown';
import { LIMITS } from '../../base/limits';
import { id, jsonObject, name, shortText, whole } from '../../base/schemas';
import { certainly, viewedAs } from '../../dice/tally';
import type { Form } from '../../kernel/form';
import { insist } from '../../kernel/log';
import type { Run } from '../../kernel/run';
import type { Game } from '../../kernel/table';
import { spellsAtHand, type CastInput } from '../../mechanics/casts';
import { secondsToCast } from '../../mechanics/long-casts';
import { aim } from '../../mechanics/outcomes';
import { rememberOnSheet } from '../../mechanics/sheets';
import { aimAt, type Aiming } from '../../mechanics/targets';
import type { Character } from '../../model/character';
import { parseDuration } from '../../model/durations';
import { say } from '../../model/line';
import { valueOf } from '../../table/pools';
import { askSteps, evenShare, manaCost, manaPaid, needsHelp } from './costs';
import { askHand, askHelpers, castersHand } from './hands';
import { houseRulesOf } from './house-rules';
import { objectionToSpell, whyNotCaster } from './objections';
import { castOdds, veilTotals } from './odds';
import { PLOT_POINTS } from './pools';
import { askLevel, askSpell, bestLevel } from './shaping';
import { level, spell as spellSchema, type SpellData } from './spells';
import { askVeil, thresholdParts } from './threshold';
import { isExperiment, isGlyph, KIND_KEYS, KINDS, veilExpression, type Kind } from './veil';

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

/** An invention has already been checked, and `overruled` says whether the GM had to insist. */
export function planCast(run: Run, caster: Character, wanted: CastInput, inventing?: { overruled: boolean }) {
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
      : { aiming: askAim(form, run, caster, spell, kind, wanted), waits: undefined };
    const objection = objectionToSpell(caster, spell, level, aiming.targets.length, invents);
    if (objection !== overruled.about) form.object(objection);

    if (veil.dice) form.roll('veil', { label: say`The Veil tests ${caster}`, dice: veilExpression(veil.dice, rules) });

    const helpers = KINDS[kind].takesHelpers ? askHelpers(form, run, caster, kind) : [];
    const casters = [caster, ...helpers].map((one) => {
      const isOnSelf = aiming.targets.every((target) => target === one.id);
      return askHand(
        one === caster ? form : form.row(one.id, one.name),
        run,
        one,
        { ...spell, isOnSelf },
        KINDS[kind].takesHelpers,
      );
    });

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
      return castOdds({ pools, hasPlotPoint, thresholds, price, assumed }, rules);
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

/** A ritual's prompt is crowded, so one that is meant for a place lists the people only when asked to. */
function askAim(
  form: Form,
  { state }: Game,
  caster: Character,
  { aim }: SpellData,
  kind: Kind,
  wanted: CastInput,
): Aiming {
  const isForPlace = kind === 'ritual' && aim === 'nobody' && !wanted.targets?.length;
  if (!isForPlace || form.toggle('onPeople', form.isGiven('targets'), { label: 'On people' }))
    return aimAt(form, state, caster, aim, wanted);
  return {
    targets: [],
    object: form
      .text('object', wanted.object ?? '', { label: 'Place' })
      .trim()
      .slice(0, LIMITS.name),
  };
}

function askWhereItWaits(form: Form, wanted: CastInput): { aiming: Aiming; waits: Plan['waits'] } {
  const object = form.text('object', wanted.object ?? 'the floor', { label: 'Drawn on' }).slice(0, LIMITS.name);
  const time = form.text('waits', '', {
    label: 'Goes off after',
    help: 'if timed',
    suggestions: ['3 rounds', '10 minutes', '1 hour'],
    read: parseDuration,
  });
  const trigger = form.text('trigger', '', { label: 'Trigger', help: 'you fire it' });
  return { aiming: { targets: [], object }, waits: { time, trigger } };
}

/** In seconds, or 0 for one action. */
function askCastingTime(form: Form, game: Game, { castingTime }: SpellData, kind: Kind): number {
  if (!castingTime && !KINDS[kind].takesHelpers && !isExperiment(kind)) return 0;
  const read = (text: string) => secondsToCast(game, text);
  return read(form.text('time', castingTime, { label: 'Casting time', help: 'if long', read }));
}
