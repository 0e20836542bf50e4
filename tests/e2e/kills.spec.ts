// Kills the app during random play in each sample. KILLS sets how often, and KILL_SEED picks other moves.
import { existsSync } from 'node:fs';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { waitingPrompts } from '../../src-shared/engine/waiting';
import { systemOf, SYSTEMS } from '../../src-shared/games/registry';
import { applyChanges, reversed } from '../../src-shared/kernel/changes';
import { actionsOf } from '../../src-shared/mechanics/actions';
import { expect, test } from './app';

const KILLS = Number(process.env.KILLS ?? 4);
const MOMENTS = ['in a commit', 'at a prompt', 'at any time'];
const SAMPLES = SYSTEMS.filter(({ sample }) => sample);
const REPORT_EVERY = 50;
const KILLS_A_SAMPLE = Math.min(REPORT_EVERY, Math.ceil(KILLS / SAMPLES.length));

// The rules are asked here which prompts wait, and Playwright may be on Node 20, which lacks this.
Map.groupBy ??= (items, keyOf) =>
  [...items].reduce((groups, item) => groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]), new Map());

let seed = Number(process.env.KILL_SEED ?? 1) * 7919;
const below = (limit) => Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * limit);
const pick = (items) => items[below(items.length)];

const gameOf = (state) => ({ state, system: systemOf(state.settings.system) });
const promptsIn = (state) => waitingPrompts(gameOf(state));

/** A call of the contract. Some are refused, as a GM's are. */
function randomMove(state) {
  const prompt = pick(promptsIn(state));
  if (prompt && below(5) > 0)
    return ['run', { type: below(6) > 0 ? 'answer' : 'cancel', prompt: prompt.id, anyway: true }];
  if (below(7) === 0) return [pick(['undo', 'undo', 'redo'])];
  const people = Object.values(state.characters);
  const [one, other] = [pick(people), pick(people)];
  const targets = [other.id];
  const game = gameOf(state);
  const caster = pick(people.filter((someone) => game.system.isCaster(game, someone))) ?? one;
  const command = pick([
    { type: state.world.encounter ? 'next' : 'start' },
    { type: pick(['next', 'next', 'back']) },
    { type: pick(['damage', 'heal', 'heal']), targets, amount: '2d6' },
    { type: 'attack', attacker: one.id, target: other.id },
    { type: 'cast', caster: caster.id, spell: pick(caster.spells), targets, anyway: true },
    pick(game.system.actions(game, caster))?.command ?? { type: 'rest' },
    { type: 'use', action: `"${pick(actionsOf(game, one))?.name}"`, by: one.id, anyway: true },
    { type: 'effect', targets, design: { name: 'Hexed', duration: '1d3 rounds' } },
    { type: 'note', text: `Omen ${below(1000)}` },
    { type: 'saveEntry', kind: 'creature', name: `Beast ${below(1e6)}`, data: {} },
  ]);
  return ['run', command];
}

// As text, which Playwright carries far faster than it does nested values.
const snapshotOf = async (page) =>
  JSON.parse(await page.evaluate(async () => JSON.stringify((await globalThis.spellwarden.call('snapshot')).value)));

/** Gives the updates that the console was sent. */
const play = (page, move) =>
  page
    .evaluate(async ([name, input]) => {
      const updates = [];
      const stopListening = globalThis.spellwarden.on('updated', (update) => updates.push(update));
      await globalThis.spellwarden.call(name, input);
      stopListening();
      return JSON.stringify(updates);
    }, move)
    .then(JSON.parse);

/** Asks the app's process, since the tests' own Node may have no SQLite. */
const query = (app, file, sql) =>
  app.electron.evaluate(
    (_electron, [path, text]) => {
      const sqlite = new (process.getBuiltinModule('node:sqlite').DatabaseSync)(path, { readOnly: true });
      const rows = JSON.stringify(sqlite.prepare(text).all());
      sqlite.close();
      return JSON.parse(rows);
    },
    [file, sql],
  );

