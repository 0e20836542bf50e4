// Where the package differs from the SRD 5.1.
import type { Block, Section, StatBlock } from './reader/block';

export const NOT_IN_THE_SRD = ['Adult Blue Dracolich', 'Carrion Crawler', 'Cave Bear'];
const FEATURES_NOT_IN_THE_SRD = /^Variant:|^Hag Coven|Coven Only|^Lair Actions/;

const MINDLESS = 'blinded, charmed, deafened, exhaustion, frightened';
const GHOULISH = { immunities: 'poison', conditionImmunities: 'charmed, exhaustion, poisoned' };
const UNSILVERED = "bludgeoning, piercing, and slashing from nonmagical attacks that aren't silvered";

const FIGURES: Record<string, StatBlock['facts']> = {
  'Animated Armor': { conditionImmunities: `${MINDLESS}, paralyzed, petrified, poisoned` },
  'Black Pudding': { conditionImmunities: `${MINDLESS}, prone` },
  'Bone Devil': { challenge: '9' },
  'Cult Fanatic': { health: '33 (6d8+6)' },
  'Gelatinous Cube': { conditionImmunities: `${MINDLESS}, prone` },
  Ghast: { ...GHOULISH, resistances: 'necrotic' },
  Ghoul: GHOULISH,
  'Giant Elk': { armour: '14' },
  'Gray Ooze': { conditionImmunities: `${MINDLESS}, prone` },
  'Horned Devil': { health: '178 (17d10+85)' },
  Imp: { resistances: `cold; ${UNSILVERED}` },
  'Mummy Lord': { vulnerabilities: 'fire' },
  Skeleton: { immunities: 'poison', conditionImmunities: 'exhaustion, poisoned' },
  Werebear: { armour: '10, or 11 in bear or hybrid form' },
  Wereboar: { armour: '10, or 11 in boar or hybrid form' },
  Werewolf: { armour: '11, or 12 in wolf or hybrid form' },
  Wight: { resistances: `necrotic; ${UNSILVERED}`, immunities: 'poison', conditionImmunities: 'exhaustion, poisoned' },
  Zombie: { immunities: 'poison' },
};

/** A part that one lacks, and another creature that has the very same. */
const MISSING: Record<string, [Section, string]> = {
  'Adult Brass Dragon': ['legendary', 'Adult Copper Dragon'],
  'Ancient Blue Dragon': ['traits', 'Adult Blue Dragon'],
  'Giant Rat (Diseased)': ['traits', 'Giant Rat'],
};

/** The package gives a staff in two hands the damage that it has with the spell. */
const TWO_HANDS = ['shillelagh or if wielded', 'shillelagh, or 4 (1d8) bludgeoning damage if wielded'] as const;

/** Bonuses to hit that 5e-database has wrong too. Here they follow from Strength and proficiency, as in the SRD 5.2.1. */
export const MISPRINTS: Record<string, [printed: number, right: number]> = { Kraken: [7, 17], 'Purple Worm': [9, 14] };

/** The dice that each higher slot adds, where the package leaves that out. */
const GROWTH: Record<string, string> = { 'Branding Smite': '1d6', 'Hellish Rebuke': '1d10' };

function correctedCreature(block: StatBlock, all: readonly Block[]): StatBlock {
  const [section, from] = MISSING[block.name] ?? [];
  const lender = all.find((one) => one.kind === 'creature' && one.name === from) as StatBlock | undefined;
  const [printed, right] = MISPRINTS[block.name] ?? [];
  const features = [...(lender?.features.filter((one) => one.section === section) ?? []), ...block.features]
    .filter(({ name }) => !FEATURES_NOT_IN_THE_SRD.test(name))
    // The SRD's spells are not named after wizards.
    .map((one) => ({ ...one, text: one.text.replace(/\w+'s (?=acid arrow)/, '').replace(...TWO_HANDS) }))
    .map((one) => (right ? { ...one, text: one.text.replace(`+${printed} to hit`, `+${right} to hit`) } : one));
  return { ...block, facts: { ...block.facts, ...FIGURES[block.name] }, features };
}

export const corrected = (all: readonly Block[]): Block[] =>
  all
    .filter(({ name }) => !NOT_IN_THE_SRD.includes(name))
    .map((block) => {
      if (block.kind === 'creature') return correctedCreature(block, all);
      const dice = GROWTH[block.name];
      return dice
        ? {
            ...block,
            text: `${block.text}\nAt Higher Levels. It deals an extra ${dice} for each higher level of slot.`,
          }
        : block;
    });
