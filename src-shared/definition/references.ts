// Which keys of a game file name something else in it. Pickers, completion and renaming all go by this.

/** Most of these are a part of the file. `subjects` are what a modifier can be on. */
export type NameKind =
  | 'stats'
  | 'pools'
  | 'checks'
  | 'conditions'
  | 'tables'
  | 'actions'
  | 'settings'
  | 'classes'
  | 'spells'
  | 'spell fields'
  | 'creatures'
  | 'damage types'
  | 'outcomes'
  | 'subjects'
  | 'people'
  | 'tags'
  | 'steps'
  | 'games';

/** By a key wherever it stands, or by `holder.key`. */
type ByKey = Partial<Record<string, NameKind>>;

const IN_VALUES: ByKey = {
  pool: 'pools',
  type: 'damage types',
  damageType: 'damage types',
  counting: 'damage types',
  who: 'people',
  each: 'people',
  among: 'people',
  defeat: 'people',
  people: 'people',
  except: 'people',
  by: 'people',
  including: 'people',
  table: 'tables',
  use: 'actions',
  effect: 'conditions',
  remove: 'conditions',
  summon: 'creatures',
  creature: 'creatures',
  like: 'outcomes',
  result: 'outcomes',
  outcome: 'outcomes',
  turns: 'outcomes',
  extend: 'games',
  'check step.check': 'checks',
  'check step.with': 'stats',
  'check step.or': 'stats',
  'step step.step': 'steps',
  'stat block.scores': 'stats',
  'triggers.check': 'subjects',
  'modifiers.on': 'subjects',
  'creatures.spells': 'spells',
  'characters.spells': 'spells',
  'conditions.tags': 'tags',
  'effect.tags': 'tags',
  'effects.tags': 'tags',
};

const IN_KEYS: ByKey = {
  turns: 'outcomes',
  'check step.then': 'outcomes',
  'check step.says': 'outcomes',
  'check step.shows': 'outcomes',
  'classes.stats': 'stats',
  'classes.pools': 'pools',
  'creatures.stats': 'stats',
  'creatures.pools': 'pools',
  'characters.stats': 'stats',
  'characters.pools': 'pools',
};

const among = (table: ByKey, holder: string, key: string) =>
  table[`${holder}.${key}`] ?? (Object.hasOwn(table, key) ? table[key] : undefined);

export const referencesOf = (holder: string, key: string) => ({
  refers: among(IN_VALUES, holder, key),
  keysRefer: among(IN_KEYS, holder, key),
});
