// Running a fight.
import { exactly, findNamed, matching, unquoted } from '../../../base/names';
import { refuse } from '../../../base/refusal';
import { checked, shortText } from '../../../base/schemas';
import { folded, listed, plural } from '../../../base/words';
import type { Command } from '../../../commands/catalogue';
import type { LibraryEntry } from '../../../kernel/library';
import { preparedEncounter, troopsInWords } from '../../../library/prepared';
import { bodyOf, everyone, isHazard, present, stillHere } from '../../../model/people';
import { isHandedOn, isRolled, TURN_ORDER_NAMES, turnOrder, type TurnOrder } from '../../../model/turn-order';
import { defeatedAs } from '../../../table/defeat';
import { encounterName } from '../../../table/encounters';
import { nextUp, takersOfTurn } from '../../../table/handing-on';
import { placeOf, runningEncounter, slotsOf } from '../../../table/order';
import { startsLikeDice, takeCard, takeInitiative } from '../amounts';
import type { Context, Reading } from '../intent';
import { characters, idsOf, inWords, person, targets } from '../people';
import { entriesOf } from '../shelf';
import { doing, loneVerb, phrases, type Source, type Verb } from '../verb';

const prepared = (context: Context) => entriesOf(context, 'encounter');

function startPrepared({ id, name, data }: LibraryEntry, { game: { state } }: Context): Reading {
  const opening = checked(preparedEncounter, data).troops.filter(({ arrives }) => arrives !== 'later');
  const details = [
    opening.length > 0 && `with ${troopsInWords(opening)}`,
    state.world.encounter && 'pausing this fight',
  ];
  return doing({ type: 'startPrepared', id }, [`Start the prepared “${name}”`, ...details].filter(Boolean).join(', '));
}

function readStart(text: string, context: Context): Reading {
  const { state } = context.game;
  const encounters = prepared(context);
  if (matching(encounters, text).length > 0) return startPrepared(findNamed(encounters, text, 'encounter'), context);

  if (state.world.encounter) refuse('A fight is already running. End it or pause it first.');
  if (present(state).length === 0) refuse('Nobody is here to fight. Add someone first.');
  const name = checked(shortText, unquoted(text));
  const unrolled = present(state).filter(({ id }) => bodyOf(state, id).initiative === null);
  const kind = state.settings.turnOrder;
  const how = kind === 'cards' ? 'dealing to' : isRolled(kind) && 'rolling initiative for';
  const rolling = how && unrolled.length > 0 ? `, ${how} ${inWords(unrolled)}` : '';
  return doing({ type: 'start', name }, `Start ${name ? `“${name}”` : 'a fight'}${rolling}`);
}

function readInitiative(text: string, context: Context): Reading {
  // “w2” is Wolf 2 before it is a German die.
  const isShorthand = matching(everyone(context.game.state), /^w\d+/i.exec(text)?.[0] ?? '').length > 0;
  const kind = context.game.state.settings.turnOrder;
  const hasAmount =
    (startsLikeDice(text) || (kind === 'cards' && takeCard(text))) &&
    !isShorthand &&
    !exactly(everyone(context.game.state), text);
  const [bonus] = /^\+\d+(?!\S)/.exec(text) ?? [];
  if (bonus) refuse(`${bonus} could be a bonus or a total. Type “d20${bonus}” or “${bonus.slice(1)}”.`);
  const amount = hasAmount ? takeInitiative(text, 'init 12 Ana') : undefined;
  const who = targets(amount?.rest ?? text, context);
  const whose =
    kind === 'sides' && context.game.state.world.encounter && !who.every(isHazard)
      ? `the side of ${inWords(who)}`
      : inWords(who);
  return doing(
    { type: 'setInitiative', ids: idsOf(who), dice: amount?.dice ?? '' },
    amount
      ? `Set the initiative of ${whose} to ${amount.inWords}`
      : `${kind === 'cards' ? 'Draw a card' : 'Roll initiative'} for ${whose}`,
  );
}

function resumable({ game: { state } }: Context) {
  const slots = slotsOf(state).filter(([leader = '']) => state.world.encounter?.places[leader]?.holding);
  const holders = stillHere(state, slots.flat()).map(({ id, name }) => ({
    name,
    hint: 'holding',
    reading: doing({ type: 'stepIn', id }, `${name} steps in`),
  }));
  const fights = Object.values(state.world.paused).map((fight) => ({
    name: encounterName(fight),
    hint: 'paused',
    reading: doing(
      { type: 'resumeEncounter', id: fight.id },
      `Resume “${encounterName(fight)}” in round ${fight.round}${state.world.encounter ? ', pausing this fight' : ''}`,
    ),
  }));
  return { holders: slots.length === 1 ? holders.slice(0, 1) : holders, fights, all: [...holders, ...fights] };
}

