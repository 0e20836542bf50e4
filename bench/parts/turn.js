import { launchApp, launchBare } from '../apps.js';
import { prepare } from '../campaigns.js';
import { pressing } from '../frames.js';
import { byTurns } from '../timing.js';

export async function turn(report) {
  await prepare('usual', 'crowded');
  const { bare, usual, crowded } = await byTurns({
    bare: pressing('n', launchBare),
    usual: pressing('n', () => launchApp('usual')),
    crowded: pressing('n', () => launchApp('crowded')),
  });
  const overBare = (what, measured, more) => report.row(what, measured, bare.median + more, `bare + ${more} ms`);
  report.yardstick('Bare, a turn', bare.median);
  overBare('Next turn, 20 combatants with stat blocks', usual.median, 10);
  overBare('The same, 95th percentile', usual.p95, 20);
  report.row('The same, the first after a launch', usual.first, bare.first + 20, 'bare’s first + 20 ms');
  overBare('Next turn, 200 combatants and 200 effects', crowded.median, 12);
  report.row('The players’ screen behind the GM’s, 20 combatants', usual.lag, 17);
  report.row('The same with 200', crowded.lag, 17);
}
