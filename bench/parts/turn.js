import { launchApp, launchBare } from '../apps.js';
import { prepare } from '../campaigns.js';
import { turning } from '../frames.js';
import { slowedLauncherOf, SYNC_MS } from '../slow-sync.js';
import { byTurns } from '../timing.js';

export async function turn(report) {
  await prepare('usual', 'crowded', 'long');
  const launchSlowed = await slowedLauncherOf('usual');
  const { bare, usual, crowded, long, slowed } = await byTurns({
    bare: turning(launchBare),
    usual: turning(() => launchApp('usual'), { thenUndo: true }),
    crowded: turning(() => launchApp('crowded')),
    long: turning(() => launchApp('long'), { thenUndo: true }),
    ...(launchSlowed && { slowed: turning(launchSlowed) }),
  });
  const overBare = (what, measured, more) => report.row(what, measured, bare.median + more, `bare + ${more} ms`);
  report.yardstick('Bare, a turn', bare.median);
  overBare('Next turn, 20 combatants with stat blocks', usual.median, 10);
  overBare('The same, 95th percentile', usual.p95, 20);
  report.row('The same, the first after a launch', usual.first, bare.first + 20, 'bare’s first + 20 ms');
  overBare('Next turn, 200 combatants and 200 effects', crowded.median, 12);
  const withSlowSyncs = `Next turn when every sync takes ${SYNC_MS} ms`;
  if (slowed) report.row(withSlowSyncs, slowed.median, usual.median + 2, 'without + 2 ms');
  else report.skip(withSlowSyncs, 'it needs Linux and cc');
  report.row('The players’ screen behind the GM’s, 20 combatants', usual.lag, 17);
  report.row('The same with 200', crowded.lag, 17);
  report.row('Next turn with 100,000 log entries', long.median, usual.median * 1.2, '1.2 × with 100');
  report.row('Undo with 100,000 log entries', long.undo, usual.undo * 1.2, '1.2 × with 100');
}
