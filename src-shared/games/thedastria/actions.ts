// The buttons on a character's card, and imposing a mishap by hand.
import { z } from 'zod';
import { id } from '../../base/schemas';
import { listed } from '../../base/words';
import { procedure } from '../../kernel/procedure';
import type { Action } from '../../kernel/system';
import type { Game } from '../../kernel/table';
import { chooseSpell, spellsAtHand } from '../../mechanics/casts';
import { likelyTarget } from '../../mechanics/targets';
import type { Character } from '../../model/character';
import { characterOf } from '../../model/people';
import { settleMishap } from './mishap-prompt';
import { MISHAPS } from './mishaps';
import { unrolledLevels } from './pools';
import { trainingOf } from './ranks';
import { HIGHEST_LEVEL, isCaster, sheetOf } from './sheet';
import { STARTING_SETS } from './spellbook';
import { canGoAstray, spell as spellSchema } from './spells';

const imposition = z.object({ caster: id, mishap: z.enum(MISHAPS.map(({ key }) => key)).default('drain') });

export const impose = procedure(imposition, (run, input) => {
  const caster = characterOf(run.state, input.caster);
  const spells = spellsAtHand(run, caster, undefined, spellSchema);
  const proposed = spells.find(canGoAstray) ?? spells[0];
  const name = settleMishap(run, caster, `A mishap for ${caster.name}`, input.mishap, (form) => {
    if (!proposed) return null;
    const spell = chooseSpell(form, spells, proposed, ({ mana }) => `${mana} mana`);
    const target = likelyTarget(run.state, caster, spell.aim);
    // As after any cast that goes astray, the Dragon Die shows 1.
    const variables = { dragon: 1, mana: spell.mana, magic: trainingOf(sheetOf(caster)) };
    return { caster: caster.id, spell, targets: target ? [target] : [], object: '', variables, mindFace: 1 };
  });
  return name ? `Impose ${name}` : '';
});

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
