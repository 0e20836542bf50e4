// What formulas can read of someone, with the modifiers that change it.
import { addUp, sum, type Breakdown, type Part } from '../base/breakdown';
import { LIMITS } from '../base/limits';
import { entryOf } from '../base/maps';
import { attempt, refuse } from '../base/refusal';
import { isFields, type Json, type JsonObject } from '../base/schemas';
import { holds, numberOf, termOf } from '../dice/evaluate';
import { isRandom } from '../dice/expression';
import { nameKey, type Name, type Scope } from '../dice/formula';
import type { GameSystem } from '../kernel/system';
import type { Game } from '../kernel/table';
import type { Character } from '../model/character';
import type { Effect } from '../model/effect';
import { asList } from '../model/modifier';
import { areOpposed, bodyOf, isHazard, isHidden, isInGame, present } from '../model/people';
import { canAct } from '../table/handing-on';
import { workingEffectsOn } from '../table/modifiers';
import { HEALTH, healthOf, isAtZeroHealth, poolsBesideHealth, type Pool } from '../table/pools';
import { innateSpellsOf, knowsSpell, usedBy } from './known-spells';
import { gathered, hasModifiers, subjectOf, topicOn, type Applying } from './modifiers';
import { lookUp } from './rulebook';
import { readerOf } from './sheets';
import { answersTo } from './sources';
import { steadily, unsteady } from './steady';

/** Follows the rest of a name into a value: `spell.full.damage`, `targets.count`. */
export function within(value: Json | undefined, name: Name, from: number): Json | undefined {
  const key = name[from];
  if (key === undefined || value === undefined || value === null) return value;
  if (Array.isArray(value))
    return key === 'count' ? value.length : value.some((one) => nameKey(`${one as string}`) === key);
  if (!isFields(value)) return undefined;
  if (Object.hasOwn(value, key)) return within(value[key], name, from + 1);
  for (const own in value) if (nameKey(own) === key) return within(value[own], name, from + 1);
  return undefined;
}

/** One of their own pools, or else one of the party's, by its key or its name. */
export function poolNamed(game: Game, character: Character | undefined, name: string): Pool | undefined {
  const key = nameKey(name);
  if (character && (key === HEALTH || key === nameKey(game.system.terms.health))) return healthOf(game, character);
  const isIt = (pool: Pool) => nameKey(pool.key) === key || nameKey(pool.name) === key;
  return (
    (character && poolsBesideHealth(game, character.id, key).find(isIt)) ?? poolsBesideHealth(game, null).find(isIt)
  );
}

const effectsCalled = (game: Game, { id }: Character, key: string): Effect[] =>
  workingEffectsOn(game.state, id).filter((effect) => answersTo(game, effect, key));

function modifiedStat(game: Game, character: Character, key: string): Json | undefined {
  const { system } = game;
  const stat =
    system.stat?.(game, character, key) ??
    (system.otherTraits?.(game, character) ?? system.traits(game, character)).find((one) => nameKey(one.key) === key)
      ?.value;
  if (typeof stat !== 'number') return stat;
  return stat + sum(modifiersOf(game, character, key, stat).map(({ amount }) => amount));
}