async function playUntilKilled(app, file, moment) {
  const shown = { state: (await snapshotOf(app.page)).state, lines: [], steps: 0, unanswered: null };
  let isDying = false;
  const kill = () => {
    isDying = true;
    return app.kill();
  };
  const step = async () => {
    shown.unanswered = randomMove(shown.state);
    for (const { changes, entries } of await play(app.page, shown.unanswered)) {
      shown.state = applyChanges(shown.state, changes);
      shown.lines.push(...(entries ?? []));
      shown.steps++;
    }
    shown.unanswered = null;
  };

  for (let moves = 3 + below(8); moves > 0; moves--) await step();
  if (moment === 'at a prompt') {
    while (promptsIn(shown.state).length === 0) {
      expect(shown.steps, 'steps without coming to a prompt').toBeLessThan(500);
      await step();
    }
    await kill();
    return shown;
  }

  const delay = below(200);
  const playing = (async () => {
    while (!isDying) await step();
  })().catch((error) => {
    if (!isDying) throw error;
  });
  // SQLite's journal is there only while a transaction is being written.
  if (moment === 'in a commit') while (!existsSync(`${file}-journal`)) await setImmediate();
  else await setTimeout(delay);
  await Promise.all([kill(), playing]);
  return shown;
}

/** The one step that was under way may have been saved as well. Without it, the state must be the one last shown. */
async function stateWithout(unanswered, app, file, state) {
  const [name] = unanswered;
  if (name !== 'run') {
    const [{ changes }] = await play(app.page, [name === 'undo' ? 'redo' : 'undo']);
    return applyChanges(state, changes);
  }
  const [last] = await query(app, file, 'SELECT changes FROM journal ORDER BY step DESC LIMIT 1');
  return applyChanges(state, reversed(JSON.parse(last.changes)));
}

test(`every step that the console showed outlives ${KILLS} kills`, { tag: '@long' }, async ({ app }) => {
  test.setTimeout((KILLS + 1) * 60_000);
  await app.launch();
  let file;
  const tally = { kills: 0, steps: 0, midCommit: 0, midPrompt: 0 };

  while (tally.kills < KILLS) {
    if (tally.kills % KILLS_A_SAMPLE === 0) {
      const { id } = SAMPLES[(tally.kills / KILLS_A_SAMPLE) % SAMPLES.length];
      await play(app.page, ['openSample', { system: id }]);
      file = `${app.folder}/data/Samples/${(await snapshotOf(app.page)).fileName}`;
    }
    const shown = await playUntilKilled(app, file, MOMENTS[tally.kills % MOMENTS.length]);
    tally.steps += shown.steps;
    tally.midCommit += Number(existsSync(`${file}-journal`));
    tally.midPrompt += Number(promptsIn(shown.state).length > 0);

    await app.launch();
    const { state } = await snapshotOf(app.page);
    if (promptsIn(state).length > 0) await expect(app.prompt.first()).toBeVisible();
    const isAhead = shown.unanswered && !isDeepStrictEqual(state, shown.state);
    expect(isAhead ? await stateWithout(shown.unanswered, app, file, state) : state).toEqual(shown.state);

    const lines = shown.lines.map(({ id, text }) => ({ id, text }));
    const sql = `SELECT id, entry ->> 'text' AS text FROM log WHERE id IN (${lines.map(({ id }) => id).join()})`;
    expect(await query(app, file, sql)).toEqual(lines);
    expect(await query(app, file, 'PRAGMA integrity_check')).toEqual([{ integrity_check: 'ok' }]);
    // A journal that was cut short before it mattered is left lying, and would look like the next commit.
    await play(app.page, ['run', { type: 'note', text: 'Back again' }]);
    if (++tally.kills % REPORT_EVERY === 0 || tally.kills === KILLS) console.log(JSON.stringify(tally));
  }
  expect(tally.steps).toBeGreaterThanOrEqual(KILLS);
});
