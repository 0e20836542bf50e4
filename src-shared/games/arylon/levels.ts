// The four levels at which a spell is known and cast, by their dice.

const SPELL_LEVELS: Record<number, string> = { 6: 'standard', 8: 'expert', 10: 'adept', 12: 'master' };
export const LEVEL_DICE = Object.keys(SPELL_LEVELS).map(Number);
export const levelInWords = (die: number): string => `d${die} ${SPELL_LEVELS[die]}`;
