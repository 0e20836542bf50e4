import { randomBytes } from 'node:crypto';
import type { Handlers } from '@shared/contract/contract';
import type { SEAT_CALLS } from '@shared/contract/seats';
import { playedOf } from '@shared/features/seats/known';
import { promptsIn } from '@shared/features/seats/pages';
import { hasRuling } from '@shared/features/seats/terms';
import type { CampaignHost } from '../campaign-host';
import type { LongWork } from '../long-work';
import { settle } from './deeds';
import { enteredIn, holdPrompt, pageWith } from './gathering';
import type { Seating } from './seating';
import { Seats } from './seats';

export function seatsOf(host: CampaignHost, work: LongWork): Seats {
  const seats = new Seats({
    campaign: () => host.current,
    phones: () => host.memory.read().phones,
    newKey: () => randomBytes(16).toString('hex'),
    checkTableIsFree: () => work.checkTableIsFree(),
    publish: (update) => host.publish(update),
    report: (status) => host.send('seats', status),
    warn: (text) => host.send('notice', { tone: 'problem', text }),
  });
  host.on('changed', () => seats.followGame());
  return seats;
}

/** Accepting then opens it for the GM, as Edit would. */
function isLeftToGm(seating: Seating, id = ''): boolean {
  const prompt = promptsIn(seating.campaign).get(id);
  const page = prompt && pageWith(prompt, enteredIn(seating, id));
  return !!page && (page.isLeftToGm === true || hasRuling(page));
}

export const seatHandlers = (seats: Seats): Handlers<keyof typeof SEAT_CALLS> => ({
  seats: () => seats.status,
  settleRequest: (verdict) =>
    seats.change((seating) => {
      const prompt = settle(seating, verdict);
      return verdict.verdict === 'edit' || isLeftToGm(seating, prompt) ? prompt : undefined;
    }, verdict.verdict === 'edit'),
  changeSeat: ({ seat: key, characters, trust }) =>
    seats.change((seating) => {
      const seat = seating.withKey(key);
      if (characters)
        seating.give(
          seat,
          playedOf(seating.campaign.state, characters).map(({ id }) => id),
        );
      if (trust) seat.trust = trust;
    }),
  endSeat: (key) => seats.change((seating) => seating.end(seating.withKey(key))),
  readMessages: (key) =>
    seats.change((seating) => {
      const seat = seating.withKey(key);
      seat.unread = null;
      return seating.records.messagesOf(seat);
    }),
  sendMessage: ({ seat, text }) =>
    seats.change((seating) => seating.records.addMessage(seating.withKey(seat), { isFromGm: true, text })),
  holdPrompt: ({ prompt, values }) => seats.change((seating) => holdPrompt(seating, prompt, values)),
});
