// Results that wait for the GM to tell them. The queue is read off the log, so undo, redo and a crash need no care.
import { asTheyStand, stillCounts } from '@shared/features/chronicle/amendments';
import { playerView } from '@shared/features/views/build';
import { resultsIn, stillPublic, withLaterSecrets, type Result } from '@shared/features/views/results';
import { endsAnAct, latestAct, onStage } from '@shared/features/views/stage';
import type { PlayerView } from '@shared/features/views/view';
import { applyChanges, reversed } from '@shared/kernel/changes';
import type { Campaign } from '@shared/model/campaign';
import type { LoggedEntry } from '@shared/model/entry';
import type { Condition } from '../campaign/log-book';
import type { OpenCampaign } from '../campaign/open-campaign';

const KEY = 'screenTold';

/** Enough for an ordinary cast's lines, and for one at every combatant. */
const [STAGED_LINES, MOST_STAGED_LINES] = [40, 4000];

/** Between fights no next turn comes to clear the stage. */
const STAGE_MS = 20_000;

/** How far the players have been told, in ids of the log. Nothing is stored while results are not held. */
interface Told {
  upTo: number;
  /** The thread of the result that was shown last. */
  thread: number | null;
  /** The newest entry when it was shown. Only later ones take it off the stage. */
  shownAt: number;
  /** Real time, in milliseconds since 1970. */
  shownWhen?: number;
}

const toldIn = ({ database }: OpenCampaign) => database.meta<Told | null>(KEY) ?? null;
const keep = ({ database }: OpenCampaign, told: Told | null) => database.write(() => database.setMeta(KEY, told));
const newestId = ({ log }: OpenCampaign) => log.written([log.stands()], 1)[0]?.id ?? 0;

/** With their corrections, and without those that Back has taken back. */
function publicEntries({ log }: OpenCampaign, ...conditions: Condition[]): LoggedEntry[] {
  const entries = log.written([['is_public'], ...conditions, log.stands()]);
  const standing = entries[0] ? asTheyStand(entries, log.amendmentsAfter(entries[0].id)) : [];
  return standing.filter((entry) => entry.public && entry.standing !== 'takenBack');
}

/** Begins to hold what happens from now on, or lets all that waits go. */
export function holdResults(campaign: OpenCampaign, isOn: boolean): void {
  if (isOn === (toldIn(campaign) !== null)) return;
  keep(campaign, isOn ? { upTo: newestId(campaign), thread: null, shownAt: 0 } : null);
}

/** Oldest first. */
export function waitingResults(campaign: OpenCampaign): Result[] {
  const told = toldIn(campaign);
  return told ? resultsIn(publicEntries(campaign, ['id > ?', told.upTo]), told.shownAt) : [];
}

export function showNextResult(campaign: OpenCampaign): void {
  const [next] = waitingResults(campaign);
  if (next)
    keep(campaign, {
      upTo: next.last.id,
      thread: next.last.thread,
      shownAt: newestId(campaign),
      shownWhen: Date.now(),
    });
}

/** The game up to the first result that waits, with the one that was shown last on the stage. */
export function viewAsTold(campaign: OpenCampaign): PlayerView {
  const [next] = waitingResults(campaign);
  const before: Condition = next !== undefined && ['id < ?', next.first.id];
  const state = next ? withLaterSecrets(stateAfter(campaign, next.first.step - 1), campaign.state) : campaign.state;
  const recent = latestLines(campaign, before);
  const game = { state, system: campaign.system };
  const shown = shownResult(campaign, before);
  const view = { ...playerView(game, recent), ...(shown && onStage(game, shown)) };
  if (view.round !== null || view.stage?.choice) return view;
  const since = shown ? toldIn(campaign)?.shownWhen : latestAct(state, recent).at(-1)?.writtenAt;
  return Date.now() - (since ?? 0) < STAGE_MS ? view : { ...view, stage: null, roll: null };
}

function latestLines({ log }: OpenCampaign, before: Condition): LoggedEntry[] {
  // The players have seen them, whatever has been rewound since. Only a correction changes what they say.
  const read = (limit: number) => log.written([['is_public'], before, log.stands()], limit);
  const latest = read(STAGED_LINES);
  const isCutShort = latest.length === STAGED_LINES && latest[0]?.thread === latest.at(-1)?.thread;
  const lines = isCutShort ? read(MOST_STAGED_LINES) : latest;
  const corrections = lines[0] ? log.amendmentsAfter(lines[0].id).filter(({ kind }) => kind === 'correction') : [];
  return asTheyStand(lines, corrections).filter(stillCounts);
}

/** Null once it has had its moment. */
function shownResult(campaign: OpenCampaign, before: Condition): LoggedEntry[] | null {
  const told = toldIn(campaign);
  if (!told?.thread || publicEntries(campaign, ['id > ?', told.shownAt], before).some(endsAnAct)) return null;
  // A thread's number is that of its first step.
  const entries = publicEntries(campaign, ['step >= ? AND +id <= ?', told.thread, told.upTo]).filter(
    ({ thread, quiet, standing }) => thread === told.thread && !quiet && standing !== 'cancelled',
  );
  const last = entries.at(-1);
  return last ? stillPublic(entries, stateAfter(campaign, last.step), campaign.state) : null;
}

const stateAfter = ({ state, journal, step: latest }: OpenCampaign, step: number): Campaign =>
  applyChanges(state, reversed(journal.changesOf(step + 1, latest).changes));
