// The one-click test of a trait.
import { refuse } from '../../base/refusal';
import { log } from '../../kernel/log';
import { procedure } from '../../kernel/procedure';
import type { Game } from '../../kernel/table';
import { testInput } from '../../mechanics/casts';
import { traitKey } from '../../mechanics/sheets';
import type { Character } from '../../model/character';
import { say } from '../../model/line';
import { characterOf } from '../../model/people';
import { checkFor, knownNumbers, requestFor, resistanceCheck, skillCheck, type Check } from './checks';
import { houseRulesOf } from './house-rules';
import { testOdds } from './odds';
import { sheetOf, skillsOf } from './sheet';
import { traitsOf } from './traits';

/** A skill rolls its pool, and Essence is a simple save. */
function diceFor(game: Game, character: Character, trait: string): Check {
  const { essence = 0, otherSkills } = sheetOf(character);
  if (trait === 'essence') return resistanceCheck(game, character, { level: 0, essence });
  const magical = skillsOf(character).find((skill) => skill === trait);
  if (magical) return skillCheck(game, character, knownNumbers(character, magical));
  const ordinary = otherSkills.find(({ name }) => traitKey(name) === trait);
  return checkFor(game, ordinary?.level ?? 0, ordinary?.attribute ?? 0);
}

export const test = procedure(testInput, (run, input) => {
  const character = characterOf(run.state, input.character);
  const trait =
    traitsOf(character).find(({ key }) => key === input.trait) ?? refuse(`${character.name} has no such trait.`);
  const { tn, rolled } = run.ask('test', `${character.name}: ${trait.name}`, (form) => {
    const help = `0 for none. An average task is ${houseRulesOf(run).averageTask} (Assumed).`;
    const tn = form.number('tn', input.difficulty ?? 0, { label: 'TN', help, min: 0 });
    const dice = diceFor(run, character, trait.key);
    form.roll('roll', requestFor(character, say`${character} rolls ${trait.name}`, dice));
    if (tn > 0) form.odds(() => testOdds([{ label: 'Success', dice }], tn, 'The dice are a house rule.'));
    return { tn };
  });
  if (tn > 0) {
    const verdict = rolled('roll').total >= tn ? 'passes' : 'fails';
    run.once('outcome', (table) => log(table, 'result', say`${character} ${verdict} the ${trait.name} test`));
  }
  return `${character.name} rolls ${trait.name}`;
});
