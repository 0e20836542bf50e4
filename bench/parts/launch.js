import fs from 'node:fs';
import { fileOf, launchApp, launchBare, using } from '../apps.js';
import { prepare } from '../campaigns.js';
import { options } from '../options.js';
import { byTurns } from '../timing.js';

const LAUNCHES = options.quick ? 3 : 11;
const GAMES = ['spell-dice', 'thedastria', 'mistrunner', 'arylon'];

const launching = (launch) => () => using(launch(), ({ launchMs }) => launchMs);

async function prepareSample(system) {
  if (fs.existsSync(fileOf(system))) return;
  await using(launchApp('samples'), async (app) => {
    await app.call('openSample', { system });
    await app.pickInDialogs(fileOf(system));
    await app.call('saveCopy', { isClean: false });
  });
}

export async function launch(report) {
  await prepare('usual');
  for (const system of GAMES) await prepareSample(system);
  const campaigns = ['usual', ...GAMES].map((name) => [name, launching(() => launchApp(name))]);
  const { bare, ...games } = await byTurns({ bare: launching(launchBare), ...Object.fromEntries(campaigns) }, LAUNCHES);
  report.yardstick('Bare, a launch', bare);
  report.row('Launch, in the slowest game', Math.max(...Object.values(games)), bare * 1.5, '1.5 × bare');
}

export async function opening(report) {
  await prepare('usual', 'long');
  const { usual, long } = await byTurns(
    { usual: launching(() => launchApp('usual')), long: launching(() => launchApp('long')) },
    LAUNCHES,
  );
  report.row('Opening with 100,000 log entries', long, usual * 1.2, '1.2 × with 100');
}
