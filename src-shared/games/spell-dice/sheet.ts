import { z } from 'zod';
import { id, name, whole } from '../../base/schemas';
import { readerOf } from '../../mechanics/sheets';
import type { Character } from '../../model/character';

export const HIGHEST_LEVEL = 99;
export const ABILITIES = ['strength', 'dexterity', 'will', 'intuition'] as const;

// Those that a cast reads are optional: a quick NPC is asked for each when it is first needed.
const modifier = (title: string) =>
  whole(-20, 20).optional().meta({ title, section: 'Abilities', widget: 'modifier', inGrid: true });

export const sheet = z.object({
  isCaster: z.boolean().default(false).meta({ title: 'Spellcaster', inGrid: true }),
  level: whole(1, HIGHEST_LEVEL).optional().meta({ title: 'Level', placeholder: '1', inGrid: true }),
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

export const isCaster = (character: Character): boolean => sheetOf(character).isCaster;
