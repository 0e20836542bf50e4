// How long the largest game file takes to check and load. It needs no window.
import path from 'node:path';
import { withBundled } from '../forecast/bundled.js';
import { medianOf } from '../timing.js';

export const gameFile = (report) =>
  withBundled(path.join(import.meta.dirname, '..', 'game-file.js'), async (run) => {
    const { first, again } = await medianOf(() => JSON.parse(run()));
    report.row('Check and load the Fifth Edition file, first use', first, 100);
    report.row('The same, second use', again, 100);
  });
