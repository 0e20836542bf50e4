import type { SeatGame } from '@shared/features/seats/view';
import type { PlayerView } from '@shared/features/views/view';
import { actorsIn, nameOfAll } from '../names';

/** The line under a character's name: "Round 2 · Goblin ×3". In their own turn, the call beside it says who is up. */
export function whereWeAre(shared: PlayerView | null, turn: SeatGame['turns'][string]): string {
  if (!shared || shared.round === null) return shared?.scene || shared?.time || '';
  const up = nameOfAll(shared.order.filter((slot) => slot.turn === 'active').flatMap(actorsIn));
  return `Round ${shared.round}${up && turn !== 'now' && turn !== 'ended' ? ` · ${up}` : ''}`;
}
