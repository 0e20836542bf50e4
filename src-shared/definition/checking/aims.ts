// Actions whose steps would go to nobody, since they take no targets.
import { isFields } from '../../base/schemas';
import { nameKey } from '../../dice/formula';
import { action, STEPS, verbOf } from '../../model/steps';
import { quoted, type Path } from '../faults';
import type { Checking } from './vocabulary';

/** The commands of these names give them targets. */
const COMMANDS = ['attack', 'cast', 'test'];

const isWithin = (inner: Path, outer: Path) => outer.every((part, at) => inner[at] === part);

/** Whether any step among these gives others their targets, or holds rules that run later. */
function findsTargets(steps: unknown): boolean {
  if (Array.isArray(steps)) return steps.some(findsTargets);
  if (!isFields(steps)) return false;
  const gives = ['each', 'among', 'step', 'triggers', 'actions', 'expires'].some((key) => key in steps);
  return gives || ('check' in steps && 'who' in steps) || Object.values(steps).some(findsTargets);
}

export function checkAims({ sites, gaps, report }: Checking): void {
  const used = new Set(sites.of(STEPS.use).map(({ value }) => nameKey(value.use)));
  const aimless = sites.of(action).filter(({ value, path }) => {
    const key = nameKey(`${path.at(-1)}`);
    const isButton = ['actions', 'classes', 'creatures'].includes(`${path[0]}`) && path.length <= 4 && !value.hidden;
    return (
      isButton &&
      !gaps.areAnywhereIn(path) &&
      !value.targets &&
      !used.has(key) &&
      !COMMANDS.includes(key) &&
      !findsTargets(value.do)
    );
  });
  const steps = [...sites.of(STEPS.damage), ...sites.of(STEPS.heal), ...sites.of(STEPS.effect)];
  for (const { path: outer } of aimless) {
    const lost = steps.find(({ value, path }) => !value.who && !('place' in value) && isWithin(path, outer));
    if (lost)
      report(
        lost.path,
        `${quoted(`${outer.at(-1)}`)} has no targets, so this ${verbOf(lost.value)} would go to nobody. Give the action "targets: 1", or the step "who: actor".`,
      );
  }
}
