// Which triggers would have run otherwise, had a blow been of another size.
import { attempt } from '../base/refusal';
import { isFields, type JsonObject } from '../base/schemas';
import { nameKey } from '../dice/formula';
import type { Game, Happening } from '../kernel/table';
import { characterOf, isInGame } from '../model/people';
import type { Steps } from '../model/steps';
import { mentionsIn } from './mentions';
import { ownActionsOf, ruleNamed } from './rulebook';
import { AMOUNTS, blocksOf, triggersOf, verdictOn, type Awaiting } from './triggers';

/** The actions that some steps use, however deep. */
function usesIn(rules: unknown): string[] {
  if (Array.isArray(rules)) return rules.flatMap(usesIn);
  if (!isFields(rules)) return [];
  return [...(typeof rules.use === 'string' ? [rules.use] : []), ...Object.values(rules).flatMap(usesIn)];
}

/** Those that only one of the two sizes sets off, and those whose steps may go by it. */
export function swayedBy(game: Game, happening: Happening, amounts: JsonObject): Awaiting[] {
  const { on, who, names = {} } = happening;
  if (!isInGame(game.state, who)) return [];
  const owner = characterOf(game.state, who);
  const changed = AMOUNTS.filter((name) => names[name] !== amounts[name]);
  const reads = (rules: unknown) => changed.some((name) => mentionsIn([rules]).has(name));

  const followed = new Set<string>();
  const actionGoesByIt = (name: string): boolean => {
    if (followed.has(name)) return false;
    followed.add(name);
    const own = Object.entries(ownActionsOf(game, owner) ?? {}).find(([one]) => nameKey(one) === nameKey(name))?.[1];
    const found = attempt(() => own ?? ruleNamed(game.system, 'actions', name));
    return !found.ok || goesByIt(found.value.do);
  };
  // A condition that both sizes meet, or both fail, sways nothing.
  const goesByIt = (steps: Steps = []): boolean =>
    steps.some(({ if: condition, ...step }) => {
      if (condition !== undefined && reads(condition)) {
        const [was, should] = [names, amounts].map((layer) => verdictOn(game, owner, condition, [layer]));
        if (was === undefined || was !== should) return true;
      }
      return reads(step) || usesIn(step).some(actionGoesByIt);
    });

  return triggersOf(game, owner, on).filter((one) => {
    const { if: condition, do: steps } = one.trigger;
    const runsWith = (names?: JsonObject) => blocksOf(game, owner, { ...happening, names }, [one]).length > 0;
    if (!runsWith(names)) return runsWith(amounts);
    // A condition that names the other party is not judged until the steps run.
    const isUnjudged = mentionsIn([condition]).has('target') && reads(condition);
    followed.clear();
    return !runsWith(amounts) || isUnjudged || goesByIt(steps);
  });
}
