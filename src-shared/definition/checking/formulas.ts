// Formulas that name what is not there, have dice where none can be rolled, or depend on themselves.
import { LIMITS } from '../../base/limits';
import { attempt } from '../../base/refusal';
import { termOf } from '../../dice/evaluate';
import { isRandom } from '../../dice/expression';
import { expression, type Expression } from '../../dice/fields';
import { nameKey, namesIn, type Name } from '../../dice/formula';
import { STEPS, template } from '../../model/steps';
import { noSuch, quoted, type Path } from '../faults';
import { PEOPLE } from '../names';
import { asWord } from '../new-names';
import { originOf } from '../system';
import type { Checking, Names } from './vocabulary';

const ON_SHEETS = new Set(['stats', 'pools', 'defence', 'summary', 'budget', 'stat block']);

/** Those of a sheet are read with no action under way. */
const isOnSheet = (path: Path) =>
  path.at(-1) !== 'regains' && ON_SHEETS.has(`${path[0] === 'classes' ? path[2] : path[0]}`);

/** A condition, or something else that is read where nobody can roll. */
const NEVER_ROLLED = new Set([
  'if',
  'when',
  'where',
  'be',
  'from',
  'to',
  'uses',
  'times',
  'formula',
  'usually',
  'between',
  'recalls',
  'max',
  'defence',
]);

function isNeverRolled(path: Path): boolean {
  if (path[0] === 'budget' || (path[0] === 'classes' && isOnSheet(path))) return true;
  return ['outcomes', 'readings'].includes(`${path.at(-2)}`) || NEVER_ROLLED.has(`${path.at(-1)}`);
}

/** Dice that are written there would be thrown. */
export const takesDice = (path: Path): boolean => !isNeverRolled(path) && !isOnSheet(path);

const READINGS = 'The roll, or its count of successes, is "total". Name anything else under "readings" or "stats".';

function checkName([head = '', part, last]: Name, names: Names, path: Path, { system, known, report }: Checking): void {
  const { stats = {} } = originOf(system).design;
  const meant = names.has(head)
    ? undefined
    : Object.keys(stats).find((one) => stats[one]?.die && `d${nameKey(one)}` === head);
  if (meant) return report(path, `no stat called ${quoted(head)}. To roll that die, write "d(${asWord(meant)})".`);
  const [asked, spell] = PEOPLE.includes(head) ? [part, last] : [head, part];
  const isOfSpell = asked === 'knows' && !known.stats.has(asked) && !known.pools.has(asked);
  if (isOfSpell) known.spells.require(spell, path, report);
  const isOfDice = ['outcomes', 'readings'].includes(`${path[2]}`) && path.length <= 5;
  if (!names.has(head) && isOfDice) report(path, noSuch('stat or reading', head, names.all, READINGS));
  else if (!names.has(head)) names.require(head, path, report);
  else if (head === 'rules') known.settings.require(part, path, report);
  else if (head === 'spell') known.spellFields.require(part, path, report);
  else if (PEOPLE.includes(head) && part !== 'opposed') known.onSheets.require(part, path, report);
}

export function hasDice(formula: Expression): boolean {
  const term = attempt(() => termOf(formula, () => 2));
  return term.ok && isRandom(term.value);
}

function checkEach(checking: Checking): void {
  const { sites, known, gaps, report } = checking;
  const namesAt = (path: Path) =>
    path[0] === 'initiative' ? known.stats : isOnSheet(path) ? known.onSheets : known.inActions;
  const proposals = new Set<string>();
  for (const { value, path } of sites.of(STEPS.choose)) {
    // What it proposes may be an option or some people, though that reads like a formula.
    const isOfWords = value.options ?? value.people ?? gaps.areIn(path);
    const reading = attempt(() => isOfWords || namesIn(value.default ?? 0));
    if (isOfWords) proposals.add([...path, 'default'].join('\n'));
    if (!reading.ok) report([...path, 'default'], `in ${quoted(`${value.default}`)}: ${reading.reason}`);
  }

  for (const { value, path } of sites.of(expression)) {
    if (typeof value !== 'string' || (path.at(-1) === 'default' && proposals.has(path.join('\n')))) continue;
    if (path.at(-1) === 'optional' && value === 'off') continue;
    for (const name of namesIn(value)) checkName(name, namesAt(path), path, checking);
    if (isNeverRolled(path) && hasDice(value))
      report(
        path,
        `${quoted(value)} has dice, and nobody rolls here. In an action, "roll" them first and name the total with "as".`,
      );
  }
  for (const { value, path } of sites.of(template)) {
    for (const formula of value.match(/(?<=\{)[^{}]+(?=\})/g) ?? []) {
      const reading = attempt(() => namesIn(formula));
      if (!reading.ok) report(path, `in ${quoted(`{${formula}}`)}: ${reading.reason}`);
      else for (const name of reading.value) checkName(name, namesAt(path), path, checking);
    }
  }
}

/** Each class is followed by itself, since two classes may well work out two stats from each other. */
function checkCircles({ system, report }: Checking): void {
  const { stats = {}, pools = {}, classes = {}, defence } = originOf(system).design;
  type Written = [name: string, formula: Expression | undefined, path: Path];
  const common: Written[] = [
    ...Object.entries(stats).map(([name, { formula }]): Written => [name, formula, ['stats', name, 'formula']]),
    ...Object.entries(pools).map(([name, { max }]): Written => [name, max, ['pools', name, 'max']]),
    ['defence', defence, ['defence']],
  ];
  const ofClasses = Object.entries(classes).map(([title, one]) =>
    (['stats', 'pools'] as const).flatMap((part) =>
      Object.entries(one[part] ?? {}).map(([name, formula]): Written => [
        name,
        formula,
        ['classes', title, part, name],
      ]),
    ),
  );

  for (const own of [[], ...ofClasses]) {
    const byKey = new Map([...common, ...own].map((written) => [nameKey(written[0]), written]));
    const done = new Set<string>();
    const follow = (key: string, trail: string[]): void => {
      const [name, formula, path] = byKey.get(key) ?? [];
      if (!name || !path || formula === undefined || done.has(key)) return;
      if (trail.includes(name))
        return report(
          path,
          `${quoted(name)} depends on itself: ${[...trail.slice(trail.indexOf(name)), name].join(' → ')}. Give one of them a plain number.`,
        );
      if (trail.length >= LIMITS.nesting)
        report(path, `stats can be worked out from each other at most ${LIMITS.nesting} deep.`);
      else for (const [head = ''] of namesIn(formula)) follow(head, [...trail, name]);
      done.add(key);
    };
    for (const key of byKey.keys()) follow(key, []);
  }
}

export function checkFormulas(checking: Checking): void {
  checkEach(checking);
  checkCircles(checking);
}
