// Where someone's modifiers and triggers come from: the game, their sheet, and the effects on them.
import { entryOf } from '../base/maps';
import type { JsonObject } from '../base/schemas';
import type { Game } from '../kernel/table';
import type { Campaign } from '../model/campaign';
import type { Character } from '../model/character';
import { nameForGm } from '../model/disguises';
import type { Effect } from '../model/effect';
import { workingEffectsOn } from '../table/modifiers';
import { searching, type Bearing } from './effect-watch';
import { conditionsOf } from './rulebook';

export interface Source extends Bearing {
  /** Empty for the game's rules and the sheet, whose modifiers go by their own labels. */
  name: string;
  effect?: Effect;
  /** What the effect has kept, for its formulas to name. */
  data?: JsonObject;
}

/** Only a frozen state is certain to stay as it is. */
const known = new WeakMap<Campaign, Map<Character, Source[]>>();

/** It gives them all, but the caller must have no use for those that it does not say it `wants`. */
export function sourcesOf(
  game: Game,
  character: Character,
  wants: (source: Bearing) => boolean = () => true,
): Source[] {
  const { state } = game;
  if (!Object.isFrozen(state)) return gather(game, character, state);
  const unwatched = searching(state, character.id, wants);
  return entryOf(
    entryOf(known, state, () => new Map()),
    character,
    () => gather(game, character, unwatched),
  );
}

function gather(game: Game, character: Character, state: Campaign): Source[] {
  const { system } = game;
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
