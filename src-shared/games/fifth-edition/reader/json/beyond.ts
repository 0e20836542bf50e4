// A D&D Beyond character. The file has the choices that were made and none of the totals, so those are worked out here.
import { refuse } from '../../../../base/refusal';
import type { JsonObject } from '../../../../base/schemas';
import { signed } from '../../../../base/words';
import type { Attack } from '../../../../model/character';
import type { Item } from '../../../../library/intake/batch';
import { ABILITIES, ABILITY_NAMES, CONDITIONS, DAMAGE_TYPES, modifierOf, SKILLS } from '../block';
import { at, fieldsOf, listOf, numberOf, wordsOf, type Fields } from './fields';
import { asStored } from '../stored';

const [LIGHT, MEDIUM, HEAVY, SHIELD] = [1, 2, 3, 4];
const RANGED = 2;

const sum = (values: unknown[]) => values.reduce<number>((total, value) => total + (numberOf(value) ?? 0), 0);

class Sheet {
  readonly worn: Fields[];
  readonly classes: unknown[];
  readonly level: number;
  readonly proficiency: number;
  private readonly modifiers: Fields[];

  constructor(private readonly record: Fields) {
    const inUse = listOf(record.inventory).filter((one) => at(one, 'equipped'));
    this.worn = inUse.map((one) => fieldsOf(at(one, 'definition')));
    const working = inUse
      .filter((one) => at(one, 'isAttuned') === true || !at(one, 'definition.canAttune'))
      .map((one) => at(one, 'definition.id'));
    this.modifiers = Object.entries(fieldsOf(record.modifiers)).flatMap(([source, all]) =>
      listOf(all)
        .map(fieldsOf)
        .filter(({ componentId }) => source !== 'item' || working.includes(componentId)),
    );
    this.classes = listOf(record.classes).toSorted((a, b) => sum([at(b, 'level')]) - sum([at(a, 'level')]));
    this.level = Math.min(20, Math.max(1, sum(this.classes.map((one) => at(one, 'level')))));
    this.proficiency = 2 + Math.floor((this.level - 1) / 4);
  }

  of(type: string, subType?: string): Fields[] {
    return this.modifiers.filter((one) => one.type === type && (subType === undefined || one.subType === subType));
  }

  bonus(subType: string): number {
    return sum(
      this.of('bonus', subType)
        .filter(({ restriction }) => !restriction || /score/.test(subType))
        .map(({ value }) => value),
    );
  }

  /** The abilities are numbered from 1. */
  score(id: number): number {
    const [base, extra, override] = ['stats', 'bonusStats', 'overrideStats'].map((list) =>
      numberOf(
        at(
          listOf(this.record[list]).find((one) => at(one, 'id') === id),
          'value',
        ),
      ),
    );
    const key = `${ABILITY_NAMES[id - 1]}-score`;
    const set = this.of('set', key).map(({ value }) => sum([value]));
    return override ?? Math.max((base ?? 10) + (extra ?? 0) + this.bonus(key), ...set);
  }

  modifier(id: number): number {
    return modifierOf(this.score(id));
  }

  get health(): number {
    const { overrideHitPoints: override, baseHitPoints: base, bonusHitPoints: extra } = this.record;
    return (
      numberOf(override) ?? sum([base, extra]) + this.level * (this.modifier(3) + this.bonus('hit-points-per-level'))
    );
  }

  get armour(): number {
    const [suit, shield] = [[LIGHT, MEDIUM, HEAVY], [SHIELD]].map((kinds) =>
      this.worn.find(({ armorTypeId }) => kinds.includes(Number(armorTypeId))),
    );
    const dexterity = this.modifier(2);
    const natural = this.of('set', 'unarmored-armor-class').map(({ statId, value }) =>
      sum([value, typeof statId === 'number' && this.modifier(statId)]),
    );
    const body = suit
      ? sum([suit.armorClass, this.bonus('armored-armor-class')]) +
        (suit.armorTypeId === HEAVY ? 0 : Math.min(dexterity, suit.armorTypeId === MEDIUM ? 2 : Infinity))
      : 10 + dexterity + Math.max(0, ...natural) + this.bonus('unarmored-armor-class');
    return body + sum([shield?.armorClass]) + this.bonus('armor-class');
  }

