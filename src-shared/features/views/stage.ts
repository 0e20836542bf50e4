// What has the players' attention: the latest cast, attack, roll or public note, with all that followed from it.
import { shortened } from '../../base/words';
import type { Campaign } from '../../model/campaign';
import type { LoggedEntry, LogKind } from '../../model/entry';
import { publicRoll } from '../../model/public-roll';
import type { PlayerView, PublicRoll } from './view';

const TAKES_THE_STAGE: LogKind[] = ['cast', 'attack', 'roll', 'mishap', 'rewind', 'note'];
const HEADLINES: LogKind[] = ['cast', 'attack', 'note'];
const CLEARS_THE_STAGE: LogKind[] = ['turn', 'scene', 'session', 'time'];
const CONSEQUENCES: LogKind[] = ['roll', 'result', 'damage', 'healing', 'effect', 'expiry', 'roster'];

/** No more than can be read from across a room. */
const MOST = { lines: 6, linesUnderAMishap: 4, mishaps: 3, dice: 30, letters: 600 };

/** `act` is the public entries of one thread, oldest first. */
export function onStage(act: readonly LoggedEntry[]): Pick<PlayerView, 'roll' | 'stage'> {
  const [opening] = act;
  if (!opening) return { roll: null, stage: null };

  const ofKind = (...kinds: LogKind[]) => act.filter(({ kind }) => kinds.includes(kind));
  const thrown = decidingRoll(act);
  const [rewind] = ofKind('rewind');
  const mishaps = ofKind('mishap').slice(-MOST.mishaps);
  // Plain damage or an effect has nothing above it, and so is its own headline.
  const isBare = ofKind(...TAKES_THE_STAGE).length === 0;
  const outcomes = isBare ? ofKind(...CONSEQUENCES, 'pool') : ofKind(...CONSEQUENCES);
  const [headline] = isBare ? outcomes : ofKind(...HEADLINES);
  const consequences = outcomes.filter((entry) => entry !== thrown && entry !== headline);
  // Further rolls are the first to give way, since the lines after them tell what came of them.
  const room = mishaps.length > 0 ? MOST.linesUnderAMishap : MOST.lines;
  const lines = consequences.length > room ? consequences.filter(({ roll }) => !roll) : consequences;
  return {
    roll: thrown ? rollOf(thrown) : null,
    stage: {
      serial: opening.serial ?? 0,
      headline: headline ? wordsOf(headline) : null,
      lines: lines.slice(0, room).map((entry) => ({ text: wordsOf(entry), total: entry.roll?.total ?? null })),
      moreLines: Math.max(0, lines.length - room),
      mishaps: mishaps.map((entry) => ({ title: entry.title ?? 'Mishap', text: wordsOf(entry) })),
      rewind: rewind ? wordsOf(rewind) : null,
    },
  };
}

/** What is rolled before a cast only prepares it, and what is rolled after a mishap follows from that. */
function decidingRoll(act: readonly LoggedEntry[]): LoggedEntry | undefined {
  const castAt = act.findIndex(({ kind }) => kind === 'cast');
  const first = act.slice(castAt + 1).find(({ kind }) => kind === 'roll' || kind === 'mishap');
  return first?.kind === 'roll' ? first : undefined;
}

/** Whether it takes the place of what is on the stage, or empties it. The quiet result is a fight's end. */
export const endsAnAct = ({ kind, quiet }: LoggedEntry): boolean =>
  quiet ? kind === 'result' : [...TAKES_THE_STAGE, ...CLEARS_THE_STAGE, 'encounter'].includes(kind);

/** `recent` is the latest public entries of the log, oldest first. */
export function latestAct(state: Campaign, recent: readonly LoggedEntry[]): LoggedEntry[] {
  const told = recent.filter((entry) => entry.public && (entry.serial ?? 0) > state.stageClearedAt && !entry.quiet);
  const at = told.findLastIndex(({ kind }) => TAKES_THE_STAGE.includes(kind));
  const latest = told[at];
  if (!latest || latest.encounter !== (state.world.encounter?.id ?? null)) return [];
  const hasMovedOn = told
    .slice(at)
    .some(({ kind, thread }) => thread !== latest.thread && CLEARS_THE_STAGE.includes(kind));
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
