/** What an effect can be tagged with, for these rules to enforce. */
export const TAGS = {
  rawMagic: 'Raw magic: each of its count is a die for a cast',
  doneForTheDay: 'Done for the day',
};

export type Tag = keyof typeof TAGS;

/** The rolls that an effect can modify. */
export const STATS = { skills: 'Magical skill rolls', resistance: 'Resistance rolls' };
