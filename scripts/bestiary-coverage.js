// Prints how much of the built-in bestiary runs, against 5e-bits/5e-database, which has the same rules as fields:
// `npm run coverage -- FOLDER [--misses]`, where the folder has its monsters.json and spells.json.
// `--markdown FOLDER` also measures the reader on the SRD 5.2.1's monsters-A-Z.md and spells.md.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { runnerImport } from 'vite';
import { measureMarkdown } from './markdown-coverage.js';
import { yamlModules } from './yaml-modules.js';

const options = { misses: { type: 'boolean' }, markdown: { type: 'string' } };
const { values: flags, positionals } = parseArgs({ options, allowPositionals: true });
const [folder] = positionals;
if (!folder) throw new Error('Name the folder that has 5e-database’s monsters.json and spells.json.');
const theirs = (file) => JSON.parse(readFileSync(path.join(folder, file), 'utf8'));
const source = path.join(import.meta.dirname, '../src-shared/games/fifth-edition/book.at-build.ts');
const { module } = await runnerImport(source, { plugins: [yamlModules], ssr: { noExternal: [/\.json$/] } });
const ours = new Map(module.conversions().map((one) => [`${one.item.kind} ${one.item.name.toLowerCase()}`, one]));

const figures = new Map();
function count(figure, name, isRight) {
  if (!figures.has(figure)) figures.set(figure, { all: 0, misses: [] });
  figures.get(figure).all++;
  if (!isRight) figures.get(figure).misses.push(name);
}

/** Every object within a value. */
const within = (value) => (value && typeof value === 'object' ? [value, ...Object.values(value).flatMap(within)] : []);
const bare = (name) => name.replace(/ ?\(.*/, '').toLowerCase();
const IMPOSED =
  /\b(?:be|is|becomes?|falls?|knocked) (?:also |magically |knocked )?(blinded|charmed|frightened|grappled|paralyzed|petrified|poisoned|prone|restrained|stunned|unconscious)\b/;

function measureAction(label, action, { attacks, actions }) {
  const named = (name) => bare(name) === bare(action.name);
  const own = [
    ...attacks.filter(({ name }) => named(name)),
    ...Object.entries(actions).filter(([name]) => named(name)),
  ];
  const parts = within(own);
  if (action.attack_bonus !== undefined && /to hit/.test(action.desc)) {
    const hasBonus = parts.some(({ toHit, dice }) => Number((toHit ?? dice)?.slice(3)) === action.attack_bonus);
    const blows = within(action.damage).filter((one) => one.damage_dice && one.damage_type);
    const hasBlow = ({ damage_dice: dice, damage_type: kind }) =>
      parts.some(({ damage, type }) => damage === dice.replaceAll(' ', '') && type === kind.index);
    count('Attacks with their bonus, damage and types', label, hasBonus && blows.every(hasBlow));
    const condition = IMPOSED.exec(action.desc.split('Hit:').at(-1))?.[1];
    const gives = ({ effect }) => (effect?.name ?? effect)?.toLowerCase() === condition;
    if (condition) count('Riders that impose their condition', label, parts.some(gives));
  }
  for (const { dc_type: ability, dc_value: dc } of within(action).filter((one) => one.dc_value))
    count(
      'Saves with their ability and DC',
      label,
      parts.some((one) => one.with === ability.index && one.against === dc),
    );
  if (action.multiattack_type) {
    const choices = action.action_options?.from.options.map((one) => one.items ?? [one]) ?? [action.actions];
    const isAttack = ({ action_name: name }) => attacks.some((one) => bare(one.name) === bare(name));
    const listOf = (choice) =>
      choice.filter(isAttack).flatMap((one) => Array(Number(one.count) || 1).fill(bare(one.action_name)));
    const planned = parts.find((one) => one.attacks)?.attacks;
    const fits = (choice) =>
      Array.isArray(planned)
        ? `${listOf(choice).sort()}` === `${planned.map(bare).sort()}`
        : planned && !Number(choice[0].count);
    count('Multiattacks', label, choices.some(fits));
  }
}

for (const monster of theirs('monsters.json')) {
  const { data } = ours.get(`creature ${monster.name.split(', ')[0].toLowerCase()}`).item;
  const hasArmour = monster.name.includes(', ') || monster.armor_class.some(({ value }) => value === data.defence);
  count('Creatures with their armour and hit points', monster.name, hasArmour && data.maxHealth === monster.hit_points);
  for (const action of [monster.actions, monster.legendary_actions, monster.reactions].flatMap((list) => list ?? []))
    measureAction(`${monster.name}: ${action.name}`, action, data);
}

for (const spell of theirs('spells.json')) {
  const { item, marks } = ours.get(`spell ${spell.name.toLowerCase()}`);
  const span = /\d+ \w+/.exec(spell.duration)?.[0] ?? item.data.duration;
  const isCastable = item.data.level === spell.level && item.data.concentration === spell.concentration;
  count('Spells with their slot, duration and concentration', spell.name, isCastable && item.data.duration === span);
  if (!(spell.attack_type ?? spell.dc ?? spell.damage ?? spell.heal_at_slot_level)) continue;
  const isUnder = (...degrees) => marks.every(({ runs }) => degrees.includes(runs));
  count('Spells that attack, call for a save, damage or heal, and roll it', spell.name, isUnder('all', 'part'));
  count('Those of them that leave no rule to the GM', spell.name, isUnder('all'));
}

if (flags.markdown) {
  const reading = await runnerImport(path.join(source, '../reader/reader.ts'), { plugins: [yamlModules] });
  measureMarkdown(flags.markdown, reading.module.reader, count);
}

for (const [figure, { all, misses }] of figures) {
  const right = all - misses.length;
  console.log(`${figure}: ${right} of ${all} (${Math.floor((100 * right) / all)}%)`);
  if (flags.misses) console.log(`  ${misses.join('; ')}`);
}