  attackWith(weapon: Fields): Attack {
    const isRanged = weapon.attackType === RANGED;
    const isFinesse = /Finesse/.test(wordsOf(weapon.properties));
    const ability = isFinesse ? Math.max(this.modifier(1), this.modifier(2)) : this.modifier(isRanged ? 2 : 1);
    const magic = sum(listOf(weapon.grantedModifiers).map((one) => at(one, 'subType') === 'magic' && at(one, 'value')));
    return {
      name: wordsOf(weapon),
      toHit: `d20${signed(ability + this.proficiency + magic + (isRanged ? this.bonus('ranged-weapon-attacks') : 0))}`,
      damage: wordsOf(at(weapon, 'damage.diceString')) + signed(ability + magic),
      type: wordsOf(weapon.damageType).toLowerCase(),
      tags: [isRanged ? 'ranged' : 'melee', ...(weapon.magic ? ['magical'] : [])],
    };
  }
}

/** Its service wraps it, in one way or the other. */
export const beyondCharacterIn = (file: unknown): Fields | undefined =>
  [file, at(file, 'data'), at(file, 'character')].map(fieldsOf).find((one) => 'baseHitPoints' in one && 'stats' in one);

export function beyondCharacter(record: Fields): Item {
  const sheet = new Sheet(record);
  const { health, proficiency } = sheet;
  if (health < 1) refuse('Its hit points could not be worked out.');
  const kinds = (type: string) =>
    [...new Set(sheet.of(type).map(({ subType }) => wordsOf(subType)))]
      .filter((kind) => new RegExp(`^(?:${DAMAGE_TYPES}|${CONDITIONS})$`).test(kind))
      .join(', ');
  const has = (type: string, what: string) => sheet.of(type, what.replaceAll(' ', '-')).length > 0;
  const skills = SKILLS.filter((skill) => has('proficiency', skill) || has('expertise', skill));
  const saves = ABILITIES.filter((_, place) => has('proficiency', `${ABILITY_NAMES[place]}-saving-throws`));
  const stats: JsonObject = {
    class: wordsOf(at(sheet.classes[0], 'definition')),
    level: sheet.level,
    ...Object.fromEntries(ABILITIES.map((one, place) => [one, Math.min(30, sheet.score(place + 1))])),
    ...Object.fromEntries(
      ABILITIES.flatMap((one, place) => {
        const extra = sheet.bonus('saving-throws');
        return extra
          ? [[`${one}_save`, sheet.modifier(place + 1) + extra + (saves.includes(one) ? proficiency : 0)]]
          : [];
      }),
    ),
    ...Object.fromEntries(
      skills
        .filter((skill) => has('expertise', skill))
        .map((skill) => [skill.replaceAll(' ', '_'), sheet.modifier(abilityFor(skill)) + 2 * proficiency]),
    ),
    ...(sheet.bonus('initiative') !== 0 && { initiative_mod: sheet.modifier(2) + sheet.bonus('initiative') }),
    trained: [...saves, ...skills].join(', '),
    resistances: kinds('resistance'),
    immunities: kinds('immunity'),
  };
  const spells = [
    ...listOf(record.classSpells).map((one) => at(one, 'spells')),
    ...Object.values(fieldsOf(record.spells)),
  ].flatMap(listOf);
  const attacks = sheet.worn
    .filter((one) => at(one, 'damage.diceString') && one.attackType)
    .map((one) => sheet.attackWith(one));
  const data = {
    side: 'party',
    maxHealth: health,
    defence: sheet.armour,
    sheet: asStored(stats),
    attacks,
    spells: [...new Set(spells.map((one) => wordsOf(at(one, 'definition'))))],
  };
  return {
    kind: 'character',
    name: wordsOf(record.name),
    health: Math.max(0, health - sum([record.removedHitPoints])),
    data,
  };
}

function abilityFor(skill: string): number {
  const byAbility = [
    /athletics/,
    /acrobatics|sleight|stealth/,
    /^$/,
    /arcana|history|investigation|nature|religion/,
    /animal|insight|medicine|perception|survival/,
  ];
  return byAbility.findIndex((skills) => skills.test(skill)) + 1 || 6;
}
