// A D&D Beyond character as a stat block.
import { listed, signed } from '../../../../../base/words';
import {
  ABILITIES,
  abilityBehind,
  ABILITY_NAMES,
  CONDITIONS,
  DAMAGE_TYPES,
  SKILLS,
  type Aside,
  type Feature,
  type Section,
  type StatBlock,
} from '../../block';
import { classStatsOf } from '../../player';
import {
  asidesOf,
  at,
  bonusesOf,
  distancesOf,
  fieldsOf,
  listOf,
  noted,
  numberOf,
  wordsOf,
  type Fields,
} from '../fields';
import { Sheet, slugOf, sum } from './sheet';
import { ACTIVATIONS, allowanceOf, magicOf } from './spells';

const RANGED = 2;
const SECTIONS: Record<string, Section> = { action: 'actions', 'bonus action': 'bonus', reaction: 'reactions' };

const abilityFor = (skill: string): number => ABILITIES.indexOf(abilityBehind(skill)) + 1;

function attackWith(weapon: Fields, sheet: Sheet): Feature {
  const [isRanged, properties] = [Number(weapon.attackType) === RANGED, wordsOf(weapon.properties)];
  const isNimble =
    /Finesse/.test(properties) || (weapon.isMonkWeapon === true && sheet.callings.some(({ name }) => name === 'Monk'));
  const ability = isNimble ? Math.max(sheet.modifier(1), sheet.modifier(2)) : sheet.modifier(isRanged ? 2 : 1);
  const magic = sum(listOf(weapon.grantedModifiers).map((one) => at(one, 'subType') === 'magic' && at(one, 'value')));
  const group = { 1: 'simple weapons', 2: 'martial weapons' }[wordsOf(weapon.categoryId)];
  const isTrained = !group || [group, weapon.type].some((one) => sheet.has('proficiency', one));
  const bonus =
    ability +
    magic +
    (isTrained ? sheet.proficiency : 0) +
    sheet.bonus('weapon-attacks', `${isRanged ? 'ranged' : 'melee'}-weapon-attacks`);
  const blow = (dice: unknown, more = 0) => {
    const flat = ability + magic + more;
    return `${wordsOf(dice)}${flat ? signed(flat) : ''} ${wordsOf(weapon.damageType).toLowerCase()} damage`;
  };
  const duelling =
    isRanged || /Two-Handed/.test(properties)
      ? 0
      : sum(sheet.of('damage', 'one-handed-melee-attacks').map(({ value }) => value));
  const larger = at(
    listOf(weapon.properties).find((one) => wordsOf(one) === 'Versatile'),
    'notes',
  );
  const hit = wordsOf([
    blow(at(weapon, 'damage.diceString'), duelling),
    larger && `or ${blow(larger)} if used with two hands`,
  ]);
  const reach = isRanged ? 'Ranged' : /Thrown/.test(properties) ? 'Melee or Ranged' : 'Melee';
  return {
    section: 'actions',
    name: wordsOf(weapon),
    text: `${reach} Attack Roll: ${signed(bonus)}. Hit: ${hit}.`,
    isMagical: weapon.magic === true,
  };
}

/** A snippet is the short form, unless it has blanks that only the site fills in. */
function asideOf(one: unknown): Aside {
  const snippet = wordsOf(at(one, 'snippet'));
  return {
    name: wordsOf(one),
    text: (!snippet.includes('{{') && snippet) || wordsOf(at(one, 'description')) || snippet,
  };
}

function limitedActions(actions: Fields[], sheet: Sheet): Feature[] {
  return actions.flatMap((action) => {
    const { uses, isShort } = allowanceOf(action, sheet);
    const { name, text } = asideOf(action);
    const section = SECTIONS[ACTIVATIONS[wordsOf(at(action, 'activation.activationType'))] ?? ''] ?? 'traits';
    return uses > 0 ? { section, name: `${name} (${uses}/${isShort ? 'Short' : 'Long'} Rest)`, text } : [];
  });
}

