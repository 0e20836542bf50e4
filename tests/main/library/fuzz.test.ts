// Spoilt files of every format that can be imported, in every system. FUZZ_RUNS asks for more of them.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Refusal } from '@shared/base/refusal';
import { SYSTEMS } from '@shared/games/registry';
import { campaign } from '@shared/model/campaign';
import { TestGame } from '../../support/game';
import { improvedInitiative, obsidianData, obsidianNote } from './samples';
import { open, packText, workbook } from './support';

const RUNS = { seed: 5, numRuns: Math.ceil(Number(process.env.FUZZ_RUNS ?? 150) / SYSTEMS.length) };

const ROWS = [
  ['Name', 'HP', 'AC', 'Initiative', 'Will', 'Attacks', 'Tags'],
  ['Ana', '12/20', 14, 'd20+1', '+2', 'Staff | d20 | 1d6', 'mage'],
  ['Bo', '2d6', 9, 3, 0, '', ''],
];
const delimited = (rows, by) => rows.map((row) => row.map((cell) => `"${cell}"`).join(by)).join('\n');

const ODDITIES = [-1, 1.5, 1e12, '', '__proto__', 'constructor', 'Name', 'Mira', 'd0', '@x', '9/0', 'x'.repeat(300)];

/** Whatever is previewed can be imported, leaves a sound campaign, and is undone in one step. */
async function survives(game, name, content, choices) {
  const [before, size] = [game.state, game.campaign.library.size()];
  const preview = await open(game, name, content, choices).catch((error) =>
    error instanceof Refusal ? null : Promise.reject(error),
  );
  if (preview?.rows.some(({ change }) => change === 'new')) {
    preview.accept();
    campaign.parse(game.state);
    game.campaign.playerView();
    game.campaign.undo();
  }
  expect([game.state, game.campaign.library.size()]).toEqual([before, size]);
}

/** A few of the system's own entries of each kind, under new names. */
async function packOf(game) {
  const pack = JSON.parse(await packText(game.campaign, { text: '', tags: [] }));
  const few = [...Map.groupBy(pack.entries, ({ kind }) => kind).values()].flatMap((entries) => entries.slice(0, 3));
  return { ...pack, entries: few.map((entry) => ({ ...entry, name: `New ${entry.name}` })) };
}

const slotsIn = (value) =>
  typeof value === 'object' && value ? Object.keys(value).flatMap((key) => [[value, key], ...slotsIn(value[key])]) : [];

/** The sample with other values in some places, which `isOpen` may narrow. */
function spoilt(sample, values, isOpen = () => true) {
  return fc.array(fc.tuple(fc.nat(), values), { minLength: 1, maxLength: 8 }).map((edits) => {
    const file = JSON.parse(JSON.stringify(sample));
    const slots = slotsIn(file).filter(([parent]) => isOpen(parent, file));
    for (const [at, value] of edits) slots[at % slots.length][0][slots[at % slots.length][1]] = value;
    return file;
  });
}

describe.each(SYSTEMS)(
  'in $name, an import is previewed or refused, and breaks nothing,',
  { timeout: 600_000 },
  (system) => {
    test('when bytes are changed or cut off', async () => {
      const game = new TestGame(system);
      const files = [
        ['party.csv', delimited(ROWS, ',')],
        ['party.tsv', delimited(ROWS, '\t')],
        ['Mill.md', obsidianNote],
        ['foes.xlsx', workbook({ Foes: ROWS })],
        ['export.json', JSON.stringify(improvedInitiative)],
        ['data.json', JSON.stringify(obsidianData)],
        ['pack.json', JSON.stringify(await packOf(game))],
      ];
      const edit = fc.tuple(fc.nat(), fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('",;\n[]{}:-*&d/09'))));
      await fc.assert(
        fc.asyncProperty(
          fc.constantFrom(...files),
          fc.array(edit, { maxLength: 5 }),
          fc.option(fc.nat(), { freq: 2 }),
          ([name, sample], edits, cut) => {
            const bytes = Buffer.from(sample);
            for (const [at, byte] of edits) bytes[at % bytes.length] = byte;
            return survives(game, name, cut === null ? bytes : bytes.subarray(0, cut % bytes.length));
          },
        ),
        RUNS,
      );
    });

    test('when its JSON has any values in any places', async () => {
      const game = new TestGame(system);
      const fight = 'ImprovedInitiative.AutoSavedEncounters.default';
      const samples = [
        { ...improvedInitiative, [fight]: JSON.parse(improvedInitiative[fight]) },
        obsidianData,
        await packOf(game),
      ];
      const odd = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constantFrom(...ODDITIES));
      const files = fc.oneof(...samples.map((sample) => spoilt(sample, odd)));
      await fc.assert(
        fc.asyncProperty(files, (file) => survives(game, 'file.json', file)),
        RUNS,
      );
    });

    test('when its cells hold anything, in a workbook or pasted', async () => {
      const game = new TestGame(system);
      const odd = fc.oneof(fc.string(), fc.constantFrom(...ODDITIES, ...ROWS.flat()));
      await fc.assert(
        fc.asyncProperty(
          spoilt(ROWS, odd, (parent, rows) => parent !== rows),
          fc.boolean(),
          (rows, pasted) =>
            survives(game, 'foes.xlsx', pasted ? delimited(rows, '\t') : workbook({ Foes: rows }), { pasted }),
        ),
        RUNS,
      );
    });
  },
);
