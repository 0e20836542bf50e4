// Measures the speed budgets in the real app, and fails if one is missed: `npm run bench -- [PART…] [--quick | --write]`.
import fs from 'node:fs';
import { folder } from './apps.js';
import { options, wanted } from './options.js';
import { bestiary } from './parts/bestiary.js';
import { exporting, search } from './parts/chronicle.js';
import { fights } from './parts/fights.js';
import { forecasting } from './parts/forecasting.js';
import { gameFile } from './parts/game-file.js';
import { launch } from './parts/launch.js';
import { memory } from './parts/memory.js';
import { odds } from './parts/odds.js';
import { seats } from './parts/seats.js';
import { importing, note, wait } from './parts/stalls.js';
import { turn } from './parts/turn.js';
import { Report } from './report.js';

const PARTS = {
  ...{ turn, seats, launch, memory, odds, search, bestiary, fights, forecasting },
  ...{ file: gameFile, export: exporting, note, import: importing, wait },
};

function objection() {
  const unknown = wanted.find((name) => !Object.hasOwn(PARTS, name));
  if (unknown) return `There is no part “${unknown}”. The parts are ${Object.keys(PARTS).join(', ')}.`;
  if (options.write && (options.quick || wanted.length > 0)) return 'Only a whole run can be written to the docs.';
  return null;
}

const report = new Report();
try {
  if (objection()) throw new Error(objection());
  for (const name of wanted.length > 0 ? wanted : Object.keys(PARTS)) {
    console.warn(`Measuring ${name}, at ${Math.round(process.uptime())} s…`);
    // One part that breaks must not cost the figures of the others.
    await PARTS[name](report).catch((error) => {
      console.error(error);
      report.failure(name);
    });
  }
  if (options.write) await report.writeToDocs();
  process.exitCode = report.holds ? 0 : 1;
} catch (error) {
  console.error(objection() ?? error);
  process.exitCode = 1;
} finally {
  fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
if (!objection()) console.log(await report.markdown());
