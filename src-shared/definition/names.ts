// The names that a game file's formulas can use, beyond its own stats and pools.
import { isFields } from '../base/schemas';
import { nameKey } from '../dice/formula';

/** What anyone has. */
export const OF_ANYONE = [
  'name',
  'side',
  'defence',
  'health',
  'down',
  'defeated',
  'hidden',
  'has',
  'conceals',
  'allies',
];

/** What can be asked of anyone. A game's own stat of the same name comes first. */
export const ASKED_OF_ANYONE = ['knows', 'knows_spells', 'casts_freely', 'barred', 'temporary_health'];

export const OF_THE_TABLE = ['round', 'rules'];

/** What the mechanics give to steps, checks, modifiers and triggers. Each would hide a stat of the same name. */
export const OF_ACTIONS = [
  ...['actor', 'target', 'targets', 'object', 'action', 'who', 'other', 'source', 'this', 'opposed'],
  ...[
    'weapon',
    'spell',
    'innate',
    'aim',
    'time',
    'count',
    'row',
    'dealt',
    'effect',
    'amount',
    'full_amount',
    'overkill',
    'overflow',
    'type',
    'tags',
    'was_down',
    'long_rest',
    'attacking',
    'fallen',
    'foiled',
    'harmful',
    'ran_out',
  ],
  ...[
    'trait',
    'trait_name',
    'tested',
    'difficulty',
    'kind',
    'joined',
    'widened',
    'rolled_with',
    'against',
    'margin',
    'outcome',
    'critical',
  ],
  ...['total', 'natural', 'highest', 'lowest', 'alike', 'doubles', 'spare', 'showing', 'top'],
];

/** Only text can use these, so a stat may have the same name. */
export const OF_TEXT = ['dice', 'pool', 'bonus', 'faces', 'elapsed'];

/** Names that stand for someone, so that what follows the dot is on their sheet. */
export const PEOPLE = ['actor', 'target', 'who', 'other', 'source'];

export const GROUPS = ['actor', 'target', 'targets', 'party', 'friends', 'foes', 'everyone', 'active', 'nobody'];

const BINDERS = new Set(['as', 'taken', 'let', 'choose']);
const NAMERS = new Set(['with', 'keeps', 'readings']);

/** Every name that some step or check among these rules gives a value, by `nameKey`. */
export function boundIn(rules: unknown): string[] {
  const names: string[] = [];
  function search(within: unknown): void {
    if (Array.isArray(within)) return within.forEach(search);
    if (!isFields(within)) return;
    for (const key in within) {
      const value = within[key];
      if (BINDERS.has(key) && typeof value === 'string') names.push(value);
      else if (NAMERS.has(key) && isFields(value)) names.push(...Object.keys(value));
      else search(value);
    }
  }
  search(rules);
  return names.map(nameKey);
}
