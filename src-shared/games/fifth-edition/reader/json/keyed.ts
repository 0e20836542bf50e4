// The formats that keep a stat block's own words under plain keys: 5e-database old and new, Open5e, and Fantasy Statblocks.
import { isFields } from '../../../../base/schemas';
import { signed } from '../../../../base/words';
import {
  ABILITIES,
  ABILITY_NAMES,
  modifierOf,
  SKILLS,
  type Feature,
  type Section,
  type SpellBlock,
  type StatBlock,
} from '../block';
import {
  asidesOf,
  noted,
  strangersIn,
  at,
  bonusesOf,
  distancesOf,
  fieldsOf,
  listOf,
  numberOf,
  wordsOf,
  type Fields,
} from './fields';

const LISTS: Record<string, Section> = {
  special_abilities: 'traits',
  traits: 'traits',
  actions: 'actions',
  bonus_actions: 'bonus',
  reactions: 'reactions',
  legendary_desc: 'legendary',
  legendary_description: 'legendary',
  legendary_actions: 'legendary',
  mythic_description: 'mythic',
  mythic_actions: 'mythic',
  lair_actions: 'lair',
};
const ACTION_TYPES: Record<string, Section> = {
  BONUS_ACTION: 'bonus',
  REACTION: 'reactions',
  LEGENDARY_ACTION: 'legendary',
  LAIR_ACTION: 'lair',
};

function usageOf({ usage, usage_limits: limits, legendary_action_cost: cost }: Fields): string {
  const { type, times, min_value: least, param, rest_types: rests } = fieldsOf(usage ?? limits);
  const [kind, count] = [typeof type === 'string' ? type : '', numberOf(times ?? least ?? param)];
  if (/rest/i.test(kind)) return ` (Recharges after a ${wordsOf(rests) === 'long' ? '' : 'Short or '}Long Rest)`;
  if (/recharge/i.test(kind)) return ` (Recharge ${count && count < 6 ? `${count}-` : ''}6)`;
  if (/day/i.test(kind)) return ` (${count ?? 1}/Day)`;
  return Number(cost) > 1 ? ` (Costs ${Number(cost)} Actions)` : '';
}

/** The 2024 5e-database has a caster's spells only as fields. */
function spellLines(feature: Fields): string[] {
  if (!wordsOf(feature.desc).endsWith(':')) return [];
  const labelOf = (spell: unknown) =>
    at(spell, 'usage.times') ? `${wordsOf(at(spell, 'usage.times'))}/day each` : 'At will';
  const spells = listOf(at(feature, 'spellcasting.spells'));
  return [...new Set(spells.map(labelOf))].map(
    (label) => `${label}: ${wordsOf(spells.filter((one) => labelOf(one) === label))}`,
  );
}

const inPrintedOrder = (features: unknown[]) => {
  const placeOf = (one: unknown) => numberOf(at(one, 'order_in_statblock')) ?? 0;
  return features.toSorted((a, b) => placeOf(a) - placeOf(b));
};

