// The attack, damage and save of one use of an item: an activity or, before version 4, the item's own fields.
import { capitalized, listed, signed } from '../../../../../base/words';
import { ABILITIES, ABILITY_NAMES, abilityOf } from '../../block';
import { at, fieldsOf, listOf, numberOf, wordsOf, type Fields } from '../fields';
import { has, type Figures } from './figures';

export interface Rolls {
  /** "Melee Attack Roll: +4", or empty. */
  attack: string;
  /** "1d6+2 piercing damage plus 1d4 fire damage", or empty. */
  damage: string;
  /** The same, where a second hand changes it. */
  twoHanded: string;
  healing: string;
  /** "Dexterity", or empty. */
  save: string;
  dc: number;
}

export const usesOf = (system: Fields): Fields[] => {
  const activities = Object.values(fieldsOf(system.activities)).map(fieldsOf);
  return activities.length > 0
    ? activities.toSorted((a, b) => (numberOf(a.sort) ?? 0) - (numberOf(b.sort) ?? 0))
    : [system];
};

export const abilityName = (word: unknown): string =>
  capitalized(ABILITY_NAMES[ABILITIES.findIndex((one) => one === abilityOf(wordsOf(word)))] ?? '');

/** "Strength or Dexterity", for a save that lists both. */
export const eitherOf = (words: readonly unknown[]): string =>
  listed([...new Set(words.map(abilityName))].filter(Boolean), 'or');

function writtenIn(part: unknown): unknown[] {
  if (Array.isArray(part)) return [part[0]];
  const { number, denomination, bonus, custom } = fieldsOf(part);
  if (at(custom, 'enabled')) return [at(custom, 'formula')];
  return [number && denomination ? `${wordsOf(number)}d${wordsOf(denomination)}` : '', bonus];
}

export function rollsOf(system: Fields, use: Fields, actor: Figures): Rolls {
  const [kind, old] = [wordsOf(at(system, 'type.value') ?? system.weaponType), wordsOf(system.actionType)];
  const isAttack = use.type === 'attack' || /^[mr].ak$/.test(old);
  const isNatural = kind === 'natural';
  const reaches = wordsOf(at(use, 'attack.type.value'));
  const isRanged = reaches ? reaches === 'ranged' : old ? old.startsWith('r') : kind.endsWith('R');
  const isSpell = at(use, 'attack.type.classification') === 'spell' || old.endsWith('sak');
  const isThrown =
    !isRanged &&
    (has(system, 'thr') ||
      (isNatural && !old && Boolean(at(system, 'range.reach')) && Boolean(at(system, 'range.value'))));

  const chosen = wordsOf(at(use, 'attack.ability') ?? at(use, 'save.dc.calculation') ?? system.ability);
  const best = Math.max(actor.modifier('str'), actor.modifier('dex'));
  const usual = has(system, 'fin') || (isNatural && !old) ? best : actor.modifier(isRanged ? 'dex' : 'str');
  const modifier = chosen === 'none' ? 0 : chosen || isSpell || !isAttack ? actor.modifier(chosen) : usual;
  const general = fieldsOf(at(actor.system, `bonuses.${isRanged ? 'r' : 'm'}${isSpell ? 's' : 'w'}ak`));
  const own = actor.total(at(use, 'attack.bonus') ?? system.attackBonus);
  const proficiency = numberOf(system.proficient) === 0 || system.proficient === false ? 0 : actor.proficiency;
  const toHit = () =>
    at(use, 'attack.flat') ? own : own + modifier + proficiency + actor.total(system.magicalBonus, general.attack);

  const blowOf = (part: unknown, written: unknown[]) => {
    const type = wordsOf(Array.isArray(part) ? part[1] : listOf(at(part, 'types'))[0]);
    return written.some(Boolean) ? wordsOf([actor.formula(written, modifier), type, 'damage'], ' ') : '';
  };
  const base = isAttack && at(use, 'damage.includeBase') !== false ? at(system, 'damage.base') : undefined;
  const hasBase = writtenIn(base).some(Boolean);
  const [first, ...more] = [...(hasBase ? [base] : []), ...listOf(at(use, 'damage.parts'))];
  const leading = (written: unknown[]) => {
    const text = written.join();
    const addsModifier = hasBase && /d\d/.test(text) && !text.includes('@mod') && !(isSpell && isNatural);
    const extras =
      isAttack && written.some(Boolean) ? [addsModifier && '@mod', system.magicalBonus, general.damage] : [];
    return blowOf(first, [...written, ...extras]);
  };
  const withMore = (blow: string) => wordsOf([blow, ...more.map((part) => blowOf(part, writtenIn(part)))], ' plus ');

  const versatile = at(system, 'damage.versatile');
  const { number, denomination, ...rest } = fieldsOf(versatile);
  const larger = {
    ...rest,
    number: numberOf(number) || at(base, 'number'),
    denomination: numberOf(denomination) || Number(at(base, 'denomination')) + 2,
  };
  const inBoth = !isAttack || !has(system, 'ver') ? [] : hasBase ? writtenIn(larger) : [versatile];

  const by = wordsOf(at(use, 'save.dc.calculation') ?? at(use, 'save.scaling'));
  const fixed = at(use, 'save.dc.formula') ?? at(use, 'save.dc');
  const reach = isThrown ? 'Melee or Ranged' : isRanged ? 'Ranged' : 'Melee';
  return {
    attack: isAttack ? `${reach}${isSpell ? ' Spell' : ''} Attack Roll: ${signed(toHit())}` : '',
    damage: old === 'heal' ? '' : withMore(leading(writtenIn(first))),
    twoHanded: leading(inBoth),
    healing: use.healing ? actor.formula(writtenIn(use.healing), modifier) : '',
    save: eitherOf(listOf(at(use, 'save.ability'))),
    dc:
      by && by !== 'flat' && !(old && numberOf(fixed))
        ? actor.dc(by)
        : parseInt(actor.formula([fixed], kind === 'natural' ? best : modifier)),
  };
}
