// What a recap needs to know of an entry beyond its words. It is picked from the event, which also holds secrets.
import type { KeptEvent } from '../../model/events';

export type Beat =
  /** Of a fight. */
  | { is: 'opening'; name: string }
  | { is: 'deed' | 'ending' | 'defeated' | 'down' | 'up' | 'loot' }
  | { is: 'rest'; seconds: number };

export function beatOf(event: KeptEvent | undefined, knowsSecrets: boolean): Beat | undefined {
  switch (event?.type) {
    case 'fight':
      if (event.change === 'ended') return { is: 'ending' };
      return { is: 'opening', name: knowsSecrets || event.isNamePublic ? event.name : '' };
    case 'action':
      return { is: 'deed' };
    case 'fate':
      return { is: event.fate };
    case 'loot':
      return { is: 'loot' };
    case 'time':
      return event.change === 'rest' ? { is: 'rest', seconds: event.seconds } : undefined;
    default:
      return undefined;
  }
}
