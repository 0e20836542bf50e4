// Actions that are taken between other people's turns. They are only on show, so they hold nothing up.
import { holds } from '../dice/evaluate';
import type { Action } from '../kernel/system';
import type { Game } from '../kernel/table';
import type { Character } from '../model/character';
import { stillHere } from '../model/people';
import { actionsOf, whyUnavailable } from './actions';
import { whyCannotAct } from './casts';
import { ownActionsOf } from './rulebook';
import { scopeOf } from './stats';
import { hasInterjected } from './steps/uses';

const isBetween = (actions: Character['actions'] = {}) => Object.values(actions).some(({ between }) => between);

/** Those who could act as the present turn ends, and how. */
export function offersOf(game: Game): { character: Character; actions: Action[] }[] {
  const { state, system } = game;
  const { encounter } = state.world;
  if (!encounter || encounter.active.length === 0) return [];
  const isForAll = isBetween(system.rules.actions);
  return stillHere(state, encounter.order).flatMap((character) => {
    const { id } = character;
    if (!isForAll && !isBetween(ownActionsOf(game, character))) return [];
    if (encounter.active.includes(id) || hasInterjected(game, character) || whyCannotAct(game, character)) return [];
    const scope = scopeOf(game, character);
    const actions = actionsOf(game, character)
      .filter(
        (one) => holds(one.between ?? false, (name) => scope(name) ?? null) && !whyUnavailable(game, character, one),
      )
      .map(({ name, text }) => ({ label: name, hint: text, command: { type: 'use', action: `"${name}"`, by: id } }));
    return actions.length > 0 ? { character, actions } : [];
  });
}
