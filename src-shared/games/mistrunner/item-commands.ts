// What the GM does with items by hand: listing them, handing them over and destroying them.
import { z } from 'zod';
import { LIMITS } from '../../base/limits';
import { refuse } from '../../base/refusal';
import { id, type Id } from '../../base/schemas';
import { copyOf } from '../../kernel/changes';
import type { Form } from '../../kernel/form';
import { log } from '../../kernel/log';
import { procedure } from '../../kernel/procedure';
import { charactersAsOptions, inTurnOrder, tickInRange } from '../../mechanics/targets';
import type { Campaign } from '../../model/campaign';
import type { Character } from '../../model/character';
import { say, secretly } from '../../model/line';
import { areOpposed, characterOf, isHidden } from '../../model/people';
import { damage } from '../../table/movements';
import { itemDesign, itemKind, KIND_NAMES, type Item, type ItemDesign } from './item-design';
import {
  addItem,
  blastOf,
  itemsOf,
  logBelongings,
  MOST_POINTS,
  pointsIn,
  refillOf,
  removeItem,
  setDrawn,
  updateItem,
} from './items';

/** The fields for an item of the proposed kind. */
export function askItem(form: Form, proposed: ItemDesign): ItemDesign {
  const { kind } = proposed;
  const text = (key: 'name' | 'standsFor', label: string, help?: string) =>
    form.text(key, proposed[key], { label, help }).trim().slice(0, LIMITS.name);
  const amount = (key: 'points' | 'bonus', label: string, help: string) =>
    form.number(key, proposed[key], { label, help, min: 0, max: Math.max(MOST_POINTS, proposed[key]) });

  const item = itemDesign.parse({ kind, name: text('name', 'Name') || proposed.name });
  if (kind === 'component') item.count = form.number('count', proposed.count, { label: 'How many', min: 1, max: 9999 });
  if (kind !== 'fetish') return item;
  return {
    ...item,
    points: amount('points', 'Capacity', 'Points of raw magic'),
    bonus: amount('bonus', 'Focus bonus', 'Added to each cast'),
    standsFor: text('standsFor', 'Serves as the component', 'If any. It is never used up.'),
  };
}

function heldItem(state: Campaign, input: { holder: Id; item: Id }): [Character, Item] {
  const holder = characterOf(state, input.holder);
  const item = itemsOf(state, holder).find(({ id }) => id === input.item);
  return [holder, item ?? refuse(`${holder.name} no longer has that item.`)];
}

function askPoints(form: Form, proposed: number, max: number): number {
  return form.number('charge', proposed, { label: 'Points in it now', min: 0, max });
}

const named = ({ kind, name, count }: ItemDesign) => (kind === 'component' ? `${name} ×${count}` : name);

export const gainItem = procedure(z.object({ holder: id, design: itemDesign.optional() }), (run, input) => {
  const holder = characterOf(run.state, input.holder);
  const design =
    input.design ??
    run.ask('item', `An item for ${holder.name}`, (form) => {
      const options = itemKind.options.map((value) => ({ value, label: KIND_NAMES[value] }));
      const kind = form.choice('kind', 'vessel', { label: 'Kind', options });
      const item = askItem(form, itemDesign.parse({ kind, name: KIND_NAMES[kind], points: 3 }));
      form.submitAs('Add it');
      return { design: kind === 'vessel' ? { ...item, points: askPoints(form, 3, MOST_POINTS) } : item };
    }).design;
  run.once('add', (table) => {
    addItem(table, holder, design);
    logBelongings(table, holder, `gains ${named(design)}`);
  });
  return `Give ${holder.name} ${design.name}`;
});

const onItem = z.object({ holder: id, item: id });

export const editItem = procedure(onItem, (run, input) => {
  const [holder, item] = heldItem(run.state, input);
  const { design, points } = run.ask('item', `${holder.name}’s ${item.name}`, (form) => {
    const design = askItem(form, item);
    const now = pointsIn(run.state, holder, item);
    form.submitAs('Save');
    if (item.kind === 'vessel') return { design, points: askPoints(form, now, Math.max(MOST_POINTS, now)) };
    // A raised capacity raises the points as much.
    const points =
      item.kind === 'fetish' ? askPoints(form, now + Math.max(0, design.points - item.points), design.points) : 0;
    return { design, points };
  });
  run.once('edit', (table) => {
    const edited = { ...design, id: item.id, points: item.kind === 'vessel' ? points : design.points };
    updateItem(table, holder, edited);
    setDrawn(table, holder, edited, edited.points - points, refillOf(table.state, holder, item)?.ends);
  });
  return `Edit ${design.name}`;
});

export const handOver = procedure(onItem, (run, input) => {
  const { state } = run;
  const [holder, item] = heldItem(state, input);
  const others = inTurnOrder(state).filter(({ id }) => id !== holder.id);
  const proposed =
    others.find((other) => !areOpposed(holder, other)) ?? others[0] ?? refuse('Nobody is here to take it.');

  const { to, count } = run.ask('to whom', `${item.name} changes hands`, (form) => {
    form.submitAs('Hand it over');
    return {
      to: form.choice('to', proposed.id, { label: 'To', options: charactersAsOptions(state, others) }),
      count: item.count > 1 ? form.number('count', item.count, { label: 'How many', min: 1, max: item.count }) : 1,
    };
  });
  run.once('hand over', (table) => {
    const receiver = characterOf(state, to);
    const drawn = item.points - pointsIn(state, holder, item);
    const refill = refillOf(state, holder, item);
    const ends = refill && copyOf(refill.ends);
    removeItem(table, holder, item, count);
    setDrawn(table, receiver, addItem(table, receiver, { ...item, count }), drawn, ends);
    const line = say`${named({ ...item, count })} passes from ${holder} to ${receiver}`;
    log(table, 'result', secretly(line, holder.side === 'foe' && receiver.side === 'foe'));
  });
  return `Hand over ${item.name}`;
});

export const destroy = procedure(onItem, (run, input) => {
  const { state } = run;
  const [holder, item] = heldItem(state, input);
  const force = blastOf(state, holder, item);

  const blast = run.once('charged?', () => force.total > 0)
    ? run.ask('blast', `${item.name} is destroyed`, (form) => {
        form.submitAs('Let it blow');
        return {
          amount: form.adjustable('damage', force),
          caught: tickInRange(form, state, 'Within 10 m', [holder.id]),
        };
      })
    : null;
  run.once('destroy', (table) => {
    removeItem(table, holder, item);
    if (!blast) return logBelongings(table, holder, `loses ${named(item)}`);
    const title = 'Raw magic bursts';
    log(table, 'mishap', say`${holder}’s ${item.name} is destroyed, and blasts all within 10 m`, {
      title,
      statistic: { actor: holder, subject: title },
    });
    for (const one of blast.caught)
      damage(table, one, blast.amount, { cause: item.name, secretCause: isHidden(holder) });
  });
  return `Destroy ${item.name}`;
});
