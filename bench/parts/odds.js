// The largest ordinary cast of each game: its sample's caster, given enough on the sheet for twelve dice.
import { launchApp, using } from '../apps.js';
import { medianOf } from '../timing.js';

const mixed = (count) =>
  Array.from({ length: count }, (_, at) => ({ name: `Gift ${'ABCDEFGHIJ'[at]}`, die: [6, 8, 10, 12][at % 4] }));

const SHEETS = {
  'spell-dice': {},
  thedastria: { otherTalents: mixed(9).map((talent) => ({ ...talent, helpsCasting: true })) },
  mistrunner: { fire: 12, air: 12 },
  arylon: { assets: mixed(7) },
};

/** The time to work out and lay out the whole prompt again when a target is ticked, in the slowest game. */
async function slowestOdds(app) {
  const times = [];
  for (const [system, fields] of Object.entries(SHEETS)) {
    await app.call('openSample', { system });
    const { characters, world } = (await app.call('snapshot')).state;
    const { id, sheet } = characters[world.encounter.active[0]];
    await app.run('editCharacter', { id, changes: { sheet: { ...sheet, ...fields } }, anyway: true });
    await app.run('cast', { caster: id });

    const prompt = app.page.getByRole('form', { name: 'Prompt' });
    await prompt.getByRole('region', { name: 'Exact odds' }).waitFor();
    const target = prompt.getByRole('group', { name: 'Target' }).getByRole('checkbox').last();
    const tick = () =>
      target.evaluate(async (box) => {
        const began = performance.now();
        box.click();
        // Svelte redraws in a microtask.
        await Promise.resolve();
        return performance.now() - began;
      });
    times.push(await medianOf(tick, 9));
  }
  return Math.max(...times);
}

export async function odds(report) {
  report.row('Odds for a cast of up to 12 dice, in the slowest game', await using(launchApp('odds'), slowestOdds), 16);
}
