// Measures every speed budget in the real app, beside a bare window, and fails if one is missed.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { folder, launchApp, launchBare, makeCampaign } from './apps.js';
import { slowestOdds } from './odds.js';
import { byTurns, elapsed, keyToPaint, medianOf, memoryOf } from './timing.js';

const rows = [];
function report(what, measured, most, budget, unit = 'ms') {
  const amount = (value) => `${value.toFixed(1)} ${unit}`;
  rows.push({ what, measured: amount(measured), most: amount(most), budget, holds: measured <= most });
}

async function using(launching, measure) {
  const app = await launching;
  try {
    return await measure(app);
  } finally {
    await app.close();
  }
}

await makeCampaign('usual', { combatants: 20, entries: 100 });
await makeCampaign('crowded', { combatants: 200, effectsEach: 1 });
await makeCampaign('long', { combatants: 20, entries: 100_000 });
await makeCampaign('evening', { combatants: 20, entries: 2_000 });

const launching = (launch) => () => using(launch(), ({ launchMs }) => launchMs);
const launch = await byTurns(
  { bare: launching(launchBare), usual: launching(() => launchApp('usual')), long: launching(() => launchApp('long')) },
  31,
);

const apps = {};
for (const name of ['bare', 'usual', 'long', 'crowded']) {
  const app = await (name === 'bare' ? launchBare() : launchApp(name));
  apps[name] = { ...app, players: await app.project() };
}
const pressing = (key, ...names) =>
  byTurns(Object.fromEntries(names.map((name) => [name, () => keyToPaint(key, apps[name])])));
const { bare, usual, long, crowded } = await pressing('n', 'bare', 'usual', 'long', 'crowded');
const undo = await pressing('ControlOrMeta+z', 'usual', 'long');
const bareMemory = await memoryOf(apps.bare);
for (const app of Object.values(apps)) await app.close();

report('Next turn, 20 combatants, median', usual.median, bare.median + 8, 'bare + 8 ms');
report('Next turn, 20 combatants, p95', usual.p95, bare.median + 20, 'bare + 20 ms');
report('Next turn, 200 combatants and effects', crowded.median, bare.median + 12, 'bare + 12 ms');
report('The same, as ten times the usual', crowded.median, usual.median * 10, '10 × the usual');
report('Players’ screen, behind the GM’s', usual.players - usual.median, 17, 'one frame');
report('The same, with 200', crowded.players - crowded.median, 17, 'one frame');
report('Next turn, 100,000 entries', long.median, usual.median * 1.2, '1.2 × with 100');
report('Undo, 100,000 entries', undo.long.median, undo.usual.median * 1.2, '1.2 × with 100');
report('Opening, 100,000 entries', launch.long, launch.usual * 1.2, '1.2 × with 100');
report('Launch to a usable console', launch.usual, launch.bare * 1.5, '1.5 × bare');

await using(launchApp('usual'), async (app) => {
  await app.project();
  await app.repeat(5_000, { type: 'next' });
  const halfway = await memoryOf(app);
  await app.repeat(5_000, { type: 'next' });
  const memory = await memoryOf(app);
  report('Memory after 10,000 actions', memory, bareMemory * 1.4, '1.4 × bare', 'MB');
  report('The same, against 5,000', memory, halfway * 1.05, 'level, within 5%', 'MB');
});

await using(launchApp('long'), async (app) => {
  const search = () => elapsed(() => app.call('searchChronicle', { text: 'in no entry' }));
  report('Search 100,000 entries', await medianOf(search), 50, 'fixed');
});

await using(launchApp('evening'), async (app) => {
  await app.electron.evaluate(
    ({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath });
    },
    path.join(folder, 'evening.md'),
  );
  const exporting = () => elapsed(() => app.call('exportLog', { format: 'md', audience: 'gm' }));
  report('Export 2,000 entries as Markdown', await medianOf(exporting), 200, 'fixed');
  report('Odds for a cast of up to 12 dice', await slowestOdds(app), 16, 'fixed');
});

fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
console.log(`${os.availableParallelism()} cores of ${os.cpus()[0].model}, load ${os.loadavg()[1].toFixed(1)}`);
console.log(
  `Bare: ${bare.median.toFixed(1)} ms a turn, ${launch.bare.toFixed(0)} ms to launch, ${bareMemory.toFixed(0)} MB`,
);
console.log(`The card and the log are drawn after the order, at ${usual.log.toFixed(1)} ms with 20 combatants.`);
console.table(rows);
process.exit(rows.every(({ holds }) => holds) ? 0 : 1);
