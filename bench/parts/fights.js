// How fast a forecast plays its fights. It needs no window.
import path from 'node:path';
import { withBundled } from '../forecast/bundled.js';
import { byTurns, medianOf } from '../timing.js';

const SAMPLES = ['spell-dice', 'thedastria', 'mistrunner', 'arylon'];

export const fights = (report) =>
  withBundled(path.join(import.meta.dirname, '..', 'forecast', 'measure.js'), async (run) => {
    const measure = (...scene) => JSON.parse(run(...scene));
    const { usual, tenfold } = await byTurns({
      usual: () => measure('ogres', '1'),
      tenfold: () => measure('ogres', '10'),
    });
    report.atLeast('Forecast: four of level 5 against four Ogres', usual.perSecond, 1000, 'fights a second');
    report.yardstick('Its first fight, with the trying of every move', usual.first);
    report.row('A round with ten times the combatants', tenfold.perRound, 15 * usual.perRound, '15 × a round');
    for (const game of SAMPLES) {
      const { perSecond } = await medianOf(() => measure(game));
      report.atLeast(`Forecast: the sample of ${game}`, perSecond, 250, 'fights a second');
    }
  });
