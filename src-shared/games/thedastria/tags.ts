/** What an effect can be tagged with, for these rules to enforce. */
export const TAGS = {
  prone: 'Prone: a move action to stand',
  imposing: 'Melee attackers test Courage',
};
export type Tag = keyof typeof TAGS;

/** What an effect's modifiers can change. */
export const STATS = {
  spellpower: 'Spellpower',
  casting: 'Casting rolls',
  resistance: 'Tests against Spellpower',
  tests: 'All tests',
};

export type Stat = keyof typeof STATS;
