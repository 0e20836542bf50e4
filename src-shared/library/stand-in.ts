// A library creature as the rules can read it, without its joining the table.
import type { Game } from '../kernel/table';
import { freshBody, profile, type Character } from '../model/character';

/** It is in a copy of the game. Undefined if the entry is no sound creature. */
export function standIn(
  { state, system }: Game,
  { name, data }: { name: string; data: object },
): { game: Game; character: Character } | undefined {
  const read = profile.safeParse({ ...data, name }).data;
  if (!read) return undefined;
  const id = `${state.nextId}`;
  const character = { ...read, id, alias: '', revealsOnTurn: false, shownAs: null };
  const world = { ...state.world, bodies: { ...state.world.bodies, [id]: freshBody() } };
  return {
    game: { system, state: { ...state, characters: { ...state.characters, [id]: character }, world } },
    character,
  };
}
