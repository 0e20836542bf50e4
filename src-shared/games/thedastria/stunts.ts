// The standard stunts, and the form of those that the GM writes.
import { z } from 'zod';
import { name, note, whole } from '../../base/schemas';
import type { Steps } from '../../model/steps';
import { SCHOOLS } from './schools';
import { spellOutcome } from './spells';

export type StandardStunt = 'puissant' | 'skillful' | 'mighty' | 'shield' | 'fast' | 'imposing';

const NEXT_TURN = 'until start of caster’s next turn';

/** What a stunt does `after` the spell is written here. The first three change the spell itself. */
// prettier-ignore
export const STANDARD_STUNTS: { key: StandardStunt; name: string; costs: number[]; text: string; after?: Steps }[] = [
  { key: 'puissant', name: 'Puissant Casting', costs: [1, 2, 3], text: '+1 Spellpower for each point.' },
  { key: 'skillful', name: 'Skillful Casting', costs: [2], text: '1 mana comes back.' },
  { key: 'mighty', name: 'Mighty Spell', costs: [2], text: '+1d6 damage to one target.' },
  { key: 'shield', name: 'Mana Shield', costs: [3], text: '+2 Defense until the next turn.', after: [
    { who: 'actor', effect: { name: 'Mana Shield', note: '+2 Defense.', duration: NEXT_TURN, modifiers: [{ on: 'defence', add: 2 }] } },
  ] },
  { key: 'fast', name: 'Fast Casting', costs: [4], text: 'A second spell at once, with no stunts.', after: [
    { try: [{ step: 'spell', data: { title: '{actor} casts again, fast' } }, { use: 'Paying', with: { fast: true } }] },
  ] },
  { key: 'imposing', name: 'Imposing Spell', costs: [5], text: 'Melee attackers must pass a Courage test.', after: [
    { who: 'actor', keeps: { mindFace: 'mindFace' }, effect: { name: 'Imposing Spell', duration: NEXT_TURN, tags: ['imposing'],
      note: 'A melee attacker tests Courage first, and on a failure moves or defends instead.' } },
  ] },
];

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
