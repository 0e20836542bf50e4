// A seat's part of a prompt, as its phone draws it.
import { entryOf } from '../../base/maps';
import { attempt, refuse } from '../../base/refusal';
import type { Id, JsonObject } from '../../base/schemas';
import { capitalized } from '../../base/words';
import { diceInHand, lowestFace } from '../../dice/expression';
import { parseDice } from '../../dice/notation';
import type { FaceSource } from '../../dice/roll';
import { execute } from '../../engine/execute';
import { NO_HISTORY } from '../../engine/in-memory';
import { waitingPrompts, type Prompt } from '../../engine/waiting';
import { isSame } from '../../kernel/changes';
import { Form, type Field, type Page, type RollRequest } from '../../kernel/form';
import type { Shelf } from '../../kernel/library';
import { hasDice, rollsRealDice } from '../../kernel/run';
import type { Game } from '../../kernel/table';
import type { Campaign } from '../../model/campaign';
import type { Character } from '../../model/character';
import type { AnyCommand } from '../../model/command';
import { stillHere } from '../../model/people';
import { fillAsSeat, openFields, type Chosen, type Fill, type Filled, type SeatValues } from './choices';
import { withOtherSecrets } from './doubts';
import { keyMaker } from './keys';
import { seatOdds } from './odds';
import { figureOf } from './sheet';
import { isAllOnShow, termsIn, valuesOnShow } from './terms';
import type { SeatChoice, SeatPage } from './view';

const MOST_DICE_DRAWN = 40;

type RollField = Extract<Field, { kind: 'roll' }>;

export const rollsIn = (page: Page): RollField[] =>
  openFields(page)
    .filter((field) => field.kind === 'roll')
    .filter(({ request }) => hasDice(request.dice));

export const rollsBy = (page: Page, own: readonly Id[]): RollField[] =>
  rollsIn(page).filter(({ request }) => own.includes(request.by ?? ''));

/** A page, and what main needs in order to act on it. */
export interface Asked {
  page: SeatPage;
  chosen: Chosen;
  /** By the seat's keys. */
  rolls: Map<string, RollField>;
  isStale: boolean;
  /** Those whom it has picked. */
  people: Id[];
  /** The choices that are not as they were proposed. */
  changed: SeatChoice[];
  /** The keys of those that a request names all the same. */
  named: string[];
  /** What the rules want the GM to read with the answer. */
  remarks: string[];
}

const wordsOf = ({ inWords, dice }: RollRequest) => inWords ?? dice.replace(/\[[^\]]*\]/g, '');

export function askedOf(game: Game, own: readonly Id[], filled: Filled, proposed: Filled): Asked {
  const { page, choices, values, offered, isStale, people, named } = filled;
  const keyFor = keyMaker();
  const rolls = new Map(rollsBy(page, own).map((field) => [keyFor(field.request.label.players ?? 'Roll'), field]));
  const told = (page.told ?? []).filter(({ to }) => own.includes(to)).map(({ text }) => text);
  return {
    page: {
      title: '',
      choices,
      terms: termsIn(page, own),
      isForGm: false,
      notes: [...told, ...filled.notes],
      costs: openFields(page).flatMap((one) =>
        one.kind === 'total' && own.includes(one.by ?? '')
          ? { ...figureOf(one.breakdown), total: one.value, ...(one.isGain && { isGain: true }) }
          : [],
      ),
      rolls: [...rolls].map(([key, { request }]) => ({
        key,
        label: request.label.players ?? 'Roll',
        notation: wordsOf(request),
        dice: diceInHand(parseDice(request.dice).term).slice(0, MOST_DICE_DRAWN),
        takesTotal: request.needs !== 'faces',
        isReal: rollsRealDice(game.state, request),
      })),
      odds: null,
      obstacle: null,
    },
    chosen: { values, offered },
    rolls,
    isStale,
    people,
    named,
    remarks: (page.told ?? []).flatMap(({ to, text, isInRequest }) =>
      isInRequest && own.includes(to) ? text.replace(/\.$/, '') : [],
    ),
    changed: choices.filter(({ key, value }) => !isSame(value, proposed.choices.find((one) => one.key === key)?.value)),
  };
}

