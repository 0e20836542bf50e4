import { listed, splitNumber, withCount, withRanges } from '@shared/base/words';
import type { PublicCombatant, PublicSlot } from '@shared/features/views/view';

/** "Mira", "Mira and Pell", "Goblin ×3" or "Mira and 4 others". */
export function nameOfAll(members: readonly PublicCombatant[]): string {
  const names = members.map(({ name }) => name);
  const [kind = '', ...otherKinds] = new Set(names.map((name) => splitNumber(name).kind));
  if (names.length > 1 && otherKinds.length === 0) return withCount(kind, names.length);
  return names.length > 2 ? `${names[0]} and ${names.length - 1} others` : names.join(' and ');
}

/** Those of a slot who will really take its turn. */
export function actorsIn({ members, turn }: PublicSlot): PublicCombatant[] {
  const able = members.filter((one) => one.condition !== 'defeated' && (turn === 'active' || !one.isHelpless));
  return able.length > 0 ? able : members;
}

/** Namesakes with nothing else to tell them apart share one entry: "Goblin 1–6 and 9". */
export function foldedAlike<One extends { name: string }>(all: readonly One[]): One[] {
  const alike = new Map<string, { first: One; names: string[] }>();
  for (const one of all) {
    const { kind, number } = splitNumber(one.name);
    // An effect names its bearer.
    const looks = JSON.stringify({ ...one, name: kind }, (key, value: unknown) => (key === 'on' ? '' : value));
    const key = number === null ? `${alike.size}` : looks;
    const fold = alike.get(key) ?? { first: one, names: [] };
    fold.names.push(one.name);
    alike.set(key, fold);
  }
  return [...alike.values()].map(({ first, names }) => {
    const { length } = splitNumber(first.name).kind;
    return { ...first, name: listed(withRanges(names).map((name, at) => (at > 0 ? name.slice(length + 1) : name))) };
  });
}

const SIDES = { party: 'The party', ally: 'The party', foe: 'The foes', hazard: 'Hazards' };

export const sideOfSlot = ({ members: [leader] }: PublicSlot): string | undefined => leader && SIDES[leader.side];
