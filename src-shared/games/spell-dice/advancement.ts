// A new level, which changes Power and the Resistance Die and nothing else.
import { z } from 'zod';
import { refuse } from '../../base/refusal';
import { id } from '../../base/schemas';
import { record } from '../../kernel/log';
import { procedure } from '../../kernel/procedure';
import { rememberOnSheet } from '../../mechanics/sheets';
import { characterOf } from '../../model/people';
import { POWER } from './pools';
import { HIGHEST_LEVEL, sheetOf } from './sheet';
import { resistanceDie } from './traits';

const change = (what: string, before: string | number, after: string | number) =>
  before === after ? `${what} stays ${after}.` : `${what} goes from ${before} to ${after}.`;

export const levelUp = procedure(z.object({ character: id }), (run, input) => {
  const character = characterOf(run.state, input.character);
  const { name } = character;
  const before = sheetOf(character);
  const level = (before.level ?? 1) + 1;
  if (level > HIGHEST_LEVEL) refuse(`${name} is already level ${HIGHEST_LEVEL}, the highest.`);

  run.ask('preview', `${name} reaches level ${level}`, (form) => {
    const risen = { ...character, sheet: { ...character.sheet, level } };
    const [was, becomes] = [character, risen].map((one) => run.system.pools(run, one, POWER)[0]?.max?.total);
    if (POWER in character.maxima) form.note('Maximum Power stays as it is set on the sheet.');
    else if (was !== undefined) form.note(change('Maximum Power', was, becomes ?? was));
    form.note(change('The Resistance Die', resistanceDie(before.level), resistanceDie(level)));
    form.note('Life and abilities do not grow with level. New spells go on the sheet.');
    form.submitAs('Level up');
    return {};
  });

  run.once('rise', (table) => {
    rememberOnSheet(table, character, { level });
    record(table, { type: 'level', who: character.id, level });
  });
  return `${name} reaches level ${level}`;
});
