import { z } from 'zod';

/** The seven schools, with Elemental in its four parts, and then the two magical skills that are not schools. */
export const SKILL_NAMES = {
  control: 'Control',
  creation: 'Creation',
  divine: 'Divine',
  druidic: 'Druidic',
  enchantment: 'Enchantment',
  necromancy: 'Necromancy',
  fire: 'Fire',
  earth: 'Earth',
  air: 'Air',
  water: 'Water',
  runes: 'Runes',
  mistrunning: 'Mistrunning',
};

export type Skill = keyof typeof SKILL_NAMES;

export const SKILLS = Object.keys(SKILL_NAMES) as Skill[];

export const skill = z.enum(SKILLS);
