// Stats, pools and settings that could not work as they are written.
import { LIMITS } from '../../base/limits';
import { attempt } from '../../base/refusal';
import { nameKey, namesIn } from '../../dice/formula';
import { secondsOf } from '../../model/durations';
import { HEALTH } from '../../table/pools';
import type { FieldDesign, GameDesign, StatDesign } from '../design';
import { holdsNumber } from '../fields';
import { noSuch, quoted, type Gaps, type Path, type Report } from '../faults';
import { OF_ACTIONS, OF_ANYONE, OF_THE_TABLE } from '../names';

const RESERVED = new Set([...OF_ANYONE, ...OF_THE_TABLE, ...OF_ACTIONS].map(nameKey));

/** Every object has this key already, so no sheet could be without it. */
const INHERITED = 'constructor';

function isUsableName(name: string): boolean {
  const names = attempt(() => namesIn(name.replace(/[\s\p{Pd}]/gu, '_')));
  return names.ok && names.value.length === 1 && names.value[0]?.length === 1 && names.value[0][0] === nameKey(name);
}

function checkName(name: string, path: Path, report: Report): void {
  const advice = `Call it something else, and give it "name: ${name}" to be shown.`;
  const key = nameKey(name);
  if (!isUsableName(name) || key === INHERITED)
    report(path, `a formula could not read ${quoted(name)} as a name. ${advice}`);
  else if (path[0] === 'stats' && key === HEALTH) report(path, '"health" is a pool. Move it under "pools".');
  else if (path[0] === 'stats' && key === 'defence')
    report(path, 'everyone has a defence already. To work it out, write "defence: a formula" at the left margin.');
  else if ((path[0] === 'stats' || (path[0] === 'pools' && key !== HEALTH)) && RESERVED.has(key))
    report(path, `formulas already use ${quoted(name)} for something. ${advice}`);
}

function checkField(
  { default: usual, min = -Infinity, max = Infinity, options }: FieldDesign,
  path: Path,
  report: Report,
) {
  const at = [...path, 'default'];
  if (min > max) report([...path, 'min'], '"min" is above "max". Swap them.');
  else if (typeof usual === 'number' && (usual < min || usual > max))
    report(at, 'the default is not between "min" and "max".');
  if (options && usual !== undefined && !options.includes(usual as string))
    report(at, noSuch('option', `${usual}`, options));
}

function checkWear(stat: StatDesign, path: Path, report: Report): void {
  const hasNumber = holdsNumber(stat) && !stat.die && (stat.default ?? stat.usually ?? stat.formula) !== undefined;
  if (stat.wears && !hasNumber)
    report([...path, 'wears'], 'a stat that wears down needs a number to start at, and cannot be a die.');
  if (stat.refills && !stat.wears)
    report([...path, 'refills'], '"refills" needs "wears: true", or there is nothing to come back.');
}

export function checkSheet(design: GameDesign, report: Report, gaps?: Gaps): void {
  for (const part of ['stats', 'settings', 'spell fields', 'pools', 'classes'] as const) {
    const all = Object.keys(design[part] ?? {});
    if (all.length > LIMITS.stats) report([part], `a game can have at most ${LIMITS.stats} ${part}.`);
    else if (part !== 'classes') for (const name of all) checkName(name, [part, name], report);
  }
  for (const part of ['stats', 'settings', 'spell fields'] as const)
    for (const [name, field] of Object.entries(design[part] ?? {})) checkField(field, [part, name], report);
  for (const [name, stat] of Object.entries(design.stats ?? {}))
    if (!gaps?.areIn(['stats', name])) checkWear(stat, ['stats', name], report);

  const stats = new Set(Object.keys(design.stats ?? {}).map(nameKey));
  for (const [name, pool] of Object.entries(design.pools ?? {})) {
    const path = ['pools', name];
    if (stats.has(nameKey(name))) report(path, `${quoted(name)} is both a stat and a pool. Rename one.`);
    if (pool.regains !== undefined && !pool.refills && !gaps?.areIn(path) && nameKey(name) !== HEALTH)
      report([...path, 'regains'], '"regains" needs "refills", which says when.');
    const stat = pool.shared && namesIn(pool.max ?? 0).find(([head]) => !OF_THE_TABLE.includes(head ?? ''));
    if (stat)
      report(
        [...path, 'max'],
        `a shared pool is on no sheet, so it cannot use "${stat.join('.')}". Use a number or a setting.`,
      );
    if (nameKey(name) !== HEALTH) continue;
    for (const key of (['min', 'starts', 'harm', 'shared', 'style'] as const).filter((one) => one in pool))
      report([...path, key], `health is everyone's own, and runs from full to 0. For "${key}", make another pool.`);
  }

  const { round } = design;
  const seconds = attempt(() => (round ? secondsOf(round, 6) : 6));
  if (!seconds.ok || seconds.value < 1 || seconds.value > 3600)
    report(['round'], 'a round lasts from 1 second to 1 hour. Write it as "6 seconds".');
}
