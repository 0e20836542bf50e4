import { addUp, type Breakdown } from '../../base/breakdown';
import { capitalized } from '../../base/words';
import type { GameSystem } from '../../kernel/system';
import { initiativeCheck } from '../../mechanics/initiative';
import type { Game } from '../../kernel/table';
import type { Character } from '../../model/character';
import { actionsFor, impose } from './actions';
import { levelUp, rollMana, startingSet } from './advancement';
import { strainOf } from './armour';
import { BESTIARY, ENCOUNTERS } from './bestiary';
import { holdTheRound, possess, release, whyClockStops } from './harrowing';
import { houseRules } from './house-rules';
import { objectionToSpells, spellsKnown } from './learning';
import { atFault, misfire } from './misfire';
import { canPayFor, poolsFor, recoveryFor } from './pools';
import { knowledgeRank, spellpowerOf } from './ranks';
import { ACTIONS } from './rules/actions';
import { CASTING } from './rules/casting';
import { CHECKS } from './rules/checks';
import { CONDITIONS } from './rules/conditions';
import { MISHAPS, TABLES } from './rules/mishaps';
import { setUpSample } from './sample';
import { SCHOOLS } from './schools';
import { isCaster, sheet, sheetOf } from './sheet';
import { spellHint, spellSummary, unchecked } from './spell-notes';
import { SPELLBOOK } from './spellbook';
import { isQuick, spell, type SpellData } from './spells';
import { boostedSpell, laterStunts } from './stunt-effects';
import { stuntMenu, stunts } from './stunt-menu';
import { askForDie, helpersOf, statOf, traitsOf } from './traits';

export const thedastria: GameSystem = {
  id: 'thedastria',
  name: 'Thedastria',
  tagline: 'Doubles buy stunts, and a 1 on the Dragon Die opens the Fade.',
  hue: 305,
  roundSeconds: 15,
  initiative: 'd@body',
  initiativeCheck: initiativeCheck(),
  usualAttack: 'd@body',
  terms: { health: 'Stamina', defence: 'Defense' },
  assumptions: [
    'Initiative is the Body die, or a d6 for someone who has none yet.',
    'Someone with no saved attack rolls the Body die to hit.',
    'The Dragon Die is a separate d6, rolled with every test. It counts for doubles, and not for the highest die.',
    'Where a formula adds Magic Training or a Keen Knowledge, it adds the die’s rank: 1 for a d4, up to 6 for a d20.',
    'Spellpower 11 is Difficulty 4, and every two more add 1. So too for Imposing Spell. The largest die’s top face always passes.',
    'An upgraded attack rolls the next larger die. A coup de grace needs no roll, and takes all the Stamina that is left.',
    'A level’s d6 of mana counts as 3 until it is rolled.',
    'The numbers and effects of the fourteen spells that the chapter names are ours. Check them against your book.',
    'Rest restores only mana. Stamina is for the GM to give back, in the rest’s preview.',
  ],
  sheet,
  spell,
  houseRules,
  tags: { prone: 'Prone: a move action to stand', imposing: 'Melee attackers test Courage' },
  stats: {
    spellpower: 'Spellpower',
    casting: 'Casting rolls',
    resistance: 'Tests against Spellpower',
    tests: 'All tests',
  },

  rules: { checks: CHECKS, conditions: CONDITIONS, tables: TABLES, actions: { ...ACTIONS, ...CASTING, ...MISHAPS } },
  steps: {
    'thedastria/unchecked': unchecked,
    'thedastria/stunts': stunts,
    'thedastria/stuntMenu': stuntMenu,
    'thedastria/boostedSpell': boostedSpell,
    'thedastria/laterStunts': laterStunts,
    'thedastria/atFault': atFault,
    'thedastria/misfire': misfire,
    'thedastria/possess': possess,
    'thedastria/release': release,
  },

  stat: statOf,
  askForStat: askForDie,
  modifiers: helpersOf,
  traits: (_game, character) => traitsOf(character),
  isCaster: (_game, character) => isCaster(character),
  pools: poolsFor,

  summary(_game, character) {
    const own = sheetOf(character);
    return own.class ? `Level ${own.level} ${own.class}` : '';
  },

  spellSummary: (data) => spellSummary(spell.parse(data)),
  spellVariables: { dragon: 'the Dragon Die', mana: 'the mana put in', magic: 'the Magic Training bonus' },
  spellHint: (_caster, data) => spellHint(data as SpellData),
  isSpellReady: (game, caster, data) => isQuick(data as SpellData) && canPayFor(game, caster, data as SpellData),
  figures,
  objection: objectionToSpells,
  recovery: recoveryFor,
  whyClockStops,
  actions: actionsFor,

  procedures: {
    'thedastria/impose': impose,
    'thedastria/startingSet': startingSet,
    'thedastria/rollMana': rollMana,
    'thedastria/levelUp': levelUp,
  },
  reactions: { round: holdTheRound },

  spellbook: SPELLBOOK,
  bestiary: BESTIARY,
  encounters: ENCOUNTERS,
  sample: { name: 'The Broken Tower', setUp: setUpSample },
};

function figures(game: Game, character: Character): Breakdown[] {
  if (!isCaster(character)) return [];
  const own = sheetOf(character);
  const keenSchools = SCHOOLS.filter((school) => knowledgeRank(own, school) > 0);
  const strain = addUp('Strain', [strainOf(own)]);
  return [
    spellpowerOf(game, character),
    ...keenSchools.map((school) => ({
      ...spellpowerOf(game, character, school),
      label: `${capitalized(school)} Spellpower`,
    })),
    ...(strain.total > 0 ? [strain] : []),
    spellsKnown(character),
  ];
}
