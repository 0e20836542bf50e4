// One way through an action, as far as it has got.
import type { Id, JsonObject } from '../../base/schemas';
import { NEVER, type Fraction } from '../../dice/fraction';
import type { Tally } from '../../dice/tally';
import type { Form } from '../../kernel/form';
import type { Effect } from '../../model/effect';
import type { Weight } from './ledger';

export interface Link<Item> {
  item: Item;
  earlier: Link<Item> | null;
}

/** The latest first. */
export function itemsOf<Item>(link: Link<Item> | null): Item[] {
  const items = [];
  for (let at = link; at; at = at.earlier) items.push(at.item);
  return items;
}

export const linked = <Item>(items: readonly Item[]): Link<Item> | null =>
  items.reduceRight<Link<Item> | null>((earlier, item) => ({ item, earlier }), null);

/** Something that the odds count has happened. On ways that have been joined, it may have on only a share of them. */
export interface Marked {
  key: string;
  share: Fraction;
}

export function shareMarked({ marks }: Way, key: string): Fraction {
  for (let made = marks; made; made = made.earlier) if (made.item.key === key) return made.item.share;
  return NEVER;
}

/** Enough of a change to the state to tell it from any other. */
export interface Alteration {
  started?: Effect;
  ended?: Id;
  used?: [Id, count: number];
  learned?: [Id, JsonObject];
  moved?: [owner: Id | null, pool: string, kind: string, by: number];
}

/** Two movements of a pool in a row count as one, since 3 and then 4 leave it as 4 and then 3 do. */
export function withChange(changes: Link<Alteration> | null, item: Alteration): Link<Alteration> {
  const [last, next] = [changes?.item.moved, item.moved];
  if (!changes || !last || !next || last.some((part, at) => at < 3 && part !== next[at]))
    return { item, earlier: changes };
  return { item: { moved: [next[0], next[1], next[2], last[3] + next[3]] }, earlier: changes.earlier };
}

/** It is replaced and never changed, so the walk can go back to it. */
export interface Way extends Weight {
  form: Form;
  /** Once a step has told the targets apart, one is in view, and the others are not. */
  focus: Id | undefined;
  outOfView: readonly Id[] | undefined;
  /** What concerns no target is counted along with the first of them. */
  isFirst: boolean;
  marks: Link<Marked> | null;
  /** Blows, some of whose amounts have been left open. */
  blows: Link<{ target: Id; amounts: Tally<number>; isOpen: boolean }> | null;
  /** Those whose healing has been left open. */
  mended: Link<Id> | null;
  changes: Link<Alteration> | null;
}
