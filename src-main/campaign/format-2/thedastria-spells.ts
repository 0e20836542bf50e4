// In format 1 no spell set a trap. This one of Thedastria's needs to say that it does.
import type { JsonObject } from '@shared/base/schemas';

type Outcome = { effects?: JsonObject[] };

export function upgradedSpell<Data extends object>(name: string, data: Data): Data {
  if (name !== 'Glyph of Paralysis') return data;
  const { full = {} } = data as { full?: Outcome };
  const effects = (full.effects ?? []).map((effect) =>
    effect.duration === '@dragon rounds' ? { ...effect, duration: '@dragon turns' } : effect,
  );
  return { ...data, aim: 'nobody', trap: true, full: { ...full, effects } };
}

export function withThedastriaSpell(old: object, system: string): object {
  const { kind, name, data } = old as { kind: string; name: string; data: object };
  return system === 'thedastria' && kind === 'spell' ? { ...old, data: upgradedSpell(name, data) } : old;
}
