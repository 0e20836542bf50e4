import { launchApp, launchBare, using } from '../apps.js';
import { GAMES, prepare } from '../campaigns.js';
import { options } from '../options.js';
import { byTurns } from '../timing.js';

const LAUNCHES = options.quick ? 1 : 5;

const launching = (launch) => () => using(launch(), ({ launchMs }) => launchMs);

export async function launch(report) {
  const names = ['usual', 'long', ...GAMES];
  await prepare(...names);
  const campaigns = Object.fromEntries(names.map((name) => [name, launching(() => launchApp(name))]));
  const { bare, long, ...games } = await byTurns({ bare: launching(launchBare), ...campaigns }, LAUNCHES);
  const [name, slowest] = Object.entries(games).reduce((one, other) => (other[1] > one[1] ? other : one));
  report.yardstick('Bare, a launch', bare);
  report.row(
    `Launch, in the slowest game (${name === 'usual' ? 'any-game' : name})`,
    slowest,
    bare * 1.5,
    '1.5 × bare',
  );
  report.row('Opening with 100,000 log entries', long, games.usual * 1.2, '1.2 × with 100');
}
