import { addUp, type Breakdown } from '../../base/breakdown';
import { capitalized } from '../../base/words';
import type { GameSystem } from '../../kernel/system';
import type { Game } from '../../kernel/table';
import { giveButtons } from '../../mechanics/lasting-effects';
import { hurry } from '../../mechanics/long-casts';
import type { Character } from '../../model/character';
import { actionsFor, impose } from './actions';
import { levelUp, rollMana, startingSet } from './advancement';
import { strainOf } from './armour';
import { cast, finishCast } from './cast';
import { BUTTONS, courage, standUp } from './effect-buttons';
import { harrowing, holdTheRound, release, whyClockStops } from './harrowing';
import { houseRules } from './house-rules';
import { objectionToSpells, spellsKnown } from './learning';
import { interrupt } from './long-casts';
import { HARROWING_TEST } from './mishaps';
import { poolsFor, recoveryFor } from './pools';
import { knowledgeRank, spellpowerOf } from './ranks';
import { setUpSample } from './sample';
import { SCHOOLS } from './schools';
import { isCaster, sheet, sheetOf } from './sheet';
import { SPELLBOOK, spellSummary } from './spellbook';
import { spell } from './spells';
import { STATS, TAGS } from './tags';
import { test } from './trait-test';
import { traitsOf } from './traits';

export const thedastria: GameSystem = {
  id: 'thedastria',
  name: 'Thedastria',
  tagline: 'Doubles buy stunts, and a 1 on the Dragon Die opens the Fade.',
  hue: 305,
  roundSeconds: 15,
  initiative: 'd@body',
  usualAttack: 'd@body',
  terms: { health: 'Stamina', defence: 'Defense' },
  assumptions: [
    'Initiative is the Body die, or a d6 for someone who has none yet.',
    'Someone with no saved attack rolls the Body die to hit.',
    'The Dragon Die is a separate d6, rolled with every test. It counts for doubles, and not for the highest die.',
    'Where a formula adds Magic Training or a Keen Knowledge, it adds the die’s rank: 1 for a d4, up to 6 for a d20.',
    'A level’s d6 of mana counts as 3 until it is rolled.',
    'Every built-in spell’s numbers and effects are ours. Check them against your book.',
    'Rest restores only mana. Stamina is for the GM to give back, in the rest’s preview.',
  ],
  sheet,
  spell,
  houseRules,
  tags: TAGS,
  stats: STATS,

  rules: {},
  traits: (_game, character) => traitsOf(character),
  isCaster: (_game, character) => isCaster(character),
  pools: poolsFor,

  summary(_game, character) {
    const own = sheetOf(character);
    return own.class ? `Level ${own.level} ${own.class}` : '';
  },

  spellSummary: (data) => spellSummary(spell.parse(data)),
  figures,
  objection: objectionToSpells,
  recovery: recoveryFor,
  whyClockStops,
  actions: actionsFor,

  procedures: {
    cast,
    test,
    'thedastria/finishCast': finishCast,
    'thedastria/interrupt': interrupt,
    'thedastria/hurry': hurry,
    'thedastria/courage': courage,
    'thedastria/standUp': standUp,
    'thedastria/impose': impose,
    [HARROWING_TEST]: harrowing,
    'thedastria/release': release,
    'thedastria/startingSet': startingSet,
    'thedastria/rollMana': rollMana,
    'thedastria/levelUp': levelUp,
  },
  reactions: { effectAdded: (_table, effect) => giveButtons(effect, BUTTONS), round: holdTheRound },

  spellbook: SPELLBOOK,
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
