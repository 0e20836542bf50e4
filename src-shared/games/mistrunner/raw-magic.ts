// Raw magic at hand, summoned or stored. Each point is one more die for a cast.
import { sum } from '../../base/breakdown';
import { refuse } from '../../base/refusal';
import type { Id } from '../../base/schemas';
import { plural } from '../../base/words';
import { log } from '../../kernel/log';
import type { NamedStep, Scene } from '../../kernel/scene';
import type { Table } from '../../kernel/table';
import type { Campaign } from '../../model/campaign';
import type { Character } from '../../model/character';
import type { Effect } from '../../model/effect';
import { say } from '../../model/line';
import { hasSecretStatistics } from '../../model/people';
import { addEffect, endEffect } from '../../table/effects';
import { workingEffectsOn } from '../../table/modifiers';
import { houseRulesOf } from './house-rules';
import type { Item } from './item-design';
import { itemInWords, itemsOf, logBelongings, pointsIn, removeItem, setDrawn, updateItem } from './items';
import type { Tag } from './tags';

const RAW: Tag = 'rawMagic';

/** Keeps the odds instant. */
const MOST_DICE_ADDED = 30;

export const RAW_MAGIC = {
  name: 'Raw magic',
  note: 'Each point adds a die to a cast. What is unused fades.',
  // The round that summoning takes, and the three in which it can be used.
  duration: '4 rounds',
  tags: [RAW],
};

/** The points taken from each source. */
interface Draws {
  summoned: number;
  items: Record<Id, number>;
}

const pointsDrawn = ({ summoned, items }: Draws): number => summoned + sum(Object.values(items));

/** Oldest first, which is the order in which they fade. */
const summonings = (state: Campaign, { id }: Character): Effect[] =>
  workingEffectsOn(state, id).filter(({ tags }) => tags.includes(RAW));

const pointsInWords = (points: number) => (points > 0 ? `${plural(points, 'point')} of raw magic` : 'no raw magic');

/** The summoner holds the `points`. */
export const hold: NamedStep = (scene) =>
  scene.stage.change((table) => {
    const { actor } = scene;
    const count = scene.recall('points') as number;
    const [gm, secret] = [pointsInWords(count), hasSecretStatistics(table.state, actor)];
    log(table, 'result', say`${actor} summons ${{ gm, players: secret ? 'raw magic' : gm }}`);
    // The step sets it apart from an earlier summoning, so that each fades in its own time.
    const placement = { bearer: actor.id, source: actor.id, data: { step: table.step }, count, secret, silent: true };
    if (count > 0) addEffect(table, RAW_MAGIC, placement);
    return undefined;
  });

/** Binds the `item` that raw magic is to be stored in. */
export const vessel: NamedStep = (scene) => {
  const { state, actor } = scene;
  const vessels = itemsOf(state, actor).filter(({ kind }) => kind === 'vessel');
  const proposed =
    vessels.find(({ id }) => id === scene.recall('item')) ??
    vessels.find(({ points }) => points === 0) ??
    vessels[0] ??
    refuse(`${actor.name} has no purified item to store raw magic in.`);
  const options = vessels.map((one) => ({ value: one.id, label: one.name, hint: itemInWords(state, actor, one) }));
  return void scene.bind({
    item: scene.stage.form.choice('item', proposed.id, { label: 'In', by: actor.id, options }),
  });
};

export const fill: NamedStep = (scene) =>
  scene.stage.change((table) => {
    const { actor } = scene;
    const points = scene.recall('points') as number;
    const item =
      itemsOf(table.state, actor).find(({ id }) => id === scene.recall('item')) ?? refuse('The vessel is gone.');
    updateItem(table, actor, { ...item, points: item.points + points });
    logBelongings(table, actor, `stores ${pointsInWords(points)} in ${item.name}`);
    return undefined;
  });

/** What was summoned would only fade, so all of it is proposed. What is stored keeps, so none is. */
function askDraws(scene: Scene): Draws {
  const { state, actor: caster } = scene;
  const { form } = scene.stage;
  const draws: Draws = { summoned: 0, items: {} };
  const ask = (key: string, label: string, proposed: number, atHand: number, warning = '') => {
    const max = Math.min(atHand, MOST_DICE_ADDED - pointsDrawn(draws));
    return form.number(key, proposed, {
      label,
      help: `up to ${plural(atHand, 'die', 'dice')}${warning}`,
      by: caster.id,
      min: 0,
      max,
    });
  };

  const held = sum(summonings(state, caster).map(({ count }) => count));
  if (held > 0) draws.summoned = ask('raw', 'Raw magic', held, held);
  for (const item of itemsOf(state, caster)) {
    const points = pointsIn(state, caster, item);
    const breaks = item.kind === 'vessel' && houseRulesOf(scene).vesselBreaks === 'onFirstUse';
    if (points > 0) draws.items[item.id] = ask(`from ${item.id}`, item.name, 0, points, breaks ? ', once' : '');
  }
  return draws;
}

/** Binds the points that are `drawn` for a roll, and takes them. */
export const draw: NamedStep = (scene) => {
  const draws = askDraws(scene);
  scene.stage.change((table) => take(table, scene.actor, draws));
  return void scene.bind({ drawn: pointsDrawn(draws) });
};

function take(table: Table, caster: Character, { summoned, items }: Draws): void {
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
