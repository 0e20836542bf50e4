// The effects that cannot be put on someone.
import { holds } from '../dice/evaluate';
import { nameKey } from '../dice/formula';
import type { Game } from '../kernel/table';
import type { Character } from '../model/character';
import { asList } from '../model/modifier';
import { gathered, Topic } from './modifiers';
import { lookUp } from './rulebook';
import { kindsIn, scopeOfModifier } from './stats';

const IMMUNITIES = new Topic(({ on, forbid }) => forbid === true && asList(on).includes('effect'));

/** The name or tag that keeps it off them. What a condition merely implies, as sleep does lying down, does not. */
export function immunityTo(
  game: Game,
  character: Character,
  { name, tags = [] }: { name: string; tags?: string[] },
): string | undefined {
  const { applying } = gathered(game, character, IMMUNITIES, {
    isMet: (one, condition) => holds(condition, scopeOfModifier(game, one, {})),
  });
  const keyOf = (kind: string) => nameKey(lookUp(game.system.rules.conditions, kind)?.name ?? kind);
  const kinds: string[] = [];
  for (const one of applying) kinds.push(...kindsIn(game, one).map(keyOf));
  if (kinds.length === 0) return undefined;
  const implied = lookUp(game.system.rules.conditions, name)?.tags ?? [];
  return [name, ...tags.filter((tag) => !implied.includes(tag))].find((one) => kinds.includes(keyOf(one)));
}
