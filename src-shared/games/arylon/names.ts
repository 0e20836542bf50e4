// The names that Arylon's steps leave for one another, and for the formulas in its rules.
import { refuse } from '../../base/refusal';
import type { Id, JsonObject } from '../../base/schemas';
import type { Roll } from '../../dice/roll';
import type { Scene } from '../../kernel/scene';
import type { Character } from '../../model/character';
import { isHidden, stillHere } from '../../model/people';
import type { Hand } from './dice-pool';
import type { Level, SpellData } from './spells';
import type { Kind } from './veil';

/** A spell at the level at which it is cast. With no id, the caster is making it up. */
export type CastSpell = Omit<SpellData, 'levels'> & Level & { id?: Id; name: string; isGlyph: boolean };

export interface RollersHand extends Hand {
  usesBlood?: boolean;
  /** Of the cost, and what that comes to after blood magic. */
  share?: number;
  paid?: number;
  roll?: Roll;
}

/** A spell that is being countered. */
export interface Rival {
  name: string;
  /** "Hexer’s Ward", as the players know it. Empty or missing if they do not. */
  shownAs?: string;
  total: number;
  /** It is aimed at the one who counters it. */
  isOnSelf: boolean;
  /** The players must not learn its total. */
  isSecret: boolean;
  /** What it has left running. */
  effects: Id[];
}

interface Names {
  spell: CastSpell;
  kind: Kind | 'counterspell';
  /** The spell's data, if success puts it in the caster's book. */
  invention: JsonObject | null;
  /** What a glyph waits for: a length of time, or else a trigger. */
  waits: { time: string; trigger: string };
  rival: Rival | null;
  /** The leading roller's first. */
  hands: RollersHand[];
  /** Where several make one test side by side, the hands of them all. */
  group: RollersHand[] | null;
  threshold: number;
  cost: number;
  area: number;
  total: number;
  margin: number;
  /** The sides of the effect die. */
  effect: number;
  object: string;
}

export function recalled<Key extends keyof Names>(scene: Scene, key: Key): Names[Key] {
  const value = scene.recall(key);
  return value === undefined ? refuse('That is only a part of a cast.') : (value as unknown as Names[Key]);
}

/** The values are JSON, though their types cannot show it. */
export const remember = (scene: Scene, names: Partial<Names> & Record<string, unknown>): void =>
  scene.bind(names as JsonObject);

export const isGroupTest = (scene: Scene): boolean => !!scene.recall('group');

/** It is a counter to a spell whose total the players may not learn. */
export const isAgainstSecret = (scene: Scene): boolean =>
  !!scene.recall('rival') && recalled(scene, 'rival')?.isSecret === true;

/** Someone hidden rolled for the cast, so the players have not been told its total. */
export const hasHiddenHand = (scene: Scene): boolean =>
  scene.recall('hands') !== undefined && rollersIn(scene).some(({ one }) => isHidden(one));

/** Those of the rollers who are still in the game, each with their own line of the prompt. */
export function rollersIn(scene: Scene) {
  const { form } = scene.stage;
  // The first of a group may be someone whom a seat does not know of.
  const lead = isGroupTest(scene) ? scene.actorIfAny?.id : scene.actor.id;
  return recalled(scene, 'hands').flatMap((hand) =>
    stillHere(scene.state, [hand.roller]).map((one: Character) => {
      const isLead = one.id === lead;
      return { hand, one, isLead, form: isLead ? form : form.row(one.id, one.name) };
    }),
  );
}
