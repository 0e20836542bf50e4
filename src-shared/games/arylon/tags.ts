/** What an effect can be tagged with, for these rules to enforce. */
export const TAGS = {
  stepsUp: 'Steps one die of a pool up',
  held: 'A held spell: 3 mana a turn',
  casting: 'A long cast, which passing out interrupts',
  passedOut: 'Passed out until mana or stun recovers',
  noFamiliar: 'Has no familiar to add to a pool',
};

export type Tag = keyof typeof TAGS;

/** What an effect's modifiers can change. */
export const STATS = {
  asset: 'Asset die, by its sides',
  effectDie: 'Second effect die, by its sides',
  threshold: 'Spell threshold',
};

export type Stat = keyof typeof STATS;
