// The buttons on a character's card, and imposing a mishap by hand.
import { z } from 'zod';
import { id } from '../../base/schemas';
import { procedure } from '../../kernel/procedure';
import type { Action } from '../../kernel/system';
import type { Game } from '../../kernel/table';
import type { Character } from '../../model/character';
import { characterOf } from '../../model/people';
import { findPool } from '../../table/pools';
import { carryOut } from './mishap-effects';
import { askMishap } from './mishap-prompt';
import { hasBacklash } from './mishaps';
import { whyCannotInvent, whyNotCaster } from './objections';
import { PLOT_POINTS, STUN } from './pools';
import { isCaster } from './sheet';
import { checkFainting, moveWithoutFainting } from './stun';

export const impose = procedure(z.object({ caster: id }), (run, input) => {
  const caster = characterOf(run.state, input.caster);
  const { mishap, stun } = run.ask('mishap', `A mishap for ${caster.name}`, (form) => {
    const mishap = askMishap(form, 'backlash');
    const spec = { label: 'Stun', help: 'Backlash is half the mana spent.', min: 0, max: 999 };
    form.submitAs(mishap ? 'Let it happen' : 'Skip it');
    return { mishap, stun: mishap ? form.number('stun', hasBacklash(mishap) ? 5 : 0, spec) : 0 };
  });
  if (!mishap) return '';
  run.unlessCancelled('mishap', () => carryOut(run.part('mishap'), caster, mishap));
  run.once('stun', (table) => {
    moveWithoutFainting(table, { kind: 'gain', owner: caster.id, pool: STUN, amount: stun, cause: mishap.name });
    checkFainting(table, caster, STUN);
  });
  return `Impose ${mishap.name}`;
});

export function actionsFor(game: Game, character: Character): Action[] {
  const { id } = character;
  const award = { type: 'adjustPool', owner: id, pool: PLOT_POINTS, how: 'gain', amount: '1' };
  const everyones = [
    ...(findPool(game, id, PLOT_POINTS) ? [{ label: 'Award a plot point', command: award }] : []),
    { label: 'Potion or scroll', command: { type: 'arylon/potion', character: id } },
  ];
  if (!isCaster(character)) return everyones;
  const unavailable = whyNotCaster(game, character);
  return [
    { label: 'Counterspell', command: { type: 'arylon/counterspell', caster: id }, unavailable },
    ...everyones,
    { label: 'Learn a spell', command: { type: 'arylon/learn', caster: id } },
    {
      label: 'Invent a spell',
      command: { type: 'arylon/invent', caster: id },
      unavailable: unavailable ?? whyCannotInvent(character),
    },
    { label: 'Impose a mishap', command: { type: 'arylon/impose', caster: id } },
  ];
}
