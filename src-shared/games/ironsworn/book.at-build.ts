// Ironsworn's moves and oracles, from the Datasworn package, as more of the game's file.
import classic from '@datasworn/ironsworn-classic/json/classic.json' with { type: 'json' };
import { capitalized } from '../../base/words';
import type { GameDesign } from '../../definition/design';
import type { ActionDesign, Row, Step, Steps, TableDesign } from '../../model/steps';
import rules from './game.yaml';

interface Node {
  _id: string;
  name: string;
  /** A column has its collection's. */
  _source?: { license: string };
}

interface Collection<Item> extends Node {
  contents?: Record<string, Item>;
  collections?: Record<string, Collection<Item>>;
}

interface Oracle extends Node {
  dice: string;
  rows: {
    min: number;
    max: number;
    text: string;
    oracle_rolls?: { oracle: string | null; number_of_rolls: number }[];
  }[];
}

interface Move extends Node {
  roll_type: string;
  text: string;
  trigger: { conditions: { method: string; roll_options: { stat?: string; condition_meter?: string }[] }[] | null };
  outcomes: Record<'strong_hit' | 'weak_hit' | 'miss', { text: string }> | null;
}

const book = classic as unknown as {
  moves: Record<string, Collection<Move>>;
  oracles: Record<string, Collection<Oracle>>;
};

/** Other parts of the book forbid commercial use, and so cannot go with this app's licence. */
const OPEN_LICENCE = 'https://creativecommons.org/licenses/by/4.0';

function openItemsOf<Item extends Node>(collection: Collection<Item>): { item: Item; collection: Collection<Item> }[] {
  const own = Object.values(collection.contents ?? {}).filter(
    ({ _source = collection._source }) => _source?.license === OPEN_LICENCE,
  );
  return [
    ...own.map((item) => ({ item, collection })),
    ...Object.values(collection.collections ?? {}).flatMap(openItemsOf),
  ];
}

const plain = (markdown: string) =>
  markdown
    .replace(/\{\{.*?\}\}/g, '')
    .replace(/\[(.*?)\]\(id:.*?\)/g, '$1')
    .replaceAll('__', '')
    .replace(/^[-|]+$/gm, '')
    .replace(/ +\| (.*?)\.*$/gm, ': $1.')
    .replace(/\n+ *\* /g, '\n• ')
    .replace(/\n+/g, '\n')
    .trim();

const oracles = Object.values(book.oracles).flatMap((top) =>
  openItemsOf(top).map(({ item, collection }) => ({
    ...item,
    name: collection === top ? item.name : `${collection.name}: ${item.name}`,
  })),
);

function tableOf({ _id, dice, rows }: Oracle): TableDesign {
  const rollOn = (id: string): Steps => oracles.filter((one) => one._id === id).map(({ name }) => ({ table: name }));
  const rowOf = ({ text, oracle_rolls: again = [] }: Oracle['rows'][number]): string | Row => {
    const steps = again.flatMap(({ oracle, number_of_rolls }) => ({
      repeat: number_of_rolls,
      do: rollOn(oracle ?? _id),
    }));
    if (/^(Yes|No)$/.test(text)) return { name: text };
    return steps.length > 0 ? { text: plain(text), do: steps } : plain(text);
  };
  return {
    dice,
    rows: Object.fromEntries(rows.map((row) => [row.min === row.max ? row.min : `${row.min}-${row.max}`, rowOf(row)])),
  };
}

/** Names the `trait` that the move is rolled with. */
function traitSteps({ trigger }: Move): Steps {
  const ways = (trigger.conditions ?? []).flatMap(({ method, roll_options }) => {
    const names = roll_options.flatMap(({ stat, condition_meter }) => stat ?? condition_meter ?? []);
    if (method === 'player_choice' || names.length < 2) return names.map((name) => [capitalized(name), name] as const);
    const formula = `${method === 'highest' ? 'max' : 'min'}(${names.join(', ')})`;
    return [[`The ${method === 'highest' ? 'higher' : 'lower'} of ${names.join(' and ')}`, formula] as const];
  });
  const then = Object.fromEntries(ways.map(([label, be]) => [label, [{ let: 'trait', be }]]));
  const options = Object.fromEntries(ways.map(([label, be]) => [label, `${label} +{${be}}`]));
  return ways.length > 1
    ? [{ choose: 'approach', by: 'actor', public: true, label: 'With', options, then }]
    : Object.values(then).flat();
}

const OUTCOMES = ['miss', 'weak_hit', 'strong_hit'] as const;
const AIMED = ['Strike', 'Clash', 'End the Fight'];

function fateSteps({ name }: Move): Steps {
  const tables = oracles.filter((one) => one.name === name || one.name.startsWith(`${name}: `));
  if (tables.length < 2) return tables.map((one) => ({ table: one.name }));
  const then = Object.fromEntries(
    tables.map((one) => [
      one.name.replace(`${name}: `, ''),
      [
        { roll: one.dice, as: 'fate', label: one.name },
        { table: one.name, row: 'fate', shows: true },
      ],
    ]),
  );
  return [
    { choose: 'likelihood', by: 'actor', public: true, options: Object.keys(then), default: '"50/50"', then },
    { say: 'The two dice match, so the answer is extreme or has a twist.', if: 'fate = 100 or fate / 11 * 11 = fate' },
  ];
}

function actionOf(move: Move, menu: string): ActionDesign {
  const { name, roll_type: kind, outcomes } = move;
  const own = (when: string): Steps => (rules.actions?.[`${when} ${name}`] ? [{ use: `${when} ${name}` }] : []);
  const rolling = kind === 'action_roll' ? [...traitSteps(move), { use: 'action roll' }] : [{ use: 'progress roll' }];
  const told = OUTCOMES.map((outcome, hits): Step => ({
    say: plain(outcomes?.[outcome].text ?? ''),
    if: `hits = ${hits}`,
  }));
  return {
    text: plain(move.text),
    menu,
    if: 'side != "foe"',
    ...(AIMED.includes(name) && { targets: 1 }),
    do: [...own('before'), ...(outcomes ? [...rolling, ...told] : fateSteps(move)), ...own('after')],
  };
}

const moves = Object.values(book.moves).flatMap(openItemsOf);

const design: GameDesign = {
  game: rules.game,
  extend: rules.game,
  tables: Object.fromEntries(oracles.map((oracle) => [oracle.name, tableOf(oracle)])),
  actions: Object.fromEntries(
    moves.map(({ item, collection }) => [item.name, actionOf(item, collection.name.replace(' Moves', ''))]),
  ),
};

export default design;
