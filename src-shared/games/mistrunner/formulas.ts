// A formula doubles a spell's amounts and durations.
import type { Modifier } from '../../model/modifier';
import type { EffectDesign } from '../../model/steps';
import { readDuration, type SpellData } from './spells';

function doubledAmount(amount: string): string {
  if (!amount) return '';
  return /^-?\d*\.?\d+$/.test(amount) ? `${Number(amount) * 2}` : `(${amount})*2`;
}

/** One that ends at an event, such as the end of a turn or the day, has no length to double. */
export function doubledDuration(text: string): string {
  if (readDuration(text).kind !== 'span') return text;
  const [, amount = '', unit = ''] = /^(?:(?:for|until) )?(.*?)\s*((?:of \w+ (?:own )?)?[a-z]+)$/i.exec(text) ?? [];
  const units = /^(round|turn|second|minute|hour|day|week|year)$/i.test(unit) ? `${unit}s` : unit;
  return `${doubledAmount(/^an?$/i.test(amount) ? '1' : amount)} ${units}`;
}

function doubledModifier({ add, ...rest }: Modifier): Modifier {
  return add === undefined ? rest : { ...rest, add: typeof add === 'number' ? add * 2 : doubledAmount(`${add}`) };
}

/** `lasts` is the spell's duration, for an effect that has none of its own. */
function doubledEffect({ duration, modifiers, tick, ...rest }: EffectDesign, lasts: string): EffectDesign {
  // An upkeep is a price, and a test's dice are the bearer's own. Twice as many ticks have doubled the rest already.
  const isAmount = tick && !['spend', 'test'].includes(tick.does) && readDuration(duration || lasts).kind !== 'span';
  return {
    ...rest,
    duration: doubledDuration(duration),
    modifiers: modifiers.map(doubledModifier),
    tick: isAmount ? { ...tick, amount: doubledAmount(tick.amount) } : tick,
  };
}

export const doubled = <Spell extends SpellData>(spell: Spell): Spell => ({
  ...spell,
  duration: doubledDuration(spell.duration),
  outcome: {
    ...spell.outcome,
    damage: doubledAmount(spell.outcome.damage),
    healing: doubledAmount(spell.outcome.healing),
    effects: spell.outcome.effects.map((effect) => doubledEffect(effect, spell.duration)),
  },
});
