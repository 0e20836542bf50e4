// Where someone's modifiers and triggers come from: the game, their sheet, and the effects on them.
import { isDraft } from 'immer';
import { entryOf } from '../base/maps';
import type { JsonObject } from '../base/schemas';
import { nameKey } from '../dice/formula';
import type { GameSystem } from '../kernel/system';
import type { Game } from '../kernel/table';
import type { Campaign } from '../model/campaign';
import type { Character } from '../model/character';
import { nameForGm } from '../model/disguises';
import type { Effect } from '../model/effect';
import { workingEffectsOn } from '../table/modifiers';
import { onFile } from './dossier';
import { searching, type Bearing } from './effect-watch';
import { mentionsIn } from './mentions';
import { conditionsOf } from './rulebook';

export interface Source extends Bearing {
  /** Empty for the game's rules and the sheet, whose modifiers go by their own labels. */
  name: string;
  /** It is the game's own, and on nobody's sheet. */
  isOfRules?: boolean;
  effect?: Effect;
  /** What the effect has kept, for its formulas to name. */
  data?: JsonObject;
}

const bearsAny = ({ modifiers, triggers }: Bearing) => !!(modifiers?.length || triggers?.length);

/** The game's modifiers, and whatever comes with their class and their sheet. */
export const lastingSourcesOf = onFile((system, character): Source[] => {
  const powers = system.powers?.(character);
  return [
    { name: '', isOfRules: true, modifiers: system.rules.modifiers },
    { name: '', modifiers: powers?.modifiers, triggers: powers?.triggers },
    { name: '', modifiers: character.modifiers, triggers: character.triggers },
    { name: '', modifiers: system.modifiers?.(character) },
  ].filter(bearsAny);
});

const NONE: readonly Source[] = [];

/** Only a frozen state is certain to stay as it is. */
const known = new WeakMap<Campaign, Map<Character, readonly Source[]>>();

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
  if (!system.passingModifiers && !unwatched.world.bodies[character.id]?.effects.length) return NONE;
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

function gather(game: Game, character: Character, state: Campaign): readonly Source[] {
  const modifiers = game.system.passingModifiers?.(game, character);
  let sources: readonly Source[] = modifiers?.length ? [{ name: '', modifiers }] : NONE;
  for (const effect of workingEffectsOn(state, character.id)) {
    const { bearing } = broughtBy(game, effect);
    if (bearing.length > 0) sources = sources.length === 0 ? bearing : sources.concat(bearing);
  }
  return sources;
}

interface Brought extends Pick<Effect, 'name' | 'tags' | 'modifiers' | 'triggers' | 'data'> {
  system: GameSystem;
  /** Its own, and each of its conditions'. */
  sources: readonly Source[];
  /** Those of them that have any modifier or trigger. */
  bearing: readonly Source[];
  /** Of its name, its tags and its conditions. */
  keys: string[];
}

const brought = new WeakMap<Effect, Brought>();

/** Kept for as long as the effect has the same parts. A draft's may be changing. */
function broughtBy({ system }: Game, effect: Effect): Brought {
  const { name, tags, modifiers, triggers, data } = effect;
  const known = brought.get(effect);
  const isSame = known?.tags === tags && known.modifiers === modifiers && known.triggers === triggers;
  if (isSame && known.name === name && known.data === data && known.system === system) return known;

  const lent = system.lentBy?.(effect);
  const own = lent?.length ? [...modifiers, ...lent] : modifiers;
  const sources: Source[] = [{ name: nameForGm(effect), effect, data, modifiers: own, triggers }];
  const keys = [name, ...tags].map(nameKey);
  for (const condition of conditionsOf(system, effect)) {
    sources.push({ name: condition.name, effect, data, modifiers: condition.modifiers, triggers: condition.triggers });
    keys.push(nameKey(condition.name));
  }
  const fresh = { system, name, tags, modifiers, triggers, data, sources, bearing: sources.filter(bearsAny), keys };
  if (!isDraft(effect)) brought.set(effect, fresh);
  return fresh;
}

export const sourcesIn = (game: Game, effect: Effect): readonly Source[] => broughtBy(game, effect).sources;

/** Whether it has that `nameKey` as its name, as a tag or from a condition. */
export const answersTo = (game: Game, effect: Effect, key: string): boolean =>
  broughtBy(game, effect).keys.includes(key);

const namesSource = ({ modifiers, triggers, actions }: Bearing & Pick<Effect, 'actions'>) =>
  [modifiers, triggers, actions].some((part) => part && mentionsIn(part).has('source'));

/** Whether its rules, or those of its conditions, depend on who left it. */
export const isSourced = ({ system }: Game, effect: Effect): boolean =>
  namesSource(effect) || conditionsOf(system, effect).some((one) => one.sourced ?? namesSource(one));