/** The value of a name, from its part `from` on. Null for a defence that is not known. */
export function statOf(game: Game, character: Character, name: Name, from = 0): Json | undefined {
  const { system } = game;
  const key = name[from] ?? '';
  const part = name[from + 1];
  // No stat of a game's can take the place of these.
  switch (key) {
    case 'side':
      return character.side;
    case 'defence':
      return defenceOf(game, character)?.total ?? null;
    case 'name':
    case 'down':
    case 'defeated':
    case 'hidden':
    case 'allies':
    case 'has':
    case 'conceals':
      return standingOf(game, character, key, part);
  }
  const stat = steadily(game, character, key, modifiedStat);
  // A stat that wears down is a pool too, and that has its maximum.
  if ((stat !== undefined || system.statNames?.has(key)) && !(part === 'max' && system.poolKeys?.has(key)))
    return typeof stat === 'number' ? stat : within(stat, name, from + 1);
  if (key === 'knowsspells') return character.spells.length > 0;
  if (key === 'knows' && part && part !== 'max') return knowsSpell(game, character, part);

  unsteady();
  if (key === 'castsfreely' && part) return castsFreely(game, character, part);
  if (key === 'barred' && part && part !== 'max') return isBarred(game, character, part);
  const pool = poolNamed(game, character, key);
  if (key === 'temporaryhealth' && !pool) {
    game.readsHealthOf?.(character.id);
    return bodyOf(game.state, character.id).temporaryHealth;
  }
  if (pool?.key === HEALTH && part !== 'max') game.readsHealthOf?.(character.id);
  if (pool) return part === 'max' ? pool.max : pool.value;
  if (system.poolKeys?.has(key)) return 0;
  return lookUp(system.rules.conditions, key) && effectsCalled(game, character, key).length > 0;
}

/** Whether they have the spell as a gift, with a use left. */
function castsFreely(game: Game, character: Character, spell: string): boolean {
  const gift = lookUp(innateSpellsOf(game, character), spell);
  if (gift?.uses === undefined) return gift !== undefined;
  return numberOf(gift.uses, scopeOf(game, character)) > (usedBy(game, character)[spell] ?? 0);
}

/** Whether a modifier forbids them an action that has this tag. */
function isBarred(game: Game, character: Character, tag: string): boolean {
  const { applying } = gathered(game, character, subjectOf(['action', tag]).own, {
    isMet: (one, condition) => unlessCircular('barred', () => holds(condition, scopeOfModifier(game, one, {}))),
  });
  return applying.some(({ modifier }) => modifier.forbid);
}

/** How they stand at the table just now. */
function standingOf(game: Game, character: Character, key: string, effect = ''): Json {
  const { state } = game;
  unsteady();
  if (key === 'down' || key === 'defeated') game.readsHealthOf?.(character.id);
  switch (key) {
    case 'name':
      return character.name;
    case 'down':
      return bodyOf(state, character.id).defeated || isAtZeroHealth(game, character);
    case 'defeated':
      return bodyOf(state, character.id).defeated;
    case 'hidden':
      return isHidden(character);
    case 'allies':
      return present(state).filter(
        (one) => one.id !== character.id && !areOpposed(character, one) && !isHazard(one) && canAct(state, one.id),
      ).length;
    case 'has':
      return effectsCalled(game, character, effect).length > 0;
    default:
      return effectsCalled(game, character, effect).some(({ id }) => id in state.secretEffects);
  }
}

const houseRules = new WeakMap<GameSystem, (stored: JsonObject) => unknown>();

/** What needs no character: `rules.botches` is a house rule, and `round` is 0 outside a fight. */
export function valueAtTable(game: Game, name: Name): Json | undefined {
  if (name[0] === 'round') {
    unsteady();
    return game.state.world.encounter?.round ?? 0;
  }
  if (name[0] !== 'rules') return undefined;
  const { state, system } = game;
  const read = entryOf(houseRules, system, () => readerOf(system.houseRules));
  return within(read(state.settings.houseRules) as JsonObject, name, 1);
}

export const scopeOf =
  (game: Game, character: Character): Scope =>
  (name) =>
    valueAtTable(game, name) ?? statOf(game, character, name);

/** What is going on, as a modifier sees it. */
export interface Circumstances {
  /** The attacker, to one who is attacked, and the other way round. */
  other?: Character;
  /** The action's own names. */
  scope?: Scope;
}

/** A modifier meets every kind of action, so a name that this one lacks counts as nothing. */
export function scopeOfModifier(game: Game, { bearer, source }: Applying, { other, scope }: Circumstances): Scope {
  return (name) => {
    const head = name[0];
    if (head === 'other' || head === 'source') {
      const id = head === 'other' ? other?.id : source.effect?.source;
      const person = isInGame(game.state, id) && game.state.characters[id];
      return !person ? null : name.length > 1 ? (statOf(game, person, name, 1) ?? null) : person.id;
    }
    if (head === 'count') return source.effect?.count ?? 1;
    return (
      within(source.data, name, 0) ?? valueAtTable(game, name) ?? statOf(game, bearer, name) ?? scope?.(name) ?? null
    );
  };
}

