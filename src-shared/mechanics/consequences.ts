// What else would change along with something on a sheet, as when someone gains a level.
import { attempt } from '../base/refusal';
import type { JsonObject } from '../base/schemas';
import { listed } from '../base/words';
import type { Game } from '../kernel/table';
import type { Character } from '../model/character';
import { poolsOf } from '../table/pools';
import { defenceOf } from './stats';

function figuresOf(game: Game, character: Character): Map<string, number> {
  const maxima = poolsOf(game, character.id).flatMap(({ name, max }) => (max === null ? [] : [[name, max] as const]));
  const defence = defenceOf(game, character);
  return new Map(defence ? [...maxima, [defence.label, defence.total]] : maxima);
}

/** "Hit points 32 → 38", for each maximum and the defence, and then any new spells. Nothing for a sheet that makes no sense. */
export function consequencesOf(game: Game, character: Character, sheet: JsonObject): string[] {
  const { state, system } = game;
  if (!system.sheet.safeParse(sheet).success) return [];
  const changed = { ...character, sheet };
  const after = { system, state: { ...state, characters: { ...state.characters, [character.id]: changed } } };
  const found = attempt(() => {
    const [old, fresh] = [figuresOf(game, character), figuresOf(after, changed)];
    const moved = [...new Set([...fresh.keys(), ...old.keys()])].filter((name) => old.get(name) !== fresh.get(name));
    const known = system.kit?.(game, character).spells ?? [];
    const learned = system.kit?.(after, changed).spells.filter((name) => !known.includes(name)) ?? [];
    return [
      ...moved.map((name) => `${name} ${old.get(name) ?? 0} → ${fresh.get(name) ?? 0}`),
      ...(learned.length > 0 ? [`learns ${listed(learned)}`] : []),
    ];
  });
  return found.ok ? found.value : [];
}