function readResume(text: string, context: Context): Reading {
  const { holders, fights, all } = resumable(context);
  if (!text) {
    const choices = holders.length > 0 ? holders : fights;
    const names = choices.map(({ name }) => name);
    if (choices.length > 1) refuse(`Resume which: ${listed(names, 'or')}?`);
    return choices[0]?.reading ?? refuse('Nobody is holding, and no fight is paused.');
  }
  const { state } = context.game;
  const isOther = matching(all, text).length > 0 ? exactly(everyone(state), text) : matching(everyone(state), text)[0];
  if (exactly(all, text) || !isOther) return findNamed(all, text, 'combatant or paused fight').reading;
  // One who came late, or whose turn is still to come, may step in too.
  return readHandingOn(text, context);
}

function readHandingOn(text: string, context: Context): Reading {
  const { state, system } = context.game;
  const character = person(text, context);
  const { id, name } = character;
  const { holding } = placeOf(state, id);
  if (bodyOf(state, id).defeated) refuse(`${name} is ${defeatedAs(system, character)}, and cannot act.`);
  const previews: Partial<Record<TurnOrder, string>> = {
    none: `Give ${name} the spotlight`,
    picked: `${name} goes next`,
  };
  const otherwise = `${name} is not holding, and steps in if they have a turn left this round`;
  return doing(
    { type: 'stepIn', id },
    holding ? `${name} steps in` : (previews[state.settings.turnOrder] ?? otherwise),
  );
}

function readNext(text: string, context: Context): Reading {
  const { state } = context.game;
  const kind = state.settings.turnOrder;
  if (text && !isHandedOn(kind) && kind !== 'sides') refuse(`“next” stands alone: take out “${text}”.`);
  if (text) return readHandingOn(text, context);
  const actor = acting(context);
  const where =
    (isHandedOn(kind) && inWords(stillHere(state, nextUp(state)))) || (actor ? 'the next' : 'the next turn');
  return doing({ type: 'next' }, actor ? `End the turn of ${actor}, and go to ${where}` : `Go to ${where}`);
}

const DIRECTIONS = ['lowest first', 'highest first'];

function readTurnOrder(text: string): Reading {
  const [, end] = /^(lowest|highest)( first)?$/.exec(folded(text)) ?? [];
  if (end)
    return doing(
      { type: 'changeSettings', changes: { lowestFirst: end === 'lowest' } },
      `The ${end} initiative goes first`,
    );
  const kind = turnOrder.safeParse(folded(text).replace(/^by /, '')).data;
  if (!kind) refuse(`The turn order can be ${listed([...turnOrder.options, ...DIRECTIONS], 'or')}.`);
  return doing(
    { type: 'changeSettings', changes: { turnOrder: kind } },
    `Change the turn order. ${TURN_ORDER_NAMES[kind]}`,
  );
}

const takers: Source = ({ game: { state } }) =>
  isHandedOn(state.settings.turnOrder) ? stillHere(state, [...takersOfTurn(state)]).map(({ name }) => ({ name })) : [];

const step = (command: Command, summary: string, preview?: (context: Context) => string) =>
  loneVerb(command.type, summary, { kind: 'command', command }, preview);

const acting = ({ game: { state } }: Context) => inWords(stillHere(state, runningEncounter(state).active));
const round = ({ game }: Context) => runningEncounter(game.state).round;

export const turnVerbs: Verb[] = [
  {
    name: 'start',
    usage: 'start [name]',
    example: 'start The bridge',
    summary: 'Start a fight or a prepared encounter, rolling for those with no initiative',
    read: readStart,
    offers: [[/^$/, (context) => prepared(context).map(({ name }) => ({ name, hint: 'prepared' }))]],
  },
  {
    name: 'next',
    usage: 'next [who]',
    example: 'next',
    summary: 'Go to the next turn',
    read: readNext,
    offers: [[/^$/, takers]],
  },
  step({ type: 'back' }, 'Go back to just before the last Next'),
  step({ type: 'hold' }, 'Hold the active turn for later', (context) => `Hold the turn of ${acting(context)}`),
  {
    name: 'resume',
    usage: 'resume [who | fight]',
    example: 'resume Ana',
    summary: 'Step in after holding, or take up a paused fight',
    read: readResume,
    offers: [
      [
        /^$/,
        (context) => [
          ...new Map([...takers(context, ''), ...resumable(context).all].map((one) => [one.name, one])).values(),
        ],
      ],
    ],
  },
  {
    name: 'init',
    usage: 'init [number or dice] [who]',
    example: 'init 12 Ana',
    summary: 'Set or roll initiative',
    read: readInitiative,
    offers: [[/^$|^\S*\d\S*$|,$/, characters]],
  },
  {
    name: 'order',
    usage: 'order kind | lowest first',
    example: 'order cards',
    summary: 'Change how it is decided who acts when',
    read: readTurnOrder,
    offers: [[/^$/, phrases(...turnOrder.options, ...DIRECTIONS)]],
  },
  step({ type: 'pause' }, 'Set the fight aside for later', (context) => `Pause the fight in round ${round(context)}`),
  step({ type: 'end' }, 'End the fight', (context) => `End the fight after ${plural(round(context), 'round')}`),
];
