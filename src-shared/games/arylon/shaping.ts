// The steps that say what a spell is, where its threshold comes from, and what it is aimed at.
import { LIMITS } from '../../base/limits';
import type { Id } from '../../base/schemas';
import { capitalized } from '../../base/words';
import type { Form } from '../../kernel/form';
import type { NamedStep } from '../../kernel/scene';
import { askName } from '../../mechanics/fields';
import type { Character } from '../../model/character';
import { parseDuration } from '../../model/durations';
import { levelInWords } from './levels';
import { recalled, remember } from './names';
import { mostTargetsOf, whyCannotInvent } from './objections';
import { levelLearned, sheetOf, SPECIALTIES } from './sheet';
import {
  levelsOf,
  ONE_TURN,
  PURPOSE_KEYS,
  PURPOSES,
  spell as spellSchema,
  type ArylonSpell,
  type Level,
} from './spells';
import { isExperiment, isGlyph, KIND_KEYS, KINDS, readVeil, veilExpression, type Kind } from './veil';
import { houseRulesOf } from './house-rules';

const IMPROVISED = 'improvised';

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
  const chosen = form.choice('spell', proposed?.id ?? IMPROVISED, { label: 'Spell', by: caster.id, options });
  return spells.find(({ id }) => id === chosen) ?? askImprovised(form, caster, improvised);
}

function askImprovised(form: Form, caster: Character, proposedName: string): ArylonSpell {
  const name = askName(form, proposedName, { by: caster.id });
  const purpose = form.choice('purpose', 'ranged', {
    label: 'Offensive or defensive',
    by: caster.id,
    options: PURPOSE_KEYS.map((key) => ({ value: key, label: PURPOSES[key] })),
  });
  const specialties = (['none', ...SPECIALTIES] as const).map((key) => ({ value: key, label: capitalized(key) }));
  const specialty =
    purpose === 'other'
      ? form.choice('specialty', 'none', { label: 'Specialty', by: caster.id, options: specialties })
      : purpose === 'defensive'
        ? 'warding'
        : 'evoking';
  const { signatures, style } = sheetOf(caster);
  const suggestions = signatures.map(({ type }) => type);
  const type = form
    .text('type', '', { label: 'Type', help: 'For a signature die.', suggestions })
    .slice(0, LIMITS.name);

  const harms = purpose === 'ranged' || purpose === 'touch';
  const deals = harms ? 'damage' : specialty === 'healing' ? 'healing' : 'nothing';
  const effects = deals === 'nothing' ? [{ name, duration: ONE_TURN }] : [];
  const mostTargets = form.number('most', 1, { label: 'Most targets', min: 1, max: LIMITS.combatants });
  const data = spellSchema.parse({
    ...{ kind: 'experimental', purpose, specialty, type, styles: style === 'none' ? [] : [style] },
    aim: harms ? 'foe' : 'friend',
    isHeld: effects.length > 0,
    levels: [{ deals, mostTargets, outcome: { effects } }],
  });
  return { ...data, name };
}

function askLevel(form: Form, caster: Character, spell: ArylonSpell): Level {
  const levels = levelsOf(spell);
  const best = levels.findLast(({ die }) => die <= levelLearned(sheetOf(caster), spell.id)) ?? levels[0];
  if (levels.length === 1) return best;
  const options = levels.map(({ die }) => ({
    value: `${die}`,
    label: levelInWords(die),
    hint: die > best.die ? 'not learned' : undefined,
  }));

  const chosen = form.choice('level', `${best.die}`, { label: 'Level', by: caster.id, options });
  const level = levels.find(({ die }) => `${die}` === chosen) ?? best;
  // Beside the label, since the prompt has no line to spare. It is known only once the choice has been read.
  const field = form.page.fields.at(-1);
  if (field) field.help = level.text;
  return level;
}

const KIND_OPTIONS = KIND_KEYS.map((key) => ({ value: key, label: KINDS[key].name }));

