// The one-click test of a trait.
import { testInput } from '../../casting/casts';
import { traitKey } from '../../casting/sheets';
import { say } from '../../chronicle/line';
import { log } from '../../chronicle/log';
import { procedure } from '../../prompts/procedure';
import type { Run } from '../../prompts/run';
import { refuse } from '../../refusal';
import type { Character } from '../../state/character';
import { characterOf } from '../../table/characters';
import { endEffect } from '../../table/effects';
import { taggedEffect } from '../../table/modifiers';
import { askNumbers, checkDice, checkFor, rememberNumbers } from './checks';
import { traitsOf } from './traits';

const KINDS = [
  { value: 'ordinary', label: 'Ability check', hint: 'Assumed: d20' },
  { value: 'resistance', label: 'Resistance check', hint: 'Resistance Die' },
] as const;

/** Says whether it passed, if there was a DC. */
export function makeCheck(
  run: Run,
  character: Character,
  ability: string,
  dc: number | undefined,
  mayResist: boolean,
): boolean | null {
  const { check, numbers, difficulty, rolled } = run.ask('check', `${character.name}: ${ability}`, (form) => {
    const kind = mayResist ? form.choice('kind', 'ordinary', { label: 'Kind', options: KINDS }) : 'ordinary';
    const difficulty = form.number('dc', dc ?? 0, { label: 'DC', help: '0 for none', min: 0 });
    const weakness =
      kind === 'ordinary' &&
      ['strength', 'dexterity'].includes(traitKey(ability)) &&
      taggedEffect(run.state, character.id, 'tooWeak');
    if (weakness)
      form.object(`${character.name} is ${weakness.name}, and cannot attempt anything that needs ${ability}.`);

    const numbers = askNumbers(form, character, ability, kind);
    const check = checkFor(run, character, ability, kind, numbers);
    if (check.isDetriment) form.note('A detriment (Assumed: roll twice and keep the worse).');
    if (check.failsOutright) form.note('This save fails, whatever the dice.');
    else form.roll('roll', { label: say`${character} checks ${ability}`, dice: checkDice(check), by: character.id });
    return { check, numbers, difficulty };
  });
  return run.once('outcome', (table) => {
    rememberNumbers(table, character, ability, numbers);
    for (const effect of check.spends) endEffect(table, effect, 'used');
    if (difficulty === 0 && !check.failsOutright) return null;
    const passes = !check.failsOutright && rolled('roll').total >= difficulty;
    log(table, 'result', say`${character} ${passes ? 'passes' : 'fails'} the ${ability} check`);
    return passes;
  });
}

export const test = procedure(testInput, (run, input) => {
  const character = characterOf(run.state, input.character);
  const trait =
    traitsOf(character).find(({ key }) => key === input.trait) ?? refuse(`${character.name} has no such ability.`);
  makeCheck(run, character, trait.name, input.difficulty, true);
  return `${character.name} checks ${trait.name}`;
});
