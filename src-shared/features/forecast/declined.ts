// The yes-or-no choices that bots always turn down, since they take what a prompt proposes.
import { isFields } from '../../base/schemas';
import type { Game } from '../../kernel/table';
import { lookUp } from '../../mechanics/rulebook';
import type { StepOf } from '../../model/steps';
import type { BotMove } from './moves';

const isDeclined = ({ from, to, options, people, clocks, default: proposed }: StepOf<'choose'>) =>
  [from, to, options, people, clocks].every((kind) => kind === undefined) && !proposed;

/** Their labels, from the steps of some moves and of the actions that those use. */
export function declinedIn({ system }: Game, moves: readonly BotMove[]): string[] {
  const labels = new Set<string>();
  const seen = new Set<unknown>();
  function look(rules: unknown): void {
    if (typeof rules !== 'object' || rules === null || seen.has(rules)) return;
    seen.add(rules);
    if (isFields(rules) && typeof rules.use === 'string') look(lookUp(system.rules.actions, rules.use));
    const step = isFields(rules) && typeof rules.choose === 'string' && (rules as StepOf<'choose'>);
    if (step && isDeclined(step) && !step.label?.includes('{')) labels.add(step.label ?? step.choose);
    Object.values(rules).forEach(look);
  }
  for (const move of moves) look(move.design ?? lookUp(system.rules.actions, move.command('', []).type));
  return [...labels];
}