/** Null if it cannot be drawn. */
export function drawn(fill: Fill | undefined, values: JsonObject): Page | null {
  const form = new Form(values, true);
  return fill && attempt(() => fill(form)).ok ? form.page : null;
}

/** Its rolls, with no words for those that are not the same on the `other` page, where the secrets differ. */
export function rollsBeyondDoubt({ page, rolls }: Asked, other: Page | null): SeatPage['rolls'] {
  return page.rolls.map((roll) => {
    const twin = other && rollsIn(other).find(({ key }) => key === rolls.get(roll.key)?.key);
    return !other || (twin && wordsOf(twin.request) === roll.notation) ? roll : { ...roll, notation: '' };
  });
}

export const complaintsIn = ({ page }: Filled): string[] => [...page.problems, ...page.objections];

const promptsOf = new WeakMap<Campaign, Map<string, Prompt>>();

/** By id, oldest first. */
export const promptsIn = (game: Game): Map<string, Prompt> =>
  entryOf(promptsOf, game.state, () => new Map(waitingPrompts(game).map((prompt) => [prompt.id, prompt])));

const pagesOf = new WeakMap<Prompt, Page | null>();

/** With its defaults. Null if it cannot be drawn. */
export function pageOf(prompt: Prompt): Page | null {
  if (!pagesOf.has(prompt)) pagesOf.set(prompt, drawn(prompt.fill, {}));
  return pagesOf.get(prompt) ?? null;
}

/** Whose choices it holds. Modifiers and costs only come along with something else. */
const choosersIn = (page: Page): Id[] =>
  openFields(page).flatMap(({ by, kind, key }) => (by && kind !== 'total' && !key.endsWith('modifiers') ? by : []));

/** The GM has yet to decide what a foe does, so it is nobody's to see or to send. */
const isPlotting = (page: Page, { state }: Game) =>
  choosersIn(page).some((id) => (state.characters[id]?.side ?? 'foe') === 'foe');

function concerns(page: Page, own: readonly Id[]): boolean {
  const rolls = rollsBy(page, own);
  if (rolls.some(({ request }) => request.label.players === null)) return false;
  return (
    rolls.length > 0 ||
    choosersIn(page).some((id) => own.includes(id)) ||
    (page.told ?? []).some(({ to }) => own.includes(to))
  );
}

/** A waiting prompt as the seat knows it, with what it may know of the values `entered`. Null unless it is any of its business. */
function partIn(prompt: Prompt, known: Game, own: readonly Id[], entered: JsonObject = {}) {
  const real = pageOf(prompt);
  const same = real && concerns(real, own) && !isPlotting(real, known) ? promptsIn(known).get(prompt.id) : undefined;
  if (!same) return null;
  const onShow = attempt(() => valuesOnShow(known.state, same.fill, own, entered));
  const shown = onShow.ok ? onShow.value : {};
  const fill = (given: SeatValues) => fillAsSeat(known.state, (form) => same.fill(form.proposing(shown)), own, given);
  const tried = attempt(() => fill({}));
  if (!tried.ok || !concerns(tried.value.page, own)) return null;
  const { page, choices } = tried.value;
  const isIdle = choices.length === 0 && rollsBy(page, own).length === 0;
  return {
    fill,
    shown,
    proposed: tried.value,
    isMereResult: isIdle && page.fields.some(({ key }) => key === 'verdict'),
  };
}

/** It has the result of the seat's roll, for the GM to overrule, and nothing for the seat to do. */
export const onlyTells = (prompt: Prompt, known: Game, own: readonly Id[]): boolean =>
  partIn(prompt, known, own)?.isMereResult === true;

/** Only an action of the seat's own is named, since another's may not have been told yet. */
function titleOfChoice({ state }: Game, page: Page, own: readonly Id[]): string {
  const { by = '', name } = page.purpose?.() ?? {};
  const actor = own.includes(by) && state.characters[by];
  if (actor && name) return `${actor.name}: ${capitalized(name)}`;
  const [chooser] = stillHere(state, [page.fields.find(({ by = '' }) => own.includes(by))?.by]);
  if (chooser) return `${chooser.name}’s choice`;
  const [listener] = stillHere(state, [page.told?.find(({ to }) => own.includes(to))?.to]);
  return listener ? `${listener.name}’s part` : 'Your part';
}

