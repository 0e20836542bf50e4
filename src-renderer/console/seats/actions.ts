import Armchair from '@lucide/svelte/icons/armchair';
import type { Action } from '../action';
import { navigation } from '../navigation.svelte';
import { seats } from './seats.svelte';

/** With the messages of a seat open, if one is given. */
export async function openSeats(opensAt?: string): Promise<void> {
  navigation.open((await import('./SeatsDialog.svelte')).default, { opensAt });
}

export const SEAT_ACTIONS = {
  acceptRequest: { label: 'Accept the oldest request', keys: 'Y', run: () => seats.settleOldest('accept') },
  declineRequest: { label: 'Decline the oldest request', keys: 'Shift+Y', run: () => seats.settleOldest('decline') },
  seats: { label: 'Seats and messages', keys: 'Shift+S', icon: Armchair, run: () => openSeats() },
} satisfies Record<string, Action>;
