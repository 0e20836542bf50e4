// The state as rows, so that a step writes only what it touched.
import { freeze } from 'immer';
import { z } from 'zod';
import { valueAt, type Change } from '@shared/kernel/changes';
import { campaign, type Campaign } from '@shared/model/campaign';
import type { Database } from './database';
import { damagedAt } from './file-trouble';

/** Each child of these is a row, unless it is listed here itself. */
const BRANCHES = new Set(['', 'characters', 'world', 'world/bodies', 'world/effects', 'world/procedures']);

function rowKeyOf(path: readonly string[]): string {
  const depth = path.findIndex((_, at) => !BRANCHES.has(path.slice(0, at + 1).join('/')));
  return path.slice(0, depth + 1).join('/');
}

function rowKeysUnder(state: Campaign, path: string[]): string[] {
  if (!BRANCHES.has(path.join('/'))) return [path.join('/')];
  return Object.keys(valueAt(state, path) as object).flatMap((key) => rowKeysUnder(state, [...path, key]));
}

function writeRows(database: Database, state: Campaign, keys: Iterable<string>): void {
  for (const key of keys) {
    const value = valueAt(state, key.split('/'));
    if (value === undefined) database.run('DELETE FROM entities WHERE key = ?', key);
    else
      database.run(
        'INSERT INTO entities VALUES (?, ?) ON CONFLICT DO UPDATE SET value = excluded.value',
        key,
        JSON.stringify(value),
      );
  }
}

export function writeState(database: Database, state: Campaign): void {
  database.run('DELETE FROM entities');
  writeRows(database, state, rowKeysUnder(state, []));
}

export const rowKeysOf = (changes: readonly Change[]): Set<string> =>
  new Set(changes.map(({ path }) => rowKeyOf(path)));

export const writeChanged = (database: Database, state: Campaign, changes: readonly Change[]): void =>
  writeRows(database, state, rowKeysOf(changes));

/** As it is stored, which in an older file is not today's shape. */
export function readUnchecked(database: Database): object {
  const branches = new Map<string, Record<string, unknown>>([...BRANCHES].map((branch) => [branch, {}]));
  const attach = (key: string, value: unknown) => {
    const cut = key.lastIndexOf('/');
    const parent = branches.get(key.slice(0, Math.max(cut, 0))) ?? damagedAt(`${key}.`);
    parent[key.slice(cut + 1)] = value;
  };
  for (const [branch, children] of branches) if (branch) attach(branch, children);
  const rows = database.all<{ key: string; value: string; is_json: number }>(
    'SELECT key, value, json_valid(value) AS is_json FROM entities',
  );
  for (const { key, value, is_json: isJson } of rows) attach(key, isJson ? JSON.parse(value) : damagedAt(`${key}.`));
  return branches.get('') ?? {};
}

export function readState(database: Database, stored = readUnchecked(database)): Campaign {
  // Compiling a schema for one use takes longer than the check.
  const { data, error } = campaign.safeParse(stored, { jitless: true });
  const fault = error?.issues[0];
  return data ? freeze(data, true) : damagedAt(`${fault?.path.join('/')}: ${fault?.message}`);
}

/** A row of an earlier state as `readState` would give it, or as it is if it does not fit. */
export function parsedRow(path: readonly string[], value: unknown): unknown {
  const schema = path.reduce<z.core.$ZodType | undefined>(
    (parent, key) =>
      parent instanceof z.ZodRecord ? parent.valueType : (parent as z.ZodObject<z.ZodRawShape> | undefined)?.shape[key],
    campaign,
  );
  const parsed = schema && z.safeParse(schema, value);
  return parsed?.success === false ? value : parsed?.data;
}
