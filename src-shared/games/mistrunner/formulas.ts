// A formula doubles a spell's amounts and durations.
import type { Outcome } from '../../mechanics/outcomes';
import type { EffectDesign } from '../../model/steps';
import { readDuration } from './spells';

function doubledAmount(amount: string): string {
  if (!amount) return '';
  return /^\d*\.?\d+$/.test(amount) ? `${Number(amount) * 2}` : `(${amount})*2`;
}

/** One that ends at an event, such as the end of a turn or the day, has no length to double. */
export function doubledDuration(text: string): string {
  if (readDuration(text).kind !== 'span') return text;
  const [, amount = '', unit = ''] = /^(?:(?:for|until) )?(.*?)\s*([a-z]+)$/i.exec(text) ?? [];
  const units = /^(round|second|minute|hour|day|week|year)$/i.test(unit) ? `${unit}s` : unit;
  return `${doubledAmount(/^an?$/i.test(amount) ? '1' : amount)} ${units}`;
}

function doubledEffect({ duration, modifiers, tick, ...rest }: EffectDesign): EffectDesign {
  // An upkeep is a price, and a test's dice are the bearer's own.
  const isAmount = tick !== null && tick.does !== 'spend' && tick.does !== 'test';
  return {
    ...rest,
    duration: doubledDuration(duration),
    modifiers: modifiers.map((one) => ({ ...one, add: Number(one.add) * 2 })),
    tick: isAmount ? { ...tick, amount: doubledAmount(tick.amount) } : tick,
  };
}

export const doubled = (outcome: Outcome): Outcome => ({
  ...outcome,
  damage: doubledAmount(outcome.damage),
  healing: doubledAmount(outcome.healing),
  effects: outcome.effects.map(doubledEffect),
});
