// The GM's own spells go on taking any number of targets. One that was never edited follows the game, and its limit.
import { withAnyTargets } from '@shared/library/intake/first-targets';

export function withTargetsAsBefore(old: object, system: string): object {
  const { kind, standing, data } = old as { kind: string; standing?: string; data: object };
  if (kind !== 'spell' || standing === 'kept' || system === 'any-game') return old;
  return { ...old, data: withAnyTargets(data, system === 'arylon') };
}
