// Checking an intent against its seat. Every refusal here rests on the game as that seat knows it.
import { refuse } from '@shared/base/refusal';
import { listed, signed } from '@shared/base/words';
import { offersTo } from '@shared/features/seats/actions';
import { answerInWords, checkAnswer } from '@shared/features/seats/answers';
import type { Intent } from '@shared/features/seats/intent';
import { openingOf } from '@shared/features/seats/openings';
import { askedBy, promptsIn } from '@shared/features/seats/pages';
import { poolsShownTo } from '@shared/features/seats/sheet';
import { SEAT_LIMITS, TRUSTS, type SeatReply, type Trust } from '@shared/features/seats/view';
import { bodyOf } from '@shared/model/people';
import { canAct } from '@shared/table/handing-on';
import { ceilingOf } from '@shared/table/pools';
import { goesThrough } from './deeds';
import { enteredIn, hasSent, unanswered } from './gathering';
import { hashOf, type Seat, type SeatRequest } from './records';
import type { Seating } from './seating';

const IDS_KEPT = 100;
const DONE = { ok: true } as const;

/** A request, and the least trust with which it goes straight through. With none, it always waits. */
type Wanted = Omit<SeatRequest, 'key' | 'seat'> & { needs: Trust | null };

function enqueue(seating: Seating, seat: Seat, { text, detail, deed }: Wanted): void {
  const { requestsOfASeat, requestsInAll } = SEAT_LIMITS;
  if (seating.requestsOf(seat).length >= requestsOfASeat)
    refuse(`A seat can have at most ${requestsOfASeat} requests waiting.`);
  // Counted apart, so that strangers at the door cannot shut out those who are seated.
  const alike = seating.requests.filter((one) => (one.deed.kind === 'sit') === (deed.kind === 'sit'));
  if (alike.length >= requestsInAll) refuse(`The GM has ${requestsInAll} requests waiting, which is the most.`);
  seating.requests.push({ key: seating.surroundings.newKey(), seat: seat.key, text, detail, deed });
}

function askForSeat(seating: Seating, given: Seat | undefined, intent: Intent<'ask'>): SeatReply {
  const { free, surroundings } = seating;
  const names = [...new Set(intent.characters)];
  const characters = names.map(
    (name) => free.find((one) => one.name === name)?.id ?? refuse('That character is not free.'),
  );
  const token = given ? undefined : surroundings.newKey();
  const seat: Seat = given ?? {
    ...{ key: surroundings.newKey(), hash: hashOf(token ?? ''), name: '', isAdmitted: false, trust: 'usual' },
    ...{ characters: [], done: [], prompts: {}, ended: [], news: null, sent: 0, received: 0, unread: null },
  };
  if (!seat.isAdmitted) seat.name = intent.name || `${names[0]}’s player`;
  const { kept } = seating.records;
  kept.requests = kept.requests.filter((one) => one.seat !== seat.key || one.deed.kind !== 'sit');
  enqueue(seating, seat, {
    text: `A seat as ${listed(names)}`,
    detail: '',
    deed: { kind: 'sit', characters },
    needs: null,
  });
  if (!given) kept.seats.push(seat);
  return { ok: true, token };
}

const characterIn = (seating: Seating, seat: Seat, { character }: { character: string }) =>
  seating.charactersOf(seat).find(({ name }) => name === character) ?? refuse('That is not your character.');

function opening(seating: Seating, seat: Seat, intent: Intent<'act' | 'tryAction'>) {
  const [known, actor, shelf] = [seating.knownTo(seat), characterIn(seating, seat, intent), seating.campaign.library];
  if (bodyOf(known.state, actor.id).away) refuse(`${actor.name} is away.`);
  const offer = offersTo(known, actor, shelf).get(intent.action) ?? refuse(`${actor.name} has no such action now.`);
  return {
    known,
    actor,
    offer,
    asked: openingOf(known, actor, offer, shelf, intent.values, intent.type === 'tryAction'),
  };
}

function waiting(seating: Seating, seat: Seat, intent: Intent<'answer' | 'tryAnswer'>) {
  const [id = ''] = Object.entries(seat.prompts).find(([, key]) => key === intent.prompt) ?? [];
  const prompt = promptsIn(seating.campaign).get(id);
  const isSent = hasSent(seating, seat, id);
  const characters = unanswered(seating, seat, id);
  const shelf = intent.type === 'tryAnswer' ? seating.campaign.library : undefined;
  const answering = { entered: enteredIn(seating, id), values: intent.values, shelf };
  const asked = prompt && !isSent ? askedBy(prompt, seating.knownTo(seat), characters, answering) : null;
  return { id, characters, asked: asked ?? refuse('That prompt has already been answered.') };
}

function checkMoment(seating: Seating, { moment }: { moment: string }): void {
  if (moment !== seating.moment) refuse('That came too late: the turn has moved on.');
}

function act(seating: Seating, seat: Seat, intent: Intent<'act'>): Wanted {
  checkMoment(seating, intent);
  const { known, actor, offer, asked } = opening(seating, seat, intent);
  const typed = checkAnswer(asked, intent.faces);
  const isInTurn = known.state.world.encounter?.active.includes(actor.id) ?? true;
  return {
    text: `${actor.name}: ${offer.label}`,
    detail: [answerInWords(asked, typed), isInTurn ? '' : 'Out of turn'].filter(Boolean).join(' · '),
    deed: {
      kind: 'act',
      character: actor.id,
      command: offer.command,
      hasPrompt: asked.hasPrompt,
      fight: known.state.world.encounter?.id ?? null,
      aimedAt: asked.people,
      chosen: asked.chosen,
      typed,
    },
    needs: isInTurn && !asked.page.isForGm ? 'trusted' : null,
  };
}

