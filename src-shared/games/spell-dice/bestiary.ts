// Creatures of our own: the chapter has none.

/** What three 5s wake. */
export const ANIMATED_OBJECT = {
  maxHealth: 5,
  defence: 10,
  attacks: [{ name: 'Batter', toHit: 'd20+2', damage: '1d4' }],
  notes: 'Attacks whoever is nearest. Its numbers are Assumed.',
  sheet: { level: 1, spellResistance: 0, strength: 0, dexterity: 0, will: 0, intuition: 0 },
};
