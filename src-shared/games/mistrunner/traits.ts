// What a sheet offers to formulas and to one-click tests.
import { signed } from '../../base/words';
import type { Trait } from '../../kernel/system';
import { firstOfEachKey, traitKey } from '../../mechanics/sheets';
import type { Character } from '../../model/character';
import { levelIn, sheetOf, skillsOf } from './sheet';
import { SKILL_NAMES } from './skills';

export function traitsOf(character: Character): Trait[] {
  const { essence = 0, otherSkills } = sheetOf(character);
  const magical = skillsOf(character).map((skill) => ({ name: SKILL_NAMES[skill], level: levelIn(character, skill) }));
  const skills = [...magical, ...otherSkills].map(({ name, level }) => ({
    key: traitKey(name),
    name,
    value: level,
    shown: `${level}`,
  }));
  return firstOfEachKey([{ key: 'essence', name: 'Essence', value: essence, shown: signed(essence) }, ...skills]);
}
