import { addUp } from '../../breakdown';
import { spellOf } from '../../casting/casts';
import type { MagicSystem, SystemPool } from '../../casting/system';
import type { Character } from '../../state/character';
import { modifiersOf } from '../../table/modifiers';
import type { Table } from '../../table/table';
import { plural } from '../../words';
import { breakFree, impose, tempt, test } from './actions';
import { ruleOnStrike } from './attacks';
import { cast, finishCast } from './cast';
import { interrupt } from './long-casts';
import { setUpSample } from './sample';
import { houseRules, LUCK, maximumPower, POWER, resistanceDie, sheet, sheetOf, traitsOf } from './sheet';
import { effectAdded } from './spell-effects';
import { spell, SPELLBOOK } from './spells';
import { TAGS } from './tags';

export const spellDice: MagicSystem = {
  id: 'spell-dice',
  name: 'Spell Dice',
  tagline: 'Up to four d6 a cast, and matching faces bend time itself.',
  hue: 52,
  roundSeconds: 6,
  initiative: 'd20+@dexterity',
  terms: { health: 'Life', defence: 'Defence' },
  assumptions: [
    'A round is 6 seconds.',
    'Initiative, like any ability check, is a d20 plus the modifier.',
    'A full rest restores Power and Luck Dice. Life is for the GM to give back, in the rest’s preview.',
    'A detriment rolls twice and keeps the worse.',
    'Breaking out of Dragon Twine is a Strength check against the spell’s DC.',
  ],
  sheet,
  spell,
  houseRules,
  tags: TAGS,
  stats: { spellResistance: 'Spell Resistance', resistance: 'Resistance checks', checks: 'Ability checks' },

  traits: (_game, character) => traitsOf(sheetOf(character)),
  isCaster: (_game, character) => sheetOf(character).isCaster,
  reduction: (_game, character) => [{ label: 'DR', amount: sheetOf(character).damageReduction }],

  pools(_game, character) {
    const own = sheetOf(character);
    const power: SystemPool = { key: POWER, name: 'Power', max: maximumPower(own), style: 'bar' };
    const luck: SystemPool = {
      key: LUCK,
      name: 'Luck',
      max: addUp('Luck Dice', [{ label: 'on the sheet', amount: own.luckDice }]),
      style: 'pips',
    };
    return [...(own.isCaster ? [power] : []), ...(own.luckDice > 0 ? [luck] : [])];
  },

  summary(_game, character) {
    const { level, isCaster } = sheetOf(character);
    if (level === undefined) return isCaster ? 'Spellcaster' : '';
    return `Level ${level}${isCaster ? ' spellcaster' : ''}, Resistance Die d${resistanceDie(level)}`;
  },

  figures({ state }, character) {
    const { spellResistance } = sheetOf(character);
    if (spellResistance === undefined) return [];
    return [
      addUp('SR', [
        { label: 'Spell Resistance', amount: spellResistance },
        ...modifiersOf(state, character.id, 'spellResistance'),
      ]),
    ];
  },

  spellSummary(data) {
    const { level, school } = spell.parse(data);
    return `Level ${level} ${school.toLowerCase()}`.trim();
  },

  objection: objectionToCantrips,
  recovery: (_game, _character, { isLong }) => (isLong ? [POWER, LUCK].map((pool) => ({ pool, amount: 'all' })) : []),

  ruleOnStrike,
  actions: (_game, character) =>
    sheetOf(character).isCaster
      ? [{ label: 'Impose a side effect', command: { type: 'spell-dice/impose', caster: character.id } }]
      : [],
  procedures: {
    cast,
    test,
    'spell-dice/breakFree': breakFree,
    'spell-dice/tempt': tempt,
    'spell-dice/impose': impose,
    'spell-dice/finishCast': finishCast,
    'spell-dice/interrupt': interrupt,
  },
  reactions: { effectAdded },

  spellbook: SPELLBOOK,
  sample: { name: 'The Counting Vault', setUp: setUpSample },
};

function objectionToCantrips(table: Table, character: Character): string | null {
  const { cantrips, intuition = 0 } = sheetOf(character);
  const spells = [...new Set(cantrips)].filter((id) => table.library.get(id)).map((id) => spellOf(table, id, spell));
  for (const { id, name, level } of spells) {
    if (!character.spells.includes(id))
      return `${name} cannot be a cantrip, because ${character.name} does not know it.`;
    if (level === 4) return `${name} cannot be a cantrip, because it is of level 4.`;
    if (spells.filter((other) => other.level === level).length > intuition) {
      return `Intuition allows ${plural(Math.max(0, intuition), 'cantrip')} of level ${level}.`;
    }
  }
  return null;
}
