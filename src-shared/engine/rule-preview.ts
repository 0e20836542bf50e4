// What a change of rules would do to the characters and the waiting prompts.
import { afterAdopting, KEPT, type GameChoice } from '../definition/adoption';
import { storedValue } from '../definition/campaign-game';
import type { GameDesign } from '../definition/design';
import { Renames } from '../definition/renamed';
import { originOf } from '../definition/system';
import { nameKey } from '../dice/formula';
import type { GameSystem } from '../kernel/system';
import type { Game } from '../kernel/table';
import { defenceOf } from '../mechanics/stats';
import type { Id } from '../base/schemas';
import { capitalized, plural } from '../base/words';
import { characterOf, everyone } from '../model/people';
import { TURN_ORDER_NAMES } from '../model/turn-order';
import { HEALTH, poolInWords, poolsOf } from '../table/pools';
import { unableToGoOn } from './outdated-prompts';
import { waitingPrompts } from './waiting';

export interface Difference {
  name: string;
  /** Null for something that is new, or gone. */
  before: string | null;
  after: string | null;
}

export interface RulePreview {
  game: string;
  about: string;
  credit: string;
  /** The name of the sample that the file itself has. */
  sample?: string;
  /** How many it has of each kind of thing: `['check', 3]`. */
  holds: [kind: string, count: number][];
  /** Those that another version of the same game has changed. */
  rules: Difference[];
  /** The settings and the party's pools. */
  table: Difference[];
  /** Only those for whom something changes. `kept` are the values that the new rules have no place for. */
  characters: { name: string; differences: Difference[]; kept: string[] }[];
  /** The titles of those that could not go on. */
  cancelled: string[];
}

type Facts = Map<string, { name: string; value: string }>;

const poolFacts = (game: Game, owner: Id | null) =>
  poolsOf(game, owner)
    .filter(({ key, max }) => key !== HEALTH || max !== null)
    .map((pool) => [`pool ${pool.key}`, { name: pool.name, value: poolInWords(pool) }] as const);

function factsOf(game: Game, id: Id): Facts {
  const character = characterOf(game.state, id);
  const defence = defenceOf(game, character);
  const traits = game.system.traits(game, character).filter(({ shown }) => shown !== '');
  return new Map([
    ...poolFacts(game, id),
    ...(defence ? [['defence', { name: defence.label, value: `${defence.total}` }] as const] : []),
    ...traits.map(({ key, name, shown }) => [`stat ${key}`, { name, value: shown }] as const),
  ] as [string, { name: string; value: string }][]);
}

function factsOfTable(game: Game): Facts {
  const { initiative, roundSeconds, turnOrder } = game.state.settings;
  const settings = {
    Initiative: initiative,
    'Seconds in a round': `${roundSeconds}`,
    'Turn order': TURN_ORDER_NAMES[turnOrder],
  };
  const facts = Object.entries(settings).map(([name, value]) => [name, { name, value }] as const);
  return new Map<string, { name: string; value: string }>([...facts, ...poolFacts(game, null)]);
}

const differences = (before: Facts, after: Facts): Difference[] =>
  [...new Map([...before, ...after])]
    .map(([key, { name }]) => ({ name, before: before.get(key)?.value ?? null, after: after.get(key)?.value ?? null }))
    .filter((one) => one.before !== one.after);

/** The parts of a file whose rules have names, and what one of them is called. */
const NAMED_PARTS: Partial<Record<keyof GameDesign, string>> = {
  ...{ settings: 'setting', stats: 'stat', pools: 'pool', classes: 'class', checks: 'check', conditions: 'condition' },
  ...{ tables: 'table', actions: 'action', 'spell fields': 'spell field' },
  ...{ spells: 'library spell', creatures: 'library creature', encounters: 'library encounter' },
};

/** They are no rules, or are told with the settings. */
const UNTOLD = ['game', 'format', 'renamed', 'sample', 'initiative', 'round', 'turn order'];

const MOST_RULES = 40;

/** As text, since the order of a check's outcomes is part of the rule. */
function factsOfRules(system: GameSystem): Facts {
  const facts: Facts = new Map();
  for (const [part, rules] of Object.entries<unknown>(originOf(system).design)) {
    const kind = NAMED_PARTS[part as keyof GameDesign];
    if (rules === undefined || UNTOLD.includes(part)) continue;
    if (!kind) facts.set(part, { name: capitalized(part), value: JSON.stringify(rules) });
    else
      for (const [name, rule] of Object.entries(rules as object))
        facts.set(`${part} ${nameKey(name)}`, { name: `${capitalized(name)} (${kind})`, value: JSON.stringify(rule) });
  }
  return facts;
}

/** In another game altogether, everything would be listed. */
function changedRules(was: GameSystem, is: GameSystem): Difference[] {
  if (was.name !== is.name) return [];
  const all = differences(factsOfRules(was), factsOfRules(is)).map(({ name, before, after }) => ({
    name,
    before: null,
    after: before === null ? 'new' : after === null ? 'removed' : 'changed',
  }));
  const more = { name: 'And', before: null, after: plural(all.length - MOST_RULES, 'other') };
  return all.length > MOST_RULES ? [...all.slice(0, MOST_RULES), more] : all;
}

function countsIn({ rules, spellbook, bestiary = [], encounters = [] }: GameSystem): RulePreview['holds'] {
  const { checks = {}, conditions = {}, tables = {}, actions = {} } = rules;
  const action = Object.values(actions).filter(({ hidden }) => !hidden);
  const kinds = {
    check: checks,
    action,
    condition: conditions,
    table: tables,
    spell: spellbook,
    creature: bestiary,
    encounter: encounters,
  };
  return Object.entries(kinds)
    .map(([kind, all]): [string, number] => [kind, Object.keys(all).length])
    .filter(([, count]) => count > 0);
}

export function previewRules(before: Game, choice: GameChoice, games: readonly GameSystem[]): RulePreview {
  const after = afterAdopting(before, choice, games);
  const renames = new Renames(before.system, after.system);
  const hasPlace = ({ system }: Game, key: string) => Object.hasOwn(system.sheet.shape, key);
  const characters = everyone(before.state).map(({ id, name, sheet }) => ({
    name,
    differences: differences(factsOf(before, id), factsOf(after, id)),
    kept: Object.keys(sheet)
      .filter(
        (key) =>
          hasPlace(before, key) &&
          !renames.in('stats').has(key) &&
          (!hasPlace(after, key) || KEPT + key in characterOf(after.state, id).sheet),
      )
      .map((key) => before.system.statNames?.get(key) ?? key),
  }));
  return {
    game: after.system.name,
    about: after.system.tagline,
    credit: after.system.credit ?? '',
    sample: 'file' in choice ? (storedValue(choice.file) as GameDesign).sample?.name : undefined,
    holds: countsIn(after.system),
    rules: changedRules(before.system, after.system),
    table: differences(factsOfTable(before), factsOfTable(after)),
    characters: characters.filter((one) => one.differences.length + one.kept.length > 0),
    cancelled: unableToGoOn(before.system, after, waitingPrompts(before)).map(({ title }) => title),
  };
}
