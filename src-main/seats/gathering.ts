// A prompt can ask something of several seats. Their parts are gathered, and the last of them answers it.
import { attempt } from '@shared/base/refusal';
import { isFields, type Id, type JsonObject } from '@shared/base/schemas';
import type { Command } from '@shared/commands/catalogue';
import type { Update } from '@shared/contract/contract';
import { refittedTotal } from '@shared/dice/refit';
import { rollDice } from '@shared/dice/roll';
import type { Prompt } from '@shared/engine/waiting';
import { inTruth, type Chosen } from '@shared/features/seats/choices';
import { askedBy, commandOpening, onlyTells, promptsIn, rollsBy, rollsIn } from '@shared/features/seats/pages';
import { hasRuling } from '@shared/features/seats/terms';
import { isSame } from '@shared/kernel/changes';
import { Form, type Page } from '@shared/kernel/form';
import { rollsRealDice } from '@shared/kernel/run';
import type { Entry } from '@shared/model/entry';
import type { Deed, Gathering, Seat } from './records';
import type { Seating } from './seating';

const untouched = (): Gathering => ({ isHeld: false, values: {}, overtaken: [], thrown: {}, from: {} });

const gatheringAt = ({ records }: Seating, prompt: string): Gathering =>
  (records.kept.gatherings[prompt] ??= untouched());

/** The answers to a prompt that wait among the requests. */
const answersFor = (seating: Seating, prompt: string) =>
  seating.requests.flatMap((request) => {
    const { deed } = request;
    return deed.kind === 'answer' && deed.prompt === prompt
      ? { request, deed, seat: seating.withKey(request.seat) }
      : [];
  });

/** Those of a seat's characters for whom it has yet to answer. */
export function unanswered(seating: Seating, seat: Seat, prompt: string): Id[] {
  const { from = {} } = seating.records.kept.gatherings[prompt] ?? {};
  return seating.own(seat).filter((id) => !(id in from));
}

/** What the GM and the seats have put in a prompt so far. */
export const enteredIn = ({ records }: Seating, prompt: string): JsonObject =>
  records.kept.gatherings[prompt]?.values ?? {};

/** Its part is among the requests, so it is the GM who is waited for. */
export const hasSent = (seating: Seating, seat: Seat, prompt: string): boolean =>
  answersFor(seating, prompt).some((answer) => answer.seat === seat);

/** Those who have yet to do anything about it. */
export const seatsLateFor = (seating: Seating, prompt: Prompt): Seat[] =>
  seatsAwaitedBy(seating, prompt).filter((seat) => !hasSent(seating, seat, prompt.id));

const seatsAwaitedBy = (seating: Seating, prompt: Prompt): Seat[] =>
  seating.seats.filter((seat) =>
    askedBy(prompt, seating.knownTo(seat), unanswered(seating, seat, prompt.id), {
      entered: enteredIn(seating, prompt.id),
    }),
  );

export function pageWith(prompt: Prompt, values: JsonObject): Page {
  const form = new Form(values, true);
  const filled = attempt(() => prompt.fill(form));
  if (!filled.ok) form.problem(filled.reason);
  return form.page;
}

/** A roll is its roller's, and an action its actor's. What else follows from an answer is credited only if one seat gave it. */
function credit({ from }: Gathering, isGms: boolean) {
  const [only, another] = new Set(Object.values(from));
  return ({ event }: Entry) =>
    (event?.type === 'roll' || (isGms && event?.type === 'action')) && event.who
      ? from[event.who]
      : isGms || another
        ? undefined
        : only;
}

/** Says whether the prompt could take them. */
function enter({ values, overtaken }: Gathering, prompt: Prompt, own: readonly Id[], choices: Chosen): boolean {
  const chosen = attempt(() => inTruth((form) => prompt.fill(form.proposing(values)), own, choices));
  for (const [key, value] of Object.entries(chosen.ok ? chosen.value : {})) {
    if (key in values && !isSame(values[key], value) && !overtaken.includes(key)) overtaken.push(key);
    values[key] = value;
  }
  return chosen.ok;
}

/** As the console draws it, with the answers that are still requests filled in. `asking` has those seats' names. */
export function gatheringOnShow(seating: Seating, prompt: Prompt): Gathering & { asking: string[] } {
  const gathering = structuredClone(seating.records.kept.gatherings[prompt.id]) ?? untouched();
  const answers = answersFor(seating, prompt.id);
  for (const { deed } of answers) {
    enter(gathering, prompt, deed.characters, deed.chosen);
    gathering.thrown = { ...deed.typed, ...gathering.thrown };
  }
  return { ...gathering, asking: answers.map(({ seat }) => seat.name) };
}

/** To answer or change a prompt that shows such answers is to accept them. */
function acceptAnswers(seating: Seating, id: string): void {
  const prompt = promptsIn(seating.campaign).get(id);
  if (!prompt) return;
  for (const { request, deed, seat } of answersFor(seating, id)) {
    seating.dropRequest(request);
    lodge(seating, seat, prompt, deed, { isHeld: true });
  }
}