/** What only says how the character was built. */
const BUILDING =
  /^(?:Hit Points|Proficiencies|Equipment|Languages|Age|Size|Speed|Alignment|Creature Type|Core .* Traits)$|Ability Score/;

function featuresOf(record: Fields, sheet: Sheet): unknown[] {
  const upTo = (level: unknown, all: unknown) =>
    listOf(all)
      .map((one) => at(one, 'definition'))
      .filter((one) => sum([at(one, 'requiredLevel')]) <= sum([level]) && !at(one, 'hideInSheet'));
  return [
    ...sheet.classes.flatMap(({ level, classFeatures }) => upTo(level, classFeatures)),
    ...[at(record.race, 'racialTraits'), record.feats, ...Object.values(fieldsOf(record.options))].flatMap((all) =>
      upTo(sheet.level, all),
    ),
    ...sheet.worn.filter(({ magic }) => magic),
  ].filter((one) => !BUILDING.test(wordsOf(one)));
}

/** Call it last, when all else has asked the sheet for what it needs. */
function leftOutOf(record: Fields, sheet: Sheet): string[] {
  const isIdle = ({ type, subType }: Fields) =>
    /^(?:language|proficiency|expertise|size|weapon-mastery)$/.test(wordsOf(type)) ||
    /^(?:subclass|magic|choose-)/.test(wordsOf(subType));
  const rules = sheet.uncounted
    .filter((one) => !isIdle(one))
    .map(({ type, subType, restriction }) =>
      noted(`${wordsOf(type)}: ${wordsOf(subType)}`.replaceAll('-', ' '), restriction),
    );
  const any = (list: unknown, test: (one: unknown) => unknown = Boolean) => listOf(list).some(test);
  const state = Object.entries({
    'temporary hit points': numberOf(record.temporaryHitPoints),
    conditions: any(record.conditions),
    'death saves': sum([at(record.deathSaves, 'failCount'), at(record.deathSaves, 'successCount')]),
    inspiration: record.inspiration,
    'spent slots': [record.spellSlots, record.pactMagic].some((slots) =>
      any(slots, (one) => numberOf(at(one, 'used'))),
    ),
    'spent hit dice': any(record.classes, (one) => numberOf(at(one, 'hitDiceUsed'))),
    'spent uses': any(Object.values(fieldsOf(record.actions)).flat(), (one) =>
      numberOf(at(one, 'limitedUse.numberUsed')),
    ),
    'free castings of spells that slots can pay for':
      any(Object.values(fieldsOf(record.spells)).flat(), (one) => at(one, 'limitedUse.maxUses')) &&
      sheet.callings.some(({ divisor }) => divisor),
    XP: record.currentXp,
    companions: any(record.creatures),
    'the rolls of custom actions': any(record.customActions),
    'values other than armour class that were changed by hand':
      any(record.characterValues, (one) => Number(at(one, 'typeId')) > 3) ||
      ['customDefenseAdjustments', 'customSenses', 'customSpeeds', 'customProficiencies'].some((key) =>
        any(record[key]),
      ),
  }).flatMap(([what, isThere]) => (isThere ? what : []));
  return [
    ...(state.length > 0 ? [`These were left out: ${listed(state)}.`] : []),
    ...(rules.length > 0 ? [`These are in no total, so apply them by hand: ${[...new Set(rules)].join('; ')}.`] : []),
  ];
}

export const isBeyondCharacter = (record: Fields): boolean => 'baseHitPoints' in record && 'stats' in record;

