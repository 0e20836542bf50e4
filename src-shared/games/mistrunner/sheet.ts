import { z } from 'zod';
import { id, name, whole } from '../../base/schemas';
import { bySheet, readerOf } from '../../mechanics/sheets';
import type { Character } from '../../model/character';
import { itemDesign } from './item-design';
import { SKILL_NAMES, SKILLS, type Skill } from './skills';

export const HIGHEST_LEVEL = 20;

const level = (skill: Skill) =>
  whole(0, HIGHEST_LEVEL).optional().meta({ title: SKILL_NAMES[skill], placeholder: '0' });

export const sheet = z.object({
  /** Missing for a quick NPC, who is asked for it when it is first needed. */
  essence: whole(-3, 3).optional().meta({ title: 'Essence', widget: 'modifier', inGrid: true }),
  control: level('control'),
  creation: level('creation'),
  divine: level('divine'),
  druidic: level('druidic'),
  enchantment: level('enchantment'),
  necromancy: level('necromancy'),
  fire: level('fire'),
  earth: level('earth'),
  air: level('air'),
  water: level('water'),
  runes: level('runes'),
  mistrunning: level('mistrunning'),
  formulas: z.array(id).default([]).meta({
    title: 'Prepared formulas',
    description: 'Only these can be cast as formulas.',
    widget: 'knownSpells',
  }),
  otherSkills: z
    .array(
      z.object({
        name: name.meta({ title: 'Skill', placeholder: 'Climbing' }),
        level: whole(1, HIGHEST_LEVEL).default(1).meta({ title: 'Level' }),
        attribute: whole(-3, 3).default(0).meta({ title: 'Its attribute' }),
      }),
    )
    .default([])
    .meta({ title: 'Ordinary skills', add: 'Add a skill' }),
  startingItems: z.array(itemDesign).default([]).meta({
    title: 'Starting items',
    description:
      'What they bring into play. Once any item has been gained, used or changed, edit them on the card instead.',
    add: 'Add an item',
  }),
});
export type Sheet = z.infer<typeof sheet>;

const readSheet = readerOf(sheet);
export const sheetOf = (character: Character): Sheet => readSheet(character.sheet);

export const levelIn = (character: Character, skill: Skill): number => sheetOf(character)[skill] ?? 0;

/** Best first. */
export const skillsOf = bySheet(sheetOf, (own): readonly Skill[] =>
  SKILLS.filter((skill) => own[skill]).sort((a, b) => (own[b] ?? 0) - (own[a] ?? 0)),
);

export const isCaster = (character: Character): boolean => skillsOf(character).length > 0;

export const bestSkill = (character: Character): Skill => skillsOf(character)[0] ?? 'control';
