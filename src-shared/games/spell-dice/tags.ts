/** What an effect can be tagged with, for these rules to enforce. */
export const TAGS = {
  mindAffecting: 'Mind-affecting',
  temporal: 'Temporal',
  dexterityDetriment: 'Detriment on a Dexterity check',
  resistanceDetriment: 'Detriment on a resistance check',
  failsSave: 'Fails a save',
  noStrength: 'No Strength modifier',
  tooWeak: 'No Strength or Dexterity actions',
  mindLink: 'Mind-linked',
  breakFree: 'A Strength check against the DC ends it',
  temptation: 'Resists again when tempted',
  lure: 'Whoever sees it must resist',
};

/** What an effect's modifiers can change. */
export const STATS = { spellResistance: 'Spell Resistance', resistance: 'Resistance checks', checks: 'Ability checks' };
