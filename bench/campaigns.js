// The campaigns that are measured. Each is played into being in the real app, when it is first wanted.
import fs from 'node:fs';
import path from 'node:path';
import { fileOf, launchApp, using } from './apps.js';

/** Each shipped game has a folder, which is named by its id. */
export const GAMES = fs
  .readdirSync(path.join(import.meta.dirname, '..', 'src-shared', 'games'), { withFileTypes: true })
  .flatMap((entry) => (entry.isDirectory() ? entry.name : []));

const FIGHTS = {
  usual: { combatants: 20, entries: 100 },
  crowded: { combatants: 200, hasEffects: true },
  contested: { combatants: 20, party: 10, entries: 100 },
  long: { combatants: 20, entries: 100_000 },
  worn: { combatants: 20, entries: 100 },
  evening: { combatants: 20, entries: 2_000 },
};

/** No two are alike in their words or their numbers, so that each turn has a new card to draw. */
const profileOf = (n) => ({
  maxHealth: 40 + n,
  defence: 12 + (n % 7),
  attacks: [
    { name: `Halberd ${n}`, toHit: `d20+${n % 9}`, damage: `1d10+${n % 5}` },
    { name: `Sling ${n}`, toHit: `d20+${n % 6}`, damage: `1d4+${n % 3}` },
  ],
  statBlock: `### Guard of gate ${n}
*Medium humanoid, sworn to company ${n}*

**Armour** ${12 + (n % 7)} (mail ${n}) **Health** ${40 + n} (${5 + n}d8+${n}) **Speed** ${20 + n} feet

| Str | Dex | Con | Int | Wis | Cha |
| --- | --- | --- | --- | --- | --- |
| ${[3, 5, 7, 11, 13, 17].map((step) => 8 + ((n * step) % 11)).join(' | ')} |

**Skills** Athletics d20+${n % 8}, Perception d20+${n % 5} **Senses** sees ${30 + n} feet by night

- **Shield wall.** While ${n + 1} others of the company stand within reach, it takes 1d${4 + 2 * (n % 4)} less from every blow.
- **Stubborn.** When a spell would move it from gate ${n}, it rolls d20+${n % 4} and stays on ${10 + (n % 6)} or more.

#### Actions
- **Halberd ${n}.** d20+${n % 9} to hit, reach ${5 + n} feet. A hit deals 1d10+${n % 5}, and the target is pushed back a step.
- **Sling ${n}.** d20+${n % 6} to hit, range ${60 + n} feet. A hit deals 1d4+${n % 3}.
- **Horn.** Once a day it calls 2d${4 + 2 * (n % 3)} more guards from barracks ${n}, who come in 1d4 rounds.`,
});

async function setUp(app, { combatants, party = 0, hasEffects = false, entries = 0 }) {
  const guards = { health: '50', initiative: 'd20' };
  await app.run('add', { ...guards, name: 'Guard', count: combatants - party });
  if (party > 0) await app.run('add', { ...guards, name: 'Hero', count: party, side: 'party' });
  // The log grows faster while it is not being drawn.
  await app.page.keyboard.press('ControlOrMeta+2');
  const targets = Object.keys((await app.call('snapshot')).state.characters);
  for (const [at, id] of targets.entries()) await app.run('editCharacter', { id, changes: profileOf(at + 1) });
  if (hasEffects) await app.run('effect', { targets, design: { name: 'Hex', duration: '500 rounds' } });
  await app.repeat(Math.round(entries / combatants), { type: 'heal', targets, amount: '1' });
  await app.run('start');
  await app.page.keyboard.press('ControlOrMeta+1');
  await app.page.getByRole('log').waitFor();
}

/** Makes those that are not made yet. A game's id stands for its sample. */
export async function prepare(...names) {
  for (const name of names.filter((one) => !fs.existsSync(fileOf(one)))) {
    await (FIGHTS[name] ? using(launchApp(name), (app) => setUp(app, FIGHTS[name])) : prepareSample(name));
  }
}

/** Saves a game's sample under a name, once `change` has been at it. Gives what that gave. */
export const prepareSample = (system, name = system, change = () => undefined) =>
  using(launchApp(`making-${name}`), async (app) => {
    await app.call('openSample', { system });
    const result = await change(app);
    await app.pickInDialogs(fileOf(name));
    await app.call('saveCopy', { isClean: false });
    return result;
  });
