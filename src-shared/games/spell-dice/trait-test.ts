// The one-click test of a trait.
import { refuse } from '../../base/refusal';
import { log } from '../../kernel/log';
import { procedure } from '../../kernel/procedure';
import type { Run } from '../../kernel/run';
import { testInput } from '../../mechanics/casts';
import { traitKey } from '../../mechanics/sheets';
import type { Character } from '../../model/character';
import { forGm, say } from '../../model/line';
import { characterOf } from '../../model/people';
import { endEffect } from '../../table/effects';
import { taggedEffect } from '../../table/modifiers';
import { againstDc, askNumbers, checkDice, checkFor, rememberNumbers } from './checks';
import { checkOdds } from './odds';
import { traitsOf } from './traits';

const KINDS = [
  { value: 'ordinary', label: 'Ability check', hint: 'Assumed: d20' },
  { value: 'resistance', label: 'Resistance check', hint: 'Resistance Die' },
] as const;

interface Occasion {
  title: string;
  ability: string;
  dc: number | undefined;
  /** Whether the GM may make it a resistance check. */
  mayResist: boolean;
}

/** Says whether it passed, if there was a DC. */
export function makeCheck(run: Run, character: Character, { title, ability, dc, mayResist }: Occasion): boolean | null {
  const { check, numbers, difficulty, rolled } = run.ask('check', title, (form) => {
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
    if (difficulty > 0) form.odds(() => checkOdds(check, difficulty));
    return { check, numbers, difficulty };
  });
  return run.once('outcome', (table) => {
    rememberNumbers(table, character, ability, numbers);
    for (const effect of check.spends) endEffect(table, effect, 'used');
    if (difficulty === 0 && !check.failsOutright) return null;
    const total = check.failsOutright ? undefined : rolled('roll').total;
    const passes = total !== undefined && total >= difficulty;
    const why = forGm(againstDc(total, difficulty));
    log(table, 'result', say`${character} ${passes ? 'passes' : 'fails'} the ${ability} check${why}`);
    return passes;
  });
}

export const test = procedure(testInput, (run, input) => {
  const character = characterOf(run.state, input.character);
  const trait =
    traitsOf(character).find(({ key }) => key === input.trait) ?? refuse(`${character.name} has no such ability.`);
  const title = `${character.name}: ${trait.name}`;
  makeCheck(run, character, { title, ability: trait.name, dc: input.difficulty, mayResist: true });
  return `${character.name} checks ${trait.name}`;
});
