import { addUp, type Breakdown } from '../../breakdown';
import type { Action, MagicSystem } from '../../casting/system';
import type { Character } from '../../state/character';
import type { Game } from '../../table/table';
import { capitalized, listed } from '../../words';
import { courage, impose, standUp, test } from './actions';
import { levelUp, objectionToSpells, rollMana, spellsKnown, startingSet } from './advancement';
import { cast, finishCast } from './cast';
import { harrowing, holdTheRound, release, whyClockStops } from './harrowing';
import { houseRules } from './house-rules';
import { interrupt } from './long-casts';
import { knowledgeRank, MANA, manaFromRest, maximumMana, spellpowerOf, strainOf, unrolledLevels } from './mana';
import { HARROWING_TEST } from './mishaps';
import { setUpSample } from './sample';
import { SCHOOLS } from './schools';
import { HIGHEST_LEVEL, isMage, sheet, sheetOf, traitsOf } from './sheet';
import { effectAdded } from './spell-effects';
import { SPELLBOOK, spellInBrief, STARTING_SETS } from './spellbook';
import { spell } from './spells';
import { STATS, TAGS } from './tags';

export const thedastria: MagicSystem = {
  id: 'thedastria',
  name: 'Thedastria',
  tagline: 'Doubles buy stunts, and a 1 on the Dragon Die opens the Fade.',
  hue: 305,
  roundSeconds: 15,
  initiative: 'd@body',
  terms: { health: 'Stamina', defence: 'Defense' },
  assumptions: [
    'Initiative is the Body die, or a d6 for someone who has none yet.',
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

  traits: (_game, character) => traitsOf(sheetOf(character)),
  isCaster: (_game, character) => isMage(character),
  pools: (_game, character) =>
    isMage(character) ? [{ key: MANA, name: 'Mana', max: maximumMana(sheetOf(character)), style: 'bar' }] : [],

  summary(_game, character) {
    const own = sheetOf(character);
    return own.class ? `Level ${own.level} ${own.class}` : '';
  },

  spellSummary: (data) => spellInBrief(spell.parse(data)),
  figures,
  objection: objectionToSpells,
  recovery: (_game, character, rest) => manaFromRest(sheetOf(character), rest),

  whyClockStops,
  actions,

  procedures: {
    cast,
    test,
    'thedastria/finishCast': finishCast,
    'thedastria/interrupt': interrupt,
    'thedastria/courage': courage,
    'thedastria/standUp': standUp,
    'thedastria/impose': impose,
    [HARROWING_TEST]: harrowing,
    'thedastria/release': release,
    'thedastria/startingSet': startingSet,
    'thedastria/rollMana': rollMana,
    'thedastria/levelUp': levelUp,
  },
  reactions: { effectAdded, round: holdTheRound },

  spellbook: SPELLBOOK,
  sample: { name: 'The Broken Tower', setUp: setUpSample },
};

function figures(game: Game, character: Character): Breakdown[] {
  if (!isMage(character)) return [];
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

function actions(_game: Game, character: Character): Action[] {
  const own = sheetOf(character);
  const about = (verb: string) => ({ type: `thedastria/${verb}`, character: character.id });
  const unavailable = own.level >= HIGHEST_LEVEL ? `Level ${HIGHEST_LEVEL} is the highest.` : null;
  const rise = own.class ? [{ label: 'Level up', command: about('levelUp'), unavailable }] : [];
  if (!isMage(character)) return rise;

  const sets = Object.entries(STARTING_SETS).map(([set, spells]) => ({
    label: `${set} starting spells`,
    hint: listed(spells),
    command: { ...about('startingSet'), set },
  }));
  return [
    ...(character.spells.length === 0 ? sets : []),
    ...(unrolledLevels(own) > 0
      ? [{ label: 'Roll mana', hint: 'A d6 for each level', command: about('rollMana') }]
      : []),
    { label: 'Impose a mishap', command: { type: 'thedastria/impose', caster: character.id } },
    ...rise,
  ];
}
