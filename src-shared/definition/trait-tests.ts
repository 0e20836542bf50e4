// The action that `test` runs in a game that does not write its own.
import { capitalized } from '../base/words';
import { nameKey } from '../dice/formula';
import { mentionsIn } from '../mechanics/mentions';
import { needsAgainst } from '../mechanics/check-outcomes';
import type { ActionDesign, CheckDesign, Steps } from '../model/steps';
import type { GameDesign } from './design';
import { keyed } from './fields';
import { boundIn } from './names';
import { limitsOf } from './roll-under';
import { isTested } from './sheet';

/** Those that can be made with any stat and need nothing from an action, the one called `test` first. */
function testsIn(design: GameDesign): [string, CheckDesign][] {
  const { checks = {}, ...rest } = design;
  const ofActions = [...boundIn(rest), 'weapon', 'spell', 'target'];
  const stats = keyed(design.stats).filter(isTested);
  const isTest = ({ dice, add, beside, against, outcomes, readings }: CheckDesign) => {
    const rolled = mentionsIn([dice, add, beside]);
    const all = mentionsIn([dice, add, beside, against, readings, Object.values(outcomes).map(conditionOf)]);
    if (ofActions.some((name) => all.has(name) && name !== 'difficulty')) return false;
    return all.has('trait') || !stats.some(({ key }) => rolled.has(key));
  };
  const hasOwnUse = ([name, check]: [string, CheckDesign]) => {
    const limits = limitsOf(check);
    return !mentionsIn(check).has('trait') && (nameKey(name) === 'attack' || stats.some(({ key }) => limits.has(key)));
  };
  const possible = Object.entries(checks).filter(([, check]) => check.tested !== false && isTest(check));
  // With no other, the stats would lose their buttons.
  const fitting = possible.every(hasOwnUse) ? possible : possible.filter((one) => !hasOwnUse(one));
  return fitting.sort(([a], [b]) => Number(nameKey(b) === 'test') - Number(nameKey(a) === 'test'));
}

const conditionOf = (outcome: CheckDesign['outcomes'][string]) =>
  typeof outcome === 'object' ? outcome.when : outcome;

function stepsFor(name: string, check: CheckDesign): Steps {
  const mentions = mentionsIn(check);
  const takesNumber = needsAgainst(check) || mentions.has('difficulty');
  const usual = typeof check.against === 'number' ? check.against : undefined;
  const isAsked = takesNumber && (check.against === undefined || usual !== undefined || mentions.has('difficulty'));
  const difficulty = {
    choose: 'difficulty',
    label: capitalized(check.term ?? 'difficulty'),
    from: 0,
    default: `if difficulty then difficulty else ${usual ?? (needsAgainst(check) && !check.against ? 10 : 0)}`,
  };
  const against = isAsked && !mentions.has('difficulty') ? { against: 'difficulty' } : {};
  const add = mentions.has('trait') ? {} : { add: 'trait' };
  return [...(isAsked ? [difficulty] : []), { check: name, who: 'targets', with: 'tested', ...add, ...against }];
}

export function traitTestFor(design: GameDesign): ActionDesign | undefined {
  const tests = testsIn(design);
  const [first] = tests;
  if (!first) return undefined;
  const then = Object.fromEntries(tests.map(([name, check]) => [name, stepsFor(name, check)]));
  const options = Object.fromEntries(tests.map(([name]) => [name, capitalized(name).replace(/[{}[\]]/g, '')]));
  const choice = { choose: 'made', label: 'Check', options, default: 'kind', then };
  return { hidden: true, do: [{ ask: '{targets}: {action}' }, ...(tests.length > 1 ? [choice] : stepsFor(...first))] };
}
