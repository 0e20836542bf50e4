// 5etools' bestiary and spell files, whose text has tags such as {@hit 4} in it.
import { refuse } from '../../../../base/refusal';
import { isFields } from '../../../../base/schemas';
import { capitalized, ordinal, signed } from '../../../../base/words';
import { ABILITIES, SIZES, type Feature, type Section, type SpellBlock, type StatBlock } from '../block';
import { at, bonusesOf, distancesOf, fieldsOf, listOf, numberOf, wordsOf, type Fields } from './fields';

const REACHES = (code: string) => [/m/.test(code) && 'Melee', /r/.test(code) && 'Ranged'].filter(Boolean).join(' or ');

const TAGS: Record<string, (value: string) => string> = {
  atk: (code) => `${REACHES(code)} ${/s/.test(code) ? 'Spell' : 'Weapon'} Attack:`,
  atkr: (code) => `${REACHES(code)} Attack Roll:`,
  hit: (bonus) => signed(Number(bonus)),
  h: () => 'Hit: ',
  m: () => 'Miss: ',
  hom: () => 'Hit or Miss: ',
  dc: (dc) => `DC ${dc}`,
  recharge: (least) => `(Recharge ${least && least !== '6' ? `${least}-` : ''}6)`,
  actSave: (ability) => `${capitalized(ability)} Saving Throw:`,
  actSaveFail: (time) => `${{ '1': 'First ', '2': 'Second ' }[time] ?? ''}Failure:`,
  actSaveFailBy: (margin) => `Failure by ${margin} or More:`,
  actSaveSuccess: () => 'Success:',
  actSaveSuccessOrFail: () => 'Failure or Success:',
  actTrigger: () => 'Trigger:',
  actResponse: () => 'Response:',
};

function untagged(text: string): string {
  const once = text.replace(/\{@(\w+) ?([^{}]*)\}/g, (_, tag: string, inside: string) => {
    const [value = '', , shown] = inside.split('|');
    if (Object.hasOwn(TAGS, tag)) return TAGS[tag]?.(value) ?? '';
    return shown && tag !== 'filter' && tag !== 'book' ? shown : value;
  });
  return once === text ? text : untagged(once);
}

function textOf(entry: unknown, depth = 0): string {
  if (depth > 10) return '';
  if (Array.isArray(entry))
    return entry
      .map((one) => textOf(one, depth + 1))
      .filter(Boolean)
      .join('\n');
  if (!isFields(entry)) return wordsOf(typeof entry === 'string' ? untagged(entry) : entry);
  const name = textOf(entry.name, depth + 1).replace(/[.:]$/, '');
  return `${name && `${name}. `}${textOf(entry.entries ?? entry.entry ?? entry.items ?? entry.rows, depth + 1)}`;
}
const lineOf = (entry: unknown) => textOf(entry).replaceAll('\n', ', ');

function defenceOf(list: unknown, key: string): string {
  const plain = listOf(list).filter((one) => typeof one === 'string');
  const groups = listOf(list)
    .filter(isFields)
    .map((one) => wordsOf([one.special, one.preNote, lineOf(one[key]), one.note], ' '));
  return wordsOf([plain.join(', '), ...groups], '; ');
}

function castingOf(casting: Fields): Feature {
  const daily = Object.entries(fieldsOf(casting.daily)).map(
    ([uses, list]) => `${parseInt(uses)}/day each: ${lineOf(list)}`,
  );
  const levels = Object.entries(fieldsOf(casting.spells)).map(([level, of]) => {
    const label =
      level === '0'
        ? 'Cantrips (at will)'
        : `${ordinal(Number(level))} level (${numberOf(at(of, 'slots')) ?? 0} slots)`;
    return `${label}: ${lineOf(at(of, 'spells'))}`;
  });
  const atWill = casting.will ? `At will: ${lineOf(casting.will)}` : '';
  const text = textOf([casting.headerEntries, atWill, ...daily, ...levels, casting.footerEntries]);
  return { section: LISTS[String(casting.displayAs)] ?? 'traits', name: textOf(casting.name), text };
}

const LISTS: Record<string, Section> = {
  trait: 'traits',
  action: 'actions',
  bonus: 'bonus',
  reaction: 'reactions',
  legendary: 'legendary',
  mythic: 'mythic',
};

