// The buttons on a character's card, and imposing a result by hand.
import { z } from 'zod';
import { id } from '../../base/schemas';
import { procedure } from '../../kernel/procedure';
import type { Action } from '../../kernel/system';
import type { Game } from '../../kernel/table';
import { likelyTarget } from '../../mechanics/targets';
import type { Character } from '../../model/character';
import { characterOf } from '../../model/people';
import { announceSideEffect, breaksTime, carryOut } from './mishap-effects';
import { settleMishap } from './mishap-prompt';
import { MISHAPS } from './mishaps';
import { isCaster } from './sheet';

export const impose = procedure(z.object({ caster: id }), (run, input) => {
  const caster = characterOf(run.state, input.caster);
  const target = run.once('target', ({ state }) => likelyTarget(state, caster, 'foe'));
  // The highest total that four dice make, so that only the GM's ticks decide who is caught.
  const casting = {
    caster: caster.id,
    spell: null,
    targets: target ? [target] : [],
    object: '',
    total: 24,
    highest: 6,
    powerPaid: 0,
  };
  const result = MISHAPS[0] && settleMishap(run, casting, MISHAPS[0], 'A side effect');
  if (!result) return '';
  if (!breaksTime(result)) run.once('announce', (table) => announceSideEffect(table, casting, result));
  carryOut(run.part('side effect'), casting, result);
  return `Impose ${result.name}`;
});

export function actionsFor(_game: Game, character: Character): Action[] {
  const imposing = { label: 'Impose a side effect', command: { type: 'spell-dice/impose', caster: character.id } };
  const rising = { label: 'Level up', command: { type: 'spell-dice/levelUp', character: character.id } };
  return [...(isCaster(character) ? [imposing] : []), ...(character.side === 'foe' ? [] : [rising])];
}
