// What follows from someone's sheet alone is worked out once, and kept for as long as the sheet stays as it is.
import type { GameSystem } from '../kernel/system';
import type { Game } from '../kernel/table';
import type { Character } from '../model/character';
import { snapshot } from '../model/snapshot';

/** The parts of a character on which a dossier rests, beside the sheet. */
const PARTS = ['modifiers', 'triggers', 'actions'] as const;

interface Dossier extends Pick<Character, 'side' | 'defence' | 'spells' | (typeof PARTS)[number]> {
  system: GameSystem;
  houseRules: object;
  /** By the place that `onFile` gave each kind of fact. */
  facts: unknown[];
}

const dossiers = new WeakMap<Character['sheet'], Dossier>();

function dossierOf({ state, system }: Game, draft: Character): Dossier {
  const character = snapshot(draft);
  const { sheet, side, defence, spells, modifiers, triggers, actions } = character;
  const houseRules = snapshot(state.settings.houseRules);
  const known = dossiers.get(sheet);
  if (
    known?.system === system &&
    known.houseRules === houseRules &&
    known.side === side &&
    known.defence === defence &&
    known.spells === spells &&
    known.modifiers === modifiers &&
    known.triggers === triggers &&
    known.actions === actions
  )
    return known;

  const fresh = { system, houseRules, side, defence, spells, modifiers, triggers, actions, facts: [] };
  // Only what is frozen is certain to stay as it is.
  if ([sheet, houseRules, ...PARTS.map((part) => character[part])].every(Object.isFrozen)) dossiers.set(sheet, fresh);
  return fresh;
}

let kinds = 0;

/** Makes a reader of one kind of fact. `workOut` may read the rules, and only what a dossier rests on. */
export function onFile<Fact extends object>(
  workOut: (system: GameSystem, character: Character) => Fact,
): (game: Game, character: Character) => Fact {
  const place = kinds++;
  return (game, character) =>
    (dossierOf(game, character).facts[place] ??= workOut(game.system, snapshot(character))) as Fact;
}
