// Which of the triggers that a movement sets off the odds follow. Each may mean a way for every amount of a blow, so
// those that can change no figure are left out.
import { entryOf } from '../../base/maps';
import { isFields, type Id } from '../../base/schemas';
import { nameKey } from '../../dice/formula';
import type { OpenMovement } from '../../kernel/scene';
import type { GameSystem } from '../../kernel/system';
import type { Game, Happening } from '../../kernel/table';
import { characterOf, isInGame } from '../../model/people';
import type { Block } from '../../model/progress';
import type { Trigger } from '../../model/steps';
import { HEALTH } from '../../table/pools';
import { mentionsIn } from '../mentions';
import { namesOfTriggered } from '../reactions';
import { lookUp } from '../rulebook';
import { AMOUNTS, blocksOf, triggersOf, withoutRepeats, type Awaiting } from '../triggers';

const POOL_VERBS = ['spend', 'lose', 'gain', 'set'];
/** Stands for any of those verbs on health, and for rules that cannot be looked into. */
const MOVES_HEALTH = '#health';

const OF_HEALTH = ['damage', 'heal', 'odds', MOVES_HEALTH];
const OF_FIGURES = [...OF_HEALTH, ...POOL_VERBS, 'defeat'];

/** The trigger, and every action, table and check that it may lead to. Null for one that the game does not have. */
function rulesBehind({ rules }: GameSystem, trigger: Trigger): (Record<string, unknown> | null)[] {
  const found = new Set<Record<string, unknown> | null>();
  function visit(part: unknown): void {
    if (Array.isArray(part)) return part.forEach(visit);
    if (!isFields(part) || found.has(part)) return;
    found.add(part);
    const { use, table, check } = part;
    if (typeof use === 'string') visit(lookUp(rules.actions, use)?.do ?? void found.add(null));
    if (typeof table === 'string') visit(lookUp(rules.tables, table) ?? void found.add(null));
    if (typeof check === 'string') visit(lookUp(rules.checks, check)?.outcomes);
    // What an effect goes on to do is no part of the step that starts it.
    if (!('effect' in part)) Object.values(part).forEach(visit);
  }
  visit(trigger.do);
  return [...found];
}

interface Nature {
  isFollowed: boolean;
  /** Whether it runs, or what it does, goes by the size of the movement. */
  needsAmount: boolean;
}

function natureFrom(system: GameSystem, trigger: Trigger): Nature {
  const parts = rulesBehind(system, trigger);
  const health = [HEALTH, nameKey(system.terms.health)];
  const movesHealth = (part: (typeof parts)[number]) =>
    !part || (typeof part.pool === 'string' && health.includes(nameKey(part.pool)) && part.set !== 0);
  const verbs = new Set(parts.flatMap((part) => (movesHealth(part) ? MOVES_HEALTH : Object.keys(part ?? {}))));
  const has = (...some: string[]) => some.some((verb) => verbs.has(verb));
  return {
    // The chance to drop someone speaks for all else that comes of a fall. A check that decides only an effect, as for
    // concentration, would multiply the ways through several attacks and seldom change them.
    isFollowed:
      trigger.on === 'zero' ? has(...OF_HEALTH) : has(...OF_FIGURES) || (has('effect', 'remove') && !has('check')),
    needsAmount:
      trigger.on === 'zero' || has('step') || [[trigger.if], ...parts].some((part) => !part || mentionsAmount(part)),
  };
}

const mentionsAmount = (rules: object) => [...AMOUNTS, 'wasdown'].some((name) => mentionsIn(rules).has(name));

const natures = new WeakMap<GameSystem, WeakMap<Trigger, Nature>>();

function natureOf(system: GameSystem, trigger: Trigger): Nature {
  const known = entryOf(natures, system, () => new WeakMap<Trigger, Nature>());
  return entryOf(known, trigger, () => natureFrom(system, trigger));
}

function followedAt(game: Game, { on, who }: Happening): Awaiting[] {
  const awaiting = withoutRepeats(triggersOf(game, ownerIn(game, who), on));
  return awaiting.filter(({ trigger }) => natureOf(game.system, trigger).isFollowed);
}

const ownerIn = ({ state }: Game, who: Happening['who']) =>
  isInGame(state, who) ? characterOf(state, who) : undefined;

const runFor = (game: Game, happening: Happening, awaiting: readonly Awaiting[]): Block[] =>
  blocksOf(game, ownerIn(game, happening.who), happening, awaiting).map(({ steps, locals }) => ({
    steps,
    locals: namesOfTriggered(happening, locals),
  }));

/** The steps that follow from a movement that has been made. */
export const setOffBy = (game: Game, happenings: readonly Happening[]): Block[] =>
  happenings.flatMap((happening) => runFor(game, happening, followedAt(game, happening)));

/** All that the movement could be to the triggers, with no amounts among the names. */
function possibleHappenings({ kind, owner, source: other, types: type = [], tags = [] }: OpenMovement): Happening[] {
  const names = { type, tags };
  if (kind === 'gain') return [{ on: 'healed', who: owner, other, names }];
  const taken = (['damage taken', 'zero'] as const).map((on) => ({ on, who: owner, other, names }));
  return other ? [...taken, { on: 'damage dealt', who: other, other: owner, names }] : taken;
}

/** The steps that would follow from it whatever its size, and the names of the triggers that cannot be judged without. */
export function setOffByAny(game: Game, movement: OpenMovement): { blocks: Block[]; unjudged: string[] } {
  const { state, system } = game;
  const found = { blocks: [] as Block[], unjudged: [] as string[] };
  for (const happening of possibleHappenings(movement))
    for (const one of followedAt(game, happening)) {
      const { trigger, source } = one;
      const read = new Set<Id>();
      const blocks = runFor({ state, system, readsHealthOf: (id) => read.add(id) }, happening, [one]);
      // One that comes to nothing sets nothing off.
      const needsSize = () =>
        natureOf(system, trigger).needsAmount || movement.amounts().outcomes.some(([amount]) => amount <= 0);
      if (read.size > 0 || (blocks.length > 0 && needsSize()))
        found.unjudged.push(trigger.name || source.name || `the trigger for ${trigger.on}`);
      else found.blocks.push(...blocks);
    }
  return found;
}
