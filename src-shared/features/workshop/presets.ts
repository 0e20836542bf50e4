// What can be added to each part of a game with one click. Each works as it is, and is then changed.
import type { Json, JsonObject } from '../../base/schemas';
import type { Layout } from '../../definition/layout';
import { asWord } from '../../definition/new-names';
import { asFields, asItems } from '../../definition/written';
import { nameKey } from '../../dice/formula';
import { HEALTH } from '../../table/pools';
import { blankOf, firstOf, freeName } from './blanks';
import type { Edit } from './edits';
import type { KnownNames } from './known-names';

export interface Preset {
  title: string;
  about: string;
  /** The name that it has to have. */
  name?: string;
  value: Json;
  /** What it needs in other parts of the game. */
  also?: Edit[];
}

const preset = (title: string, about: string, value: Json): Preset => ({ title, about, value });

const FIELDS = [
  preset('Yes or no', 'A switch.', { default: false }),
  preset('One of a list', 'Picked from words that you give.', { options: ['One', 'Another'], default: 'One' }),
];

const SCORE = { default: 10, min: 0, wears: true, refills: 'long rest' };

/** Nobody falls at 0 health then, since it is the score that decides. */
function beyondHealth(names: KnownNames): Preset {
  const [worn] = names.wearing();
  const taken = Object.fromEntries([...names.of('stats'), ...names.of('pools')].map((name) => [name, true]));
  const score = worn ?? freeName('Strength', taken);
  const health = names.own('pools').find((name) => nameKey(name) === HEALTH) ?? HEALTH;
  const steps: Json[] = [
    { lose: 'overkill', pool: score },
    { defeat: 'actor', if: `${asWord(score)} <= 0` },
  ];
  const about = `It comes off ${worn ?? 'a new score'}, and nobody falls until that is gone.`;
  const also: Edit[] = [{ does: 'set', path: ['pools', health], value: { ...names.pool(HEALTH), falls: false } }];
  if (!worn) also.push({ does: 'set', path: ['stats', score], value: SCORE });
  return {
    ...preset('Damage beyond health', about, { name: 'Wounds', on: 'damage taken', if: 'overkill > 0', do: steps }),
    also,
  };
}

const BY_PART: Partial<Record<string, (names: KnownNames) => Preset[]>> = {
  stats: () => [
    preset('A number', 'Such as Strength +2.', { default: 0 }),
    preset('A score that wears down', 'Such as Strength 12, which wounds lower.', SCORE),
    preset('A die', 'Such as Agility d8.', { die: true, default: 6 }),
    preset('Worked out', 'From other stats.', { formula: 10 }),
    ...FIELDS,
  ],
  pools: (names) => [
    preset('Points to spend', 'Mana, luck or arrows. They start full.', { max: 3, refills: 'long rest' }),
    preset('Harm that builds up', 'Stress or corruption. It starts empty.', { max: 6, harm: true }),
    preset('A clock', 'The party’s own, which fills as danger nears.', {
      max: 4,
      starts: 0,
      shared: true,
      style: 'clock',
    }),
    ...(names.own('pools').includes(HEALTH)
      ? []
      : [{ ...preset('Health', 'One rule for everyone’s maximum.', { max: 10 }), name: HEALTH }]),
  ],
  checks: () => [
    preset('Three outcomes', '2d6: it goes well, partly or badly.', {
      dice: '2d6',
      outcomes: { Success: 'total >= 10', Partly: 'total >= 7', Failure: 'otherwise' },
    }),
    preset('Pass or fail', 'A d20 against a number.', {
      dice: 'd20',
      against: 10,
      outcomes: { Success: 'total >= against', Failure: 'otherwise' },
    }),
    preset('Count successes', 'As many d6 as the stat. Each 5 or 6 counts.', {
      dice: '(trait)d6cs>=5',
      outcomes: { Success: 'total >= 1', Failure: 'otherwise' },
    }),
    preset('Roll under', 'Percentile dice or any other, up to the stat.', {
      dice: 'd100',
      under: true,
      outcomes: { Success: 'total <= trait', Failure: 'otherwise' },
    }),
  ],
  conditions: (names) => [
    preset('A bonus or penalty', 'It changes rolls, a stat or damage.', {
      modifiers: [{ on: names.of('checks')[0] ?? 'check', add: -1 }],
    }),
    preset('Hurts each turn', 'As fire or poison does.', {
      triggers: [{ on: 'turn start', do: [{ damage: 'd4', who: 'actor' }] }],
    }),
    preset('Loses its turns', 'As when stunned or asleep.', { tags: ['helpless'] }),
    preset('Only a reminder', 'It has a timer, and no rules.', {}),
  ],
  tables: () =>
    [
      preset('A table', 'A die, and what happens on each roll.', {}),
      preset('Mishaps', 'The GM may swap or skip what comes up.', { mishap: true }),
    ].map((one) => ({
      ...one,
      value: { dice: 'd6', ...asFields(one.value), rows: { '1-3': 'Something small.', '4-6': 'Something worse.' } },
    })),
  actions: () => [
    preset('Aimed at someone', 'A blow, a spell or a helping hand.', { targets: 1, do: [] }),
    preset('With no target', 'Taking heart, or searching a room.', { do: [] }),
  ],
  triggers: (names) => [
    preset('When a pool is full', 'Such as a clock that strikes.', {
      on: 'pool full',
      pool: firstOf(names, 'pools'),
      do: [],
    }),
    preset('At a turn’s start', 'For whoever’s turn it is.', { on: 'turn start', do: [] }),
    preset('At 0 health', 'For whoever falls.', { on: 'zero', do: [] }),
    beyondHealth(names),
  ],
  settings: () => [preset('A number', 'Such as the starting luck.', { default: 1 }), ...FIELDS],
  'spell fields': () => [preset('A number', 'Such as its level.', { default: 1 }), ...FIELDS],
};

/** A part with none of its own is offered one plain new thing. */
export function presetsFor(part: Layout & { item: Layout }, noun: string, names: KnownNames): Preset[] {
  return BY_PART[part.key]?.(names) ?? [preset(`A new ${noun}`, 'To fill in.', blankOf(part.item, names))];
}

export function adding(part: Layout, written: JsonObject, name: string, value: Json): Edit {
  const { key } = part;
  return part.kind === 'list'
    ? { does: 'insert', path: [key, asItems(written[key]).length], value }
    : { does: 'set', path: [key, freeName(name, asFields(written[key]))], value };
}
