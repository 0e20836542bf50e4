import { signed } from '../../base/words';
import type { GameSystem } from '../../kernel/system';
import { initiativeCheck } from '../../mechanics/initiative';
import { able, askForStat, attributesOf, focusModifiers, rolling, school, statOf } from './ability';
import { actionsFor, attemptsFor } from './actions';
import { BESTIARY, ENCOUNTERS } from './bestiary';
import { COMMANDS } from './commands';
import { components } from './components';
import { counterer, dispel, suppress } from './countering';
import { craft, make } from './enchanting';
import { houseRules } from './house-rules';
import { disclose, onlookers, recognise, running, unmask, witnesses } from './identifying';
import { destroy, editItem, gainItem, handOver } from './item-commands';
import { itemInWords, itemsOf, sheetWithItems } from './items';
import { bystander, disguise, land, spare, timer } from './landing';
import { markIfDone, poolsFor, recoveryFor, refillAllowances } from './pools';
import { draw, fill, hold, vessel } from './raw-magic';
import { RULES } from './rules';
import { setUpSample } from './sample';
import { choose, shape, willing } from './shaping';
import { isCaster, levelIn, sheet, sheetOf, skillsOf } from './sheet';
import { SKILL_NAMES } from './skills';
import { SPELLBOOK } from './spellbook';
import { spell, spellSummary } from './spells';
import { STATS, TAGS } from './tags';
import { traitsOf } from './traits';

const STEPS = {
  ...{ able, school, rolling, spell: choose, shape, willing, components },
  ...{ disguise, timer, spare, bystander, land },
  ...{ draw, hold, vessel, fill, craft, make },
  ...{ onlookers, running, witnesses, recognise, disclose, unmask, counterer, dispel, suppress },
};

export const mistrunner: GameSystem = {
  id: 'mistrunner',
  name: 'Mistrunner',
  tagline: 'Improvised spells, raw magic in a bottle, and a price that falls the better you roll.',
  hue: 195,
  roundSeconds: 6,
  initiative: '1d10',
  initiativeCheck: initiativeCheck(),
  usualAttack: '1d10',
  terms: { health: 'Health', defence: 'Defence' },
  assumptions: [
    'A round is 6 seconds, and initiative is 1d10 plus each character’s bonus. Both are campaign settings.',
    'A proper rest is a night’s, of 8 hours or more, and resets Pa once for each new day. Health is for the GM to give back, in the rest’s preview.',
    'An ordinary skill is rolled like a magical one, with its own attribute in the place of Essence.',
    'Someone with no saved attack is offered 1d10 to hit, as for a skill of level 1.',
    'A harmful spell that backfires lands on its caster. Any other deals 1d6.',
    'The chapter lists no spells or creatures, and gives no TN or time for making things. Those offered are ours.',
  ],
  sheet,
  spell,
  houseRules,
  tags: TAGS,
  stats: STATS,

  rules: RULES,
  steps: Object.fromEntries(Object.entries(STEPS).map(([verb, step]) => [`mistrunner/${verb}`, step])),
  stat: statOf,
  askForStat,
  modifiers: attributesOf,
  passingModifiers: focusModifiers,
  traits: (_game, character) => traitsOf(character),
  isCaster: (_game, character) => isCaster(character),
  figures: () => [],
  items: ({ state }, holder) =>
    itemsOf(state, holder).map((item) => ({ name: item.name, shown: itemInWords(state, holder, item) })),
  spellSummary: (data) => spellSummary(spell.parse(data)),
  pools: poolsFor,

  summary(_game, character) {
    const { essence } = sheetOf(character);
    const all = skillsOf(character);
    const skills = all.slice(0, 3).map((skill) => `${SKILL_NAMES[skill]} ${levelIn(character, skill)}`);
    if (all.length > skills.length) skills.push(`${all.length - skills.length} more`);
    return [...skills, ...(essence === undefined ? [] : [`Essence ${signed(essence)}`])].join(', ');
  },

  sheetToExport: sheetWithItems,
  recovery: recoveryFor,
  actions: actionsFor,
  seatActions: attemptsFor,
  commandsAtDisguises: ['mistrunner/identify', 'mistrunner/counter', 'mistrunner/attempt'],

  procedures: {
    ...COMMANDS,
    'mistrunner/gainItem': gainItem,
    'mistrunner/editItem': editItem,
    'mistrunner/handOver': handOver,
    'mistrunner/destroy': destroy,
  },
  reactions: { poolMoved: markIfDone, day: refillAllowances },

  spellbook: SPELLBOOK,
  bestiary: BESTIARY,
  encounters: ENCOUNTERS,
  sample: { name: 'The Sunken Causeway', setUp: setUpSample },
};
