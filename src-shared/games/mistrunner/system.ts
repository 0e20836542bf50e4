import { signed } from '../../base/words';
import type { GameSystem } from '../../kernel/system';
import { hurry } from '../../mechanics/long-casts';
import { actionsFor, impose, place } from './actions';
import { cast, finishCast } from './cast';
import { counter } from './countering';
import { enchant, finishEnchanting } from './enchanting';
import { houseRules } from './house-rules';
import { identify } from './identifying';
import { destroy, editItem, gainItem, handOver } from './item-commands';
import { sheetWithItems } from './items';
import { interrupt } from './long-casts';
import { markIfDone } from './pa';
import { poolsFor, recoveryFor, refillAllowances } from './pools';
import { setUpSample } from './sample';
import { isCaster, levelIn, sheet, sheetOf, skillsOf } from './sheet';
import { SKILL_NAMES } from './skills';
import { SPELLBOOK } from './spellbook';
import { spell, spellSummary } from './spells';
import { store, summon } from './summoning';
import { STATS, TAGS } from './tags';
import { test } from './trait-test';
import { traitsOf } from './traits';

export const mistrunner: GameSystem = {
  id: 'mistrunner',
  name: 'Mistrunner',
  tagline: 'Improvised spells, raw magic in a bottle, and a price that falls the better you roll.',
  hue: 195,
  roundSeconds: 6,
  initiative: '1d10',
  usualAttack: '1d10',
  terms: { health: 'Health', defence: 'Defence' },
  assumptions: [
    'A round is 6 seconds, and initiative is 1d10 plus each character’s bonus. Both are campaign settings.',
    'A proper rest is a night’s, of 8 hours or more. Health is for the GM to give back, in the rest’s preview.',
    'An ordinary skill is rolled like a magical one, with its own attribute in the place of Essence.',
    'Someone with no saved attack is offered 1d10 to hit, as for a skill of level 1.',
    'A harmful spell that backfires lands on its caster. Any other deals 1d6.',
    'The chapter lists no spells, and gives no TN or time for making things. Those offered are ours.',
  ],
  sheet,
  spell,
  houseRules,
  tags: TAGS,
  stats: STATS,

  rules: {},
  traits: (_game, character) => traitsOf(character),
  isCaster: (_game, character) => isCaster(character),
  figures: () => [],
  spellSummary: (data) => spellSummary(spell.parse(data)),
  pools: poolsFor,

  summary(_game, character) {
    const { essence } = sheetOf(character);
    const best = skillsOf(character).slice(0, 2);
    const skills = best.map((skill) => `${SKILL_NAMES[skill]} ${levelIn(character, skill)}`);
    return [...skills, ...(essence === undefined ? [] : [`Essence ${signed(essence)}`])].join(', ');
  },

  sheetToExport: sheetWithItems,
  recovery: recoveryFor,
  actions: actionsFor,

  procedures: {
    cast,
    test,
    'mistrunner/finishCast': finishCast,
    'mistrunner/interrupt': interrupt,
    'mistrunner/hurry': hurry,
    'mistrunner/identify': identify,
    'mistrunner/counter': counter,
    'mistrunner/summon': summon,
    'mistrunner/store': store,
    'mistrunner/enchant': enchant,
    'mistrunner/finishEnchanting': finishEnchanting,
    'mistrunner/gainItem': gainItem,
    'mistrunner/editItem': editItem,
    'mistrunner/handOver': handOver,
    'mistrunner/destroy': destroy,
    'mistrunner/impose': impose,
    'mistrunner/place': place,
  },
  reactions: { poolMoved: markIfDone, day: refillAllowances },

  spellbook: SPELLBOOK,
  sample: { name: 'The Sunken Causeway', setUp: setUpSample },
};
