// A creature or a spell as its book prints it, whatever the layout or file that it came in.
import type { JsonObject } from '../../../base/schemas';
import type { Character } from '../../../model/character';

export const ABILITIES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;
export type Ability = (typeof ABILITIES)[number];

export const ABILITY_NAMES = ['strength', 'dexterity', 'constitution', 'intelligence', 'wisdom', 'charisma'];

export const SKILLS = [
  'acrobatics',
  'animal handling',
  'arcana',
  'athletics',
  'deception',
  'history',
  'insight',
  'intimidation',
  'investigation',
  'medicine',
  'nature',
  'perception',
  'performance',
  'persuasion',
  'religion',
  'sleight of hand',
  'stealth',
  'survival',
];

export const abilityOf = (word: string): Ability | undefined =>
  ABILITIES.find((one) => word.toLowerCase().startsWith(one));

const SKILLS_OF: [Ability, RegExp][] = [
  ['str', /athletics/],
  ['dex', /acrobatics|sleight|stealth/],
  ['int', /arcana|history|investigation|nature|religion/],
  ['wis', /animal|insight|medicine|perception|survival/],
];

/** For a skill, or a save by its ability's three letters. */
export const abilityBehind = (name: string): Ability =>
  ABILITIES.find((one) => one === name) ?? SKILLS_OF.find(([, skills]) => skills.test(name))?.[0] ?? 'cha';

export const modifierOf = (score: number): number => Math.floor((score - 10) / 2);

export const SIZES = ['Tiny', 'Small', 'Medium', 'Large', 'Huge', 'Gargantuan'];

/** These three are alternatives, for use within a pattern. */
export const DAMAGE_TYPES =
  'acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder';
export const CONDITIONS =
  'blinded|charmed|deafened|frightened|grappled|incapacitated|invisible|paraly[zs]ed|petrified|poisoned|prone|restrained|stunned|unconscious';
export const CREATURE_TYPES =
  'aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity|ooze|plant|undead';

export const SECTIONS = {
  traits: 'Traits',
  actions: 'Actions',
  bonus: 'Bonus actions',
  reactions: 'Reactions',
  legendary: 'Legendary actions',
  mythic: 'Mythic actions',
  lair: 'Lair actions',
};
export type Section = keyof typeof SECTIONS;

export interface Feature {
  section: Section;
  /** With what follows it in brackets, such as a recharge. Empty for the words that open a section. */
  name: string;
  /** Plain, with a line to each paragraph. */
  text: string;
  /** The block's own words, where `text` has been changed for reading. */
  written?: string;
  /** Its attack is magical, which the text does not say. */
  isMagical?: boolean;
}

/** Text that is there to be read, and never for rules: a description, a variant, what is carried. */
export type Aside = Pick<Feature, 'name' | 'text'>;

export interface Casting {
  stats: Record<string, number>;
  slots: Record<string, number>;
  spells: string[];
  innate: NonNullable<Character['innate']>;
}

/** The lines above the traits, in the words that are printed after their labels. */
export const FACTS = {
  armour: 'Armour class',
  initiative: 'Initiative',
  health: 'Hit points',
  speed: 'Speed',
  saves: 'Saves',
  skills: 'Skills',
  vulnerabilities: 'Vulnerabilities',
  resistances: 'Resistances',
  immunities: 'Immunities',
  conditionImmunities: 'Condition immunities',
  gear: 'Gear',
  senses: 'Senses',
  languages: 'Languages',
  challenge: 'Challenge',
  proficiency: 'Proficiency bonus',
};
export type Fact = keyof typeof FACTS;

/** What the preview should say of a block. */
interface Reading {
  remarks?: string[];
  /** A sentence on each thing in its file that could not come. */
  leftOut?: string[];
}

export interface StatBlock extends Reading {
  kind: 'creature';
  name: string;
  /** "Large dragon, chaotic evil". */
  type: string;
  facts: Partial<Record<Fact, string>>;
  scores: Partial<Record<Ability, number>>;
  features: Feature[];
  asides?: Aside[];
  /** From a file that has it as fields. */
  casting?: Casting;
  /** The spells that its file spells out, for a library that lacks them. */
  spellbook?: SpellBlock[];
  /** Set for a player's character. */
  player?: { stats: JsonObject; health?: number };
}

export interface SpellBlock extends Reading {
  kind: 'spell';
  name: string;
  level: number;
  school: string;
  classes: string[];
  ritual: boolean;
  castingTime: string;
  range: string;
  components: string;
  /** With any "Concentration, up to". */
  duration: string;
  /** Plain, with a line to each paragraph, and with what higher levels add. */
  text: string;
}

export type Block = StatBlock | SpellBlock;

/** One block of a file. Reading it may be refused, which costs only that block. */
export interface Found {
  place: string;
  name: string;
  read: () => Block;
}
