// Where someone's modifiers and triggers come from: the game, their sheet, and the effects on them.
import type { JsonObject } from '../base/schemas';
import type { Game } from '../kernel/table';
import type { Campaign } from '../model/campaign';
import type { Character } from '../model/character';
import { nameForGm } from '../model/disguises';
import type { Effect } from '../model/effect';
import type { Modifier } from '../model/modifier';
import type { Trigger } from '../model/steps';
import { workingEffectsOn } from '../table/modifiers';
import { conditionsOf } from './rulebook';

export interface Source {
  /** Empty for the game's rules and the sheet, whose modifiers go by their own labels. */
  name: string;
  effect?: Effect;
  /** What the effect has kept, for its formulas to name. */
  data?: JsonObject;
  modifiers?: readonly Partial<Modifier>[];
  triggers?: readonly Trigger[];
}

/** Only a frozen state is certain to stay as it is. */
const known = new WeakMap<Campaign, WeakMap<Character, Source[]>>();

export function sourcesOf(game: Game, character: Character): Source[] {
  const { state } = game;
  if (!Object.isFrozen(state)) return gather(game, character);
  const byCharacter = known.get(state) ?? new WeakMap<Character, Source[]>();
  const sources = byCharacter.get(character) ?? gather(game, character);
  known.set(state, byCharacter.set(character, sources));
  return sources;
}

function gather(game: Game, character: Character): Source[] {
  const { state, system } = game;
  const sources: Source[] = [
    { name: '', modifiers: system.rules.modifiers },
    { name: '', modifiers: system.modifiers?.(game, character) },
    { ...system.powers?.(character), name: '' },
    { name: '', modifiers: character.modifiers, triggers: character.triggers },
  ];
  for (const effect of workingEffectsOn(state, character.id)) sources.push(...sourcesIn(game, effect));
  return sources.filter(({ modifiers, triggers }) => modifiers?.length || triggers?.length);
}

export function sourcesIn({ system }: Game, effect: Effect): Source[] {
  const { data } = effect;
  const lent = system.lentBy?.(effect) ?? [];
  const own = { ...effect, name: nameForGm(effect), modifiers: [...effect.modifiers, ...lent] };
  return [own, ...conditionsOf(system, effect)].map(({ name, modifiers, triggers }) => ({
    name,
    effect,
    data,
    modifiers,
    triggers,
  }));
}
