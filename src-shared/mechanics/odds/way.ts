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

/** Enough of a change to the effects or a sheet to tell it from any other. */
export interface Alteration {
  started?: Effect;
  ended?: Id;
  used?: [Id, count: number];
  learned?: [Id, JsonObject];
}

/** How far each pool is from where it began. The order in which it got there is nothing that a step can read. */
export type Levels = Readonly<Record<string, number>>;

export function movedBy(levels: Levels, pool: string, by: number): Levels {
  if (by === 0) return levels;
  const { [pool]: earlier = 0, ...others } = levels;
  return earlier + by === 0 ? others : { ...others, [pool]: earlier + by };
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
  levels: Levels;
}
