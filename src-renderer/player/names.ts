import { splitNumber, withCount } from '@shared/base/words';
import type { PublicSlot } from '@shared/features/views/view';

/** "Mira", "Mira and Pell", "Goblin ×3" or "Mira and 4 others". */
export function nameOfSlot({ members }: PublicSlot): string {
  const names = members.map(({ name }) => name);
  const [kind = '', ...otherKinds] = new Set(names.map((name) => splitNumber(name).kind));
  if (names.length > 1 && otherKinds.length === 0) return withCount(kind, names.length);
  return names.length > 2 ? `${names[0]} and ${names.length - 1} others` : names.join(' and ');
}

const SIDES = { party: 'The party', ally: 'The party', foe: 'The foes', hazard: 'Hazards' };

export const sideOfSlot = ({ members: [leader] }: PublicSlot): string | undefined => leader && SIDES[leader.side];
