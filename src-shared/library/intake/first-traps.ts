// In campaigns of format 1 and packs of version 1, no spell set a trap. The one that should needs to say that it does.
// This is part of their migration, so it must import no schema.
type Outcome = { effects?: unknown };

const inTurns = (effect: { duration?: unknown } | null) =>
  effect?.duration === '@dragon rounds' ? { ...effect, duration: '@dragon turns' } : effect;

/** For a game whose spells can set traps. A copy of the spell has its name with something after it. */
export function withTrap<Data extends object>(name: string, data: Data): Data {
  if (!/^Glyph of Paralysis(?: \(.*\))?$/i.test(name)) return data;
  const { full } = data as { full?: Outcome | null };
  const effects = Array.isArray(full?.effects) && { full: { ...full, effects: full.effects.map(inTurns) } };
  return { ...data, aim: 'nobody', trap: true, ...effects };
}
