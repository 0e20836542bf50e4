// Where someone's modifiers and triggers come from: the game, their sheet, and the effects on them.
import { isDraft } from 'immer';
import { entryOf } from '../base/maps';
import type { JsonObject } from '../base/schemas';
import type { GameSystem } from '../kernel/system';
import type { Game } from '../kernel/table';
import type { Campaign } from '../model/campaign';
import type { Character } from '../model/character';
import { nameForGm } from '../model/disguises';
import type { Effect } from '../model/effect';
import { workingEffectsOn } from '../table/modifiers';
import { onFile } from './dossier';
import { searching, type Bearing } from './effect-watch';
import { conditionsOf } from './rulebook';

export interface Source extends Bearing {
  /** Empty for the game's rules and the sheet, whose modifiers go by their own labels. */
  name: string;
  effect?: Effect;
  /** What the effect has kept, for its formulas to name. */
  data?: JsonObject;
}

const bearsAny = ({ modifiers, triggers }: Bearing) => !!(modifiers?.length || triggers?.length);

/** The game's modifiers, and whatever comes with their class and their sheet. */
export const lastingSourcesOf = onFile((system, character): Source[] => {
  const powers = system.powers?.(character);
  return [
    { name: '', modifiers: system.rules.modifiers },
    { name: '', modifiers: powers?.modifiers, triggers: powers?.triggers },
    { name: '', modifiers: character.modifiers, triggers: character.triggers },
  ].filter(bearsAny);
});

const NONE: readonly Source[] = [];

/** Only a frozen state is certain to stay as it is. */
const known = new WeakMap<Campaign, Map<Character, Source[]>>();

/**
 * Their effects, and what a game's code gives them as things stand. It gives them all, but the caller must have no use
 * for those that it does not say it `wants`.
 */
export function passingSourcesOf(
  game: Game,
  character: Character,
  wants: (source: Bearing) => boolean,
): readonly Source[] {
  const { state, system } = game;
  const unwatched = searching(state, character.id, wants);
  if (!system.modifiers && !unwatched.world.bodies[character.id]?.effects.length) return NONE;
  if (!Object.isFrozen(state)) return gather(game, character, state);
  return entryOf(
    entryOf(known, state, () => new Map()),
    character,
    () => gather(game, character, unwatched),
  );
}

export const sourcesOf = (game: Game, character: Character, wants: (source: Bearing) => boolean = () => true) => [
  ...lastingSourcesOf(game, character),
  ...passingSourcesOf(game, character, wants),
];

function gather(game: Game, character: Character, state: Campaign): Source[] {
  const modifiers = game.system.modifiers?.(game, character);
  const sources: Source[] = modifiers?.length ? [{ name: '', modifiers }] : [];
  for (const effect of workingEffectsOn(state, character.id))
    for (const source of sourcesIn(game, effect)) if (bearsAny(source)) sources.push(source);
  return sources;
}

interface Brought extends Pick<Effect, 'name' | 'tags' | 'modifiers' | 'triggers' | 'data'> {
  system: GameSystem;
  sources: readonly Source[];
}

const brought = new WeakMap<Effect, Brought>();

/** Kept for as long as the effect has the same parts. A draft's may be changing. */
export function sourcesIn({ system }: Game, effect: Effect): readonly Source[] {
  const { tags, modifiers, triggers, data } = effect;
  const name = nameForGm(effect);
  const known = brought.get(effect);
  const isSame = known?.tags === tags && known.modifiers === modifiers && known.triggers === triggers;
  if (isSame && known.name === name && known.data === data && known.system === system) return known.sources;
  const sources = findSourcesIn(system, effect);
  if (!isDraft(effect)) brought.set(effect, { system, name, tags, modifiers, triggers, data, sources });
  return sources;
}

function findSourcesIn(system: GameSystem, effect: Effect): Source[] {
  const { data, triggers } = effect;
  const lent = system.lentBy?.(effect);
  const modifiers = lent?.length ? [...effect.modifiers, ...lent] : effect.modifiers;
  const sources: Source[] = [{ name: nameForGm(effect), effect, data, modifiers, triggers }];
  for (const { name, modifiers, triggers } of conditionsOf(system, effect))
    sources.push({ name, effect, data, modifiers, triggers });
  return sources;
}
