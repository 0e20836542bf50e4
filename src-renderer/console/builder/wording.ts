// What the forms call the schema's keys, and which come first. A key that is in neither table goes under More, by its own name.
import { capitalized } from '@shared/base/words';
import type { Path } from '@shared/definition/faults';
import type { Layout } from '@shared/definition/layout';
import type { NameKind } from '@shared/definition/references';
import { nameKey } from '@shared/dice/formula';
import { CORE_TAGS } from '@shared/model/effect-design';
import { CORE_STATS } from '@shared/model/modifier';
import { TURN_ORDER_NAMES } from '@shared/model/turn-order';
import { HEALTH } from '@shared/table/pools';

type Words = Partial<Record<string, string>>;

/** These read as a sentence. Each key that is always shown has the words that lead up to it. */
export const SENTENCES: Partial<Record<string, Words>> = {
  'check step': { check: 'Check', add: 'adding', then: '' },
  'damage step': { damage: 'Damage', type: 'of kind', who: 'to' },
  'heal step': { heal: 'Heal', who: 'for' },
  'effect step': { effect: 'Start', who: 'on', for: 'for' },
  'remove step': { remove: 'End', who: 'on' },
  'spend step': { spend: 'Spend', pool: 'from' },
  'lose step': { lose: 'Lose', pool: 'from', who: 'for' },
  'gain step': { gain: 'Gain', pool: 'in', who: 'for' },
  'set step': { pool: 'Set', set: 'to' },
  'table step': { table: 'Roll on' },
  'say step': { say: 'Say' },
  'if step': { if: 'If', then: '', else: '' },
  'each step': { each: 'For each of', do: '' },
  'among step': { among: 'Among', where: 'those where', do: '', else: '' },
  'choose step': { choose: 'Ask for', label: 'with the words', options: 'out of', then: '' },
  'let step': { let: 'Let', be: 'be' },
  'roll step': { roll: 'Roll', as: 'and call it' },
  'repeat step': { repeat: 'Repeat', do: '' },
  'defeat step': { defeat: 'Defeat' },
  'use step': { use: 'Use' },
  'summon step': { summon: 'Summon', count: '×' },
  'note step': { note: 'Remark' },
  'object step': { object: 'Forbid it, since' },
  'ask step': { ask: 'Open the prompt' },
  'odds step': { odds: 'List in the odds' },
  'wait step': { wait: 'Wait' },
  'try step': { try: 'Try', cancelled: '' },
  'stop step': { stop: 'Stop here' },
  'step step': { step: 'Run the game’s own' },
  modifiers: { on: 'On', add: 'add' },
  triggers: { on: 'On', do: '' },
  outcomes: { when: 'when', tone: 'which is' },
  rows: { text: '', do: '' },
  and: { damage: 'And', type: 'of kind' },
};

/** In a sentence, a key that is not always shown is led up to by its title, unless it is here. */
const LEADS: Words = {
  if: 'only if',
  as: 'and call it',
  who: 'by',
  with: 'with',
  type: 'of kind',
  times: '×',
  roll: 'roll with',
  'modifiers.dice': 'more dice',
  'outcomes.like': 'counts as',
  'triggers.pool': 'in',
  'triggers.check': 'of',
};

/** Of those that are not sentences. Needed keys are shown too. */
export const COMMON: Partial<Record<string, string[]>> = {
  game: ['game', 'about', 'hue', 'turn order', 'initiative', 'round', 'defence', 'damage types'],
  stats: ['default', 'min', 'max'],
  settings: ['default', 'text'],
  'spell fields': ['default'],
  pools: ['max', 'refills', 'style'],
  checks: ['dice', 'add', 'against', 'under', 'outcomes'],
  conditions: ['duration', 'note', 'modifiers', 'triggers'],
  effect: ['name', 'note', 'modifiers'],
  effects: ['name', 'duration', 'modifiers'],
  tick: ['when', 'does', 'amount'],
  tables: ['dice', 'rows'],
  actions: ['targets', 'aim', 'text', 'do'],
  classes: ['text', 'stats', 'pools', 'actions', 'modifiers'],
  spells: ['text', 'targets', 'cost', 'pool', 'damage', 'damageType', 'do'],
  creatures: ['text', 'health', 'defence', 'count', 'stats', 'attacks', 'actions'],
  characters: ['side', 'stats'],
  attacks: ['name', 'toHit', 'damage'],
};

