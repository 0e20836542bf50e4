// Prints how much of the built-in bestiary runs, against 5e-bits/5e-database, which has the same rules as fields:
// `npm run coverage -- FOLDER [--misses]`, where the folder has its monsters.json and spells.json. It fails below a target.
// `--markdown FOLDER` also measures the reader on the SRD 5.2.1's monsters-A-Z.md and spells.md.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { runnerImport } from 'vite';
import { measureCreature } from './coverage/creatures.js';
import { measureSpell } from './coverage/spells.js';
import { measureMarkdown } from './markdown-coverage.js';
import { yamlModules } from './yaml-modules.js';

/** In percent. Any other figure must be whole. */
const TARGETS = [
  [/^Multiattacks/, 95],
  // Two actions go on to a second save, which needs a map.
  [/^Saves/, 99],
  // One block of the file lacks a score.
  [/^Blocks of monsters/, 99],
  [/^Riders|fully run$/, 90],
];

const options = { misses: { type: 'boolean' }, markdown: { type: 'string' } };
const { values: flags, positionals } = parseArgs({ options, allowPositionals: true });
const [folder] = positionals;
if (!folder) throw new Error('Name the folder that has 5e-database’s monsters.json and spells.json.');
const theirs = (file) => JSON.parse(readFileSync(path.join(folder, file), 'utf8'));
const load = async (file) => {
  const source = path.join(import.meta.dirname, '../src-shared', file);
  return (await runnerImport(source, { plugins: [yamlModules], ssr: { noExternal: [/\.json$/] } })).module;
};
const { conversions } = await load('games/fifth-edition/book.at-build.ts');
const { MISPRINTS } = await load('games/fifth-edition/corrections.ts');
const { fifthEdition } = await load('games/fifth-edition/system.ts');
const dice = { ...(await load('dice/evaluate.ts')), ...(await load('dice/printing.ts')) };

const keyOf = (name) => name.toLowerCase().replace('’', "'");
const ours = new Map(conversions().map((one) => [`${one.item.kind} ${keyOf(one.item.name)}`, one]));
const written = new Map(fifthEdition.spellbook.map((one) => [keyOf(one.name), one]));

const figures = new Map();
function count(figure, name, isRight) {
  if (!figures.has(figure)) figures.set(figure, { all: 0, misses: [] });
  figures.get(figure).all++;
  if (!isRight) figures.get(figure).misses.push(name);
}

for (const monster of theirs('monsters.json'))
  measureCreature(
    count,
    monster,
    ours.get(`creature ${keyOf(monster.name.split(', ')[0])}`).item,
    MISPRINTS[monster.name],
  );
for (const spell of theirs('spells.json'))
  measureSpell(count, spell, ours.get(`spell ${keyOf(spell.name)}`), written.get(keyOf(spell.name)), dice);
if (flags.markdown) measureMarkdown(flags.markdown, (await load('games/fifth-edition/reader/reader.ts')).reader, count);

for (const [figure, { all, misses }] of figures) {
  const right = all - misses.length;
  const [, target = 100] = TARGETS.find(([pattern]) => pattern.test(figure)) ?? [];
  const isShort = 100 * right < target * all;
  console.log(
    `${figure}: ${right} of ${all} (${Math.floor((100 * right) / all)}%)${isShort ? `, short of ${target}%` : ''}`,
  );
  if (flags.misses && misses.length > 0) console.log(`  ${misses.join('; ')}`);
  if (isShort) process.exitCode = 1;
}
