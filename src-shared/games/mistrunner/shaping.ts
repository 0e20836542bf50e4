// The fields that say what a spell is: one from the book, or a school and a few words.
import { LIMITS } from '../../base/limits';
import type { Id } from '../../base/schemas';
import type { Form } from '../../kernel/form';
import type { CastInput } from '../../mechanics/casts';
import type { Character } from '../../model/character';
import { DURATION_EXAMPLES } from '../../model/durations';
import { effectDesign } from '../../model/steps';
import { chooseSkill } from './checks';
import { doubled, doubledDuration } from './formulas';
import type { ShapedSpell } from './landing';
import { SKILL_NAMES } from './skills';
import { readAmount, readDuration, spell, spellSummary, type MistrunnerSpell, type SpellData } from './spells';

const IMPROVISED = 'improvised';

/** An improvised one has no id. */
export type ChosenSpell = SpellData & { id?: Id; name: string };

export function askSpell(
  form: Form,
  caster: Character,
  spells: MistrunnerSpell[],
  proposed: Pick<CastInput, 'spell' | 'improvised'>,
): ChosenSpell {
  const options = [
    { value: IMPROVISED, label: 'Improvise' },
    ...spells.map((one) => ({ value: one.id, label: one.name, hint: spellSummary(one) })),
  ];
  const choice = spells.length > 0 && form.choice('spell', proposed.spell ?? IMPROVISED, { label: 'Spell', options });
  const chosen = spells.find(({ id }) => id === choice);
  if (chosen) return chosen;

  const words = form.text('words', proposed.improvised ?? '', { label: 'In a few words' });
  const skill = chooseSkill(form, caster);
  return { ...spell.parse({ skill }), name: words.trim().slice(0, LIMITS.name) || `${SKILL_NAMES[skill]} magic` };
}

/** Its amounts and duration, which the caster is free to alter unless it is a formula. */
export function askShape(form: Form, chosen: ChosenSpell, isFormula: boolean): ShapedSpell {
  const { id, name, skill, aim, rarity } = chosen;
  const isDoubled = isFormula && chosen.doubles;
  const outcome = isDoubled ? doubled(chosen.outcome) : chosen.outcome;
  const isImprovised = id === undefined;
  const ask = (key: string, written: string, spec: Parameters<Form['text']>[2]) => {
    const text = written || isImprovised ? form.text(key, written, spec).trim() : '';
    if (isFormula && !isImprovised && text !== written)
      form.object(`A formula cannot be altered: ${spec.label} is ${written}.`);
    return text;
  };

  const help = isImprovised ? 'If any' : undefined;
  const damage = ask('damage', outcome.damage, { label: 'Damage', help, read: readAmount });
  const healing = ask('healing', outcome.healing, { label: 'Healing', help, read: readAmount });
  const duration = ask('duration', isDoubled ? doubledDuration(chosen.duration) : chosen.duration, {
    label: 'Duration',
    help,
    suggestions: DURATION_EXAMPLES,
    read: readDuration,
  });
  const lasting = outcome.effects.length === 0 && duration ? [effectDesign.parse({ name })] : outcome.effects;
  const effects = lasting.map((design) => ({ ...design, duration: design.duration || duration }));
  const shaped = { ...outcome, damage, healing, effects };
  return { id, name, skill, rarity, aim: isImprovised && healing && !damage ? 'friend' : aim, outcome: shaped };
}
