// Gives rules to what a spreadsheet or another tracker brought as text. Whatever the file itself gave stands.
import { isFields, type Json, type JsonObject } from '../../../base/schemas';
import type { Item } from '../../../library/intake/batch';
import { creatureOf, type Conversion } from './creature';
import { wordsOf } from './json/fields';
import { spellOf } from './spell';
import { looseBlock } from './text/loose';

const isEmpty = (value: Json | undefined) => !value || (typeof value === 'object' && Object.keys(value).length === 0);

function completedCreature(item: Item): Conversion | undefined {
  const { statBlock, actions, attacks, sheet, ...own } = item.data;
  if (typeof statBlock !== 'string' || actions) return undefined;
  const block = looseBlock(item.name, statBlock);
  if (block.features.length + Object.keys({ ...block.facts, ...block.scores }).length === 0) return undefined;
  const { item: read, marks } = creatureOf({ ...block, facts: { ...block.facts, health: '1' } });
  const parts = Object.entries(read.data).filter(([key, value]) => !isEmpty(value) && !/health/i.test(key));
  const data: JsonObject = { ...(attacks && { attacks }), ...Object.fromEntries(parts), ...own, statBlock };
  const { proficiency = 2, ...stats } = read.data.sheet as JsonObject;
  data.sheet = { ...stats, ...(stats.cr && { proficiency }), ...(isFields(sheet) && sheet) };
  // The other tool's bonus has Dexterity in it already.
  if (own.initiativeBonus !== undefined)
    Object.assign(data, { initiativeBonus: 0, sheet: { ...data.sheet, initiativemod: own.initiativeBonus } });
  return { item: { ...item, data }, marks };
}

function completedSpell(item: Item): Conversion | undefined {
  const { data, name, description } = item;
  if (!description || ['damage', 'healing', 'effects', 'do', 'save', 'attack'].some((key) => !isEmpty(data[key])))
    return undefined;
  const duration = wordsOf(data.duration);
  const { item: read, marks } = spellOf({
    ...{ kind: 'spell', name, level: Number(data.level ?? 1), classes: [], ritual: data.ritual === true },
    ...{ school: wordsOf(data.school), range: wordsOf(data.range), components: wordsOf(data.components) },
    castingTime: wordsOf(data.castingtime) || 'Action',
    duration: data.concentration ? `Concentration, ${duration}` : duration,
    text: wordsOf(description),
  });
  return {
    item: { ...item, data: { ...data, ...read.data, ...(data.targets !== undefined && { targets: data.targets }) } },
    marks,
  };
}

export const completed = (item: Item): Conversion | undefined =>
  item.kind === 'spell'
    ? completedSpell(item)
    : item.kind === 'creature' || item.kind === 'character'
      ? completedCreature(item)
      : undefined;
