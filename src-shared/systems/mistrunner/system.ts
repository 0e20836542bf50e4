import type { Action, MagicSystem } from '../../casting/system';
import type { Character } from '../../state/character';
import type { Game } from '../../table/table';
import { signed } from '../../words';
import { impose, place, test } from './actions';
import { itemsOf } from './belongings';
import { cast, finishCast } from './cast';
import { counter, spellsToCounter } from './counter';
import { enchant, finishEnchanting } from './enchanting';
import { houseRules } from './house-rules';
import { identify, spellsToIdentify } from './identify';
import { destroy, editItem, gainItem, handOver } from './items';
import { hurry, interrupt } from './long-work';
import { day, poolMoved, whyNoMagic } from './pa';
import { setUpSample } from './sample';
import {
  ALLOWANCE,
  dailyAllowance,
  isCaster,
  levelIn,
  maximumPa,
  PA,
  sheet,
  sheetOf,
  skillsOf,
  traitsOf,
} from './sheet';
import { SKILL_NAMES } from './skills';
import type { RunningSpell } from './spell-effects';
import { spell, SPELLBOOK, spellSummary } from './spells';
import { store, summon, whyNoRawMagic } from './summoning';
import { STATS, TAGS } from './tags';

export const mistrunner: MagicSystem = {
  id: 'mistrunner',
  name: 'Mistrunner',
  tagline: 'Improvised spells, raw magic in a bottle, and a price that falls the better you roll.',
  hue: 195,
  roundSeconds: 6,
  initiative: '1d10',
  terms: { health: 'Health', defence: 'Defence' },
  assumptions: [
    'A round is 6 seconds, and initiative is 1d10 plus each character’s bonus. Both are campaign settings.',
    'A proper rest is a night’s, of 8 hours or more. Health is for the GM to give back, in the rest’s preview.',
    'An ordinary skill is rolled like a magical one, with its own attribute in the place of Essence.',
    'A harmful spell that backfires lands on its caster. Any other deals 1d6.',
    'The chapter lists no spells, and gives no TN or time for making things. Those offered are ours.',
  ],
  sheet,
  spell,
  houseRules,
  tags: TAGS,
  stats: STATS,

  traits: (_game, character) => traitsOf(character),
  isCaster: (_game, character) => isCaster(character),
  figures: () => [],
  spellSummary: (data) => spellSummary(spell.parse(data)),

  pools(_game, character) {
    if (!isCaster(character)) return [];
    return [
      { key: PA, name: 'Pa', max: maximumPa(sheetOf(character)), min: -9999, style: 'bar' },
      { key: ALLOWANCE, name: 'Allowance', max: dailyAllowance(sheetOf(character)), style: 'pips' },
    ];
  },

  summary(_game, character) {
    const { essence } = sheetOf(character);
    const best = skillsOf(character).slice(0, 2);
    const skills = best.map((skill) => `${SKILL_NAMES[skill]} ${levelIn(character, skill)}`);
    return [...skills, ...(essence === undefined ? [] : [`Essence ${signed(essence)}`])].join(', ');
  },

  recovery: (_game, _character, { isLong }) =>
    isLong ? [PA, ALLOWANCE].map((pool) => ({ pool, amount: 'all', needsNight: true })) : [],

  actions: actionsOf,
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
  reactions: { poolMoved, day },

  spellbook: SPELLBOOK,
  sample: { name: 'The Sunken Causeway', setUp: setUpSample },
};

function actionsOf(game: Game, character: Character): Action[] {
  if (!isCaster(character)) return [];
  const command = (verb: string) => ({ type: `mistrunner/${verb}`, caster: character.id });
  const against = (verb: 'Identify' | 'Counter', spells: RunningSpell[]): Action[] =>
    spells
      .filter(({ skill, caster }) => levelIn(character, skill) > 0 && caster?.side !== character.side)
      .map(({ label, effects }) => ({
        label: `${verb} ${label}`,
        command: { ...command(verb.toLowerCase()), effect: effects[0]?.id },
      }));
  const unavailable = whyNoRawMagic(game, character);
  const hasVessel = itemsOf(game.state, character).some(({ kind }) => kind === 'vessel');
  const enchanting = {
    label: 'Enchant',
    hint: 'Purify an item, or make a fetish, components or a magic item',
    command: command('enchant'),
    unavailable: whyNoMagic(game, character, 'enchantment'),
  };
  return [
    ...against('Identify', spellsToIdentify(game.state)),
    ...against('Counter', spellsToCounter(game.state)),
    { label: 'Summon raw magic', command: command('summon'), unavailable },
    ...(hasVessel ? [{ label: 'Store raw magic', command: command('store'), unavailable }] : []),
    ...(levelIn(character, 'enchantment') > 0 ? [enchanting] : []),
    { label: 'Impose a mishap', command: command('impose') },
    { label: 'Add a running spell', hint: 'One from before the scene, with no roll', command: command('place') },
  ];
}
