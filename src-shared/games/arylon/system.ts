import { addUp } from '../../base/breakdown';
import type { GameSystem, Reactions } from '../../kernel/system';
import { initiativeCheck } from '../../mechanics/initiative';
import { bodyOf, everyone, present } from '../../model/people';
import { spend } from '../../table/movements';
import { valueOf } from '../../table/pools';
import { BESTIARY, ENCOUNTERS } from './bestiary';
import { actionsFor } from './buttons';
import { afterCounter, nameRival, offerCounter, rivalSpell, undoRival } from './countering';
import { catchInGlyph, inscribe } from './glyphs';
import { ownHand, spellPools, testPool, testPools } from './hands';
import { heldBy, holdForAnHour, labelOf, letGo, upkeep, UPKEEP } from './held-spells';
import { houseRules } from './house-rules';
import { deal, land } from './landing';
import { invent, keepInvention, learn } from './learning';
import { caster } from './objections';
import { place, throwPools } from './placing';
import { lifeFor, PLOT_POINTS, poolsFor, recoveryFor } from './pools';
import { potion } from './potions';
import { RULES } from './rules';
import { setUpSample } from './sample';
import { counter, countersFor, stepIn } from './seat-counters';
import { aimSpell, chooseSpell, chooseVeil } from './shaping';
import { isCaster, sheet, sheetOf, styleOf } from './sheet';
import { SPELLBOOK } from './spellbook';
import { spell, spellSummary } from './spells';
import { assetModifiers, lentBy, statOf } from './standing';
import { checkFainting, dropSpells } from './stun';
import { STATS, TAGS } from './tags';
import { commit, passOut, toll } from './terms';
import { traitsOf } from './traits';

const reactions: Reactions = {
  poolMoved: checkFainting,

  effectAdded(table, effect) {
    const { bearer, tags } = effect;
    holdForAnHour(table, effect);
    if (bearer !== null && tags.includes('helpless')) dropSpells(table, { id: bearer });
  },

  // Nothing reacts to a defeat that the GM declares, and the defeated get no turn start.
  round(table) {
    for (const one of present(table.state)) if (bodyOf(table.state, one.id).defeated) dropSpells(table, one);
  },

  session(table) {
    for (const { id } of everyone(table.state)) {
      const unspent = valueOf(table, id, PLOT_POINTS);
      if (unspent > 0) spend(table, id, PLOT_POINTS, unspent, { cause: 'lost as the session ends' });
    }
  },
};

export const arylon: GameSystem = {
  id: 'arylon',
  name: 'Arylon',
  tagline: 'Build a pool, place its dice, and break the Veil or take the backlash.',
  hue: 145,
  roundSeconds: 6,
  initiative: '@agility+@athletics',
  initiativeCheck: initiativeCheck(),
  usualAttack: '@strength+@fight',
  terms: { health: 'Life', defence: 'Defence' },
  assumptions: [
    'A round is 6 seconds.',
    'Stun adds up, and at current Life or more the character passes out.',
    'A full rest restores mana and clears stun. Life is for the GM to give back, in the rest’s preview.',
    'The Veil rolls 2d6 for a plain glyph, and 3d8 for an experiment in a laboratory.',
    'A spell’s damage or healing is its margin over the threshold plus a roll of the effect die.',
    'Those whom a fireball sets burning take 1d4 a turn for 3 rounds, unless it is put out.',
    'A trait test rolls the trait, a skill’s usual attribute and the discipline, and places the dice as a cast does.',
    'An attack that is not on the sheet rolls Strength and Fight.',
    'An asset joins the dice of an attack, of which only the best count. One that an effect lends also adds 1 to 4 Defence.',
    'In initiative and other formulas, a trait that the sheet lacks is a d4.',
    'Night falls 12 hours after dawn.',
  ],
  sheet,
  spell,
  houseRules,
  tags: TAGS,
  stats: STATS,

  rules: RULES,
  steps: {
    'arylon/caster': caster,
    'arylon/spell': chooseSpell,
    'arylon/veil': chooseVeil,
    'arylon/aim': aimSpell,
    'arylon/spell pools': spellPools,
    'arylon/test pool': testPool,
    'arylon/test pools': testPools,
    'arylon/own hand': ownHand,
    'arylon/commit': commit,
    'arylon/toll': toll,
    'arylon/throw': throwPools,
    'arylon/place': place,
    'arylon/land': land,
    'arylon/deal': deal,
    'arylon/pass out': passOut,
    'arylon/offer a counter': offerCounter,
    'arylon/after the counter': afterCounter,
    'arylon/rival spell': rivalSpell,
    'arylon/name the rival': nameRival,
    'arylon/undo rival': undoRival,
    'arylon/inscribe': inscribe,
    'arylon/catch': catchInGlyph,
    'arylon/upkeep': upkeep,
    'arylon/let go': letGo,
    'arylon/keep invention': keepInvention,
  },

  stat: statOf,
  passingModifiers: assetModifiers,
  lentBy,
  traits: (_game, character) => traitsOf(character),
  isCaster: (_game, character) => isCaster(character),
  health: lifeFor,
  pools: poolsFor,

  summary(_game, character) {
    const own = sheetOf(character);
    const style = styleOf(own);
    return [own.discipline, style && `${style.name} d${own.styleDie}`].filter(Boolean).join(', ');
  },

  figures(game, { id }) {
    const parts = heldBy(game, id).map((hold, _at, held) => ({ label: labelOf(game, hold, held), amount: UPKEEP }));
    return parts.length > 0 ? [addUp('Upkeep', parts)] : [];
  },

  spellSummary: (data) => spellSummary(spell.parse(data)),
  recovery: recoveryFor,
  actions: actionsFor,
  seatActions: countersFor,

  procedures: {
    'arylon/learn': learn,
    'arylon/invent': invent,
    'arylon/potion': potion,
    'arylon/counter': counter,
    'arylon/stepIn': stepIn,
  },
  reactions,

  spellbook: SPELLBOOK,
  bestiary: BESTIARY,
  encounters: ENCOUNTERS,
  sample: { name: 'The Goblin Tunnel', setUp: setUpSample },
};
