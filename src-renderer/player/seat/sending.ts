// Sends an intent until the app has answered. Its id stays the same, so it acts once however often it arrives.
import type { SeatReply, Wish } from '@shared/features/seats/view';

const PATIENCE_MS = 4000;
const RETRY_MS = 700;
const GIVING_UP_MS = 20_000;

/** A phone on plain http has no `randomUUID`. */
const newId = () =>
  [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36).padStart(7, '0')).join('');

/** Null if it is worth trying again. */
async function post(address: string, body: string): Promise<SeatReply | null> {
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), PATIENCE_MS);
  try {
    // Under the page's own policy, older browsers would not say where it comes from.
    const response = await fetch(address, {
      method: 'POST',
      body,
      signal: waiting.signal,
      referrerPolicy: 'same-origin',
    });
    if (response.status === 404)
      return { ok: false, reason: 'This link has been replaced. Ask the GM for the new one.' };
    return response.status === 429 || response.status === 503 ? null : ((await response.json()) as SeatReply);
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

export async function send(address: string, wish: Wish): Promise<SeatReply> {
  const body = JSON.stringify({ id: newId(), ...wish });
  for (const began = Date.now(); Date.now() - began < GIVING_UP_MS;) {
    const reply = await post(address, body);
    if (reply) return reply;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  return { ok: false, reason: 'The GM’s computer does not answer. See whether it was done before you try again.' };
}
