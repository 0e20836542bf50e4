// Running a fight.
import { exactly, findNamed, matching, unquoted } from '../../../base/names';
import { refuse } from '../../../base/refusal';
import { checked, shortText } from '../../../base/schemas';
import { listed, plural } from '../../../base/words';
import type { Command } from '../../../commands/catalogue';
import type { LibraryEntry } from '../../../kernel/library';
import { preparedEncounter, troopsInWords } from '../../../library/prepared';
import { bodyOf, everyone, present, stillHere } from '../../../model/people';
import { encounterName } from '../../../table/encounters';
import { placeOf, runningEncounter, slotsOf } from '../../../table/order';
import { startsLikeDice, takeInitiative } from '../amounts';
import type { Context, Reading } from '../intent';
import { characters, idsOf, inWords, person, targets } from '../people';
import { entriesOf } from '../shelf';
import { doing, loneVerb, type Verb } from '../verb';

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
  const rolling = unrolled.length > 0 ? `, rolling initiative for ${inWords(unrolled)}` : '';
  return doing({ type: 'start', name }, `Start ${name ? `“${name}”` : 'a fight'}${rolling}`);
}

function readInitiative(text: string, context: Context): Reading {
  // “w2” is Wolf 2 before it is a German die.
  const isShorthand = matching(everyone(context.game.state), /^w\d+/i.exec(text)?.[0] ?? '').length > 0;
  const hasAmount = startsLikeDice(text) && !isShorthand && !exactly(everyone(context.game.state), text);
  const [bonus] = /^\+\d+(?!\S)/.exec(text) ?? [];
  if (bonus) refuse(`${bonus} could be a bonus or a total. Type “d20${bonus}” or “${bonus.slice(1)}”.`);
  const amount = hasAmount ? takeInitiative(text, 'init 12 Ana') : undefined;
  const who = targets(amount?.rest ?? text, context);
  return doing(
    { type: 'setInitiative', ids: idsOf(who), dice: amount?.dice ?? '' },
    amount ? `Set the initiative of ${inWords(who)} to ${amount.inWords}` : `Roll initiative for ${inWords(who)}`,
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
  const { id, name } = person(text, context);
  placeOf(state, id);
  if (bodyOf(state, id).defeated) refuse(`${name} is defeated, and cannot act.`);
  return doing({ type: 'stepIn', id }, `${name} is not holding, and steps in if they have a turn left this round`);
}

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
  step({ type: 'next' }, 'Go to the next turn', (context) =>
    acting(context) ? `End the turn of ${acting(context)}, and go to the next` : 'Go to the next turn',
  ),
  step({ type: 'back' }, 'Go back to just before the last Next'),
  step({ type: 'hold' }, 'Hold the active turn for later', (context) => `Hold the turn of ${acting(context)}`),
  {
    name: 'resume',
    usage: 'resume [who | fight]',
    example: 'resume Ana',
    summary: 'Step in after holding, or take up a paused fight',
    read: readResume,
    offers: [[/^$/, (context) => resumable(context).all]],
  },
  {
    name: 'init',
    usage: 'init [number or dice] [who]',
    example: 'init 12 Ana',
    summary: 'Set or roll initiative',
    read: readInitiative,
    offers: [[/^$|^\S*\d\S*$|,$/, characters]],
  },
  step({ type: 'pause' }, 'Set the fight aside for later', (context) => `Pause the fight in round ${round(context)}`),
  step({ type: 'end' }, 'End the fight', (context) => `End the fight after ${plural(round(context), 'round')}`),
];
