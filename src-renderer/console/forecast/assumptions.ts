// The GM's tactics and assumptions, which every forecast shares.
import { plan, type Plan } from '@shared/features/forecast/request';
import { Kept } from '../../workspace/kept.svelte';

export type Assumptions = Omit<Plan, 'encounters'>;

const shape = plan.omit({ encounters: true });

export const USUAL_ASSUMPTIONS: Assumptions = shape.parse({});

export const assumptions = new Kept('forecastAssumptions', USUAL_ASSUMPTIONS, shape);

/** A value that is out of range, as it may be halfway through typing, is passed over. */
export function assume(changes: Partial<Assumptions>): void {
  assumptions.value = shape.safeParse({ ...assumptions.value, ...changes }).data ?? assumptions.value;
}
