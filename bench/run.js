// Measures every speed budget in the real app, beside a bare window, and fails if one is missed.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { folder, launchApp, launchBare, makeCampaign } from './apps.js';
import { slowestOdds } from './odds.js';
import { elapsed, keyToPaint, medianOf, memoryOf } from './timing.js';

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

const launchTime = (launch) => medianOf(() => using(launch(), ({ launchMs }) => launchMs), 5);

async function turns(app) {
  const [next, players] = await keyToPaint('n', app.page, await app.project());
  const [undo] = await keyToPaint('ControlOrMeta+z', app.page);
  return { next, players, undo };
}

await makeCampaign('usual', { combatants: 20, entries: 100 });
await makeCampaign('crowded', { combatants: 200, effectsEach: 1 });
await makeCampaign('long', { combatants: 20, entries: 100_000 });
await makeCampaign('evening', { combatants: 20, entries: 2_000 });

const bare = await using(launchBare(), async (app) => {
  await app.project();
  const [next] = await keyToPaint('n', app.page);
  return { ...next, memory: await memoryOf(app) };
});
const bareLaunch = await launchTime(launchBare);
const usual = { launch: await launchTime(() => launchApp('usual')), ...(await using(launchApp('usual'), turns)) };
const long = { launch: await launchTime(() => launchApp('long')), ...(await using(launchApp('long'), turns)) };
const crowded = await using(launchApp('crowded'), turns);

report('Next turn, 20 combatants, median', usual.next.median, bare.median + 8, 'bare + 8 ms');
report('Next turn, 20 combatants, p95', usual.next.p95, bare.p95 + 20, 'bare + 20 ms');
report('Next turn, 200 combatants and effects', crowded.next.median, bare.median + 12, 'bare + 12 ms');
report('The same, as ten times the usual', crowded.next.median, usual.next.median * 10, '10 × the usual');
report('Players’ screen, behind the GM’s', usual.players.median - usual.next.median, 17, 'one frame');
report('Next turn, 100,000 entries', long.next.median, usual.next.median * 1.2, '1.2 × with 100');
report('Undo, 100,000 entries', long.undo.median, usual.undo.median * 1.2, '1.2 × with 100');
report('Opening, 100,000 entries', long.launch, usual.launch * 1.2, '1.2 × with 100');
report('Launch to a usable console', usual.launch, bareLaunch * 1.5, '1.5 × bare');

await using(launchApp('usual'), async (app) => {
  await app.project();
  await app.repeat(5_000, { type: 'next' });
  const halfway = await memoryOf(app);
  await app.repeat(5_000, { type: 'next' });
  const memory = await memoryOf(app);
  report('Memory after 10,000 actions', memory, bare.memory * 1.4, '1.4 × bare', 'MB');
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
  `Bare: ${bare.median.toFixed(1)} ms a turn, ${bareLaunch.toFixed(0)} ms to launch, ${bare.memory.toFixed(0)} MB`,
);
console.table(rows);
process.exit(rows.every(({ holds }) => holds) ? 0 : 1);
