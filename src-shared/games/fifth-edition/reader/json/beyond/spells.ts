// A D&D Beyond character's spells, each of which the file has in full.
import type { Casting, SpellBlock } from '../../block';
import { at, fieldsOf, listOf, noted, numberOf, wordsOf, type Fields } from '../fields';
import { sum, type Sheet } from './sheet';

const SHORT_REST = 1;
export const ACTIVATIONS: Record<string, string> = {
  1: 'action',
  3: 'bonus action',
  4: 'reaction',
  6: 'minute',
  7: 'hour',
};

/** Of a spell or an action. 0 uses if it has no limit. */
export function allowanceOf({ limitedUse }: Fields, sheet: Sheet): { uses: number; isShort: boolean } {
  const { maxUses, statModifierUsesId: ability, useProficiencyBonus, resetType } = fieldsOf(limitedUse);
  const byAbility = ability && Math.max(1, sheet.modifier(Number(ability)));
  return {
    uses: sum([maxUses, byAbility, useProficiencyBonus === true && sheet.proficiency]),
    isShort: Number(resetType) === SHORT_REST,
  };
}

function spellOf(spell: Fields): SpellBlock {
  const { activation, duration, range } = spell;
  const span = (count: unknown, unit: unknown) =>
    wordsOf([count, unit], ' ').toLowerCase() + (Number(count) > 1 ? 's' : '');
  const lasts = at(duration, 'durationUnit')
    ? span(at(duration, 'durationInterval'), at(duration, 'durationUnit'))
    : wordsOf(at(duration, 'durationType'));
  const far = numberOf(at(range, 'rangeValue'));
  return {
    kind: 'spell',
    name: wordsOf(spell),
    level: numberOf(spell.level) ?? 0,
    school: wordsOf(spell.school),
    classes: [],
    ritual: spell.ritual === true,
    castingTime: wordsOf([
      span(at(activation, 'activationTime'), ACTIVATIONS[wordsOf(at(activation, 'activationType'))]),
      spell.castingTimeDescription,
    ]),
    range: far ? `${far} feet` : wordsOf(at(range, 'origin')),
    components: noted(
      listOf(spell.components).map((id) => 'VSM'.charAt(Number(id) - 1)),
      spell.componentsDescription,
    ),
    duration: spell.concentration ? `Concentration, up to ${lasts}` : lasts,
    text: wordsOf(spell.description),
  };
}

export function magicOf(record: Fields, sheet: Sheet): { casting: Casting; spellbook: SpellBlock[] } {
  const learnt = listOf(record.classSpells).flatMap((one) => listOf(at(one, 'spells')));
  const granted = Object.values(fieldsOf(record.spells)).flatMap(listOf).map(fieldsOf);
  const all = [...learnt, ...granted].filter((one) => wordsOf(at(one, 'definition')));
  const spellbook = all.map((one) => spellOf(fieldsOf(at(one, 'definition'))));
  const bySlot = new Set(
    all.filter((one) => at(one, 'usesSpellSlot') !== false).map((one) => wordsOf(at(one, 'definition'))),
  );
  const innate: Casting['innate'] = {};
  // A gift would stand in the way of casting the same spell with a slot.
  for (const gift of granted.filter(({ definition }) => !bySlot.has(wordsOf(definition)))) {
    const { uses, isShort } = allowanceOf(gift, sheet);
    if (uses > 0) innate[wordsOf(gift.definition)] = { uses, refills: isShort ? 'rest' : 'long rest' };
  }
  const ability = sheet.classes
    .flatMap(({ definition, subclassDefinition }) => [definition, subclassDefinition])
    .map((one) => numberOf(at(one, 'spellCastingAbilityId')))
    .find(Boolean);
  const stats: Casting['stats'] = {};
  if (ability) {
    const [modifier, attack, dc] = [
      sheet.modifier(ability),
      sheet.bonus('spell-attacks'),
      sheet.bonus('spell-save-dc'),
    ];
    stats.spell_mod = modifier;
    if (attack) stats.spell_attack = modifier + sheet.proficiency + attack;
    if (dc) stats.spell_dc = 8 + modifier + sheet.proficiency + dc;
  }
  return { casting: { stats, slots: {}, spells: [...new Set(spellbook.map(({ name }) => name))], innate }, spellbook };
}
