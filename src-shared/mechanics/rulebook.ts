// Finding a game's rules by name, whatever the case or spacing.
import { entryOf } from '../base/maps';
import { refuse } from '../base/refusal';
import { nameKey } from '../dice/formula';
import type { GameSystem } from '../kernel/system';
import type { Game } from '../kernel/table';
import type { Character } from '../model/character';
import type { Effect } from '../model/effect';
import type { Condition, Rules } from '../model/rules';
import { CORE_RULES } from './core-rules';
import { onFile } from './dossier';

export type Named<Design> = Design & { name: string };

const indexes = new WeakMap<object, Map<string, unknown>>();

export function lookUp<Design extends object>(
  designs: Record<string, Design> | undefined,
  name: string,
): Named<Design> | undefined {
  if (!designs) return undefined;
  const index = indexes.get(designs) ?? entryOf(indexes, designs, () => indexOf(designs));
  return index.get(nameKey(name)) as Named<Design> | undefined;
}

/** A name of its own comes before one that another design `also` goes by. */
function indexOf(designs: Record<string, { also?: string[] }>): Map<string, unknown> {
  const all = namedIn(designs);
  const others = all.flatMap((one) => (one.also ?? []).map((name) => [nameKey(name), one] as const));
  return new Map([...others, ...all.map((one) => [nameKey(one.name), one] as const)]);
}

export const namedIn = <Design extends object>(designs: Record<string, Design> = {}): Named<Design>[] =>
  Object.entries(designs).map(([name, design]) => ({ ...design, name }));

const KINDS = { checks: 'check', tables: 'table', actions: 'action' };

export function ruleNamed<Kind extends keyof typeof KINDS>(
  { name: game, rules }: GameSystem,
  kind: Kind,
  name: string,
) {
  type Design = NonNullable<Rules[Kind]>[string];
  const among = (some: Rules) => lookUp(some[kind] as Record<string, Design> | undefined, name);
  const found = among(rules) ?? among(CORE_RULES);
  return found ?? refuse(`${game} has no ${KINDS[kind]} called “${name}”.`);
}

/** Beyond those that everyone has. */
export const ownActionsOf = (game: Game, character: Character | undefined): Character['actions'] =>
  character && actionsOnFile(game, character);

const actionsOnFile = onFile((system, character) => ({ ...system.powers?.(character)?.actions, ...character.actions }));

/** Those that an effect is named after or tagged with, and those that their own tags name in turn. */
export function conditionsOf(
  { rules }: Pick<GameSystem, 'rules'>,
  effect: Pick<Effect, 'name' | 'tags'>,
): Named<Condition>[] {
  const found: Named<Condition>[] = [];
  const names = [effect.name, ...effect.tags];
  for (const name of names) {
    const condition = lookUp(rules.conditions, name);
    if (!condition || found.includes(condition)) continue;
    found.push(condition);
    names.push(...(condition.tags ?? []));
  }
  return found;
}
