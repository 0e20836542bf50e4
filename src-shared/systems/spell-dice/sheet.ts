import { z } from 'zod';
import { addUp, type Breakdown } from '../../breakdown';
import { readerOf } from '../../casting/sheets';
import type { Trait } from '../../casting/system';
import { id, name, whole } from '../../schemas';
import type { Character } from '../../state/character';
import type { Game } from '../../table/table';
import { capitalized, folded, signed } from '../../words';

export const POWER = 'power';
export const LUCK = 'luck';

export const ABILITIES = ['strength', 'dexterity', 'will', 'intuition'] as const;

// Those that a cast reads are optional: a quick NPC is asked for each when it is first needed.
const modifier = (title: string) =>
  whole(-20, 20).optional().meta({ title, section: 'Abilities', widget: 'modifier', inGrid: true });

export const sheet = z.object({
  isCaster: z.boolean().default(false).meta({ title: 'Spellcaster', inGrid: true }),
  level: whole(1, 99).optional().meta({ title: 'Level', placeholder: '1', inGrid: true }),
  spellResistance: whole(0, 99)
    .optional()
    .meta({ title: 'Spell Resistance', description: 'What a cast’s total must reach.', inGrid: true }),
  damageReduction: whole(0, 999).default(0).meta({ title: 'Damage Reduction', description: 'Not against Life drain.' }),
  luckDice: whole(0, 20).default(0).meta({ title: 'Luck Dice' }),
  strength: modifier('Strength'),
  dexterity: modifier('Dexterity'),
  will: modifier('Will'),
  intuition: modifier('Intuition'),
  otherAbilities: z
    .array(
      z.object({
        name: name.meta({ title: 'Ability' }),
        modifier: whole(-20, 20).default(0).meta({ title: 'Modifier' }),
      }),
    )
    .default([])
    .meta({ title: 'Other abilities', section: 'Abilities', add: 'Add an ability' }),
  cantrips: z
    .array(id)
    .default([])
    .meta({
      title: 'Cantrips',
      description: 'As many of each spell level as the Intuition modifier, and none of level 4.',
      widget: 'knownSpells',
      section: 'Magic',
      shownWhen: { isCaster: [true] },
    }),
});
export type Sheet = z.infer<typeof sheet>;

const readSheet = readerOf(sheet);
export const sheetOf = (character: Character): Sheet => readSheet(character.sheet);

export const houseRules = z.object({
  ownMatches: z
    .enum(['replace', 'add'])
    .default('replace')
    .meta({
      title: 'A spell’s own identical-dice result',
      description: 'Some spells have their own entry for a combination.',
      labels: { replace: 'Replaces the general one', add: 'Is added to it' },
    }),
  powerAfterRewind: z
    .enum(['returns', 'staysSpent'])
    .default('returns')
    .meta({
      title: 'The Power for a cast that broke time',
      description: 'Three or four 1s undo the round or the encounter, and that cast with it.',
      labels: { returns: 'Comes back', staysSpent: 'Stays spent' },
    }),
});

const readHouseRules = readerOf(houseRules);
export const houseRulesOf = ({ state }: Game) => readHouseRules(state.settings.houseRules);

export function maximumPower({ level = 1, will = 0 }: Sheet): Breakdown {
  const power = addUp('Power', [
    { label: 'base', amount: 5 },
    { label: `Will ${signed(will)} × level ${level}`, amount: will * level },
  ]);
  return { ...power, total: Math.max(0, power.total) };
}

export const resistanceDie = (level = 1): number => (level >= 6 ? 20 : level >= 3 ? 12 : 8);

export const abilityKey = (ability: string): string => folded(ability).replace(/[^\p{L}]+/gu, '_');

export const isCoreAbility = (key: string): key is (typeof ABILITIES)[number] =>
  ABILITIES.some((ability) => ability === key);

/** Undefined if the sheet does not say. */
export function modifierOf(sheet: Sheet, ability: string): number | undefined {
  const key = abilityKey(ability);
  return isCoreAbility(key)
    ? sheet[key]
    : sheet.otherAbilities.find((other) => abilityKey(other.name) === key)?.modifier;
}

export function traitsOf(sheet: Sheet): Trait[] {
  const abilities = [...ABILITIES.map(capitalized), ...sheet.otherAbilities.map((other) => other.name)].map((name) => {
    const value = modifierOf(sheet, name) ?? 0;
    return { key: abilityKey(name), name, value, shown: signed(value) };
  });
  const level = sheet.level ?? 1;
  return [...abilities, { key: 'level', name: 'Level', value: level, shown: `${level}`, testable: false }];
}