function featuresOf(record: Fields): Feature[] {
  const features = Object.entries(LISTS).flatMap(([key, section]) =>
    inPrintedOrder([...listOf(record[key]), ...listOf(record[`${key}+`])]).map((one): Feature => {
      if (!isFields(one))
        return Array.isArray(one)
          ? { section, name: wordsOf(one[0]), text: wordsOf(one.slice(1), ' ') }
          : { section, name: '', text: wordsOf(one) };
      const name = wordsOf(one.name).replace(/\.$/, '');
      return {
        section: ACTION_TYPES[String(one.action_type)] ?? section,
        name: noted(
          /\(.*(?:\d|recharge)/i.test(name) ? name : name + usageOf(one),
          name.includes('(') ? '' : one.limited_to_form,
        ),
        text: wordsOf([one.desc, spellLines(one)], '\n'),
      };
    }),
  );
  const spells = listOf(record.spells).map((one) =>
    isFields(one) ? Object.entries(one).map(([label, list]) => `${label}: ${wordsOf(list)}`) : one,
  );
  const casting: Feature = {
    section: 'traits',
    name: 'Spellcasting',
    text: wordsOf([spells, record.spellsNotes], '\n'),
  };
  return [...features.filter(({ name, text }) => name || text), ...(casting.text ? [casting] : [])];
}

/** From a map, a list of maps, a list of names with descriptions, or a printed line. */
const pairsIn = (value: unknown) =>
  listOf(value).flatMap((one): [string, unknown][] => {
    if (typeof one === 'string')
      return [...wordsOf(one).matchAll(/(\p{L}[\p{L} ]{0,30}?):? ([+-]?\d+)/gu)].map(([, name = '', bonus]) => [
        name,
        bonus,
      ]);
    return at(one, 'name') ? [[wordsOf(one), wordsOf(at(one, 'desc'))]] : Object.entries(fieldsOf(one));
  });

const READ = [
  ...Object.keys(LISTS).map((key) => `${key}\\+?`),
  ...ABILITY_NAMES.map((key) => `${key}(?:_save)?`),
  ...SKILLS.map((key) => key.replaceAll(' ', '_')),
  'name|size|(?:sub)?type|alignment|ac|ac_class|armor_(?:class|desc|detail)|hp|hit_(?:points|points_roll|dice)|speed|stats',
  'ability_scores|saves|saving_throws|skills|skillsaves|skill_bonuses|proficiencies|proficiency_bonus|initiative(?:_bonus)?',
  'modifier|damage_\\w+|condition_immunities|resistances_and_immunities|senses|\\w+_range|passive_perception|languages|gear',
  'cr|challenge_rating\\w*|xp(?:_in_lair)?|experience_points|spells|spellsNotes|desc|description|regional_effects|forms',
  'monster|creature|extends',
];
/** Bookkeeping, looks, and what only repeats other fields. */
const IDLE = [
  '_?id|index|key|slug|url|v2_converted_path|updated_at|document\\w*|source|page_no|im(?:age|g_main)|illustration|token',
  'group|(?:sub)?category|environments|creaturesets|crossreferences|modifiers|\\w+_all|spell_list|bestiary|statblock(?:-link)?',
  'layout|columns?\\w*|forceColumns|dice|render|export|note|path|mtime|tags|aliases|cssclass(?:es)?|obsidianUIMode',
];
const KNOWN = new RegExp(`^(?:${[...READ, ...IDLE].join('|')})$`);

/** One of the ways in which 5e-database has it. */
const armourIn = (way: unknown) =>
  noted(at(way, 'value') ?? way, [
    at(way, 'type') === 'natural' && 'natural armor',
    ...['armor', 'spell', 'condition', 'desc'].map((key) => at(way, key)),
  ]);

export const isKeyedCreature = (record: Fields): boolean =>
  ('hit_points' in record && 'armor_class' in record) || ('hp' in record && Array.isArray(record.stats));

export function keyedCreature(record: Fields): StatBlock {
  const scores: StatBlock['scores'] = {};
  ABILITIES.forEach((ability, place) => {
    const key = ABILITY_NAMES[place] ?? '';
    const score = numberOf(record[key] ?? at(record.ability_scores, key) ?? listOf(record.stats)[place]);
    if (score !== undefined) scores[ability] = score;
  });
  const proficient = (kind: string) =>
    listOf(record.proficiencies).flatMap((one): [string, unknown][] => {
      const [group, name = ''] = wordsOf(at(one, 'proficiency') ?? one).split(': ');
      return group === kind ? [[kind === 'Skill' ? name : name.toLowerCase(), at(one, 'value')]] : [];
    });
  const saves = [
    ...proficient('Saving Throw'),
    ...pairsIn(record.saves ?? record.saving_throws),
    ...ABILITY_NAMES.map((key): [string, unknown] => [key, record[`${key}_save`]]),
  ];

  const written = wordsOf(record.hit_points_roll ?? record.hit_dice);
  // The old 5e-database leaves Constitution out of the dice.
  const bonus =
    /^\d+d\d+$/.test(written) && 'hit_points' in record ? parseInt(written) * modifierOf(scores.con ?? 10) : 0;
  const dice = written + (bonus ? signed(bonus) : '');
  const base = wordsOf(record.monster ?? record.creature ?? record.extends);
  const xp = wordsOf([
    record.xp ?? record.experience_points,
    record.xp_in_lair && `or ${wordsOf(record.xp_in_lair)} in lair`,
  ]);
  const defence = (key: string) => {
    const apart = fieldsOf(record.resistances_and_immunities);
    const own = record[key] ?? (wordsOf(apart[`${key}_display`]) || apart[key]);
    return wordsOf(own, /from|while|when/.test(wordsOf(own)) ? '; ' : ', ');
  };
  const ranges = Object.fromEntries(
    ['darkvision', 'blindsight', 'tremorsense', 'truesight'].map((key) => [key, record[`${key}_range`]]),
  );
  return {
    kind: 'creature',
    name: wordsOf(record.name),
    type: wordsOf([noted(wordsOf([record.size, record.type], ' '), wordsOf(record.subtype)), record.alignment]),
    scores,
    facts: {
      armour: noted(
        listOf(record.armor_class ?? record.ac).map(armourIn),
        wordsOf(record.armor_desc ?? record.armor_detail ?? record.ac_class),
      ),
      initiative: bonusesOf([['', record.initiative_bonus ?? record.initiative ?? record.modifier]]).trim(),
      health: noted(wordsOf(record.hit_points ?? record.hp), dice),
      speed: distancesOf(record.speed),
      saves: bonusesOf(saves.map(([name, value]) => [name.slice(0, 3), value])),
      skills: bonusesOf([
        ...proficient('Skill'),
        ...pairsIn(
          record.skills ??
            record.skillsaves ??
            record.skill_bonuses ??
            Object.fromEntries(SKILLS.map((key) => [key, record[key.replaceAll(' ', '_')]])),
        ),
      ]),
      vulnerabilities: defence('damage_vulnerabilities'),
      resistances: defence('damage_resistances'),
      immunities: defence('damage_immunities'),
      conditionImmunities: defence('condition_immunities'),
      gear: wordsOf(record.gear),
      senses: distancesOf(
        record.senses ?? { ...ranges, ...('passive_perception' in record && { passive: record.passive_perception }) },
      ),
      languages: wordsOf(at(record.languages, 'as_string') ?? record.languages),
      challenge: noted(
        wordsOf(record.challenge_rating ?? record.cr ?? record.challenge_rating_text).replace(
          /^0\.(?:125|25|5)0*$/,
          (share) => `1/${1 / Number(share)}`,
        ),
        xp && `XP ${xp}`,
      ),
      proficiency: bonusesOf([['', record.proficiency_bonus]]).trim(),
    },
    features: featuresOf(record),
    asides: asidesOf({
      'Regional effects': listOf(record.regional_effects).map((one) => wordsOf([one, at(one, 'desc')], '. ')),
      'Other forms': record.forms,
      Description: record.desc ?? record.description,
    }),
    leftOut: [
      ...(base ? [`What it takes from “${base}” is in the plugin’s own bestiary.`] : []),
      ...strangersIn(record, KNOWN),
    ],
  };
}

export const isKeyedSpell = (record: Fields): boolean => 'casting_time' in record && 'desc' in record;

const isYes = (value: unknown) => value === true || value === 'yes';

export function keyedSpell(record: Fields): SpellBlock {
  const higher = wordsOf(record.higher_level, ' ');
  const material = wordsOf(record.material_specified ?? record.material);
  const letters = wordsOf(record.components ?? [record.verbal && 'V', record.somatic && 'S', record.material && 'M']);
  const duration = wordsOf(record.duration);
  return {
    kind: 'spell',
    name: wordsOf(record.name),
    level: numberOf(record.level_int ?? record.level) ?? 0,
    school: wordsOf(record.school),
    classes: wordsOf(record.classes ?? record.dnd_class)
      .split(', ')
      .filter(Boolean),
    ritual: isYes(record.ritual),
    castingTime: wordsOf([
      wordsOf(record.casting_time)
        .replace(/[-_]/, ' ')
        .replace(/^(\d+)(?=[a-z])/, '$1 '),
      record.reaction_condition,
    ]),
    range: wordsOf(record.range_text ?? record.range),
    components: material ? `${letters} (${material})` : letters,
    duration:
      isYes(record.concentration) && !/concentration/i.test(duration)
        ? `Concentration, ${duration.toLowerCase()}`
        : duration,
    text: wordsOf([record.desc, higher && `At Higher Levels. ${higher}`], '\n'),
  };
}
