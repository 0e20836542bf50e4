// A tiny game with no code of its own.
import { systemFrom } from '@shared/definition/system';
import { fractionInWords } from '@shared/dice/fraction';
import { TestGame } from '../../support/game';

export const SALT_MARSH = {
  game: 'Salt Marsh',
  initiative: 'd6 + cunning',
  stats: {
    brawn: { default: 0 },
    cunning: { default: 0 },
    rank: { default: 1 },
    poise: {},
    load: { formula: '5 + brawn' },
  },
  pools: {
    health: { name: 'Grit', max: '8 + 2 * rank' },
    breath: { max: '3 + cunning', refills: 'long rest' },
    tide: { max: 4, starts: 0, shared: true },
  },
  checks: {
    gambit: { dice: '2d6', outcomes: { Clean: 'total >= 10', Messy: 'total >= 7', Botched: 'otherwise' } },
    save: { dice: 'd20', add: 'trait', outcomes: { Holds: 'total >= against', Breaks: 'otherwise' } },
    swing: {
      dice: 'd20',
      add: 'brawn',
      against: 'target.defence',
      outcomes: {
        Critical: { when: 'natural >= 20 - widened', like: 'Hit', critical: true },
        Hit: 'natural > 1 and total >= against',
        Miss: 'otherwise',
      },
    },
  },
  conditions: {
    Rattled: { modifiers: [{ on: 'gambit', add: -1 }] },
    Drenched: { modifiers: [{ on: 'damage taken', type: 'fire', times: 0.5 }] },
    Oiled: { modifiers: [{ on: 'damage taken', type: 'fire', times: 2 }] },
    Favoured: { modifiers: [{ on: ['swing', 'save'], add: 'd4' }] },
    Mired: {
      modifiers: [
        { on: 'swing', aimed: true, roll: 'advantage' },
        { on: 'swing', roll: 'disadvantage' },
        { on: 'poise save', result: 'Breaks' },
      ],
      actions: { 'Pull free': { do: [{ check: 'gambit', add: 'brawn', then: { Clean: [{ remove: 'this' }] } }] } },
    },
  },
  tables: {
    Mire: {
      dice: 'd6',
      rows: {
        '1-4': { text: 'The water creeps in.', do: [{ gain: 1, pool: 'tide' }] },
        '5-6': { text: 'Something brushes past.', do: [{ effect: 'Rattled', who: 'actor', for: '2 rounds' }] },
      },
    },
  },
  actions: {
    'Marsh light': {
      targets: 1,
      do: [
        { spend: 1, pool: 'breath' },
        {
          check: 'gambit',
          add: 'cunning',
          then: {
            Clean: [{ damage: '2d6 + rank', type: 'fire' }],
            Messy: [
              { damage: 'd6', type: 'fire' },
              { gain: 1, pool: 'tide' },
            ],
            Botched: [{ table: 'Mire' }],
          },
        },
      ],
    },
    'Gas burst': {
      targets: 'any',
      recharge: 5,
      do: [
        { roll: '4d6', as: 'blast' },
        {
          check: 'save',
          who: 'targets',
          with: 'poise',
          against: '10 + cunning',
          then: {
            Holds: [{ damage: 'blast', type: 'fire', times: 0.5, because: 'a save' }],
            Breaks: [{ damage: 'blast', type: 'fire' }, { effect: 'Mired' }],
          },
        },
      ],
    },
    Gaff: { targets: 1, do: [{ check: 'swing', then: { Hit: [{ damage: 'd10 + 3' }] } }] },
    'Two gaffs': { targets: 1, do: [{ repeat: 2, do: [{ use: 'Gaff' }] }] },
  },
  triggers: [
    {
      on: 'pool full',
      pool: 'tide',
      do: [
        { effect: 'Rattled', who: 'party', until: 'end of encounter' },
        { set: 0, pool: 'tide' },
      ],
    },
  ],
};

/** Ana, with cunning 2, is up against a troll with 30 Grit and a defence of 12. `more` adds to the rules. */
export function inTheMarsh(more = {}, options = {}) {
  const merged = Object.entries(more).map(([key, added]) => [
    key,
    Array.isArray(added) ? [...(SALT_MARSH[key] ?? []), ...added] : { ...SALT_MARSH[key], ...added },
  ]);
  const game = new TestGame(systemFrom({ ...SALT_MARSH, ...Object.fromEntries(merged) }), options);
  game.add('Ana', { side: 'party', initiative: 20, sheet: { cunning: 2, brawn: 1 } });
  game.add('Troll', { health: 30, defence: 12, initiative: 10, sheet: { poise: 1 } });
  return game.run('start');
}

/** The waiting prompt's odds, by label. */
export function oddsIn(game, values = {}) {
  const { chances, averages = [] } = game.page(values).odds();
  return Object.fromEntries([
    ...chances.map(({ label, chance }) => [label, fractionInWords(chance)]),
    ...averages.map(({ label, mean }) => [label, fractionInWords(mean)]),
  ]);
}
