// A spell landing, and what its lasting effects keep of the cast.
import { z } from 'zod';
import { id, name } from '../../base/schemas';
import { folded } from '../../base/words';
import type { Run } from '../../kernel/run';
import { newId, type Table } from '../../kernel/table';
import { aim, deliver, outcome } from '../../mechanics/outcomes';
import type { Aiming } from '../../mechanics/targets';
import type { Character } from '../../model/character';
import type { Disguises } from '../../model/disguises';
import type { Line } from '../../model/line';
import type { EffectDesign } from '../../model/steps';
import { skill } from './skills';
import { variablesOf } from './spells';

/** A spell as it is cast: from the book or improvised, and already doubled if it is a formula. */
export const shapedSpell = z.object({ id: id.optional(), name, skill, aim, rarity: z.int(), outcome });
export type ShapedSpell = z.infer<typeof shapedSpell>;

/** A cast once its dice are down. */
export interface Casting {
  spell: ShapedSpell;
  tn: number;
  total: number;
  /** The players have yet to identify it. */
  isUnknown: boolean;
}

/** Kept by each effect of a spell, and by the timer of one that is still being cast, which has no power yet. */
export const effectData = z.object({
  cast: id,
  spell: z.string(),
  skill,
  rarity: z.int(),
  isUnknown: z.boolean(),
  power: z.int().nullable(),
});
export type EffectData = z.infer<typeof effectData>;

export const UNKNOWN = 'an unknown spell';
export const UNKNOWN_EFFECT = 'Unknown spell';

export const IDENTIFY = { label: 'Identify', command: { type: 'mistrunner/identify' } };

export const spellInWords = (name: string, isUnknown: boolean): Line => ({
  gm: name,
  players: isUnknown ? UNKNOWN : name,
});

export function dataFor(
  table: Table,
  spell: ShapedSpell,
  isUnknown: boolean,
  power: number | null,
): EffectData & Disguises {
  const { name, skill, rarity } = spell;
  const trueNames = { [UNKNOWN_EFFECT]: name, [`Casting ${UNKNOWN}`]: `Casting ${name}` };
  return { cast: newId(table), spell: name, skill, rarity, isUnknown, power, trueNames };
}

/** A condition is there for all to see, but an effect that is named after its spell would give that away. */
function masked(design: EffectDesign, spell: string): EffectDesign {
  if (!folded(design.name).includes(folded(spell))) return design;
  return { ...design, name: UNKNOWN_EFFECT, note: `${design.name}. ${design.note}`.trim() };
}

export function land(run: Run, caster: Character, { spell, tn, total, isUnknown }: Casting, on: Aiming): void {
  const effects = spell.outcome.effects.map((design) => (isUnknown ? masked(design, spell.name) : design));
  const counter = { label: `Counter power ${total}`, command: { type: 'mistrunner/counter' } };
  deliver(run, { ...spell.outcome, effects }, on, {
    caster,
    spell: isUnknown ? UNKNOWN : spell.name,
    variables: variablesOf(total, tn),
    data: run.once('data', (table) => dataFor(table, spell, isUnknown, total)),
    buttons: isUnknown ? [IDENTIFY, counter] : [counter],
  });
}
