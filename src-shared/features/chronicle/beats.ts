// What a recap needs to know of an entry beyond its words. It is picked from the event, which also holds secrets.
import { nameKey } from '../../dice/formula';
import type { LoggedEntry } from '../../model/entry';
import type { Tolls } from './tolls';

export type Beat =
  /** Of a fight. */
  | { is: 'opening'; name: string }
  | { is: 'deed' | 'ending' | 'loot' }
  | { is: 'defeated' | 'down' | 'up'; called?: string }
  /** A clock, or a track of harm, is full. */
  | { is: 'clock' | 'limit' }
  /** A gain in one of the game's `Tolls`. */
  | { is: 'toll'; isFull: boolean }
  | { is: 'outcome'; outcome: string }
  | { is: 'rest'; seconds: number };

export function beatOf(
  { kind, event, text, public: told }: LoggedEntry,
  knowsSecrets: boolean,
  tolls: Tolls,
): Beat | undefined {
  const words = (knowsSecrets ? text : told?.text) ?? '';
  if (kind === 'expiry' && !event && words.includes(' is full')) return { is: 'clock' };
  switch (event?.type) {
    case 'check':
      // A game's own sentence may keep the outcome back.
      return words.includes(event.outcome) ? { is: 'outcome', outcome: event.outcome } : undefined;
    case 'movement': {
      if (!event.left.countsHarm || event.moved <= 0) return undefined;
      const isFull = event.left.value === event.left.max;
      if (tolls.has(nameKey(event.pool)) || tolls.has(nameKey(event.left.name))) return { is: 'toll', isFull };
      return isFull ? { is: 'limit' } : undefined;
    }
    case 'fight':
      if (event.change === 'ended') return { is: 'ending' };
      return { is: 'opening', name: knowsSecrets || event.isNamePublic ? event.name : '' };
    case 'action':
      return { is: 'deed' };
    case 'fate':
      return { is: event.fate, ...(event.called && { called: event.called }) };
    case 'loot':
      return { is: 'loot' };
    case 'time':
      return event.change === 'rest' ? { is: 'rest', seconds: event.seconds } : undefined;
    default:
      return undefined;
  }
}
