// What a change of rules would do to the characters and the waiting prompts.
import { afterAdopting, KEPT, type GameChoice } from '../definition/adoption';
import { storedValue } from '../definition/campaign-game';
import type { GameDesign } from '../definition/design';
import { Renames } from '../definition/renamed';
import type { GameSystem } from '../kernel/system';
import type { Game } from '../kernel/table';
import { defenceOf } from '../mechanics/stats';
import type { Id } from '../base/schemas';
import { characterOf, everyone } from '../model/people';
import { TURN_ORDER_NAMES } from '../model/turn-order';
import { HEALTH, poolInWords, poolsOf } from '../table/pools';
import { unableToGoOn, waitingPrompts } from './waiting';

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
    kept: Object.keys(sheet).filter(
      (key) =>
        hasPlace(before, key) &&
        !renames.in('stats').has(key) &&
        (!hasPlace(after, key) || KEPT + key in characterOf(after.state, id).sheet),
    ),
  }));
  return {
    game: after.system.name,
    about: after.system.tagline,
    credit: after.system.credit ?? '',
    sample: 'file' in choice ? (storedValue(choice.file) as GameDesign).sample?.name : undefined,
    holds: countsIn(after.system),
    table: differences(factsOfTable(before), factsOfTable(after)),
    characters: characters.filter((one) => one.differences.length + one.kept.length > 0),
    cancelled: unableToGoOn(after, waitingPrompts(before), renames).map(({ title }) => title),
  };
}
