// Most stats and maxima follow from the sheet alone, by long chains of formulas. Each is kept with the stats that it
// drew on, and stands until something that passes, such as an effect, has a modifier on one of those.
import { entryOf } from '../base/maps';
import { nameKey } from '../dice/formula';
import type { Game } from '../kernel/table';
import type { Character } from '../model/character';
import { asList } from '../model/modifier';
import { onFile } from './dossier';
import type { Bearing } from './effect-watch';
import { passingSourcesOf } from './sources';

type Modifiers = NonNullable<Bearing['modifiers']>;

const modified = new WeakMap<Modifiers, string[]>();

/** The keys of all that they are on. A list is replaced, and never changed. */
const statsIn = (modifiers: Modifiers) =>
  modified.get(modifiers) ?? entryOf(modified, modifiers, () => modifiers.flatMap(({ on }) => asList(on).map(nameKey)));

class Working {
  value: unknown;
  isSteady = true;
  readonly drawsOn = new Set<string>();
  readonly isSwayedBy = ({ modifiers }: Bearing): boolean =>
    modifiers !== undefined && modifiers.length > 0 && statsIn(modifiers).some((stat) => this.drawsOn.has(stat));
}

const workingsOf = onFile(() => new Map<string, Working>());

/** The one that is being worked out. */
let current: Working | undefined;

/** What is being worked out has read something that changes in play, such as a pool. */
export function unsteady(): void {
  if (current) current.isSteady = false;
}

function isSwayed(game: Game, character: Character, { isSwayedBy }: Working): boolean {
  const sources = passingSourcesOf(game, character, isSwayedBy);
  return sources.length > 0 && sources.some(isSwayedBy);
}

/** `key` is the stat's own, or any other that no stat can have. The value is shared, so it must not be changed. */
export function steadily<Value>(
  game: Game,
  character: Character,
  key: string,
  workOut: (game: Game, character: Character, key: string) => Value,
): Value {
  const workings = workingsOf(game, character);
  let working = workings.get(key);
  const outer = current;
  if (!working || isSwayed(game, character, working)) {
    current = working = new Working();
    working.drawsOn.add(key);
    try {
      working.value = workOut(game, character, key);
      working.isSteady &&= !isSwayed(game, character, working);
    } catch (error) {
      if (outer) outer.isSteady = false;
      throw error;
    } finally {
      current = outer;
    }
    if (working.isSteady) workings.set(key, working);
    else unsteady();
  }
  if (outer) for (const stat of working.drawsOn) outer.drawsOn.add(stat);
  return working.value as Value;
}
