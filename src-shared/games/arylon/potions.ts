// Potions and scrolls, which are effects that improve a pool.
import { z } from 'zod';
import { id } from '../../base/schemas';
import { procedure } from '../../kernel/procedure';
import { askDuration, askName } from '../../mechanics/fields';
import { characterOf } from '../../model/people';
import { applyEffect } from '../../table/effects';
import { DICE, sizesAsOptions } from './ratings';
import type { Stat, Tag } from './tags';

const BOOSTS = [
  { value: 'step', label: 'Steps one die of each pool up' },
  { value: 'effect', label: 'Offers another effect die' },
] as const;

export const potion = procedure(z.object({ character: id }), (run, input) => {
  const character = characterOf(run.state, input.character);
  const design = run.ask('potion', `${character.name} takes a potion or reads a scroll`, (form) => {
    const name = askName(form, 'Potion');
    const duration = askDuration(form, 'duration', 'until end of scene');
    const steps = form.choice('does', 'step', { label: 'It', options: BOOSTS }) === 'step';
    const amount = steps ? 0 : Number(form.choice('die', '6', { label: 'Effect die', options: sizesAsOptions(DICE) }));
    form.submitAs('Take it');
    return {
      name,
      duration,
      note: steps ? 'Steps one die of each pool up.' : `Offers a d${amount} effect die. The larger counts.`,
      tags: steps ? ['stepsUp' satisfies Tag] : [],
      modifiers: steps ? [] : [{ on: 'effectDie' satisfies Stat, add: amount }],
    };
  });
  applyEffect(run.part('effect'), design, [character.id], { source: character.id });
  return `${design.name} for ${character.name}`;
});
