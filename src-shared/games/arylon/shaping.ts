// The fields that say what a spell is: one from the book at some level, or one that is made up.
import { LIMITS } from '../../base/limits';
import { capitalized } from '../../base/words';
import type { Form } from '../../kernel/form';
import { askName } from '../../mechanics/fields';
import type { Character } from '../../model/character';
import { levelInWords } from './levels';
import { levelLearned, sheetOf, SPECIALTIES } from './sheet';
import { levelsOf, PURPOSE_KEYS, PURPOSES, spell as spellSchema, type ArylonSpell, type Level } from './spells';

const IMPROVISED = 'improvised';

export function bestLevel(caster: Character, spell: ArylonSpell): Level {
  const levels = levelsOf(spell);
  return levels.findLast(({ die }) => die <= levelLearned(sheetOf(caster), spell.id)) ?? levels[0];
}

export function askSpell(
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
  const name = askName(form, proposedName);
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
  const type = form
    .text('type', '', { label: 'Type', help: 'For a signature die.', suggestions })
    .slice(0, LIMITS.name);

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

export function askLevel(form: Form, caster: Character, spell: ArylonSpell): Level {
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
  // Beside the label, since the prompt has no line to spare. It is known only once the choice has been read.
  const field = form.page.fields.at(-1);
  if (field) field.help = level.text;
  return level;
}
