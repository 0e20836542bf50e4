// The seats and their requests, as the console lists them.
import type { ListedRequest, SeatsStatus } from '@shared/contract/seats';
import { promptsIn } from '@shared/features/seats/pages';
import { gatheringOnShow, seatsLateFor } from './gathering';
import type { Deed, Seat } from './records';
import type { Seating } from './seating';

function editOf(deed: Deed): ListedRequest['edit'] {
  if (deed.kind === 'adjust') return { by: deed.by };
  return deed.kind === 'answer' || (deed.kind === 'act' && deed.hasPrompt) ? 'prompt' : null;
}

export function statusOf(seating: Seating, isConnected: (seat: Seat) => boolean): SeatsStatus {
  const seats = seating.seats.filter(({ isAdmitted }) => isAdmitted);
  const prompts = (seats.length > 0 ? [...promptsIn(seating.campaign).values()] : []).flatMap((prompt) => {
    const { values, overtaken, thrown, from, asking } = gatheringOnShow(seating, prompt);
    const answered = [...new Set(Object.values(from))];
    const awaited = seatsLateFor(seating, prompt).map(({ name }) => name);
    const told = {
      values,
      thrown,
      answered,
      awaited,
      ...(overtaken.length > 0 && { overtaken }),
      ...(asking.length > 0 && { asking }),
    };
    return [answered, awaited, asking, Object.keys(values)].flat().length > 0 ? [[prompt.id, told] as const] : [];
  });
  return {
    seats: seats.map((seat) => {
      const { key, name, characters, trust, sent, received, unread } = seat;
      return { key, name, characters, trust, isConnected: isConnected(seat), written: sent + received, unread };
    }),
    requests: seating.requests.map(({ key, seat, text, detail, deed }) => ({
      ...{ key, text, detail, edit: editOf(deed) },
      seat: seating.withKey(seat).name,
    })),
    prompts: Object.fromEntries(prompts),
    standstill: prompts.length > 0 ? seating.standstill : null,
  };
}
