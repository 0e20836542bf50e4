// What a sheet offers to formulas and to one-click tests.
import { capitalized } from '../../base/words';
import type { Trait } from '../../kernel/system';
import { bySheet, firstOfEachKey, traitKey } from '../../mechanics/sheets';
import { sizeInWords } from './ratings';
import { NAMED_TRAITS, PHYSICAL, sheetOf, SKILLS, SPIRIT, styleOf, type NamedTrait, type Sheet } from './sheet';

export interface Rated {
  /** As in a formula's `@key`. */
  key: string;
  name: string;
  size: number;
}

export const isNamedTrait = (key: string): key is NamedTrait => NAMED_TRAITS.some((trait) => trait === key);

/** Those of the traits that the sheet gives a die. */
export const rated = (own: Sheet, keys: readonly NamedTrait[]): Rated[] =>
  keys.flatMap((key) => (own[key] ? { key, name: capitalized(key), size: own[key] } : []));

export const ratedOthers = (own: Sheet, ...kinds: Sheet['otherTraits'][number]['kind'][]): Rated[] =>
  own.otherTraits
    .filter(({ kind }) => kinds.includes(kind))
    .map(({ name, die }) => ({ key: traitKey(name), name, size: die }));

/** Every attribute, skill and specialty that has a die. */
export const allRated = (own: Sheet): Rated[] => [
  ...rated(own, NAMED_TRAITS),
  ...ratedOthers(own, 'physical', 'spirit', 'attribute', 'skill').filter(({ key }) => !isNamedTrait(key)),
];

export const disciplineTrait = ({ discipline, disciplineDie }: Sheet): Rated[] =>
  disciplineDie ? [{ key: 'discipline', name: discipline || 'Discipline', size: disciplineDie }] : [];

export function styleTrait(own: Sheet): Rated[] {
  const style = styleOf(own);
  return style ? [{ key: 'style', name: style.name, size: own.styleDie }] : [];
}

export const talentTrait = ({ healthTalent }: Sheet): Rated[] =>
  healthTalent ? [{ key: 'health_talent', name: 'Health talent', size: healthTalent }] : [];

export const traitsOf = bySheet(sheetOf, (own): Trait[] => {
  const asTrait = ({ key, name, size }: Rated): Trait => {
    const shown = sizeInWords(size);
    return { key, name, shown, value: size > 12 ? `(${shown})` : shown };
  };
  // Formulas such as initiative must work for someone with no sheet.
  const everyones = [...PHYSICAL, ...SPIRIT, ...SKILLS].map(
    (key) => rated(own, [key]).map(asTrait)[0] ?? { key, name: capitalized(key), shown: '–', value: 'd4' },
  );
  const particular = [...allRated(own), ...disciplineTrait(own), ...styleTrait(own), ...talentTrait(own)].map(asTrait);
  return firstOfEachKey([...everyones, ...particular]);
});
