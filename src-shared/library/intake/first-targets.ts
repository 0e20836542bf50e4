// In campaigns of format 1 and packs of version 1, a spell that did not say how many targets it takes took any number.
// This is part of their migration, so it must import no schema.
const unlimited = (part: unknown) =>
  typeof part === 'object' && part !== null && !Array.isArray(part) ? { mostTargets: null, ...part } : part;

/** `isByLevel` for a game in which each of a spell's levels has its own limit. */
export function withAnyTargets<Data extends object>(data: Data, isByLevel = false): Data {
  if (!isByLevel) return unlimited(data) as Data;
  const { levels = [{}] } = data as { levels?: unknown };
  return Array.isArray(levels) ? { ...data, levels: levels.map(unlimited) } : data;
}
