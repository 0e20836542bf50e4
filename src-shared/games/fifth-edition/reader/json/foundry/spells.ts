// Spell items: each as a spell, and together as what their owner can cast.
import { capitalized } from '../../../../../base/words';
import { abilityOf, type Casting, type SpellBlock } from '../../block';
import { at, fieldsOf, noted, numberOf, wordsOf, type Fields } from '../fields';
import { descriptionOf } from './description';
import { allowanceOf } from './features';
import { Figures, has, systemOf } from './figures';

const SCHOOLS: Record<string, string> = {
  ...{ abj: 'Abjuration', con: 'Conjuration', div: 'Divination', enc: 'Enchantment' },
  ...{ evo: 'Evocation', ill: 'Illusion', nec: 'Necromancy', trs: 'Transmutation' },
};
const UNITS: Record<string, string> = {
  inst: 'instantaneous',
  perm: 'permanent',
  disp: 'until dispelled',
  spec: 'special',
  ft: 'feet',
  mi: 'mile',
  bonus: 'bonus action',
};

function measure(count: unknown, unit: unknown): string {
  const word = UNITS[wordsOf(unit)] ?? wordsOf(unit);
  const plural = Number(count) > 1 && /^(?:round|minute|hour|day|mile)$/.test(word) ? 's' : '';
  return capitalized(wordsOf([numberOf(count) || '', word + plural], ' '));
}

/** Without a note such as “(self only)”, which its owner’s text has too. */
const nameOf = (spell: unknown) => wordsOf(spell).replace(/ \(.*/, '');

export const isFoundrySpell = (record: Fields): boolean => record.type === 'spell' && 'school' in systemOf(record);

export function foundrySpell(item: unknown, owner = new Figures('', {}, [], 2, 1)): SpellBlock {
  const system = systemOf(item);
  const { activation, duration, range } = system;
  const lasts = measure(at(duration, 'value'), at(duration, 'units'));
  const letters = ['vocal', 'somatic', 'material']
    .filter((one) => has(system, one))
    .map((one) => one.charAt(0).toUpperCase());
  return {
    kind: 'spell',
    name: nameOf(item),
    level: numberOf(system.level) ?? 0,
    school: SCHOOLS[wordsOf(system.school)] ?? '',
    classes: [],
    ritual: has(system, 'ritual'),
    castingTime: wordsOf([
      measure(at(activation, 'value') ?? at(activation, 'cost'), at(activation, 'type')),
      at(activation, 'condition'),
    ]),
    range: measure(at(range, 'value'), at(range, 'units')),
    components: noted(letters, at(system, 'materials.value')),
    duration: has(system, 'concentration') ? `Concentration, up to ${lasts}` : lasts,
    text: descriptionOf(item, owner),
  };
}

/** Since version 4, a spell that a feature casts is a copy, which points to the activity that has its limit. */
function limitsOn(spell: unknown, actor: Figures): Fields[] | undefined {
  const [, , item, , activity] = wordsOf(at(spell, 'flags.dnd5e.cachedFor')).split('.');
  const feature = systemOf(actor.items.find((one) => item && at(one, '_id') === item));
  if (activity) return [fieldsOf(at(feature.activities, activity)), feature];
  const system = systemOf(spell);
  return /atwill|innate/.test(wordsOf(system.method ?? at(system, 'preparation.mode'))) ? [system] : undefined;
}

/** A character's slots come with their class. */
export function castingOf(spells: unknown[], actor: Figures, isCharacter: boolean): Casting {
  const innate: Casting['innate'] = {};
  for (const spell of spells) {
    const limits = limitsOn(spell, actor)?.map((one) => allowanceOf(one, actor));
    const { uses, period } = limits?.find((one) => one.uses > 0) ?? {};
    if (limits) innate[nameOf(spell)] ??= uses ? { uses, refills: period === 'sr' ? 'rest' : 'long rest' } : {};
  }
  const level = numberOf(at(actor.system, 'attributes.spell.level') ?? at(actor.system, 'details.spellLevel'));
  const slots = Object.entries(fieldsOf(actor.system.spells)).flatMap(([key, slot]): [string, number][] => {
    const most = numberOf(
      at(slot, 'override') ?? (isCharacter || level ? undefined : (at(slot, 'max') ?? at(slot, 'value'))),
    );
    return most && /^spell[1-9]$/.test(key) ? [[`slots_${key.slice(-1)}`, most]] : [];
  });
  const hasAbility = abilityOf(wordsOf(at(actor.system, 'attributes.spellcasting'))) !== undefined;
  const stats = {
    ...(hasAbility && { spell_mod: actor.modifier('') }),
    ...(hasAbility && !isCharacter && { spell_dc: actor.dc(''), spell_attack: actor.proficiency + actor.modifier('') }),
    ...(level && !isCharacter && { caster_level: Math.min(20, level) }),
  };
  return { stats, slots: Object.fromEntries(slots), spells: [...new Set(spells.map(nameOf))], innate };
}