const TITLES: Words = {
  add: 'Adds',
  aim: 'Usual target',
  as: 'Call the result',
  be: 'Value',
  default: 'Starts at',
  do: 'Steps',
  else: 'Otherwise',
  for: 'Lasts',
  formula: 'Worked out as',
  harm: 'More is worse',
  hue: 'Colour',
  if: 'Only if',
  like: 'Counts as',
  max: 'Most',
  min: 'Least',
  name: 'Shown as',
  says: 'The log says',
  starts: 'Starts at',
  style: 'Drawn as',
  text: 'Description',
  type: 'Kind of damage',
  'game.game': 'Name',
  'game.about': 'In one line',
  'game.round': 'A round lasts',
  'game.extend': 'Adds to',
  'game.more stats': 'Stats can be added in play',
  'stats.die': 'It is a die',
  'stats.grid': 'In the party’s grid',
  'stats.tested': 'Can be tested',
  'stats.signed': 'Shown with its sign',
  'pools.max': 'Maximum',
  'stats.wears': 'Wears down',
  'pools.falls': 'Down at 0',
  'outcomes.tone': 'Success or failure',
  'checks.under': 'Lower is better',
  'checks.add': 'Always adds',
  'rows.text': 'What happens',
  'modifiers.on': 'Applies to',
  'triggers.on': 'Moment',
  'triggers.name': 'Name',
  'among step.do': 'They',
  'among step.else': 'If there are none',
  'if step.if': 'Condition',
  'try step.cancelled': 'If it is cancelled',
  'sample.name': 'Name',
  'pools.shared': 'Shared',
  'triggers.pool': 'Pool',
};

const PLACEHOLDERS: Words = {
  who: 'targets',
  for: 'until removed',
  type: 'any',
  damageType: 'None',
  pool: 'None',
  add: 'nothing',
  min: 'any',
  max: 'any',
  aim: 'A foe',
  style: 'Pips or a bar',
  against: 'asked for',
  'pools.refills': 'Never',
  'stats.refills': 'Never',
  'actions.refills': 'Long rest',
  'game.round': '6 seconds',
  'game.initiative': 'd20',
  'game.defence': 'typed for each',
  'game.turn order': TURN_ORDER_NAMES.rolled,
  'stats.default': 'asked for',
  'pools.max': 'no end',
  'actions.targets': 'Nobody',
  'roll step.who': 'actor',
  ...Object.fromEntries(['check', 'spend', 'lose', 'gain', 'set'].map((verb) => [`${verb} step.who`, 'actor'])),
};

const OF_HEALTH = new Map([
  [`pools.${HEALTH}.refills`, 'Long rest'],
  [`pools.${HEALTH}.max`, 'typed for each'],
]);

const NOUNS: Words = {
  classes: 'class',
  do: 'step',
  and: 'part',
  keeps: 'value',
  with: 'value',
  turns: 'change',
  says: 'line',
  shows: 'label',
  data: 'value',
  profile: 'field',
  play: 'line',
};

const wordFor = (table: Words, { holder, key }: Layout) =>
  table[`${holder}.${key}`] ?? (Object.hasOwn(table, key) ? table[key] : undefined);

const spaced = (key: string) => key.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

export const titleOf = (layout: Layout): string =>
  TITLES[`${layout.holder}.${layout.key}`] ??
  layout.title ??
  wordFor(TITLES, layout) ??
  capitalized(spaced(layout.key));

export const leadOf = (layout: Layout): string =>
  SENTENCES[layout.holder]?.[layout.key] ?? wordFor(LEADS, layout) ?? titleOf(layout).toLowerCase();

/** What it comes to when it is left out. */
export const placeholderOf = (layout: Layout, path: Path = []): string =>
  OF_HEALTH.get(nameKey(path.join('.'))) ?? wordFor(PLACEHOLDERS, layout) ?? layout.placeholder ?? '';

/** One of the things under a key: “outcome”. */
export const nounOf = (key: string): string => NOUNS[key] ?? spaced(key).replace(/s$/, '');

export const withArticle = (noun: string): string => `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;

/** The schema's descriptions mark keys as Markdown does. */
export const plainHelp = (description = ''): string => description.replace(/`([^`]*)`/g, '“$1”');

const NAME_LABELS: Partial<Record<NameKind, Words>> = {
  tags: CORE_TAGS,
  subjects: { ...CORE_STATS, attack: 'attack', check: 'any check' },
};

export const labelOfName = (kind: NameKind | undefined, name: string): string => {
  const labels = (kind && NAME_LABELS[kind]) ?? {};
  const label = Object.hasOwn(labels, name) ? labels[name] : undefined;
  return kind === 'subjects' && label ? label.toLowerCase() : (label ?? name);
};

export const TONE_NAMES = { good: 'a success', plain: 'a partial success', bad: 'a failure' };

export function labelOfOption({ key, holder, labels }: Layout, option: string): string {
  const known: Words = labels ?? (key === 'turn order' ? TURN_ORDER_NAMES : { true: 'Yes', false: 'No' });
  return known[option] ?? (SENTENCES[holder] ? option : capitalized(option));
}
