import { addUp } from '../../base/breakdown';
import type { GameSystem } from '../../kernel/system';
import { modifiersOf } from '../../mechanics/stats';
import { valueOf } from '../../table/pools';
import { ACTIONS, IMPOSE } from './actions';
import { levelUp } from './advancement';
import { BESTIARY, ENCOUNTERS } from './bestiary';
import { CHECKS } from './checks';
import { CONDITIONS } from './conditions';
import { houseRules } from './house-rules';
import { land, read } from './landing';
import { isCantrip, objectionToSpells } from './learning';
import { match } from './matches';
import { link, shareAlongLinks } from './mind-links';
import { IDENTICAL_DICE } from './mishaps';
import { OUR_SPELLS } from './our-spells';
import { poolsFor, POWER, recoveryFor } from './pools';
import { disrupt, perpetuate } from './running-spells';
import { setUpSample } from './sample';
import { isCaster, sheet, sheetOf } from './sheet';
import { SPELLBOOK } from './spellbook';
import { spell, spellSummary, type SpellDiceSpell } from './spells';
import { STATS, TAGS } from './tags';
import { breakTime, slip } from './time';
import { askForStat, resistanceDie, statOf, traitsOf } from './traits';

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
    'Someone on fire takes 1d4 fire as each of their turns starts.',
    'An animated object has 5 Life and Defence 10, and hits on a d20+2 for 1d4.',
  ],
  sheet,
  spell,
  houseRules,
  tags: TAGS,
  stats: STATS,

  rules: { checks: CHECKS, conditions: CONDITIONS, tables: { 'Identical dice': IDENTICAL_DICE }, actions: ACTIONS },
  steps: {
    'spell-dice/read': read,
    'spell-dice/land': land,
    'spell-dice/match': match,
    'spell-dice/slip': slip,
    'spell-dice/rewind': breakTime,
    'spell-dice/link': link,
    'spell-dice/disrupt': disrupt,
    'spell-dice/perpetuate': perpetuate,
  },
  stat: (_game, character, key) => statOf(character, key),
  askForStat,
  traits: (_game, character) => traitsOf(character),
  isCaster: (_game, character) => isCaster(character),
  reduction: (_game, character) => [{ label: 'DR', amount: sheetOf(character).damageReduction }],
  pools: poolsFor,

  summary(_game, character) {
    const { level } = sheetOf(character);
    if (level === undefined) return isCaster(character) ? 'Spellcaster' : '';
    return `Level ${level}${isCaster(character) ? ' spellcaster' : ''}, Resistance Die ${resistanceDie(level)}`;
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
  spellHint(caster, data) {
    const one = data as unknown as SpellDiceSpell;
    return `Level ${one.level}${isCantrip(caster, one) ? ' cantrip' : ''}`;
  },
  isSpellReady: (game, { id }, { level }) => Number(level) <= valueOf(game, id, POWER),

  actions(_game, character) {
    const imposing = { label: IMPOSE, command: { type: 'use', action: IMPOSE, by: character.id } };
    const rising = { label: 'Level up', command: { type: 'spell-dice/levelUp', character: character.id } };
    return [...(isCaster(character) ? [imposing] : []), ...(character.side === 'foe' ? [] : [rising])];
  },
  procedures: { 'spell-dice/levelUp': levelUp },
  reactions: { effectAdded: shareAlongLinks },

  spellbook: [...SPELLBOOK, ...OUR_SPELLS],
  bestiary: BESTIARY,
  encounters: ENCOUNTERS,
  sample: { name: 'The Counting Vault', setUp: setUpSample },
};