let [depth, drawnOn] = [0, 0];

/** For a stat that is worked out from others, and so might be from itself. */
export function unlessCircular<Value>(stat: string, workOut: () => Value): Value {
  drawnOn = depth === 0 ? 0 : drawnOn + 1;
  // Whether these are met depends on what else is being worked out.
  if (depth > LIMITS.nesting || drawnOn > LIMITS.statsDrawnOn) unsteady();
  if (depth > LIMITS.nesting) refuse(`“${stat}” depends on itself.`);
  if (drawnOn > LIMITS.statsDrawnOn) refuse(`“${stat}” is worked out from too many other stats.`);
  depth++;
  try {
    return workOut();
  } finally {
    depth--;
  }
}

/** What modifiers add to a stat whose own value is `base`. */
export function modifiersOf(game: Game, character: Character, stat: string, base = 0): Part[] {
  const topic = topicOn(nameKey(stat));
  if (!hasModifiers(game, character, topic)) return [];
  const { applying } = gathered(game, character, topic, {
    isMet: (one, condition) => unlessCircular(stat, () => holds(condition, scopeOfModifier(game, one, {}))),
  });
  // Multipliers follow all that is added, so that nothing adds to a stat that one has made 0. `becomes` has the last word.
  const stageOf = ({ modifier }: Applying) =>
    modifier.becomes === undefined ? Number(modifier.times !== undefined) : 2;
  let total = base;
  return applying
    .sort((a, b) => stageOf(a) - stageOf(b))
    .map((one) => {
      const { add = 0, times = 1, becomes } = one.modifier;
      const scope = scopeOfModifier(game, one, {});
      // A stat is read all the time, with nobody there to roll.
      if (typeof add === 'string' && unlessCircular(stat, () => isRandom(termOf(add, scope))))
        return { label: `${one.label} (${add} is not counted, as only a roll can take dice)`, amount: 0 };
      const added = unlessCircular(stat, () => numberOf(add, scope)) * one.count;
      const changed = Math.floor(added + total * times);
      const withAmount: Scope = (name) => (name[0] === 'amount' ? changed : scope(name));
      const result = becomes === undefined ? changed : unlessCircular(stat, () => numberOf(becomes, withAmount));
      const amount = Math.floor(result) - total;
      total += amount;
      return { label: one.label, amount };
    });
}

/** Only effects are asked, since health is read far more often than anything else. */
export function healthChanges(game: Game, character: Character, base: number): Part[] {
  if (!game.state.world.bodies[character.id]?.effects.length) return [];
  const parts = attempt(() => modifiersOf(game, character, HEALTH, base));
  return parts.ok ? parts.value : [];
}

/** What a modifier's `type` names, with the items of any stat among them that is a list. */
export const kindsIn = (game: Game, { modifier, bearer }: Applying): string[] =>
  asList(modifier.type).flatMap((type) => {
    const listed = game.system.stat?.(game, bearer, nameKey(type));
    return Array.isArray(listed) ? (listed as string[]) : type;
  });

export const defenceOf = (game: Game, character: Character): Breakdown | null =>
  steadily(game, character, 'defence', workOutDefence);

function workOutDefence(game: Game, character: Character): Breakdown | null {
  const { system } = game;
  // A game's own code may read anything.
  if (character.defence === null && system.defence && !system.statNames) unsteady();
  const base = character.defence ?? system.defence?.(game, character) ?? null;
  if (base === null) return null;
  return addUp(system.terms.defence, [
    { label: 'base', amount: base },
    ...modifiersOf(game, character, 'defence', base),
  ]);
}

export function reductionOf(game: Game, character: Character): Breakdown {
  const own = game.system.reduction?.(game, character) ?? [];
  return addUp('Reduction', [...own, ...modifiersOf(game, character, 'reduction')]);
}
