// What the table's own rules ask of the mechanics.
import type { JsonObject } from '../base/schemas';
import { capitalized } from '../base/words';
import { following } from '../kernel/log';
import type { Happening, Table } from '../kernel/table';
import type { Effect } from '../model/effect';
import { workOf } from '../model/entry';
import { everyone, stillHere } from '../model/people';
import { proceeding, type Block } from '../model/progress';
import { snapshot } from '../model/snapshot';
import { actionsGrantedBy, refills, refillsFor } from './actions';
import { conditionsOf } from './rulebook';
import { triggeredBy } from './triggers';

/** What a trigger with no name goes by, where the moment's own word would not do. */
const UNNAMED: Partial<Record<Happening['on'], string>> = {
  zero: 'Falling',
  defeated: 'Defeat',
  healed: 'Healing',
  'back up': 'Getting up',
  round: 'New round',
  day: 'New day',
  scene: 'New scene',
  count: 'The count',
  check: 'The roll',
  effect: 'The effect',
  'other turn end': 'Turn end',
};

/** Each trigger runs as an action of its own, so one that has a question holds up no other. */
export function react(table: Table, happening: Happening): void {
  const { state } = table;
  const isForAll = happening.on === 'day' || happening.on === 'fight end';
  const people = isForAll ? everyone(snapshot(state)) : refills(happening) ? stillHere(state, [happening.who]) : [];
  const blocks: Block[] = [];
  for (const one of people) blocks.push(...refillsFor(table, one, happening));
  blocks.push(...triggeredBy(table, happening));
  runTriggered(table, happening, blocks);
}

/** All that a trigger knows as it begins. */
export const namesOfTriggered = ({ on }: Happening, locals: Block['locals']): JsonObject =>
  Object.assign({ action: UNNAMED[on] ?? capitalized(on), object: '' }, locals);

export function runTriggered(table: Table, happening: Happening, blocks: readonly Block[]): void {
  for (const { steps, locals } of blocks) {
    const names = namesOfTriggered(happening, locals);
    const begin = () => table.begin(proceeding({ blocks: [{ steps }], names }));
    if (table.isUnwatched || typeof names.this !== 'string') begin();
    else following(table, [workOf(names.this)], begin);
  }
}

export function endow(table: Table, effect: Effect): void {
  for (const { tags = [], keeps } of conditionsOf(table.system, effect)) {
    effect.tags = [...new Set([...effect.tags, ...tags])];
    effect.data = { ...keeps, ...effect.data };
  }
  for (const { name } of actionsGrantedBy(table, effect).filter(({ hidden }) => !hidden))
    if (!effect.buttons.some(({ label }) => label === name))
      effect.buttons.push({ label: name, command: { type: 'use', action: name } });
}
