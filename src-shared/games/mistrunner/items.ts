// What someone carries. It is kept with their body and not their sheet, so that Back rewinds it.
import { z } from 'zod';
import { addUp, type Breakdown } from '../../base/breakdown';
import { LIMITS } from '../../base/limits';
import { entryOf } from '../../base/maps';
import { checked, id, type JsonObject } from '../../base/schemas';
import { folded, plural, signed } from '../../base/words';
import { log } from '../../kernel/log';
import { newId, type Game, type Table } from '../../kernel/table';
import { bySheet } from '../../mechanics/sheets';
import type { Campaign } from '../../model/campaign';
import type { Body, Character } from '../../model/character';
import type { Effect, Ending } from '../../model/effect';
import { say, secretly, type Line } from '../../model/line';
import { bodyOf } from '../../model/people';
import { snapshot } from '../../model/snapshot';
import { addEffect, endEffect } from '../../table/effects';
import { effectsOn } from '../../table/modifiers';
import { itemDesign, ofItsKind, type Item, type ItemDesign } from './item-design';
import { sheetOf } from './sheet';

export const MOST_POINTS = 99;

const itemList = z.array(itemDesign.extend({ id }));
const lists = new WeakMap<object, Item[]>();

/** A stored list is only ever replaced whole, so each is read once. */
function storedItems({ memory: { items } }: Body): Item[] | undefined {
  return Array.isArray(items) ? entryOf(lists, snapshot(items), () => checked(itemList, items)) : undefined;
}

/** Far above the ids that play hands out. An item's id need only be unique among its holder's. */
const FIRST_STARTING_ID = 900_000_000;

/** Until play changes them, they are the sheet's starting items, which is how a library creature brings its own. */
const startingItemsOf = bySheet(sheetOf, ({ startingItems }) =>
  startingItems.map((design, at) => ({ ...ofItsKind(design), id: `${FIRST_STARTING_ID + at}` })),
);

export const itemsOf = (state: Campaign, holder: Character): readonly Item[] =>
  storedItems(bodyOf(state, holder.id)) ?? startingItemsOf(holder);

/** Their sheet, with what they carry now as its starting items. A fetish counts as refilled. */
export const sheetWithItems = ({ state }: Game, holder: Character): JsonObject => ({
  ...holder.sheet,
  startingItems: itemsOf(state, holder).map(ofItsKind),
});

/** False for a quick NPC, whose pockets nobody has listed. */
export const hasKeptItems = (state: Campaign, holder: Character): boolean =>
  'items' in bodyOf(state, holder.id).memory || sheetOf(holder).startingItems.length > 0;

function setItems({ state }: Table, holder: Character, items: Item[]): void {
  bodyOf(state, holder.id).memory.items = items;
}

export function updateItem(table: Table, holder: Character, item: Item): void {
  const items = itemsOf(table.state, holder).map((other) => (other.id === item.id ? item : other));
  setItems(table, holder, items);
}

export const componentNamed = (state: Campaign, holder: Character, name: string): Item | undefined =>
  itemsOf(state, holder).find((item) => item.kind === 'component' && folded(item.name) === folded(name));

/** Components of one name share a pile. */
export function addItem(table: Table, holder: Character, design: ItemDesign): Item {
  const pile = design.kind === 'component' ? componentNamed(table.state, holder, design.name) : undefined;
  const item = pile ? { ...pile, count: pile.count + design.count } : { ...design, id: newId(table) };
  if (pile) updateItem(table, holder, item);
  else setItems(table, holder, [...itemsOf(table.state, holder), item]);
  return item;
}

export function removeItem(table: Table, holder: Character, item: Item, count = item.count): void {
  if (count < item.count) return updateItem(table, holder, { ...item, count: item.count - count });
  setDrawn(table, holder, item, 0);
  const others = itemsOf(table.state, holder).filter((other) => other.id !== item.id);
  setItems(table, holder, others);
}

/** What was drawn from a fetish is kept on its timer, so it is full again as soon as that ends. */
export const refillOf = (state: Campaign, holder: Character, item: Item): Effect | undefined =>
  effectsOn(state, holder.id).find(({ data }) => data.fetish === item.id);

export const pointsIn = (state: Campaign, holder: Character, item: Item): number =>
  Math.max(0, item.points - Number(refillOf(state, holder, item)?.data.drawn ?? 0));

/** Starts a fetish's day of refilling afresh, unless it is told when that `ends`. */
export function setDrawn(table: Table, holder: Character, fetish: Item, drawn: number, ends?: Ending): void {
  const running = refillOf(table.state, holder, fetish);
  if (running) endEffect(table, running.id, 'silently');
  if (drawn <= 0) return;
  addEffect(
    table,
    {
      name: `Refilling ${fetish.name}`.slice(0, LIMITS.name),
      note: 'It is full again when this ends.',
      duration: '1 day',
    },
    { bearer: holder.id, data: { fetish: fetish.id, drawn }, ends, secret: holder.side === 'foe', silent: true },
  );
}

/** Only the best one counts. */
export const focusOf = (state: Campaign, holder: Character): Item | undefined =>
  itemsOf(state, holder).reduce<Item | undefined>(
    (best, one) => (one.bonus > (best?.bonus ?? 0) ? one : best),
    undefined,
  );

/** Destroyed, a vessel deals twice its points to all within 10 m, and a fetish three times. */
export function blastOf(state: Campaign, holder: Character, item: Item): Breakdown {
  const [points, factor] = [pointsIn(state, holder, item), item.kind === 'fetish' ? 3 : 2];
  return addUp('Damage', [{ label: `for ${plural(points, 'point')} × ${factor}`, amount: points * factor }]);
}

/** "Fetish, 2 of 3 points, focus +1" */
export function itemInWords(state: Campaign, holder: Character, item: Item): string {
  switch (item.kind) {
    case 'component':
      return `Component ×${item.count}`;
    case 'vessel':
      return item.points === 0 ? 'Purified, and empty' : `Vessel, ${plural(item.points, 'point')}`;
    case 'other':
      return 'Magic item';
    case 'fetish':
      return [
        'Fetish',
        item.points > 0 && `${pointsIn(state, holder, item)} of ${plural(item.points, 'point')}`,
        item.bonus > 0 && `focus ${signed(item.bonus)}`,
        item.standsFor && `serves as ${item.standsFor}`,
      ]
        .filter(Boolean)
        .join(', ');
  }
}

/** What a foe carries is as secret as its pools. */
export function logBelongings(table: Table, holder: Character, deed: Line | string): void {
  log(table, 'pool', secretly(say`${holder} ${deed}`, holder.side === 'foe'));
}
