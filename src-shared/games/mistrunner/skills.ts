import { z } from 'zod';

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

export const SKILL_GROUPS: { title: string; skills: Skill[] }[] = [
  { title: 'Schools', skills: ['control', 'creation', 'divine', 'druidic', 'enchantment', 'necromancy'] },
  { title: 'The Elemental school', skills: ['fire', 'earth', 'air', 'water'] },
  { title: 'Other magical skills', skills: ['runes', 'mistrunning'] },
];

export const skill = z.enum(SKILLS);

export const isSkill = (key: string): key is Skill => Object.hasOwn(SKILL_NAMES, key);
