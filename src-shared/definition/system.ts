// A game file, as the system that the core and the console run.
import { z } from 'zod';
import { isFields } from '../base/schemas';
import { nameKey } from '../dice/formula';
import type { GameSystem } from '../kernel/system';
import { initiativeCheck } from '../mechanics/initiative';
import { lookUp } from '../mechanics/rulebook';
import { healthChanges } from '../mechanics/stats';
import { secondsOf } from '../model/durations';
import type { Rules } from '../model/rules';
import { HEALTH } from '../table/pools';
import { contentsFrom } from './contents';
import type { GameDesign } from './design';
import { shapeOf } from './fields';
import { poolsFrom, refillTriggers } from './pools';
import { entryFor, sheetFrom } from './sheet';
import { castingActions, spellsFrom } from './spells';
import { traitTestFor } from './trait-tests';

/** What a file that extends nothing is laid over. A shipped game gives it an id, and any steps that it has in code. */
export const BLANK: GameSystem = {
  id: 'any-game',
  name: '',
  tagline: '',
  hue: 78,
  roundSeconds: 6,
  initiative: 'd20',
  initiativeCheck: initiativeCheck(),
  terms: { health: 'Health', defence: 'Defence' },
  assumptions: [],
  sheet: z.looseObject({}),
  spell: z.object({}),
  houseRules: z.object({}),
  tags: {},
  stats: {},
  rules: {},
  traits: () => [],
  pools: () => [],
  summary: () => '',
  figures: () => [],
  isCaster: () => false,
  spellSummary: () => '',
  recovery: (_game, _character, { isLong }) => (isLong ? [{ pool: HEALTH, amount: 'all' }] : []),
  actions: () => [],
  procedures: {},
  reactions: {},
  spellbook: [],
};

/** Lists are joined, and of two things with one name the later stands. */
function merged<Parts extends object>(earlier: Parts, later: Parts): Parts {
  const all: Record<string, unknown> = { ...(earlier as object) };
  for (const [part, value] of Object.entries(later) as [string, unknown][]) {
    const before = all[part];
    if (value === undefined) continue;
    if (['casting', 'sample', 'budget', 'stat block'].includes(part)) all[part] = value;
    else if (Array.isArray(before)) all[part] = before.concat(value);
    else if (isFields(before) && isFields(value)) {
      const byKey = new Map(
        [before, value].flatMap((one) => Object.entries(one)).map((entry) => [nameKey(entry[0]), entry]),
      );
      all[part] = Object.fromEntries(byKey.values());
    } else all[part] = value;
  }
  return all as Parts;
}

function rulesFrom(design: GameDesign, base: GameSystem): Rules {
  const { checks, conditions, tables, actions, triggers, modifiers, critical, stacking } = design;
  const hasOwnTest = lookUp(base.rules.actions, 'test') ?? base.procedures.test;
  const test = hasOwnTest ? undefined : traitTestFor(design);
  const implied = {
    actions: { ...castingActions(design, base), ...(test && { test }) },
    triggers: refillTriggers(design),
  };
  const written = { checks, conditions, tables, actions, triggers, modifiers, critical, stacking };
  return [implied, { ...written, damageTypes: design['damage types'] }].reduce<Rules>(merged, base.rules);
}

/** What a system was made from. For one that is written in code, the design is empty. */
export interface Origin {
  design: GameDesign;
  base: GameSystem;
  /** The design is that of several files, each laid over the last. */
  isLayered?: boolean;
}

const origins = new WeakMap<GameSystem, Origin>();

export const originOf = (system: GameSystem): Origin =>
  origins.get(system) ?? { design: { game: system.name }, base: system };

export function systemFrom(file: GameDesign, extended: GameSystem = BLANK): GameSystem {
  const { base, design: earlier } = originOf(extended);
  const design = merged(earlier, file);
  const rules = rulesFrom(design, base);
  const hasTests = (lookUp(rules.actions, 'test') ?? base.procedures.test) !== undefined;
  const sheet = sheetFrom(design, base, hasTests);
  const system: GameSystem = {
    ...base,
    name: design.game,
    tagline: design.about ?? base.tagline,
    credit: [extended.credit, file.credit].filter(Boolean).join('\n\n'),
    assumptions: [...base.assumptions, ...(design.assumptions ?? [])],
    hue: design.hue ?? base.hue,
    roundSeconds: design.round ? secondsOf(design.round, base.roundSeconds) : base.roundSeconds,
    initiative: `${design.initiative ?? base.initiative}`,
    initiativeCheck: initiativeCheck(design['initiative tags']),
    healthChanges,
    turnOrder: design['turn order'] ?? base.turnOrder,
    lowestFirst: design['lowest first'] ?? base.lowestFirst,
    terms: {
      health: entryFor(design.pools, HEALTH)?.name ?? base.terms.health,
      defence: design.terms?.defence ?? base.terms.defence,
      defeated: design.terms?.defeated ?? base.terms.defeated,
      partyDefeated: design.terms?.['party defeated'] ?? base.terms.partyDefeated,
    },
    houseRules: design.settings ? base.houseRules.safeExtend(shapeOf(design.settings) as never) : base.houseRules,
    drawsClocks: design.clocks,
    takesStats: design['more stats'] ?? base.takesStats,
    budget: design.budget ?? base.budget,
    statBlock: design['stat block'] ?? base.statBlock,
    rules,
    ...sheet,
    ...poolsFrom(design, base),
    ...spellsFrom(design, base),
    ...contentsFrom(design, base, sheet.sheet),
  };
  origins.set(system, { design, base, isLayered: origins.has(extended) });
  return system;
}
