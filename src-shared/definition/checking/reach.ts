// Names that the file does give a meaning, but not in the place where a step uses them.
import { attempt } from '../../base/refusal';
import { expression } from '../../dice/fields';
import { nameKey, namesIn } from '../../dice/formula';
import { action, step, STEPS, template } from '../../model/steps';
import { quoted, type Path } from '../faults';
import { boundIn, GROUPS, OF_ACTIONS, OF_TEXT } from '../names';
import { originOf } from '../system';
import type { Checking } from './vocabulary';

/** The keys of a step that name people. Some take several, with commas between them. */
export function peopleNamedBy(one: object): [key: string, name: string][] {
  return Object.entries(one).flatMap(([key, value]) =>
    typeof value === 'string' && ['who', 'by', 'each', 'among', 'people', 'defeat', 'except', 'including'].includes(key)
      ? (key === 'except' ? value.split(',') : [value]).map((name): [string, string] => [key, name.trim()])
      : [],
  );
}

const ROLLER =
  '"who" is known only in a check’s own words. Under an outcome, write "targets" for those whom the check was for, or "actor".';

/** What only a condition's rules or a trigger are given. */
const NEVER_IN_ACTIONS = [
  'source',
  'this',
  'other',
  'elapsed',
  'amount',
  'fullamount',
  'overkill',
  'overflow',
  'wasdown',
  'fallen',
];

/** Rules within an action that run later, with names of their own. */
const LATER = new Set<unknown>(['effect', 'triggers', 'modifiers', 'actions', 'expires']);

export function checkReach({ system, sites, known, gaps, report }: Checking): void {
  const { design: whole, base } = originOf(system);
  const everywhere = new Set(boundIn(whole));
  const given = new Set([...OF_ACTIONS, ...OF_TEXT, ...GROUPS].map(nameKey));
  const inRules = JSON.stringify(system.rules);
  const used = new Set(
    [...sites.of(STEPS.use).map(({ value }) => value.use), ...(inRules.match(/(?<="use":")[^"]+/g) ?? [])].map(nameKey),
  );
  const { checks, tables, actions = {} } = system.rules;
  const reachable = Object.entries(actions).filter(([name]) => used.has(nameKey(name)));
  const shared = new Set(boundIn([checks, tables, reachable]));
  const hasCode = base.steps !== undefined;

  // Only of a button that nothing else starts is it known what came before. Code can start any, and name anything.
  const ownNames = new Map(
    sites.of(action).flatMap(({ value, path }) => {
      const key = nameKey(`${path[1]}`);
      const isAlone = path[0] === 'actions' && path.length === 2 && !value.hidden && !used.has(key) && !hasCode;
      return isAlone && !['attack', 'cast', 'test'].includes(key) ? [[path[1], new Set(boundIn(value))] as const] : [];
    }),
  );

  function check(name: string, path: Path, isOfRoll = false): void {
    const key = nameKey(name);
    const isInStep = path.includes('do') || path[0] === 'casting';
    if (key === 'who' && isInStep && !isOfRoll && !everywhere.has(key)) return report(path, ROLLER);
    const own = path[0] === 'actions' && !path.slice(2).some((part) => LATER.has(part)) && ownNames.get(path[1]);
    if (!own || gaps.areAnywhereIn(['actions']) || own.has(key) || shared.has(key)) return;
    if (NEVER_IN_ACTIONS.includes(key))
      report(
        path,
        `${quoted(name)} is known only in a condition’s rules or a trigger, and ${quoted(`${path[1]}`)} is an action.`,
      );
    else if (everywhere.has(key) && !given.has(key) && !known.onSheets.has(key))
      report(
        path,
        `${quoted(name)} is named elsewhere, and not in ${quoted(`${path[1]}`)}. Name it here too, with "as", "let" or "choose".`,
      );
  }

  const rolls = new Set([...sites.of(STEPS.check), ...sites.of(STEPS.roll)].map(({ path }) => path.join('\n')));
  const isOfRoll = (path: Path) =>
    path.includes('modifiers') || [-1, -2].some((up) => rolls.has(path.slice(0, up).join('\n')));
  const checkFormula = (formula: string, path: Path) => {
    const names = attempt(() => namesIn(formula));
    for (const [head = ''] of names.ok ? names.value : []) check(head, path, isOfRoll(path));
  };
  for (const { value, path } of sites.of(step))
    for (const [key, name] of peopleNamedBy(value)) check(name, [...path, key]);
  for (const { value, path } of sites.of(expression))
    if (typeof value === 'string' && path.at(-1) !== 'default') checkFormula(value, path);
  for (const { value, path } of sites.of(template))
    for (const formula of value.match(/(?<=\{)[^{}]+(?=\})/g) ?? []) checkFormula(formula, path);
}
