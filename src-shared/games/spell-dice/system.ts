import { addUp } from '../../base/breakdown';
import type { GameSystem } from '../../kernel/system';
import { giveButtons } from '../../mechanics/lasting-effects';
import { hurry } from '../../mechanics/long-casts';
import { modifiersOf } from '../../mechanics/stats';
import { actionsFor, impose } from './actions';
import { levelUp } from './advancement';
import { cast, finishCast } from './cast';
import { resistanceDie } from './checks';
import { breakFree, BUTTONS, tempt } from './effect-buttons';
import { houseRules } from './house-rules';
import { objectionToSpells } from './learning';
import { interrupt } from './long-casts';
import { shareAlongLinks } from './mind-links';
import { poolsFor, recoveryFor } from './pools';
import { setUpSample } from './sample';
import { isCaster, sheet, sheetOf } from './sheet';
import { SPELLBOOK } from './spellbook';
import { spell, spellSummary } from './spells';
import { STATS, TAGS } from './tags';
import { test } from './trait-test';
import { traitsOf } from './traits';

export const spellDice: GameSystem = {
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
    'A long rest restores Power and Luck Dice. Life is for the GM to give back, in the rest’s preview.',
    'A detriment rolls twice and keeps the worse.',
    'Breaking out of Dragon Twine is a Strength check against the spell’s DC.',
  ],
  sheet,
  spell,
  houseRules,
  tags: TAGS,
  stats: STATS,

  rules: {
    conditions: {
      noStrength: { modifiers: [{ on: 'strength check', add: '-strength', label: 'Sapped' }] },
      tooWeak: { modifiers: [{ on: ['strength check', 'dexterity check'], forbid: true, label: 'Enfeebled' }] },
    },
  },
  traits: (_game, character) => traitsOf(character),
  isCaster: (_game, character) => isCaster(character),
  reduction: (_game, character) => [{ label: 'DR', amount: sheetOf(character).damageReduction }],
  pools: poolsFor,

  summary(_game, character) {
    const { level } = sheetOf(character);
    if (level === undefined) return isCaster(character) ? 'Spellcaster' : '';
    return `Level ${level}${isCaster(character) ? ' spellcaster' : ''}, Resistance Die d${resistanceDie(level)}`;
  },

  figures(game, character) {
    const { spellResistance } = sheetOf(character);
    if (spellResistance === undefined) return [];
    return [
      addUp('SR', [
        { label: 'Spell Resistance', amount: spellResistance },
        ...modifiersOf(game, character, 'spellResistance'),
      ]),
    ];
  },

  spellSummary: (data) => spellSummary(spell.parse(data)),
  objection: objectionToSpells,
  recovery: recoveryFor,
  actions: actionsFor,

  procedures: {
    cast,
    test,
    'spell-dice/breakFree': breakFree,
    'spell-dice/tempt': tempt,
    'spell-dice/impose': impose,
    'spell-dice/levelUp': levelUp,
    'spell-dice/finishCast': finishCast,
    'spell-dice/interrupt': interrupt,
    'spell-dice/hurry': hurry,
  },
  reactions: {
    effectAdded(table, effect) {
      giveButtons(effect, BUTTONS);
      shareAlongLinks(table, effect);
    },
  },

  spellbook: SPELLBOOK,
  sample: { name: 'The Counting Vault', setUp: setUpSample },
};
