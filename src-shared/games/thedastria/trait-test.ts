// The one-click test of a trait.
import { refuse } from '../../base/refusal';
import { capitalized } from '../../base/words';
import { log } from '../../kernel/log';
import { procedure } from '../../kernel/procedure';
import { testInput } from '../../mechanics/casts';
import { say } from '../../model/line';
import { characterOf } from '../../model/people';
import { askAttribute, askWhichApply, rememberAttribute, requestFor, testFor } from './checks';
import { testOdds } from './odds';
import { ATTRIBUTES, sheetOf } from './sheet';
import { helpingDice, traitsOf } from './traits';

const ATTRIBUTE_OPTIONS = ATTRIBUTES.map((value) => ({ value, label: capitalized(value) }));

/** Body, Mind or Charm, with whichever talents and Keen Knowledges apply. */
export const test = procedure(testInput, (run, input) => {
  const character = characterOf(run.state, input.character);
  const sheet = sheetOf(character);
  const trait =
    traitsOf(character).find(({ key, testable }) => key === input.trait && testable !== false) ??
    refuse(`${character.name} has no such trait.`);

  const { difficulty, base, rolled } = run.ask('test', `${character.name}: ${trait.name}`, (form) => {
    const attribute =
      ATTRIBUTES.find((key) => key === trait.key) ??
      form.choice('attribute', 'mind', { label: 'Rolled with', options: ATTRIBUTE_OPTIONS });
    const base = askAttribute(form, character, attribute);
    const helpers = askWhichApply(form, 'Dice that apply', helpingDice(sheet), [trait.key]);
    const difficulty = form.number('difficulty', input.difficulty ?? 0, {
      label: 'Difficulty',
      help: '0 for none',
      min: 0,
    });
    const test = testFor(run, character, [base, ...helpers]);
    form.roll('roll', requestFor(test, say`${character} tests ${trait.name}`, character.id));
    if (difficulty > 0) form.odds(() => testOdds(test, difficulty));
    return { difficulty, base };
  });
  run.once('outcome', (table) => {
    rememberAttribute(table, character, base);
    const verdict = rolled('roll').total >= difficulty ? 'passes' : 'fails';
    if (difficulty > 0) log(table, 'result', say`${character} ${verdict} the ${trait.name} test`);
  });
  return `${character.name} tests ${trait.name}`;
});
