// Resistances, immunities and vulnerabilities. Plain ones go on the sheet, and those with a proviso become modifiers.
import { LIMITS } from '../../../base/limits';
import { capitalized } from '../../../base/words';
import type { Mark } from '../../../library/intake/batch';
import type { Modifier } from '../../../model/modifier';
import { CONDITIONS, DAMAGE_TYPES, FACTS, type StatBlock } from './block';
import { provisoOf } from './defence-provisos';
import { markOf } from './marks';
import type { Trait } from './prose/trait';

const KINDS = [
  { fact: 'vulnerabilities', label: 'vulnerability', times: 2 },
  { fact: 'resistances', label: 'resistance', times: 0.5 },
  { fact: 'immunities', label: 'immunity', times: 0 },
] as const;

const TYPE = new RegExp(`\\b(?:${DAMAGE_TYPES})\\b`, 'gi');
const CONDITION = new RegExp(`\\b(?:${CONDITIONS}|exhaustion)\\b`, 'gi');
const WEAPONS =
  /(?:non-?magical )?bludgeoning,? (?:and )?(?:piercing|slashing)[^;]*(?:from|that|made)[^;]*|non-?magical bludgeoning[^;]*/i;

const STATE = /\b(?:while|when|if|during|in)\b[^()]+/i;

export function defencesOf({ facts }: StatBlock): {
  lists: Record<string, string>;
  modifiers: Modifier[];
  traits: Trait[];
  marks: Mark[];
} {
  const lists: Record<string, string> = {};
  const modifiers: Modifier[] = [];
  const traits: Trait[] = [];
  const marks: Mark[] = [];
  for (const { fact, label, times } of KINDS) {
    const written = [facts[fact], fact === 'immunities' && facts.conditionImmunities].filter(Boolean).join(';');
    const plain: string[] = [];
    const left: string[] = [];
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
      else if (type.length > 0 && /non-?magical/i.test(group) && !/stoneskin/i.test(group) && !STATE.test(group))
        modifiers.push({ on: 'damage taken', label, type, unless, times });
      else {
        const items = group.split(',').map((one) => one.trim());
        const isPlain = (one: string) => !one.replace(TYPE, '').replace(CONDITION, '');
        const [state] = STATE.exec(group) ?? [];
        // A state is said of the whole list before it, and a source only of the last in it.
        const sure = state || /bludgeoning/i.test(group) ? [] : items.filter((one) => one && isPlain(one));
        plain.push(...sure.map((one) => (one.match(TYPE) ? one.toLowerCase() : capitalized(one))));
        const words = `${capitalized(label)} to ${items.filter((one) => one && !sure.includes(one)).join(', ')}`;
        const head = group.replace(state ?? '', '');
        const types = type.filter((one) => head.toLowerCase().includes(one) && !plain.includes(one));
        const barred = conditions.filter((one) => head.toLowerCase().includes(one.toLowerCase()));
        const isMundane = /non-?magical/i.test(head);
        const held: Modifier[] = [
          ...(types.length > 0
            ? [{ on: 'damage taken', label, type: types, times, ...(isMundane && { unless }) }]
            : []),
          ...(barred.length > 0 ? [{ on: 'effect', type: barred, forbid: true }] : []),
        ];
        // A state does not settle where the blow comes from.
        const isSettled = isMundane || !/\b(?:from|by|except)\b/i.test(head);
        const trait = provisoOf({ words, modifiers: held, types, ...(isSettled && { state: state?.trim() }) });
        traits.push(trait);
        if (trait.isPartial) left.push(words);
      }
    }
    if (left.length > 0) marks.push(markOf(FACTS[fact], left));
    const all = [...new Set(plain)];
    // The sheet's list has room for every condition, but not for every kind of damage beside them.
    const spilt = all.join(', ').length > LIMITS.name ? all.filter((one) => one.match(TYPE)) : [];
    if (spilt.length > 0) modifiers.push({ on: 'damage taken', label, type: spilt, times });
    if (all.length > 0) lists[fact] = all.filter((one) => !spilt.includes(one)).join(', ');
  }
  return { lists, modifiers, traits, marks };
}
