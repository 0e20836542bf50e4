// The totals of a D&D Beyond character. The file has the choices that were made, and what each of them adds.
import { ABILITY_NAMES, modifierOf } from '../../block';
import { levelOf, type Calling } from '../../player';
import { at, fieldsOf, listOf, numberOf, wordsOf, type Fields } from '../fields';

const [LIGHT, MEDIUM, HEAVY, SHIELD] = [1, 2, 3, 4];
const [ARMOUR_OVERRIDE, ...ARMOUR_BONUSES] = [1, 2, 3];

export const sum = (values: unknown[]): number =>
  values.reduce<number>((total, value) => total + (numberOf(value) ?? 0), 0);

export const slugOf = (name: unknown): string =>
  wordsOf(name)
    .toLowerCase()
    .replace(/[^a-z]+/g, '-');

export class Sheet {
  readonly worn: Fields[];
  readonly classes: Fields[];
  readonly callings: Calling[];
  readonly level: number;
  readonly proficiency: number;
  private readonly modifiers: Fields[];
  private readonly counted = new Set<Fields>();

  constructor(private readonly record: Fields) {
    const inUse = listOf(record.inventory).filter((one) => at(one, 'equipped'));
    this.worn = inUse.map((one) => fieldsOf(at(one, 'definition')));
    this.classes = listOf(record.classes)
      .map(fieldsOf)
      .toSorted((a, b) => sum([b.level]) - sum([a.level]));
    this.callings = this.classes.map(({ definition, subclassDefinition, level }) => {
      const casts =
        [definition, subclassDefinition].some((one) => at(one, 'canCastSpells')) && wordsOf(definition) !== 'Warlock';
      return {
        name: wordsOf(definition),
        level: sum([level]),
        divisor: casts ? sum([at(definition, 'spellRules.multiClassSpellSlotDivisor')]) : 0,
      };
    });
    this.level = levelOf(this.callings);
    this.proficiency = 2 + Math.floor((this.level - 1) / 4);

    const working = inUse
      .filter((one) => at(one, 'isAttuned') === true || !at(one, 'definition.canAttune'))
      .map((one) => at(one, 'definition.id'));
    // By the 2024 rules the background raises abilities, and an older race then does not.
    const isByBackground = /Ability Score/.test(wordsOf(at(record.background, 'definition.grantedFeats')));
    const applies = (source: string, { componentId, subType, availableToMulticlass }: Fields) => {
      if (source === 'item') return working.includes(componentId);
      if (source === 'race') return !(isByBackground && wordsOf(subType).endsWith('-score'));
      const { owner, from } = (source === 'class' && this.featureOf(componentId)) || {};
      return (
        !owner ||
        (sum([from]) <= sum([owner.level]) && (owner.isStartingClass !== false || availableToMulticlass !== false))
      );
    };
    this.modifiers = Object.entries(fieldsOf(record.modifiers)).flatMap(([source, all]) =>
      listOf(all)
        .map((one): Fields => ({ ...fieldsOf(one), source }))
        .filter((one) => applies(source, one)),
    );
  }

  private featureOf(id: unknown): { owner: Fields; from: unknown } | undefined {
    for (const owner of this.classes) {
      const feature = listOf(owner.classFeatures).find((one) => at(one, 'definition.id') === id);
      if (feature) return { owner, from: at(feature, 'definition.requiredLevel') };
    }
    return undefined;
  }

  /** Those that always apply. */
  of(type: string, subType: string): Fields[] {
    const all = this.modifiers.filter(
      (one) => one.type === type && one.subType === subType && (!one.restriction || subType.endsWith('-score')),
    );
    for (const one of all) this.counted.add(one);
    return all;
  }

  /** Those that nothing has asked for. */
  get uncounted(): Fields[] {
    return this.modifiers.filter((one) => !this.counted.has(one));
  }

  has(type: string, what: unknown): boolean {
    return this.of(type, slugOf(what)).length > 0;
  }