export const isFiveToolsCreature = (record: Fields): boolean =>
  '_copy' in record || (isFields(record.hp) && 'ac' in record);

export function fiveToolsCreature(record: Fields): StatBlock {
  if ('_copy' in record) refuse(`It is written as changes to “${wordsOf(record._copy)}”. Export it whole.`);
  const [armour] = listOf(record.ac);
  const noted = (value: unknown, note: string) => (note ? `${wordsOf(value)} (${note})` : wordsOf(value));
  const size = SIZES.find((one) => one.charAt(0) === listOf(record.size)[0]);
  const features = Object.entries(LISTS).flatMap(([key, section]) =>
    listOf(record[key]).map((one) => ({ section, name: textOf(at(one, 'name')), text: textOf(at(one, 'entries')) })),
  );
  const uses = numberOf(record.legendaryActions);
  if (uses) features.unshift({ section: 'legendary', name: '', text: `Legendary Action Uses: ${uses}.` });
  const scores = Object.fromEntries(
    ABILITIES.flatMap((one) => (typeof record[one] === 'number' ? [[one, record[one]]] : [])),
  );
  return {
    kind: 'creature',
    name: wordsOf(record.name),
    type: wordsOf([size, at(record.type, 'type') ?? record.type], ' '),
    scores,
    facts: {
      armour: noted(at(armour, 'ac') ?? at(armour, 'special') ?? armour, lineOf(at(armour, 'from'))),
      initiative: bonusesOf([['', at(record.initiative, 'initiative') ?? record.initiative]]).trim(),
      health: noted(at(record.hp, 'average') ?? at(record.hp, 'special'), wordsOf(at(record.hp, 'formula'))),
      speed: distancesOf(record.speed),
      saves: bonusesOf(Object.entries(fieldsOf(record.save))),
      skills: bonusesOf(Object.entries(fieldsOf(record.skill))),
      vulnerabilities: defenceOf(record.vulnerable, 'vulnerable'),
      resistances: defenceOf(record.resist, 'resist'),
      immunities: defenceOf(record.immune, 'immune'),
      conditionImmunities: defenceOf(record.conditionImmune, 'conditionImmune'),
      senses: lineOf([record.senses, record.passive ? `passive Perception ${wordsOf(record.passive)}` : '']),
      languages: lineOf(record.languages),
      challenge: wordsOf(at(record.cr, 'cr') ?? record.cr),
    },
    features: [...features, ...listOf(record.spellcasting).filter(isFields).map(castingOf)],
  };
}

const SCHOOLS: Record<string, string> = {
  A: 'Abjuration',
  C: 'Conjuration',
  D: 'Divination',
  E: 'Enchantment',
  V: 'Evocation',
  I: 'Illusion',
  N: 'Necromancy',
  T: 'Transmutation',
};

export const isFiveToolsSpell = (record: Fields): boolean =>
  'entries' in record && 'level' in record && 'time' in record;

export function fiveToolsSpell(record: Fields): SpellBlock {
  const [[time], [duration]] = [listOf(record.time), listOf(record.duration)];
  const measure = (value: unknown) => wordsOf([at(value, 'amount'), at(value, 'type')], ' ');
  const { v, s, m } = fieldsOf(record.components);
  const material = wordsOf(at(m, 'text') ?? m);
  const lasts = at(duration, 'type') === 'instant' ? 'Instantaneous' : measure(at(duration, 'duration') ?? duration);
  return {
    kind: 'spell',
    name: wordsOf(record.name),
    level: numberOf(record.level) ?? 0,
    school: SCHOOLS[wordsOf(record.school)] ?? '',
    classes: listOf(at(record.classes, 'fromClassList')).map((one) => wordsOf(one)),
    ritual: at(record.meta, 'ritual') === true,
    castingTime: wordsOf([at(time, 'number'), at(time, 'unit')], ' ').replace(/bonus$/, 'bonus action'),
    range: at(record.range, 'type') === 'point' ? capitalized(measure(at(record.range, 'distance'))) : 'Self',
    components: wordsOf([v && 'V', s && 'S', m && (material ? `M (${material})` : 'M')]),
    duration: at(duration, 'concentration') ? `Concentration, up to ${lasts}` : lasts,
    text: textOf([record.entries, record.entriesHigherLevel]),
  };
}
