// The buttons on a character's card, and imposing a mishap by hand.
import { z } from 'zod';
import { id } from '../../base/schemas';
import { listed } from '../../base/words';
import { procedure } from '../../kernel/procedure';
import type { Action } from '../../kernel/system';
import type { Game } from '../../kernel/table';
import { starting } from '../../mechanics/actions';
import { spellsOf } from '../../mechanics/casts';
import { play } from '../../mechanics/play';
import type { Character } from '../../model/character';
import { characterOf } from '../../model/people';
import { unrolledLevels } from './pools';
import { HIGHEST_LEVEL, isCaster, sheetOf } from './sheet';
import { STARTING_SETS } from './spellbook';

/** In the order of the table. */
const MISHAPS = ['drain', 'burn', 'backlash', 'misfire', 'fade', 'harrowing'];

export const impose = procedure(z.object({ caster: id, mishap: z.enum(MISHAPS).default('drain') }), (run, input) =>
  play(run, (table) => {
    const caster = characterOf(table.state, input.caster);
    const step = { table: 'Magical Mishaps', row: MISHAPS.indexOf(input.mishap) + 1, title: 'A mishap for {actor}' };
    const names = { spells: spellsOf(table, caster), headline: 'Impose a mishap on {actor}' };
    return starting('the mishap', [step], { actor: caster.id }, names);
  }),
);

export function actionsFor(_game: Game, character: Character): Action[] {
  const own = sheetOf(character);
  const about = (verb: string) => ({ type: `thedastria/${verb}`, character: character.id });
  const unavailable = own.level >= HIGHEST_LEVEL ? `Level ${HIGHEST_LEVEL} is the highest.` : null;
  const rise = own.class ? [{ label: 'Level up', command: about('levelUp'), unavailable }] : [];
  if (!isCaster(character)) return rise;

  const sets = Object.entries(STARTING_SETS).map(([set, spells]) => ({
    label: `${set} starting spells`,
    hint: listed(spells),
    command: { ...about('startingSet'), set },
  }));
  return [
    ...(character.spells.length === 0 ? sets : []),
    ...(unrolledLevels(own) > 0
      ? [{ label: 'Roll mana', hint: 'A d6 for each level', command: about('rollMana') }]
      : []),
    { label: 'Impose a mishap', command: { type: 'thedastria/impose', caster: character.id } },
    ...rise,
  ];
}