export interface Manner {
  /** The GM wants to look it over. */
  isHeld?: boolean;
  anyway?: boolean;
}

/** Takes a seat's part, and throws its dice there and then. They are kept, so nothing makes them fall again. */
export function lodge(
  seating: Seating,
  seat: Seat,
  prompt: Prompt,
  deed: Deed<'act' | 'answer'>,
  { isHeld = false, anyway = false }: Manner,
): void {
  const { campaign } = seating;
  const own = deed.kind === 'act' ? [deed.character] : deed.characters;
  const gathering = gatheringAt(seating, prompt.id);
  const isEntered = enter(gathering, prompt, own, deed.chosen);

  const page = pageWith(prompt, gathering.values);
  const isRuled = hasRuling(page);
  gathering.isHeld ||= isRuled && (deed.kind === 'act' || !commandOpening(campaign, prompt));
  // The player is asked again, to roll with the ruling in view.
  if (isRuled && deed.kind === 'act' && rollsBy(page, own).some(({ key }) => !deed.typed[key])) return;
  for (const id of own) gathering.from[id] = seat.name;

  const isDoubtful = !isEntered || page.reservedFrom !== undefined || !!page.isLeftToGm || page.problems.length > 0;
  for (const { key, request } of rollsBy(page, own)) {
    const typed = deed.typed[key];
    // A bare total of other dice than the true ones is the GM's to judge.
    if (typed?.dice.length === 0 && refittedTotal(typed, request.dice) === null) gathering.isHeld = true;
    if (typed) gathering.thrown[key] ??= typed;
    else if (!isHeld && !isDoubtful) gathering.thrown[key] ??= rollDice(request.dice, campaign.faces);
  }
  gathering.isHeld ||= isHeld || isDoubtful;

  // The foes' dice are the GM's to roll, unless they come with an action that has just been let through.
  const waitsForGm = rollsIn(page).some(
    ({ key, request }) =>
      !gathering.thrown[key] && (rollsRealDice(campaign.state, request) || (deed.kind === 'answer' && request.by)),
  );
  if (gathering.isHeld || waitsForGm || seatsAwaitedBy(seating, prompt).length > 0) return;
  const { values, thrown } = gathering;
  const command = { type: 'answer', prompt: prompt.id, values, thrown, anyway };
  // Why the real game refuses it may be a secret, so it is left in the prompt for the GM.
  if (!attempt(() => seating.run(command, credit(gathering, false))).ok) gatheringAt(seating, prompt.id).isHeld = true;
  else if (seat.trust !== 'asks') passResult(seating, seat, own, prompt.procedure);
}

/** A result that leaves the seat nothing to choose or roll, such as a miss, needs no tap. */
function passResult(seating: Seating, seat: Seat, characters: Id[], procedure: Id): void {
  const next = [...promptsIn(seating.campaign).values()].find((one) => one.procedure === procedure);
  if (!next || !onlyTells(next, seating.knownTo(seat), characters)) return;
  const chosen = { values: {}, offered: {} };
  lodge(seating, seat, next, { kind: 'answer', prompt: next.id, characters, chosen, typed: {} }, {});
}

/** The GM's own command. An answer takes in whatever the seats have sent, and speaks for those who have not. */
export function runAsGm(seating: Seating, command: Command): Update {
  const { campaign, records } = seating;
  const { gatherings } = records.kept;
  const isReply = isFields(command) && (command.type === 'answer' || command.type === 'cancel');
  if (isReply && command.type === 'answer') acceptAnswers(seating, command.prompt);
  if (!isReply || !Object.hasOwn(gatherings, command.prompt)) return campaign.run(command);
  const gathering = gatheringAt(seating, command.prompt);
  if (command.type === 'cancel') {
    const update = campaign.run(command);
    for (const seat of seating.seats.filter(({ characters }) => characters.some((id) => id in gathering.from)))
      seat.news = { key: seating.surroundings.newKey(), text: 'The GM has called that off.' };
    return update;
  }
  const values = { ...gathering.values, ...command.values };
  const isOwnDice = (entry: Entry) => !!entry.roll?.typed && Object.values(command.faces ?? {}).some(Boolean);
  const seatOf = credit(gathering, true);
  return campaign.run({ ...command, values, thrown: gathering.thrown }, (entry) =>
    isOwnDice(entry) ? undefined : seatOf(entry),
  );
}

export function holdPrompt(seating: Seating, prompt: string, values: JsonObject): void {
  if (seating.seats.length === 0 || !promptsIn(seating.campaign).has(prompt)) return;
  acceptAnswers(seating, prompt);
  const gathering = gatheringAt(seating, prompt);
  gathering.isHeld = true;
  gathering.values = { ...gathering.values, ...values };
  gathering.overtaken = gathering.overtaken.filter((key) => !(key in values));
}
