// Raw magic at hand, summoned or stored. Each point is one more die for a cast.
import { sum } from '../../base/breakdown';
import type { Id } from '../../base/schemas';
import { plural } from '../../base/words';
import type { Form } from '../../kernel/form';
import type { Game, Table } from '../../kernel/table';
import type { Campaign } from '../../model/campaign';
import type { Character } from '../../model/character';
import type { Effect } from '../../model/effect';
import { hasSecretStatistics } from '../../model/people';
import { addEffect, endEffect } from '../../table/effects';
import { workingEffectsOn } from '../../table/modifiers';
import { houseRulesOf } from './house-rules';
import type { Item } from './item-design';
import { itemsOf, logBelongings, pointsIn, removeItem, setDrawn, updateItem } from './items';
import type { Tag } from './tags';

const RAW: Tag = 'rawMagic';

/** Keeps the odds instant. */
const MOST_DICE_ADDED = 30;

export const RAW_MAGIC = {
  name: 'Raw magic',
  note: 'Each point adds a die to a cast. What is unused fades.',
  duration: '3 rounds',
  tags: [RAW],
};

/** The points taken from each source. */
export interface Draws {
  summoned: number;
  items: Record<Id, number>;
}

export const NO_DRAWS: Draws = { summoned: 0, items: {} };

export const pointsDrawn = ({ summoned, items }: Draws): number => summoned + sum(Object.values(items));

/** Oldest first, which is the order in which they fade. */
const summonings = (state: Campaign, { id }: Character): Effect[] =>
  workingEffectsOn(state, id).filter(({ tags }) => tags.includes(RAW));

export function holdRawMagic(table: Table, caster: Character, points: number): void {
  // The step sets it apart from an earlier summoning, so that each fades in its own time.
  const placement = { bearer: caster.id, source: caster.id, data: { step: table.step }, silent: true };
  addEffect(table, RAW_MAGIC, { ...placement, secret: hasSecretStatistics(table.state, caster) }).count = points;
}

/** What was summoned would only fade, so all of it is proposed. What is stored keeps, so none is. */
export function askDraws(form: Form, game: Game, caster: Character): Draws {
  const { state } = game;
  const draws: Draws = { summoned: 0, items: {} };
  const ask = (key: string, label: string, proposed: number, atHand: number, warning = '') => {
    const max = Math.min(atHand, MOST_DICE_ADDED - pointsDrawn(draws));
    return form.number(key, proposed, { label, help: `up to ${plural(atHand, 'die', 'dice')}${warning}`, min: 0, max });
  };

  const held = sum(summonings(state, caster).map(({ count }) => count));
  if (held > 0) draws.summoned = ask('raw', 'Raw magic', held, held);
  for (const item of itemsOf(state, caster)) {
    const points = pointsIn(state, caster, item);
    const breaks = item.kind === 'vessel' && houseRulesOf(game).vesselBreaks === 'onFirstUse';
    if (points > 0) draws.items[item.id] = ask(`from ${item.id}`, item.name, 0, points, breaks ? ', once' : '');
  }
  return draws;
}

export function draw(table: Table, caster: Character, { summoned, items }: Draws): void {
  let owed = summoned;
  for (const effect of summonings(table.state, caster)) {
    const taken = Math.min(owed, effect.count);
    owed -= taken;
    if (taken === effect.count) endEffect(table, effect.id, 'silently');
    else effect.count -= taken;
  }
  if (summoned > 0) logBelongings(table, caster, `channels ${plural(summoned, 'point')} of raw magic`);
  for (const item of itemsOf(table.state, caster)) {
    const points = items[item.id];
    if (points) drawFrom(table, caster, item, points);
  }
}

function drawFrom(table: Table, caster: Character, item: Item, points: number): void {
  const left = pointsIn(table.state, caster, item) - points;
  const isDestroyed = item.kind === 'vessel' && (left === 0 || houseRulesOf(table).vesselBreaks === 'onFirstUse');
  if (isDestroyed) removeItem(table, caster, item);
  else if (item.kind === 'fetish') setDrawn(table, caster, item, item.points - left);
  else updateItem(table, caster, { ...item, points: left });
  const after = isDestroyed ? ', which crumbles' : ` (${left} left)`;
  logBelongings(table, caster, `draws ${plural(points, 'point')} from ${item.name}${after}`);
}