  private worth({ value, statId, bonusTypes }: Fields): number {
    return sum([value, statId && this.modifier(Number(statId)), listOf(bonusTypes).includes(1) && this.proficiency]);
  }

  bonus(...subTypes: string[]): number {
    return sum(subTypes.flatMap((one) => this.of('bonus', one)).map((one) => this.worth(one)));
  }

  /** The abilities are numbered from 1. */
  score(id: number): number {
    const [base, extra, override] = ['stats', 'bonusStats', 'overrideStats'].map((list) =>
      numberOf(
        at(
          listOf(this.record[list]).find((one) => numberOf(at(one, 'id')) === id),
          'value',
        ),
      ),
    );
    const key = `${ABILITY_NAMES[id - 1]}-score`;
    const raises = this.of('bonus', key);
    const pastTwenty = [
      ...raises.filter(({ restriction }) => /maximum/i.test(wordsOf(restriction))),
      ...this.of('bonus', 'ability-score-maximum').filter(({ statId }) => Number(statId) === id),
    ];
    const total = (all: Fields[]) => sum(all.map(({ value }) => value));
    const own = Math.min((base ?? 10) + total(raises), 20 + total(pastTwenty)) + (extra ?? 0);
    return override || Math.max(own, ...this.of('set', key).map(({ value }) => sum([value])));
  }

  modifier(id: number): number {
    return modifierOf(this.score(id));
  }

  get health(): number {
    const { overrideHitPoints: override, baseHitPoints: base, bonusHitPoints: extra } = this.record;
    const byLevel = this.of('bonus', 'hit-points-per-level').map(
      ({ value, source, componentId }) =>
        sum([value]) * sum([(source === 'class' && this.featureOf(componentId)?.owner.level) || this.level]),
    );
    return (
      numberOf(override) || sum([base, extra, this.level * this.modifier(3), this.bonus('hit-points'), ...byLevel])
    );
  }

  private wearing(...kinds: number[]): Fields | undefined {
    return this.worn.find(({ armorTypeId }) => kinds.includes(Number(armorTypeId)));
  }

  private setByHand(...kinds: number[]): number {
    const values = listOf(this.record.characterValues).filter((one) => kinds.includes(Number(at(one, 'typeId'))));
    return sum(values.map((one) => at(one, 'value')));
  }

  get armour(): number {
    const [suit, shield] = [this.wearing(LIGHT, MEDIUM, HEAVY), this.wearing(SHIELD)];
    const dexterity = this.modifier(2);
    const highest = (least: number, subType: string) =>
      Math.max(least, ...this.of('set', subType).map((one) => this.worth(one)));
    const inArmour = sum([suit?.armorClass, this.bonus('armored-armor-class')]);
    const inMedium = Math.min(dexterity, highest(2, 'ac-max-dex-armored-modifier'));
    const agility = this.has('ignore', 'unarmored-dex-ac-bonus') ? 0 : dexterity;
    const bare =
      Math.max(10 + agility + highest(0, 'unarmored-armor-class'), highest(0, 'minimum-base-armor')) +
      this.bonus('unarmored-armor-class');
    const body = suit
      ? inArmour + (Number(suit.armorTypeId) === HEAVY ? 0 : Number(suit.armorTypeId) === MEDIUM ? inMedium : dexterity)
      : bare;
    return (
      this.setByHand(ARMOUR_OVERRIDE) ||
      body + sum([shield?.armorClass]) + this.bonus('armor-class') + this.setByHand(...ARMOUR_BONUSES)
    );
  }

  get speeds(): Fields {
    const speeds = fieldsOf(at(this.record.race, 'weightSpeeds.normal'));
    const unburdened = this.bonus('unarmored-movement');
    const more = this.bonus('speed', 'speed-walking') + (this.wearing(LIGHT, MEDIUM, HEAVY, SHIELD) ? 0 : unburdened);
    const set = this.of('set', 'innate-speed-walking').map(({ value }) => sum([value]));
    return { ...speeds, walk: Math.max(numberOf(speeds.walk) ?? 30, ...set) + more };
  }
}
