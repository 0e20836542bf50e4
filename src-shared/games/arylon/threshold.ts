// Where a threshold comes from: the Veil or the GM, and the complications in the scene.
import { sum, type Part } from '../../base/breakdown';
import type { Form } from '../../kernel/form';
import type { Game } from '../../kernel/table';
import type { Character } from '../../model/character';
import { isSuppressed } from '../../table/modifiers';
import type { SpellData } from './spells';
import type { Stat } from './tags';
import { KINDS, readVeil, type Kind, type VeilDice } from './veil';

/** A spell's own Veil dice go with its own kind. */
const veilOf = (spell: SpellData, kind: Kind) => (kind === spell.kind && spell.veil) || KINDS[kind].veil;

/** Dice for the Veil to roll, or a number that the GM states. */
function readThreshold(text: string): { dice: VeilDice | null; stated: number } {
  return /^\s*\d{1,3}\s*$/.test(text) ? { dice: null, stated: Number(text) } : { dice: readVeil(text), stated: 0 };
}

export function askVeil(form: Form, game: Game, caster: Character, spell: SpellData, kind: Kind) {
  const { veil, unrolled, assumed } = KINDS[kind];
  const usual = veilOf(spell, kind);
  const { dice, stated } = readThreshold(
    form.text('threshold', usual, {
      label: 'Threshold',
      help: unrolled ? `dice, or ${unrolled}` : 'dice or number',
      suggestions: unrolled ? [usual, `${unrolled}`] : undefined,
      read: readThreshold,
    }),
  );
  const spec = { label: 'Complications', min: -99, max: 99 };
  const complications = form.number('complications', complicationsFor(game, caster), spec);
  const isAssumed = dice && `${dice.count}d${dice.sides}` === veil;
  return { dice, stated, complications, assumed: isAssumed ? assumed : undefined };
}

/** From the effects on the caster and on the scene. */
function complicationsFor({ state }: Game, caster: Character): number {
  const effects = Object.values(state.world.effects).filter(
    (effect) => (effect.bearer ?? caster.id) === caster.id && !isSuppressed(state, effect),
  );
  return sum(
    effects.flatMap(({ modifiers, count }) =>
      modifiers.filter(({ on }) => on === ('threshold' satisfies Stat)).map(({ add }) => Number(add) * count),
    ),
  );
}

export function thresholdParts(kind: Kind, base: number, veil: { dice: unknown; complications: number }): Part[] {
  const { least = 0 } = KINDS[kind];
  return [
    { label: veil.dice ? 'from the Veil' : 'stated', amount: base },
    { label: `to reach ${least}`, amount: Math.max(0, least - base) },
    { label: 'complications', amount: veil.complications },
  ];
}
