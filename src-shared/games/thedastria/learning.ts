// Which spells a mage knows, and may learn.
import { addUp, type Breakdown } from '../../base/breakdown';
import { folded, listed, plural } from '../../base/words';
import type { Table } from '../../kernel/table';
import { spellOf } from '../../mechanics/casts';
import type { Character } from '../../model/character';
import { SCHOOLS } from './schools';
import { isCaster, sheetOf } from './sheet';
import { canGoAstray, spell as spellSchema, type Requirement } from './spells';
import { talentDice } from './traits';

const [STARTING_SPELLS, CLASS_SPELLS] = [3, 9];

export const spellsInWords = (known: number): string =>
  `Knows ${plural(known, 'spell')}. A mage starts with ${STARTING_SPELLS}, the class gives ${CLASS_SPELLS} more over 20 levels, and talents give others.`;

export function spellsKnown({ spells }: Character): Breakdown {
  const starting = Math.min(spells.length, STARTING_SPELLS);
  return addUp('Spells', [
    { label: `of the first ${STARTING_SPELLS}`, amount: starting },
    { label: `learned since (the class gives ${CLASS_SPELLS}, talents more)`, amount: spells.length - starting },
  ]);
}

export function objectionToSpells(table: Table, character: Character): string | null {
  const spells = character.spells
    .filter((one) => table.library.get(one))
    .map((one) => spellOf(table, one, spellSchema));
  if (spells.length > 0 && !isCaster(character)) return `Only a mage learns spells, and ${character.name} is not one.`;

  const sheet = sheetOf(character);
  const has = { spell: spells, talent: talentDice(sheet), specialization: sheet.specializations };
  // "Primal" is taken to mean the talent Primal Magic.
  const isMet = ({ kind, name }: Requirement) =>
    has[kind].some((one) => [folded(name), `${folded(name)} magic`].includes(folded(one.name)));
  // The newest first, so that an old exception does not hide a new one.
  for (const { name, requires } of spells.toReversed()) {
    const missing = requires.filter((one) => !isMet(one)).map((one) => `the ${one.kind} ${one.name}`);
    if (missing.length > 0) return `${name} requires ${listed(missing)}.`;
  }
  // From level 2 on, when a mage learns what is the GM's to say.
  const taught = SCHOOLS.filter((school) => sheet.talents[school]).length;
  const isBeyondNovice = spells.length > STARTING_SPELLS + taught || spells.filter(canGoAstray).length > taught;
  return sheet.level === 1 && isBeyondNovice
    ? `A level 1 mage knows ${STARTING_SPELLS} spells that have no requirement, and one more for each school’s talent.`
    : null;
}
