// What has the players' attention: the latest cast, attack, roll or public note, with all that followed from it.
import { shortened } from '../../base/words';
import type { Game } from '../../kernel/table';
import type { Campaign } from '../../model/campaign';
import type { LoggedEntry, LogKind } from '../../model/entry';
import { publicRoll } from '../../model/public-roll';
import { choiceIn } from './choice';
import { outcomesOf } from './outcomes';
import type { PlayerView, PublicRoll } from './view';

const TAKES_THE_STAGE: LogKind[] = ['cast', 'attack', 'roll', 'mishap', 'rewind', 'note'];
const HEADLINES: LogKind[] = ['cast', 'attack', 'note'];
const CLEARS_THE_STAGE: LogKind[] = ['turn', 'scene', 'session', 'time'];
const CONSEQUENCES: LogKind[] = ['roll', 'result', 'damage', 'healing', 'effect', 'expiry', 'roster'];

const MOST = { lines: 40, linesWithRolls: 4, mishaps: 3, dice: 30, letters: 2000 };

/** An action that is neither a cast nor an attack is filed as a result. */
const isAmong = (kinds: LogKind[]) => (entry: LoggedEntry) =>
  kinds.includes(entry.kind) || entry.event?.type === 'action';
const takesTheStage = isAmong(TAKES_THE_STAGE);

/** After a hold that is left to the next turn's heading, which may have to wait for the hidden. */
const clearsTheStage = ({ kind, event }: LoggedEntry) =>
  CLEARS_THE_STAGE.includes(kind) && !(event?.type === 'turn' && event.change === 'held');

/** `act` is the public entries of one thread, oldest first. */
export function onStage(game: Game, act: readonly LoggedEntry[]): Pick<PlayerView, 'roll' | 'stage'> {
  const [opening] = act;
  if (!opening) return { roll: null, stage: null };

  const ofKind = (...kinds: LogKind[]) => act.filter(({ kind }) => kinds.includes(kind));
  const thrown = decidingRoll(act);
  const [rewind] = ofKind('rewind');
  const mishaps = ofKind('mishap').slice(-MOST.mishaps);
  // Plain damage or an effect has nothing above it, and so is its own headline.
  const isBare = !act.some(takesTheStage);
  const consequences = (isBare ? ofKind(...CONSEQUENCES, 'pool') : ofKind(...CONSEQUENCES)).filter(
    (entry) => entry !== thrown && (isBare || !isFleeting(entry, act)),
  );
  const deed = act.find(isAmong(HEADLINES));
  const sorted = outcomesOf(
    game.state,
    act,
    consequences.filter((entry) => entry !== deed),
  );
  const isOneSentence = isBare && sorted.outcomes.length < 2;
  const headline = isOneSentence ? consequences[0] : deed;
  const [outcomes, rest] = isOneSentence ? [[], consequences.slice(1)] : [sorted.outcomes, sorted.rest];
  // Further rolls are the first to give way, since the lines after them tell what came of them.
  const lines = rest.length + outcomes.length > MOST.linesWithRolls ? rest.filter(({ roll }) => !roll) : rest;
  return {
    roll: thrown ? rollOf(thrown) : null,
    stage: {
      serial: opening.serial ?? 0,
      headline: headline ? (sorted.namesEveryTarget && deedAlone(headline)) || wordsOf(headline) : null,
      outcomes,
      lines: lines.slice(0, MOST.lines).map((entry) => ({ text: wordsOf(entry), total: entry.roll?.total ?? null })),
      moreLines: Math.max(0, lines.length - MOST.lines),
      mishaps: mishaps.map((entry) => ({ title: entry.title ?? 'Mishap', text: wordsOf(entry) })),
      rewind: rewind ? wordsOf(rewind) : null,
      choice: choiceIn(game, opening.thread),
    },
  };
}

/** Of an effect that began and ended within the act, as concentration does when everyone saves. */
function isFleeting({ event }: LoggedEntry, act: readonly LoggedEntry[]): boolean {
  if (event?.type !== 'effect') return false;
  const changes = act.flatMap(({ event: other }) =>
    other?.type === 'effect' && other.effect.id === event.effect.id ? other.change : [],
  );
  return changes.includes('began') && ['expired', 'removed', 'used'].includes(changes.at(-1) ?? '');
}

/** "Mira casts Fireball", where the lines below it say at whom. */
function deedAlone({ event, public: told }: LoggedEntry): string | undefined {
  const { actor, subject } = told?.statistic ?? {};
  if (event?.type !== 'action' || !actor || !subject) return undefined;
  const words = `${actor} ${event.kind === 'cast' ? 'casts' : 'uses'} ${subject}`;
  return told?.text.startsWith(words) ? words : undefined;
}

/**
 * What is rolled before a cast only prepares it, and what is rolled after a mishap follows from that. A target's save
 * is told on their own line, since under the headline it would pass for the actor's roll.
 */
function decidingRoll(act: readonly LoggedEntry[]): LoggedEntry | undefined {
  const castAt = act.findIndex(({ kind }) => kind === 'cast');
  const deed = act.map(({ event }) => event).find((event) => event?.type === 'action');
  const isTargets = ({ event }: LoggedEntry) =>
    event?.type === 'roll' && event.who !== deed?.who && deed?.whom.includes(event.who ?? '');
  const after = act.slice(castAt + 1);
  const end = after.findIndex(({ kind }) => kind === 'mishap');
  const rolls = after.slice(0, end < 0 ? undefined : end).filter((one) => one.kind === 'roll' && !isTargets(one));
  return rolls.find(({ event }) => event?.type === 'roll' && event.who === deed?.who) ?? rolls[0];
}

/** Whether it takes the place of what is on the stage, or empties it. The quiet result is a fight's end. */
export const endsAnAct = (entry: LoggedEntry): boolean =>
  entry.quiet ? entry.kind === 'result' : takesTheStage(entry) || clearsTheStage(entry) || entry.kind === 'encounter';

/** `recent` is the latest public entries of the log, oldest first. */
export function latestAct(state: Campaign, recent: readonly LoggedEntry[]): LoggedEntry[] {
  const told = recent.filter((entry) => entry.public && (entry.serial ?? 0) > state.stageClearedAt && !entry.quiet);
  const at = told.findLastIndex(takesTheStage);
  const latest = told[at];
  if (!latest || latest.encounter !== (state.world.encounter?.id ?? null)) return [];
  const hasMovedOn = told.slice(at).some((entry) => entry.thread !== latest.thread && clearsTheStage(entry));
  return hasMovedOn ? [] : told.filter(({ thread }) => thread === latest.thread);
}

const wordsOf = (entry: LoggedEntry): string => shortened(entry.public?.text ?? '', MOST.letters);

function rollOf(entry: LoggedEntry): PublicRoll | null {
  const roll = publicRoll(entry);
  if (!roll) return null;
  const { expression, dice, total } = roll;
  return {
    serial: entry.serial ?? 0,
    label: wordsOf(entry),
    expression,
    dice: dice
      .slice(0, MOST.dice)
      .map(({ sides, face, label, dropped, marked }) => ({ sides, face, label, dropped, marked })),
    moreDice: Math.max(0, dice.length - MOST.dice),
    total,
  };
}
