// The formats that keep a stat block's own words under plain keys: 5e-database old and new, Open5e, and Fantasy Statblocks.
import { isFields } from '../../../../base/schemas';
import { signed } from '../../../../base/words';
import {
  ABILITIES,
  ABILITY_NAMES,
  modifierOf,
  type Feature,
  type Section,
  type SpellBlock,
  type StatBlock,
} from '../block';
import { at, bonusesOf, distancesOf, fieldsOf, listOf, numberOf, wordsOf, type Fields } from './fields';

const LISTS: Record<string, Section> = {
  special_abilities: 'traits',
  traits: 'traits',
  actions: 'actions',
  bonus_actions: 'bonus',
  reactions: 'reactions',
  legendary_desc: 'legendary',
  legendary_description: 'legendary',
  legendary_actions: 'legendary',
  mythic_actions: 'mythic',
  lair_actions: 'lair',
};
const ACTION_TYPES: Record<string, Section> = {
  BONUS_ACTION: 'bonus',
  REACTION: 'reactions',
  LEGENDARY_ACTION: 'legendary',
};

function usageOf({ usage, usage_limits: limits, legendary_action_cost: cost }: Fields): string {
  const { type, times, min_value: least, param } = fieldsOf(usage ?? limits);
  const [kind, count] = [typeof type === 'string' ? type : '', numberOf(times ?? least ?? param)];
  if (/rest/i.test(kind)) return ' (Recharges after a Short or Long Rest)';
  if (/recharge/i.test(kind)) return ` (Recharge ${count}${count === 6 ? '' : '-6'})`;
  if (/day/i.test(kind)) return ` (${count}/Day)`;
  return Number(cost) > 1 ? ` (Costs ${Number(cost)} Actions)` : '';
}

function featuresOf(record: Fields): Feature[] {
  const features = Object.entries(LISTS).flatMap(([key, section]) =>
    listOf(record[key]).map((one): Feature => {
      if (!isFields(one))
        return Array.isArray(one)
          ? { section, name: wordsOf(one[0]), text: wordsOf(one.slice(1), ' ') }
          : { section, name: '', text: wordsOf(one) };
      const name = wordsOf(one.name).replace(/\.$/, '');
      return {
        section: ACTION_TYPES[String(one.action_type)] ?? section,
        name: name.includes('(') ? name : name + usageOf(one),
        text: wordsOf(one.desc, '\n'),
      };
    }),
  );
  const spells = listOf(record.spells).map((one) =>
    isFields(one) ? Object.entries(one).map(([label, list]) => `${label}: ${wordsOf(list)}`) : one,
  );
  const casting: Feature = { section: 'traits', name: 'Spellcasting', text: wordsOf(spells, '\n') };
  return [...features, casting].filter(({ text }) => text);
}

const pairsIn = (value: unknown) => listOf(value).flatMap((one) => Object.entries(fieldsOf(one)));

export const isKeyedCreature = (record: Fields): boolean => 'hit_points' in record && 'armor_class' in record;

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
  const [armour] = listOf(record.armor_class ?? record.ac);
  const noted = (value: string, note: string) => (note ? `${value} (${note})`.trim() : value);
  const defence = (key: string) => {
    const own = record[key] ?? at(record.resistances_and_immunities, `${key}_display`);
    return wordsOf(own, /from/.test(wordsOf(own)) ? '; ' : ', ');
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
        wordsOf(at(armour, 'value') ?? armour),
        wordsOf(record.armor_desc ?? record.armor_detail ?? record.ac_class),
      ),
      initiative: bonusesOf([['', record.initiative_bonus]]).trim(),
      health: noted(wordsOf(record.hit_points ?? record.hp), dice),
      speed: distancesOf(record.speed),
      saves: bonusesOf(saves.map(([name, value]) => [name.slice(0, 3), value])),
      skills: bonusesOf([
        ...proficient('Skill'),
        ...pairsIn(record.skills ?? record.skillsaves ?? record.skill_bonuses),
      ]),
      vulnerabilities: defence('damage_vulnerabilities'),
      resistances: defence('damage_resistances'),
      immunities: defence('damage_immunities'),
      conditionImmunities: defence('condition_immunities'),
      senses: distancesOf(
        record.senses ?? { ...ranges, ...('passive_perception' in record && { passive: record.passive_perception }) },
      ),
      languages: wordsOf(at(record.languages, 'as_string') ?? record.languages),
      challenge: wordsOf(record.challenge_rating ?? record.cr ?? record.challenge_rating_text).replace(
        /^0\.(?:125|25|5)0*$/,
        (share) => `1/${1 / Number(share)}`,
      ),
    },
    features: featuresOf(record),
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
    castingTime: wordsOf(record.casting_time)
      .replace(/[-_]/, ' ')
      .replace(/^(\d+)(?=[a-z])/, '$1 '),
    range: wordsOf(record.range_text ?? record.range),
    components: material ? `${letters} (${material})` : letters,
    duration:
      isYes(record.concentration) && !/concentration/i.test(duration)
        ? `Concentration, ${duration.toLowerCase()}`
        : duration,
    text: wordsOf([record.desc, higher && `At Higher Levels. ${higher}`], '\n'),
  };
}
