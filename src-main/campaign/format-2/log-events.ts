// Format 1 kept a `fact` beside the lines that could be corrected, and the rest of what happened only in their words.

interface Moved {
  kind: 'damage' | 'spend' | 'gain';
  owner: string | null;
  pool: string;
  source?: string | null;
  moved: number;
  overkill: number;
}

interface Applied {
  kind: 'effect';
  effect: string;
  name: string;
  owner: string | null;
  renewed?: object;
}

interface Words {
  text: string;
  statistic?: { actor?: string; target?: string; subject?: string; amount?: number; value?: number };
}

interface Line extends Words {
  kind?: string;
  fact?: Moved | Applied;
  public?: Words;
  amends?: { replacement?: Line | null };
}

export function withEvent(old: object): object {
  const { fact, ...line } = old as Line;
  const { amends } = line;
  if (amends?.replacement) return { ...line, amends: { ...amends, replacement: withEvent(amends.replacement) } };
  if (fact) return fact.kind === 'effect' ? withEffect(line, fact) : withMovement(line, fact);
  return line.kind === 'attack' ? { ...withVerdict(line), public: line.public && withVerdict(line.public) } : old;
}

function withEffect(line: Line, { effect: id, name, owner: bearer, renewed }: Applied): object {
  const effect = { id, name, count: 1, bearer, place: '', source: null, isSecret: !line.public };
  return { ...line, event: { type: 'effect', change: 'began', effect, renewed } };
}

function withMovement(line: Line, fact: Moved): object {
  const { actor, target, subject = '', amount = 0, value = 0 } = line.statistic ?? {};
  const max = / → -?\d+\/(\d+)$/.exec(line.text)?.[1];
  const isSecret = line.public?.statistic?.value === undefined;
  const left = { name: subject, value, max: max ? Number(max) : null, isHealth: fact.pool === 'health', isSecret };

  // A drain was told as far as it moved the pool, and so without its overkill.
  const overkill = Math.abs(amount) > Math.abs(fact.moved) && fact.overkill > 0 ? fact.overkill : undefined;
  const counted = (words: Words) => ({ ...words, statistic: { ...words.statistic, overkill } });
  // Format 1 did not record whether the players saw a name change, so they go on by the names alone.
  const identityOf = (id: string | null | undefined, name?: string) =>
    id && name !== undefined ? { id, isMasked: true } : undefined;
  return {
    ...counted(line),
    public: line.public && (isSecret ? line.public : counted(line.public)),
    event: { ...fact, type: 'movement', left },
    identities: { actor: identityOf(fact.source, actor), target: identityOf(fact.owner, target) },
  };
}

function withVerdict<Told extends Words>(words: Told): Told {
  const [, actor, verb] = /^(.+?) (hits|misses) /s.exec(words.text) ?? [];
  return verb ? { ...words, statistic: { actor, hits: verb === 'hits' } } : words;
}
