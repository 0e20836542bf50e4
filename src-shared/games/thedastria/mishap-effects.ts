// Carrying out a mishap.
import type { Run } from '../../kernel/run';
import { announceMishap } from '../../mechanics/mishaps';
import type { Outcome } from '../../mechanics/outcomes';
import type { Character } from '../../model/character';
import { say } from '../../model/line';
import { applyEffect } from '../../table/effects';
import { spend } from '../../table/movements';
import { findPool } from '../../table/pools';
import { land, resolveSpell } from './landing';
import type { Settled } from './mishap-prompt';

export function carryOut(run: Run, caster: Character, result: Settled): void {
  run.once('announce', (table) => announceMishap(table, caster, result.name, say`${result.text}`));
  switch (result.does) {
    case 'lose':
      return run.once('lose', (table) => {
        if (findPool(table, caster.id, result.pool))
          spend(table, caster.id, result.pool, result.amount, { cause: result.name });
      });
    case 'afflict':
      return void applyEffect(run, result.effect, result.on, { source: caster.id });
    case 'misfire': {
      const { casting } = result;
      if (result.isReversed) land(run, casting, reversed(casting.spell.full), casting);
      else resolveSpell(run, casting);
    }
  }
}

/** Harm heals and healing harms, bonuses become penalties, and conditions that have no opposite are left out. */
function reversed({ damage, healing, effects }: Outcome): Outcome {
  const opposite = { damage: 'heal', heal: 'damage', spend: 'gain', gain: 'spend', test: 'test' } as const;
  return {
    damage: healing,
    damageType: '',
    healing: damage,
    effects: effects.map((effect) => ({
      ...effect,
      name: `${effect.name.slice(0, 180)}, reversed`,
      note: `The opposite of: ${effect.note.slice(0, 1000) || effect.name}`,
      tags: [],
      modifiers: effect.modifiers.map((one) => ({ ...one, add: 0 - Number(one.add) })),
      tick: effect.tick && { ...effect.tick, does: opposite[effect.tick.does] },
    })),
  };
}
