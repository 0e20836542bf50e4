// What an Enchantment cast makes.
import type { NamedStep } from '../../kernel/scene';
import { DAY } from '../../model/durations';
import { askItem } from './item-commands';
import { itemDesign, itemKind, type ItemDesign } from './item-design';
import { addItem, componentNamed, logBelongings, removeItem } from './items';

// Only the TN for purifying is the chapter's. The rest are proposals, for the GM to set.
// prettier-ignore
const CRAFTS = {
  vessel:    { label: 'Purify an item',    name: 'Crystal',    base: 6, seconds: 0,   done: 'purifies' },
  fetish:    { label: 'Make a fetish',     name: 'Fetish',     base: 9, seconds: DAY, done: 'makes the fetish' },
  component: { label: 'Make components',   name: 'Component',  base: 6, seconds: 0,   done: 'makes' },
  other:     { label: 'Make a magic item', name: 'Magic item', base: 8, seconds: 0,   done: 'enchants' },
};

/** Binds the item's `design`, and the `base` TN and `seconds` that are proposed for it. */
export const craft: NamedStep = (scene) => {
  const { form } = scene.stage;
  const options = itemKind.options.map((value) => ({ value, label: CRAFTS[value].label }));
  const kind = form.choice('kind', itemKind.parse(scene.recall('kind') ?? 'vessel'), { label: 'To', options });
  const { name, base, seconds } = CRAFTS[kind];
  const design = askItem(form, itemDesign.parse({ kind, name, points: 3 }));
  const purpose = `to ${kind === 'vessel' ? 'purify' : 'make'} ${design.name}`;
  return void scene.bind({ design, base, seconds, purpose, action: design.name });
};

export const make: NamedStep = (scene) =>
  scene.stage.change((table) => {
    const { actor } = scene;
    const design = scene.recall('design') as ItemDesign;
    const material = componentNamed(table.state, actor, design.standsFor);
    if (material) removeItem(table, actor, material, 1);
    addItem(table, actor, design);
    const count = design.kind === 'component' ? ` ×${design.count}` : '';
    logBelongings(table, actor, `${CRAFTS[design.kind].done} ${design.name}${count}`);
    return undefined;
  });
