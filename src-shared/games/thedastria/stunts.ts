// The standard stunts, and the form of those that the GM writes. `stunt-effects.ts` carries them out.
import { z } from 'zod';
import { name, note, whole } from '../../base/schemas';
import { SCHOOLS } from './schools';
import { spellOutcome } from './spells';

// prettier-ignore
export const STANDARD_STUNTS = [
  { key: 'puissant', name: 'Puissant Casting', costs: [1, 2, 3], text: '+1 Spellpower for each point.' },
  { key: 'skillful', name: 'Skillful Casting', costs: [2], text: '1 mana comes back.' },
  { key: 'mighty', name: 'Mighty Spell', costs: [2], text: '+1d6 damage to one target.' },
  { key: 'shield', name: 'Mana Shield', costs: [3], text: '+2 Defense until the next turn.' },
  { key: 'fast', name: 'Fast Casting', costs: [4], text: 'A second spell at once, with no stunts.' },
  { key: 'imposing', name: 'Imposing Spell', costs: [5], text: 'Melee attackers must pass a Courage test.' },
] as const;
export type StandardStunt = (typeof STANDARD_STUNTS)[number]['key'];

export const discount = z.object({
  stunt: z
    .enum(STANDARD_STUNTS.map(({ key }) => key))
    .default('skillful')
    .meta({ title: 'Stunt', labels: Object.fromEntries(STANDARD_STUNTS.map(({ key, name }) => [key, name])) }),
  by: whole(1, 5).default(1).meta({ title: 'Points fewer' }),
});

export const stuntDesign = z.object({
  name: name.meta({ title: 'Stunt', placeholder: 'Lingering Frost', wide: true }),
  cost: whole(0, 20).default(2).meta({ title: 'Stunt points' }),
  school: z
    .enum(['any', ...SCHOOLS])
    .default('any')
    .meta({ title: 'For spells of', labels: { any: 'Any school' } }),
  spellpower: whole(0, 20).default(0).meta({ title: 'Adds to Spellpower' }),
  manaBack: whole(0, 99).default(0).meta({ title: 'Mana back' }),
  text: note.default('').meta({ title: 'What it does', full: true }),
  onTargets: spellOutcome.prefault({}).meta({ title: 'On targets that take the full effect' }),
  onCaster: spellOutcome.prefault({}).meta({ title: 'On the caster' }),
});
export type StuntDesign = z.infer<typeof stuntDesign>;

/** One line of the stunt picker. */
export type Offer = {
  key: string;
  name: string;
  text: string;
  /** After any discount. There are several for a stunt that can be bought in steps. */
  costs: number[];
  /** Why the rules forbid it now. */
  unavailable: string | null;
};

/** What the stunt picker is given. */
export type Menu = { points: number; offers: Offer[] };

/** By stunt, how many steps of it are bought. They are performed in the order of the keys. */
export type Picks = Record<string, number>;

export const costOf = ({ key, costs }: Offer, picks: Picks): number => costs[(picks[key] ?? 0) - 1] ?? 0;

export const pointsSpent = (offers: Offer[], picks: Picks): number =>
  offers.reduce((spent, offer) => spent + costOf(offer, picks), 0);
