import { launchApp } from '../apps.js';
import { prepare } from '../campaigns.js';
import { pressing } from '../frames.js';
import { byTurns } from '../timing.js';

export async function history(report) {
  await prepare('usual', 'long');
  // The undos take back the turns.
  for (const [what, key] of Object.entries({ 'Next turn': 'n', Undo: 'ControlOrMeta+z' })) {
    const { usual, long } = await byTurns({
      usual: pressing(key, () => launchApp('usual')),
      long: pressing(key, () => launchApp('long')),
    });
    report.row(`${what} with 100,000 log entries`, long.median, usual.median * 1.2, '1.2 × with 100');
  }
}