export function beyondCharacter(record: Fields): StatBlock {
  const sheet = new Sheet(record);
  const { health, proficiency } = sheet;
  const kinds = (type: string) =>
    wordsOf(
      `${DAMAGE_TYPES}|${CONDITIONS.replace('[zs]', 'z')}|exhaustion`
        .split('|')
        .filter((kind) => sheet.has(type, kind)),
    );
  const saves = ABILITIES.filter((_, place) => sheet.has('proficiency', `${ABILITY_NAMES[place]}-saving-throws`));
  const skills = SKILLS.filter((skill) => sheet.has('proficiency', skill) || sheet.has('expertise', skill));
  const dabbling = (what: string) => (sheet.has('half-proficiency', what) ? Math.floor(proficiency / 2) : 0);
  // A total is written down only where it is more than the sheet would work out.
  const total = (ability: number, isTrained: boolean, extra: number) =>
    extra ? sheet.modifier(ability) + (isTrained ? proficiency : 0) + extra : undefined;
  const saveTotals = ABILITIES.map((one, place): [string, unknown] => [
    one,
    total(place + 1, saves.includes(one), sheet.bonus('saving-throws', `${ABILITY_NAMES[place]}-saving-throws`)),
  ]);
  const skillTotals = SKILLS.map((skill): [string, unknown] => {
    const training = sheet.has('expertise', skill)
      ? proficiency
      : skills.includes(skill)
        ? 0
        : dabbling('ability checks');
    return [
      skill,
      total(abilityFor(skill), skills.includes(skill), training + sheet.bonus('ability-checks', slugOf(skill))),
    ];
  });
  const highest = (type: string, what: string) => Math.max(0, ...sheet.of(type, what).map(({ value }) => sum([value])));
  const senses = ['darkvision', 'blindsight', 'tremorsense', 'truesight'].map((sense) => [
    sense,
    highest('set-base', sense) + highest('sense', sense),
  ]);
  const extraAttacks = highest('set', 'extra-attacks');

  const weapons = sheet.worn.filter((one) => at(one, 'damage.diceString') && one.attackType);
  const actions = [...Object.values(fieldsOf(record.actions)).flatMap(listOf), ...listOf(record.customActions)].map(
    fieldsOf,
  );
  const features = [
    ...new Map(weapons.map((one) => [one.name, attackWith(one, sheet)])).values(),
    ...limitedActions(actions, sheet),
  ];
  const told = new Map([...actions, ...featuresOf(record, sheet)].map(asideOf).map((one) => [one.name, one]));
  const magic = magicOf(record, sheet);
  const gear = listOf(record.inventory).map((one) =>
    noted(at(one, 'definition'), Number(at(one, 'quantity')) > 1 && at(one, 'quantity')),
  );
  const block: StatBlock = {
    kind: 'creature',
    name: wordsOf(record.name),
    type: wordsOf([
      at(record.race, 'fullName'),
      sheet.classes.map((one) => noted(wordsOf([one.definition, one.level], ' '), one.subclassDefinition)),
    ]),
    scores: Object.fromEntries(ABILITIES.map((one, place) => [one, sheet.score(place + 1)])),
    facts: {
      armour: `${sheet.armour}`,
      initiative: bonusesOf([
        ['', total(2, false, sheet.bonus('initiative', 'ability-checks') + dabbling('initiative'))],
      ]).trim(),
      health: `${health}`,
      speed: distancesOf(sheet.speeds),
      saves: bonusesOf(saveTotals),
      skills: bonusesOf(skillTotals),
      vulnerabilities: kinds('vulnerability'),
      resistances: kinds('resistance'),
      immunities: kinds('immunity'),
      gear: wordsOf([...gear, record.customItems]),
      senses: distancesOf(Object.fromEntries(senses)),
      languages: wordsOf(
        sheet.uncounted.filter(({ type }) => type === 'language').map((one) => one.friendlySubtypeName),
      ),
    },
    features,
    asides: [
      ...[...told.values()].filter(
        ({ name, text }) => text && !features.some((one) => one.name.startsWith(`${name} (`)),
      ),
      ...asidesOf({ Spells: wordsOf(magic.casting.spells) }),
    ],
    ...magic,
    player: {
      stats: {
        ...classStatsOf(sheet.callings),
        trained: [...saves, ...skills].join(', '),
        attack_count: 1 + extraAttacks,
      },
      health: Math.max(0, health - sum([record.removedHitPoints])),
    },
  };
  return { ...block, leftOut: leftOutOf(record, sheet) };
}
