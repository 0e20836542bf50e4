// Resistances, immunities and vulnerabilities. Plain ones go on the sheet, and those with a proviso become modifiers.
import { LIMITS } from '../../../base/limits';
import { capitalized } from '../../../base/words';
import type { Modifier } from '../../../model/modifier';
import { CONDITIONS, DAMAGE_TYPES, FACTS, type StatBlock } from './block';

const KINDS = [
  { fact: 'vulnerabilities', label: 'vulnerability', times: 2 },
  { fact: 'resistances', label: 'resistance', times: 0.5 },
  { fact: 'immunities', label: 'immunity', times: 0 },
] as const;

const TYPE = new RegExp(`\\b(?:${DAMAGE_TYPES})\\b`, 'gi');
const CONDITION = new RegExp(`\\b(?:${CONDITIONS}|exhaustion)\\b`, 'gi');
const WEAPONS =
  /(?:non-?magical )?bludgeoning,? (?:and )?(?:piercing|slashing)[^;]*(?:from|that|made)[^;]*|non-?magical bludgeoning[^;]*/i;

export function defencesOf({ facts }: StatBlock): {
  lists: Record<string, string>;
  modifiers: Modifier[];
  left: string[];
} {
  const lists: Record<string, string> = {};
  const modifiers: Modifier[] = [];
  const left: string[] = [];
  for (const { fact, label, times } of KINDS) {
    const written = [facts[fact], fact === 'immunities' && facts.conditionImmunities].filter(Boolean).join(';');
    const plain: string[] = [];
    for (const group of written.replace(WEAPONS, ';$&').split(';')) {
      const type = (group.match(TYPE) ?? []).map((word) => word.toLowerCase());
      const conditions = (group.match(CONDITION) ?? []).map((word) =>
        capitalized(word.toLowerCase().replace('lysed', 'lyzed')),
      );
      const proviso = group
        .replace(TYPE, '')
        .replace(CONDITION, '')
        .replace(/\b(?:and|damage|none)\b|[^\p{L}]/giu, '');
      const unless = ['magical', 'spell', ...(group.toLowerCase().match(/silvered|adamantine/g) ?? [])];
      if (!proviso) plain.push(...type, ...conditions);
      else if (/^\s*(?:damage from spells|spell damage)\s*$/i.test(group))
        modifiers.push({ on: 'damage taken', label, if: 'tags.spell', times });
      else if (type.length > 0 && /non-?magical/i.test(group) && !/stoneskin|while/i.test(group))
        modifiers.push({ on: 'damage taken', label, type, unless, times });
      else {
        const items = group.split(',').map((one) => one.trim());
        const isPlain = (one: string) => !one.replace(TYPE, '').replace(CONDITION, '');
        const sure = /bludgeoning/i.test(group) ? [] : items.filter((one) => one && isPlain(one));
        plain.push(...sure.map((one) => (one.match(TYPE) ? one.toLowerCase() : capitalized(one))));
        left.push(FACTS[fact]);
      }
    }
    const all = [...new Set(plain)];
    // The sheet's list has room for every condition, but not for every kind of damage beside them.
    const spilt = all.join(', ').length > LIMITS.name ? all.filter((one) => one.match(TYPE)) : [];
    if (spilt.length > 0) modifiers.push({ on: 'damage taken', label, type: spilt, times });
    if (all.length > 0) lists[fact] = all.filter((one) => !spilt.includes(one)).join(', ');
  }
  return { lists, modifiers, left };
}