function answer(seating: Seating, seat: Seat, intent: Intent<'answer'>): Wanted {
  const { id, characters, asked } = waiting(seating, seat, intent);
  const typed = checkAnswer(asked, intent.faces);
  return {
    text: asked.page.title,
    detail: answerInWords(asked, typed),
    deed: { kind: 'answer', prompt: id, characters, chosen: asked.chosen, typed },
    needs: asked.changed.length > 0 ? 'trusted' : 'usual',
  };
}

function adjust(seating: Seating, seat: Seat, intent: Intent<'adjust'>): Wanted {
  const { from, by } = intent;
  const character = characterIn(seating, seat, intent);
  const pool = poolsShownTo(seating.knownTo(seat), character).get(intent.pool) ?? refuse('There is no such pool.');
  const { owner, key, name, value, min } = pool;
  if (from !== value) refuse(`That came too late: ${name} is ${value} now.`);
  if (by === 0) refuse('That changes nothing.');
  if (value + by < min || value + by > ceilingOf(pool))
    refuse(`${name} cannot go ${by < 0 ? `below ${min}` : `above ${ceilingOf(pool)}`}.`);
  return {
    text: `${owner === null ? 'The party' : character.name}: ${name} ${signed(by)}`,
    detail: '',
    deed: { kind: 'adjust', character: character.id, owner, pool: key, by },
    needs: owner === null ? 'trusted' : 'usual',
  };
}

function endTurn(seating: Seating, seat: Seat, intent: Intent<'endTurn'>): Wanted {
  checkMoment(seating, intent);
  const { id, name } = characterIn(seating, seat, intent);
  const { state } = seating.knownTo(seat);
  const active = state.world.encounter?.active ?? [];
  if (!active.includes(id)) refuse(`It is not ${name}’s turn.`);
  const isAsked = seating.requestsOf(seat).some(({ deed }) => deed.kind === 'endTurn');
  if (isAsked || seat.ended.includes(id)) refuse('You have ended that turn already.');
  const isShared = active.some((other) => !seat.characters.includes(other) && canAct(state, other));
  return {
    text: `End ${name}’s turn`,
    detail: isShared ? 'Others share it' : '',
    deed: { kind: 'endTurn', character: id, moment: intent.moment },
    needs: isShared ? null : 'usual',
  };
}

function play(seating: Seating, seat: Seat, intent: Intent<'act' | 'answer' | 'adjust' | 'endTurn'>): Wanted {
  switch (intent.type) {
    case 'act':
      return act(seating, seat, intent);
    case 'answer':
      return answer(seating, seat, intent);
    case 'adjust':
      return adjust(seating, seat, intent);
    case 'endTurn':
      return endTurn(seating, seat, intent);
  }
}

/** With no seat, it comes from the watching link. Whatever it refuses, it has saved nothing of. */
export function receive(seating: Seating, seat: Seat | undefined, intent: Intent): SeatReply {
  if (intent.type === 'greet' || seat?.done.includes(intent.id)) return DONE;
  const markDone = () => seat && (seat.done = [...seat.done, intent.id].slice(-IDS_KEPT));
  const checkNotPaused = ({ pause } = seating) => pause && refuse(`${pause} Try again in a moment.`);

  if (intent.type === 'look' || intent.type === 'ask') {
    checkNotPaused();
    if (intent.type === 'look') return { ok: true, free: seating.free.map(({ name }) => name) };
    markDone();
    return askForSeat(seating, seat, intent);
  }
  if (seat && intent.type === 'leave') return (seating.end(seat), DONE);
  if (!seat?.isAdmitted || intent.type === 'leave') refuse('Only a seat can do that. Take a seat first.');

  if (intent.type === 'message') {
    markDone();
    seating.records.addMessage(seat, { isFromGm: false, text: intent.text });
    return DONE;
  }
  if (intent.type === 'withdraw') {
    const request = seating.requestsOf(seat).find(({ key }) => key === intent.request);
    seating.dropRequest(request ?? refuse('That came too late: the GM has settled it.'));
    markDone();
    return DONE;
  }

  checkNotPaused();
  if (intent.type === 'tryAction') return { ok: true, page: opening(seating, seat, intent).asked.page };
  if (intent.type === 'tryAnswer') return { ok: true, page: waiting(seating, seat, intent).asked.page };
  const wanted = play(seating, seat, intent);
  const isTrusted = wanted.needs !== null && TRUSTS.indexOf(seat.trust) >= TRUSTS.indexOf(wanted.needs);
  markDone();
  seat.news = null;
  if (isTrusted && goesThrough(seating, seat, wanted.deed)) return DONE;
  try {
    enqueue(seating, seat, wanted);
  } catch (error) {
    // The try has saved it as done.
    seat.done = seat.done.filter((id) => id !== intent.id);
    if (isTrusted) seating.records.save();
    throw error;
  }
  return DONE;
}
