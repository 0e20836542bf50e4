// Which of a rule's keys its form shows at once, and which wait under More.
import type { Json, JsonObject } from '@shared/base/schemas';
import { fitting, isPlain, type Layout, type LayoutOf } from '@shared/definition/layout';
import { isSame } from '@shared/kernel/changes';
import { COMMON, SENTENCES } from './wording';

/** It takes lines of its own, and is not one control. */
export function isBlock(outer: Layout, value: Json | undefined): boolean {
  const layout = fitting(outer, value);
  return !isPlain(layout.kind === 'list' ? layout.item : layout);
}

const ASKED_WITH: Partial<Record<string, string[]>> = {
  'pool full': ['pool'],
  'pool empty': ['pool'],
  count: ['at'],
  check: ['check', 'outcome'],
};

/** What is common depends a little on what the rule already says. */
function commonIn({ id, keys }: LayoutOf<'fields'>, fields: JsonObject): string[] {
  const first = keys.slice(0, 3).map(({ key }) => key);
  const common = COMMON[id] ?? (SENTENCES[id] ? Object.keys(SENTENCES[id]) : first);
  const has = (key: string) => fields[key] !== undefined;
  if (id === 'triggers') return [...common, ...(ASKED_WITH[fields.on as string] ?? [])];
  if (id === 'stats' && fields.wears === true && !has('formula')) return ['default', 'wears', 'refills'];
  if (id === 'stats' && has('formula')) return [];
  if (id === 'stats' && (has('options') || typeof fields.default === 'boolean')) return ['default'];
  if (id === 'actions' && !has('targets')) return common.filter((key) => key !== 'aim');
  if (id === 'effect step' && has('until')) return common.filter((key) => key !== 'for');
  if (id === 'modifiers' && ['times', 'becomes', 'roll', 'dice', 'step', 'reroll', 'result', 'forbid'].some(has))
    return ['on'];
  return common;
}

/** The common ones in their own order, and then whatever is needed or says something. */
export function keysShown(layout: LayoutOf<'fields'>, fields: JsonObject): string[] {
  const { keys } = layout;
  const says = ({ key, isNeeded, usual }: Layout) =>
    isNeeded || (fields[key] !== undefined && !isSame(fields[key], usual) && key !== 'format');
  const common = commonIn(layout, fields).filter((key) => keys.some((one) => one.key === key));
  return [...new Set([...common, ...keys.filter(says).map(({ key }) => key)])];
}
