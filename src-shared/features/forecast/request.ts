// What a forecast is asked. It is plain data, so it can be posted to a worker.
import { z } from 'zod';
import { LIMITS } from '../../base/limits';
import { shortText, whole } from '../../base/schemas';
import type { LibraryEntry } from '../../kernel/library';
import { preparedEncounter } from '../../library/prepared';
import type { Campaign } from '../../model/campaign';

/** A fight that passes this is a stalemate. */
export const MOST_ROUNDS = 50;
export const MOST_ENCOUNTERS = 20;

export const tactics = z.object({
  targets: z
    .enum(['weakest', 'spread', 'random'])
    .default('weakest')
    .meta({ title: 'Targets', labels: { weakest: 'Focus on the weakest', spread: 'Spread out', random: 'At random' } }),
  actions: z
    .enum(['best', 'random'])
    .default('best')
    .meta({ title: 'Actions', labels: { best: 'The best by its odds', random: 'Any, at random' } }),
  resources: z
    .enum(['spend', 'save'])
    .default('spend')
    .meta({ title: 'Resources', labels: { spend: 'Spend freely', save: 'Save them until it goes badly' } }),
  healsFallen: z.boolean().default(true).meta({ title: 'Heal the fallen' }),
  fleesAt: whole(0, 99)
    .default(0)
    .meta({ title: 'Flee at', description: 'The percentage of the side’s health that is left. At 0 it never flees.' }),
});
export type Tactics = z.infer<typeof tactics>;

const plannedEncounter = preparedEncounter.extend({
  name: shortText.default(''),
  /** The seconds for which the party rests before it. */
  restBefore: whole(0).default(0),
});

export const plan = z.object({
  /** Prepared encounters or drafts, fought one after another. With none, it is the table as it is now. */
  encounters: z.array(plannedEncounter).max(MOST_ENCOUNTERS).default([]),
  /** With its allies. */
  party: tactics.prefault({}),
  foes: tactics.prefault({ targets: 'random' }),
  /** How many are caught by an action that takes any number of targets. */
  areaCatches: whole(1, LIMITS.combatants).default(3),
  fights: whole(1, 100_000).default(1000),
  seed: z.int().default(1),
});
export type Plan = z.infer<typeof plan>;
export type PlanInput = z.input<typeof plan>;

export interface ForecastRequest {
  state: Campaign;
  /** It need hold only what `entriesNeeded` gives. */
  library: readonly LibraryEntry[];
  plan: PlanInput;
}