export interface Answering {
  /** What the GM and the seats have put in the prompt so far. */
  entered?: JsonObject;
  values?: SeatValues;
  /** Given for a page that a phone will draw, which alone needs odds and sound words for its dice. */
  shelf?: Shelf;
}

/**
 * Null if a waiting prompt asks nothing of the seat. Its title, its notes and its odds may rest on what its earlier
 * steps have read, so none is passed on. The seat's odds are worked out afresh, from what it knows.
 */
export function askedBy(
  prompt: Prompt,
  known: Game,
  own: readonly Id[],
  { entered, values = {}, shelf }: Answering = {},
): Asked | null {
  const part = partIn(prompt, known, own, entered);
  if (!part || part.isMereResult) return null;
  const { fill, shown, proposed } = part;

  const filled = Object.keys(values).length > 0 ? fill(values) : proposed;
  const asked = askedOf(known, own, filled, proposed);
  const [roll, another] = asked.page.rolls;
  const title = another ? 'Your rolls' : (roll?.label ?? titleOfChoice(known, filled.page, own));
  // One that stands whatever the seat chooses is for the GM, and may be about someone else.
  const obstacle = complaintsIn(filled).find((one) => !complaintsIn(proposed).includes(one)) ?? null;
  const page = { ...asked.page, title, obstacle };
  if (shelf) {
    const all = { ...shown, ...filled.values };
    const other = roll && withOtherSecrets(known);
    page.rolls = rollsBeyondDoubt(asked, other ? drawn(promptsIn(other).get(prompt.id)?.fill, all) : null);
    if (roll && isAllOnShow(known.state, own, filled.page)) page.odds = oddsOfCalled(prompt, known, own, shelf, all);
  }
  // What the seat has left alone stays as it was entered, which may be more than the seat can see.
  const isLeft = (key: string) => key in shown && isSame(filled.values[key], proposed.values[key]);
  const sent = Object.fromEntries(Object.entries(filled.values).filter(([key]) => !isLeft(key)));
  return { ...asked, page, chosen: { ...asked.chosen, values: sent } };
}

/** The command that a prompt is the first of, unless the rules set it off. */
export function commandOpening({ state }: Game, { key, procedure }: Prompt): AnyCommand | undefined {
  const command = state.world.procedures[procedure]?.command;
  return key === 'page 1' && command?.type !== 'proceed' ? command : undefined;
}

/** They are worked out by beginning again in the seat's own copy, and so only where the command has no secret in it. */
function oddsOfCalled(prompt: Prompt, known: Game, own: readonly Id[], shelf: Shelf, values: JsonObject) {
  const command = commandOpening(known, prompt);
  const isPlain = command?.type === 'test' ? !command.difficulty : command?.type === 'use' && !command.effect;
  const [actor] = stillHere(known.state, own);
  if (!command || !isPlain || !actor) return null;
  const names = stillHere(known.state, own).map(({ name }) => name);
  // In a group's test, the others' odds are for their own phones.
  const isOwn = ({ target }: { target?: string }) => command.type !== 'test' || !target || names.includes(target);
  return seatOdds(known, actor, (game) => {
    const again = attempt(() => firstPrompt(game, actor, { ...command, anyway: true }, shelf));
    const odds = again.ok && drawn(again.value?.fill, values)?.odds?.();
    return odds ? { chances: odds.chances.filter(isOwn), averages: odds.averages?.filter(isOwn) } : null;
  });
}

/** A command's first prompt, tried on the game as the seat knows it. Null if dice would fall before any. */
export function firstPrompt(known: Game, actor: Character, command: AnyCommand, shelf: Shelf): Prompt | null {
  const { state, system } = known;
  let hasRolled = false;
  const faces: FaceSource = (sides) => ((hasRolled = true), lowestFace(sides));
  const idle = { system, state: { ...state, world: { ...state.world, procedures: {} } } };
  const services = { step: 1, faces, shelf, history: NO_HISTORY, games: [], seated: new Set([actor.id]) };
  const step = execute(idle, command, services);
  if (!step.ok) refuse(step.reason);
  const isOwn = ({ procedure }: Prompt) => step.value.state.world.procedures[procedure]?.command.type === command.type;
  return hasRolled ? null : (waitingPrompts({ system, state: step.value.state }).find(isOwn) ?? null);
}
