// 5etools' bestiary and spell files, whose text has tags such as {@hit 4} in it.
import { isFields } from '../../../../base/schemas';
import { capitalized, ordinal, signed } from '../../../../base/words';
import { ABILITIES, modifierOf, SIZES, type Feature, type Section, type SpellBlock, type StatBlock } from '../block';
import { proficiencyAt } from '../figures';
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

const REACHES = (code: string) => [/m/.test(code) && 'Melee', /r/.test(code) && 'Ranged'].filter(Boolean).join(' or ');

const TAGS: Record<string, (value: string) => string> = {
  atk: (code) => `${REACHES(code)} ${/s/.test(code) ? 'Spell' : 'Weapon'} Attack:`,
  atkr: (code) => `${REACHES(code)} Attack Roll:`,
  hit: (bonus) => signed(Number(bonus)),
  h: () => 'Hit: ',
  m: () => 'Miss: ',
  hom: () => 'Hit or Miss: ',
  hitYourSpellAttack: (words) => words || 'your spell attack modifier',
  dcYourSpellSave: (words) => words || 'your spell save DC',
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

export function untagged(text: string): string {
  const once = text.replace(/\{@(\w+) ?([^{}]*)\}/g, (_, tag: string, inside: string) => {
    const [value = '', second, third] = inside.split('|');
    if (Object.hasOwn(TAGS, tag)) return TAGS[tag]?.(value) ?? '';
    if (/^(?:filter|book|adventure|link|5etools|footnote)$/.test(tag)) return value;
    const shown = /^(?:dice|damage|chance|d20)$/.test(tag) ? second : tag === 'quickref' ? inside.split('|')[4] : third;
    return shown || value;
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
  const rows = [entry.colLabels, ...listOf(entry.rows)].map((row) => textOf(row, depth + 1).replaceAll('\n', ' — '));
  return `${name && `${name}. `}${textOf(entry.entries ?? entry.entry ?? entry.items ?? rows, depth + 1)}`;
}
const lineOf = (entry: unknown) => textOf(entry).replaceAll('\n', ', ');

function defenceOf(list: unknown, key: string): string {
  const isPlain = (one: unknown) => typeof one === 'string' && !one.includes(' ');
  const plain = listOf(list).filter(isPlain);
  const groups = listOf(list)
    .filter((one) => !isPlain(one))
    .map((one) => (isFields(one) ? wordsOf([one.special, one.preNote, lineOf(one[key]), one.note], ' ') : one));
  return wordsOf([plain.join(', '), ...groups], '; ');
}

/** The keys of the lists of spells with a limit, and the label of each. */
const LIMITED: Record<string, (count: number) => string> = {
  daily: (count) => `${count}/day each`,
  rest: (count) => `${count}/rest each`,
  restLong: (count) => `${count}/long rest each`,
  weekly: (count) => `${count}/week each`,
  monthly: (count) => `${count}/month each`,
  yearly: (count) => `${count}/year each`,
  charges: (count) => `For ${count} of its item's charges`,
};

function castingOf(casting: Fields): Feature {
  const limited = Object.entries(LIMITED).flatMap(([key, labelOf]) =>
    Object.entries(fieldsOf(casting[key])).map(([uses, list]) => `${labelOf(parseInt(uses))}: ${lineOf(list)}`),
  );
  const levels = Object.entries(fieldsOf(casting.spells)).map(([level, of]) => {
    const label =
      level === '0'
        ? 'Cantrips (at will)'
        : `${ordinal(Number(level))} level (${numberOf(at(of, 'slots')) ?? 0} slots)`;
    return `${label}: ${lineOf(at(of, 'spells'))}`;
  });
  const atWill = casting.will ? `At will: ${lineOf(casting.will)}` : '';
  const rituals = casting.ritual ? `Rituals: ${lineOf(casting.ritual)}` : '';
  const text = textOf([casting.headerEntries, atWill, ...limited, ...levels, rituals, casting.footerEntries]);
  return { section: LISTS[String(casting.displayAs)] ?? 'traits', name: textOf(casting.name), text };
}

export const LISTS: Record<string, Section> = {
  trait: 'traits',
  action: 'actions',
  bonus: 'bonus',
  reaction: 'reactions',
  legendary: 'legendary',
  mythic: 'mythic',
};

export const isFiveToolsCreature = (record: Fields): boolean => isFields(record.hp) && 'ac' in record;

const ALIGNMENTS: Record<string, string> = {
  L: 'lawful',
  N: 'neutral',
  C: 'chaotic',
  G: 'good',
  E: 'evil',
  U: 'unaligned',
  A: 'any alignment',
};
const sizeOf = (letter: unknown) => SIZES.find((one) => one.charAt(0) === letter);

function typeOf({ size, type, alignment }: Fields): string {
  const kind = wordsOf(at(type, 'type.choose') ?? at(type, 'type') ?? type, ' or ');
  const swarm = sizeOf(at(type, 'swarmSize'));
  const tags = listOf(at(type, 'tags')).map((tag) => at(tag, 'tag') ?? tag);
  const sizes = wordsOf(listOf(size).map(sizeOf).toReversed(), ' or ');
  const leanings = listOf(alignment).map(
    (letter) => ALIGNMENTS[wordsOf(letter)] ?? at(letter, 'special') ?? (wordsOf(letter).length > 2 && letter),
  );
  return wordsOf([
    noted(`${sizes} ${swarm ? `swarm of ${swarm} ${kind}s` : kind}`, tags),
    leanings.length < 3 && wordsOf(leanings, ' '),
  ]);
}

function initiativeOf({ initiative, dex }: Fields, challenge: string): number | undefined {
  const times = numberOf(at(initiative, 'proficiency'));
  if (times) return modifierOf(numberOf(dex) ?? 10) + times * proficiencyAt(challenge);
  return numberOf(at(initiative, 'initiative') ?? initiative);
}

function speedOf(speed: unknown): string {
  const others = Object.entries(fieldsOf(at(speed, 'alternate'))).flatMap(([kind, all]) =>
    listOf(all).map((one) => distancesOf({ [kind]: one })),
  );
  const { from, amount, note } = fieldsOf(at(speed, 'choose'));
  return lineOf([distancesOf(speed), others, from ? wordsOf([wordsOf(from, ' or '), amount, 'ft.', note], ' ') : '']);
}

const KNOWN = new RegExp(
  `^(?:${[
    `(?:${Object.keys(LISTS).join('|')})(?:Header|Note)?`,
    ...ABILITIES,
    'name|size|type|alignment|ac|hp|speed|initiative|save|skill|vulnerable|resist|immune|conditionImmune|senses|passive',
    'languages|cr|pbNote|gear|spellcasting|variant|legendary(?:Group|Actions|ActionsLair)|_versions|fluff|sizeNote',
    // The rest is for its filters, pictures and books.
    '\\w*(?:Tags|[sS]ource|Inflict|Forced)\\w*|(?:has|is|token|srd|basicRules|summonedBy|dragon|foundry)\\w*|page|alias|group',
    'environment|treasure|soundClip|altArt|familiar|attachedItems|reprintedAs|alignmentPrefix|shortName|level|uniqueId',
  ].join('|')})$`,
);

/** `file` may have the lair that it shares with its kind. */
export function fiveToolsCreature(record: Fields, file: unknown): StatBlock {
  const features = Object.entries(LISTS).flatMap(([key, section]) => [
    { section, name: '', text: textOf([record[`${key}Header`], record[`${key}Note`]]) },
    ...listOf(record[key]).map((one) => ({ section, name: textOf(at(one, 'name')), text: textOf(at(one, 'entries')) })),
  ]);
  const [uses, inLair] = [numberOf(record.legendaryActions), numberOf(record.legendaryActionsLair)];
  if (uses ?? inLair)
    features.unshift({
      section: 'legendary',
      name: '',
      text: `Legendary Action Uses: ${noted(uses ?? 3, inLair && `${inLair} in Lair`)}.`,
    });
  const kin = wordsOf(record.legendaryGroup);
  const lair = listOf(at(file, 'legendaryGroup')).find((one) => isFields(one) && one.name === kin && !one._copy);
  features.push({ section: 'lair', name: '', text: textOf(at(lair, 'lairActions')) });
  const scores = Object.fromEntries(
    ABILITIES.flatMap((one) => (numberOf(record[one]) === undefined ? [] : [[one, numberOf(record[one])]])),
  );
  const armourIn = (way: unknown) =>
    wordsOf(
      [noted(at(way, 'ac') ?? at(way, 'special') ?? way, lineOf(at(way, 'from'))), lineOf(at(way, 'condition'))],
      ' ',
    );
  const challenge = wordsOf(at(record.cr, 'cr') ?? record.cr);
  const { xp, xpLair, lair: ofLair, coven } = fieldsOf(record.cr);
  const gear = listOf(record.gear).map((one) =>
    noted(wordsOf(at(one, 'item') ?? one).split('|')[0], at(one, 'quantity')),
  );
  const choices = listOf(at(record.skill, 'other')).map((one) => bonusesOf(Object.entries(fieldsOf(at(one, 'oneOf')))));
  return {
    kind: 'creature',
    name: wordsOf(record.name),
    type: typeOf(record),
    scores,
    facts: {
      armour: wordsOf(listOf(record.ac).map(armourIn)),
      initiative: bonusesOf([['', initiativeOf(record, challenge)]]).trim(),
      health: noted(at(record.hp, 'average') ?? at(record.hp, 'special'), at(record.hp, 'formula')),
      speed: speedOf(record.speed),
      saves: bonusesOf(Object.entries(fieldsOf(record.save))),
      skills: bonusesOf(Object.entries(fieldsOf(record.skill))),
      vulnerabilities: defenceOf(record.vulnerable, 'vulnerable'),
      resistances: defenceOf(record.resist, 'resist'),
      immunities: defenceOf(record.immune, 'immune'),
      conditionImmunities: defenceOf(record.conditionImmune, 'conditionImmune'),
      gear: wordsOf(gear),
      senses: lineOf([record.senses, record.passive ? `passive Perception ${wordsOf(record.passive)}` : '']),
      languages: lineOf(record.languages),
      challenge: noted(challenge, [
        xp !== undefined && `XP ${wordsOf(xp)}`,
        ofLair && `${wordsOf(ofLair)} in its lair`,
        xpLair && `${wordsOf(xpLair)} experience in its lair`,
        coven && `${wordsOf(coven)} in a coven`,
      ]),
      proficiency: wordsOf(record.pbNote),
    },
    features: [
      ...features.filter(({ name, text }) => name || text),
      ...listOf(record.spellcasting).filter(isFields).map(castingOf),
    ],
    asides: asidesOf({
      Initiative: { adv: 'It has advantage.', dis: 'It has disadvantage.' }[
        wordsOf(at(record.initiative, 'advantageMode'))
      ],
      'One more skill of these': choices,
      Size: record.sizeNote,
      Variants: textOf(record.variant),
      'Regional effects': textOf(at(lair, 'regionalEffects')),
      'Mythic encounter': textOf(at(lair, 'mythicEncounter')),
      Description: textOf(at(record.fluff, 'entries')),
    }),
    leftOut: [
      ...(kin && !lair ? ['Its lair actions and regional effects are in another of the tool’s files.'] : []),
      ...(record._versions ? ['Its other versions are written as changes to it. Export each one whole.'] : []),
      ...strangersIn(record, KNOWN),
    ],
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
  const measure = (value: unknown) =>
    wordsOf([at(value, 'amount'), at(value, 'type')], ' ').replace(/^1 miles/, '1 mile');
  const span = (count: unknown, unit: unknown) => wordsOf([count, unit], ' ') + (Number(count) > 1 ? 's' : '');
  const [shape, far] = [wordsOf(at(record.range, 'type')), capitalized(measure(at(record.range, 'distance')))];
  const { v, s, m } = fieldsOf(record.components);
  const material = wordsOf(at(m, 'text') ?? m);
  const lasts =
    { instant: 'Instantaneous', permanent: 'Until dispelled', special: 'Special' }[wordsOf(at(duration, 'type'))] ??
    span(at(duration, 'duration.amount'), at(duration, 'duration.type'));
  return {
    kind: 'spell',
    name: wordsOf(record.name),
    level: numberOf(record.level) ?? 0,
    school: SCHOOLS[wordsOf(record.school)] ?? '',
    classes: listOf(at(record.classes, 'fromClassList')).map((one) => wordsOf(one)),
    ritual: at(record.meta, 'ritual') === true,
    castingTime: lineOf([
      span(at(time, 'number'), at(time, 'unit')).replace(/bonus$/, 'bonus action'),
      at(time, 'condition'),
    ]),
    range: shape === 'point' ? far : far ? `Self (${far.replace(' feet', '-foot')} ${shape})` : 'Special',
    components: wordsOf([v && 'V', s && 'S', m && (material ? `M (${material})` : 'M')]),
    duration: at(duration, 'concentration') ? `Concentration, up to ${lasts}` : lasts,
    text: textOf([record.entries, record.entriesHigherLevel]),
  };
}
