// The pools that follow from a sheet, and what a rest gives back to them.
import { addUp, type Breakdown, type Part } from '../../base/breakdown';
import { entryOf } from '../../base/maps';
import type { Recovery, Rest, SystemPool } from '../../kernel/system';
import type { Game } from '../../kernel/table';
import { bySheet } from '../../mechanics/sheets';
import type { Character } from '../../model/character';
import { houseRulesOf, type HouseRules } from './house-rules';
import { isCaster, PHYSICAL, sheetOf, SPECIALTIES, SPIRIT, type Sheet } from './sheet';
import { rated, ratedOthers, styleTrait, talentTrait, type Rated } from './traits';

export const MANA = 'mana';
export const STUN = 'stun';
export const PLOT_POINTS = 'plot';

const highest = (traits: Rated[]): Part[] =>
  traits
    .toSorted((a, b) => b.size - a.size)
    .slice(0, 1)
    .map(({ name, size }) => ({ label: name, amount: size }));

// Neither can pass the book's 60, which is d12+d12 twice and a d12.
export const maximumLife = (own: Sheet): Breakdown =>
  addUp('Life', [
    ...highest([...rated(own, PHYSICAL), ...ratedOthers(own, 'physical')]),
    ...highest(rated(own, ['endurance'])),
    ...highest(talentTrait(own)),
  ]);

export const maximumMana = (own: Sheet, rules: HouseRules): Breakdown =>
  addUp('Mana', [
    ...highest([...rated(own, SPIRIT), ...ratedOthers(own, 'spirit')]),
    ...highest(styleTrait(own)),
    ...highest(rules.mysticismInMana ? rated(own, ['mysticism', ...SPECIALTIES]) : []),
  ]);

/** The odds of one cast read the caster's pools some hundreds of times. */
const lifeOf = bySheet(sheetOf, maximumLife);
const manas = new WeakMap<Sheet, Map<boolean, Breakdown>>();

const manaOn = (own: Sheet, rules: HouseRules) =>
  entryOf(
    entryOf(manas, own, () => new Map()),
    rules.mysticismInMana,
    () => maximumMana(own, rules),
  );

export function lifeFor(_game: Game, character: Character): Breakdown | null {
  const life = lifeOf(character);
  // One die that a quick NPC was asked for in a test is not yet a sheet to take its Life from.
  return life.parts.length >= (character.side === 'party' ? 1 : 2) ? life : null;
}

export function poolsFor(game: Game, character: Character): SystemPool[] {
  const own = sheetOf(character);
  const isHero = character.side === 'party';
  const wasStunned = game.state.world.bodies[character.id]?.spent[STUN] !== undefined;
  const pools: SystemPool[] = [];
  const casts = isCaster(character);
  if (casts) pools.push({ key: MANA, name: 'Mana', max: manaOn(own, houseRulesOf(game)), style: 'bar' });
  if (casts || isHero || wasStunned) pools.push({ key: STUN, name: 'Stun', max: null, style: 'bar', countsHarm: true });
  if (casts || isHero) pools.push({ key: PLOT_POINTS, name: 'Plot points', max: null, style: 'pips' });
  return pools;
}

export const recoveryFor = (_game: Game, _character: Character, { isLong }: Rest): Recovery[] =>
  isLong ? [MANA, STUN].map((pool) => ({ pool, amount: 'all' })) : [];
