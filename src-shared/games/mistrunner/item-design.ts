// The form of a vessel, fetish, component or other magic item.
import { z } from 'zod';
import { name, shortText, whole, type Id } from '../../base/schemas';

export const KIND_NAMES = { vessel: 'Vessel', fetish: 'Fetish', component: 'Component', other: 'Magic item' };

const onlyFor = (...kind: (keyof typeof KIND_NAMES)[]) => ({ shownWhen: { kind } });

export const itemDesign = z.object({
  name: name.meta({ title: 'Item', placeholder: 'Bone charm' }),
  kind: z
    .enum(['vessel', 'fetish', 'component', 'other'])
    .default('vessel')
    .meta({ title: 'Kind', labels: KIND_NAMES }),
  count: whole(1)
    .default(1)
    .meta({ title: 'How many', ...onlyFor('component') }),
  /** The raw magic in a vessel, which is none when it has only been purified. For a fetish, its capacity. */
  points: whole(0)
    .default(0)
    .meta({ title: 'Points', ...onlyFor('vessel', 'fetish') }),
  /** What a fetish that is a focus adds to its holder's casts. */
  bonus: whole(0)
    .default(0)
    .meta({ title: 'Focus bonus', ...onlyFor('fetish') }),
  /** The component that a fetish was made from. */
  standsFor: shortText.default('').meta({ title: 'Serves as', placeholder: 'No component', ...onlyFor('fetish') }),
});
export type ItemDesign = z.infer<typeof itemDesign>;
export type Item = ItemDesign & { id: Id };

export const itemKind = itemDesign.shape.kind.unwrap();

/** Drops what an editor has kept from another kind. */
export const ofItsKind = ({ name, kind, count, points, bonus, standsFor }: ItemDesign): ItemDesign =>
  itemDesign.parse({
    name,
    kind,
    ...{ vessel: { points }, fetish: { points, bonus, standsFor }, component: { count }, other: {} }[kind],
  });