/** Picks one of `spells` or makes one up, with its level and kind. `strain` is the stun that it costs. */
export const chooseSpell: NamedStep = (scene) => {
  const { actor: caster, stage } = scene;
  const spells = (scene.recall('spells') ?? []) as unknown as (ArylonSpell & { id: Id })[];
  const wanted = (scene.recall('wanted') ?? {}) as { spell?: Id; improvised?: string; invents?: boolean };
  const proposed = wanted.improvised ? undefined : (spells.find(({ id }) => id === wanted.spell) ?? spells[0]);

  const form = stage.ask(() => `${caster.name} casts`);
  const spell = askSpell(form, caster, spells, proposed, wanted.improvised);
  const level = askLevel(form, caster, spell);
  const usual = wanted.invents && !isExperiment(spell.kind) ? 'experimental' : spell.kind;
  const kind = form.choice('kind', usual, { label: 'Kind', options: KIND_OPTIONS });
  const isNew = !spell.id || !caster.spells.includes(spell.id);
  const spec = { label: 'Inventing it', help: 'Success adds it to the caster’s book.' };
  const invents = isNew && isExperiment(kind) && form.toggle('invents', wanted.invents ?? false, spec);

  const learned = levelLearned(sheetOf(caster), spell.id);
  if (invents) stage.forbid(whyCannotInvent(caster));
  else if (spell.id && isNew) stage.forbid(`${caster.name} does not know ${spell.name}.`);
  if (level.die > learned) stage.forbid(`${caster.name} has learned ${spell.name} only to ${levelInWords(learned)}.`);

  const atLevel = { ...spell, levels: null, ...level, isGlyph: isGlyph(kind) };
  return void remember(scene, {
    ...{ spell: atLevel, action: spell.name, level: level.die, kind, spells: [], waited: false },
    strain: spell.stun ?? KINDS[kind].stun ?? 0,
    mayTakeLong: spell.castingTime !== '' || KINDS[kind].takesHelpers === true || isExperiment(kind),
    invention: invents ? spellSchema.parse({ ...spell, kind: 'learned' }) : null,
  });
};

const isStated = (text: string) => /^\s*\d{1,3}\s*$/.test(text);

/** Binds `veilDice`: dice for the Veil to roll, or a number that the GM states. */
export const chooseVeil: NamedStep = (scene) => {
  const { form, foresight } = scene.stage;
  const [spell, kind] = [recalled(scene, 'spell'), recalled(scene, 'kind') as Kind];
  const { veil, unrolled, assumed } = KINDS[kind];
  // A spell's own Veil dice go with its own kind.
  const usual = (kind === spell.kind && spell.veil) || veil;
  const text = form.text('threshold', usual, {
    label: 'Threshold',
    help: unrolled ? `dice, or ${unrolled}` : 'dice or number',
    suggestions: unrolled ? [usual, `${unrolled}`] : undefined,
    read: (text) => isStated(text) || readVeil(text),
  });
  if (assumed && text.trim() === veil) foresight?.assume(assumed);
  form.submitAs(isStated(text) ? 'Set the threshold' : 'Roll the Veil');
  const veilDice = isStated(text) ? Number(text) : veilExpression(readVeil(text), houseRulesOf(scene));
  return void scene.bind({ veilDice });
};

export const aimSpell: NamedStep = (scene) => {
  const { form } = scene.stage;
  const [spell, object] = [recalled(scene, 'spell'), recalled(scene, 'object')];
  const onPlace = (label: string, usual = '') => ({
    targets: [],
    object: form
      .text('object', object || usual, { label, by: scene.actor.id })
      .trim()
      .slice(0, LIMITS.name),
  });
  if (spell.isGlyph) {
    const aiming = onPlace('Drawn on', 'the floor');
    const suggestions = ['3 rounds', '10 minutes', '1 hour'];
    const time = form.text('waits', '', {
      label: 'Goes off after',
      help: 'if timed',
      suggestions,
      read: parseDuration,
    });
    const trigger = form.text('trigger', '', { label: 'Trigger', help: 'you fire it' });
    return void remember(scene, { ...aiming, waits: { time, trigger } });
  }
  // A ritual's prompt is crowded, so one that is meant for a place lists the people only when asked to.
  const isForPlace = recalled(scene, 'kind') === 'ritual' && spell.aim === 'nobody' && scene.targets.length === 0;
  if (isForPlace && !form.toggle('onPeople', form.isGiven('targets'), { label: 'On people' }))
    return void remember(scene, onPlace('Place'));
  return [{ steps: [{ step: 'aim', data: { aim: spell.aim, most: mostTargetsOf(spell) } }] }];
};
