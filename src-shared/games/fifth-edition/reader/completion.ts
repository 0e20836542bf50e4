// Gives rules to what a spreadsheet or another tracker brought as text. Whatever the file itself gave stands.
import { isFields, type Json, type JsonObject } from '../../../base/schemas';
import type { Find, Item } from '../../../library/intake/batch';
import { labelled, paragraphs } from '../../../library/intake/markdown';
import { ABILITIES, FACTS, type SpellBlock, type StatBlock } from './block';
import { creatureOf, type Conversion } from './creature';
import { wordsOf } from './json/fields';
import { spellOf, timingOf, UNTIMED } from './spell';
import { looseBlock } from './text/loose';

const isEmpty = (value: Json | undefined) => !value || (typeof value === 'object' && Object.keys(value).length === 0);

const DEFENCES = ['vulnerabilities', 'resistances', 'immunities'] as const;

/** A spreadsheet's columns went to the sheet, and some of them say more than their fields can. */
function blockOf(name: string, text: string, sheet: JsonObject): StatBlock {
  const { type, facts, scores, ...block } = looseBlock(name, text);
  for (const key of DEFENCES) if (sheet[key]) facts[key] = wordsOf([sheet[key], facts[key]], '; ');
  for (const key of ABILITIES) if (typeof sheet[key] === 'number') scores[key] = sheet[key];
  const xp = /^\*\*XP\*\* (\d+(?:[,.\s]\d{3})*)(?:[.,]0)?$/im.exec(text)?.[1]?.replace(/\D/g, '');
  if (sheet.cr) facts.challenge = wordsOf(sheet.cr);
  if (facts.challenge && xp) facts.challenge += ` (XP ${xp})`;
  return { ...block, type: wordsOf([sheet.size, sheet.creaturetype, type], ' '), facts, scores };
}

function completedCreature(item: Item): Conversion | undefined {
  const { statBlock = '', actions, attacks, sheet: given, ...own } = item.data;
  if (typeof statBlock !== 'string' || actions) return undefined;
  const sheet = isFields(given) ? given : {};
  const block = blockOf(item.name, statBlock, sheet);
  const hasScores = ABILITIES.some((key) => block.scores[key] !== sheet[key]);
  if (block.features.length + Object.keys(block.facts).length === 0 && !hasScores) return undefined;
  const { item: read, marks } = creatureOf({ ...block, facts: { ...block.facts, health: '1' } });
  const parts = Object.entries(read.data).filter(([key, value]) => !isEmpty(value) && !/health|statBlock/i.test(key));
  const data: JsonObject = { ...(attacks && { attacks }), ...Object.fromEntries(parts), ...own };
  const { proficiency = 2, ...stats } = read.data.sheet as JsonObject;
  const reread = ['cr', 'creaturetype'].flatMap((key) => (stats[key] ? [[key, stats[key]] as const] : []));
  const qualified = DEFENCES.filter((key) =>
    /;|from|non-?magical|\b(?:while|when|if|during|in)\b/i.test(wordsOf(sheet[key])),
  );
  const isFuller = (key: (typeof DEFENCES)[number]) =>
    qualified.includes(key) || (key === 'immunities' && block.facts.conditionImmunities);
  const plain = DEFENCES.filter(isFuller).map((key) => [key, stats[key] ?? ''] as const);
  data.sheet = {
    ...stats,
    ...(stats.cr && proficiency !== 2 && { proficiency }),
    ...sheet,
    ...Object.fromEntries([...reread, ...plain]),
  };
  const text = paragraphs([...qualified.map((key) => labelled(FACTS[key], wordsOf(sheet[key]))), statBlock]);
  if (text) data.statBlock = text;
  // The other tool's bonus has Dexterity in it already.
  if (own.initiativeBonus !== undefined)
    Object.assign(data, { initiativeBonus: 0, sheet: { ...data.sheet, initiativemod: own.initiativeBonus } });
  return { item: { ...item, data }, marks };
}

const labelOf = (paragraph: string) =>
  /^\*\*([^*]{1,40})\*\* ./s
    .exec(paragraph)?.[1]
    ?.toLowerCase()
    .replace(/[^a-z]/g, '');

/** What had no field of its own stands above the description, a label to each paragraph. */
function spellBlockOf({ name, description = '', data }: Item): Omit<SpellBlock, 'level'> & { level?: number } {
  const parts = description.split('\n\n');
  const end = parts.findIndex((one) => !labelOf(one));
  const [head, body] = end < 0 ? [parts, []] : [parts.slice(0, end), parts.slice(end)];
  const under = (label: RegExp) =>
    wordsOf(head.find((one) => label.test(labelOf(one) ?? ''))?.replace(/^\*\*[^*]*\*\*/, ''));
  const fact = (key: string) => wordsOf(data[key]) || under(new RegExp(`^(?:spell)?${key}`));
  const [level] = /\d|cantrip/i.exec(fact('level') || under(/^lvl/)) ?? [];
  const [castingTime, duration, higher] = [fact('castingtime'), fact('duration'), under(/higher|upcast/)];
  return {
    ...{
      kind: 'spell',
      name,
      classes: [],
      school: fact('school'),
      range: fact('range'),
      components: fact('components'),
    },
    ...(level && { level: Number(level) || 0 }),
    ritual: data.ritual === true || /ritual/i.test(castingTime + fact('school') + under(/^(?:level|ritual)/)),
    castingTime,
    duration: data.concentration === true ? `Concentration, ${duration}` : duration,
    text: wordsOf([...body, higher && `At Higher Levels. ${higher}`], '\n'),
  };
}

function completedSpell(item: Item): Pick<Find, 'item' | 'marks'> {
  const { data } = item;
  const block = spellBlockOf(item);
  const { item: read, marks } = spellOf({ ...block, level: block.level ?? 1 });
  // With no name, it is not taken for a spell that the game has written out.
  const head = spellOf({ ...block, level: block.level ?? 1, name: '', text: '' }).item.data;
  // A field that the file is silent on stays as the library has it.
  const said = {
    ...{ level: block.level !== undefined, school: block.school, range: block.range, components: block.components },
    ...{ castingtime: block.castingTime, minutes: block.castingTime, ritual: block.ritual },
    ...{ duration: block.duration, concentration: block.duration && (data.concentration ?? head.concentration) },
  };
  const isSaid = (key: string) => Boolean(said[key as keyof typeof said]);
  const hasOwnRules =
    ['damage', 'healing', 'effects', 'do'].some((key) => !isEmpty(data[key])) ||
    ['save', 'attack'].some((key) => !isEmpty(data[key]) && data[key] !== 'none' && data[key] !== read.data[key]);
  const isRead = block.text !== '' && !hasOwnRules;
  const fields = [
    ...Object.entries(head).filter(([key]) => isSaid(key)),
    ...Object.entries(read.data).filter(([key]) => isRead && !(key in said)),
  ];
  const targets = data.targets !== undefined && { targets: data.targets };
  const fuller = { ...item, data: { ...data, ...Object.fromEntries(fields), ...targets } };
  if (!timingOf(block).isUntimed) return { item: fuller, ...(isRead && { marks }) };
  const description = paragraphs([labelled('Duration', wordsOf(data.duration)), item.description]);
  return { item: { ...fuller, description }, marks: isRead ? marks : [UNTIMED] };
}

export const completed = (item: Item): Pick<Find, 'item' | 'marks'> | undefined =>
  item.kind === 'spell'
    ? completedSpell(item)
    : item.kind === 'creature' || item.kind === 'character'
      ? completedCreature(item)
      : undefined;
