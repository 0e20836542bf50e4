// Format 1 let an imported spell of two games use an `@variable` that no cast gives, so that casting it failed halfway.
// Such a formula moves into the spell's description.

type Fields = Record<string, unknown>;

/** Each game's variables, and the paths to the formulas that may use them. A star is every item of a list. */
const GAMES: Record<string, { variables: string[]; formulas: string[] }> = {
  'spell-dice': {
    variables: ['total', 'highest'],
    formulas: ['otherDamage', ...['full', 'partial', 'onObject', 'ownMatches.*.outcome'].flatMap(formulasOf)],
  },
  arylon: {
    variables: ['margin', 'total', 'effect', 'level'],
    formulas: [...formulasOf('levels.*.outcome'), 'levels.*.leaves.*.duration'],
  },
};

function formulasOf(outcome: string): string[] {
  return [`${outcome}.damage`, `${outcome}.healing`, `${outcome}.effects.*.duration`];
}

const LABELS: Record<string, string> = {
  damage: 'Damage',
  otherDamage: 'Or this damage',
  healing: 'Healing',
  duration: 'lasts',
  partial: 'If resisted',
  onObject: 'On an object',
  ownMatches: 'Identical-dice result',
  levels: 'Level',
};

const LONGEST_DESCRIPTION = 100_000;

export function withoutStrayVariables(old: object, system: string): object {
  const game = GAMES[system];
  if (!game || (old as Fields).kind !== 'spell') return old;

  const entry = structuredClone(old) as { description?: string; data?: Fields };
  const lines: string[] = [];
  for (const path of game.formulas) {
    for (const { parent, key, labels } of textsAt(entry.data, path.split('.'), [])) {
      const formula = String(parent[key]);
      const used = [...formula.matchAll(/@([\p{L}_]+)/gu)].map(([, name = '']) => name.toLowerCase());
      if (used.every((name) => game.variables.includes(name))) continue;
      lines.push(`**${labels.join(', ')}** \`${formula}\``);
      delete parent[key];
    }
  }
  if (lines.length === 0) return old;

  const description = [entry.description, ...lines].filter(Boolean).join('\n\n');
  return description.length <= LONGEST_DESCRIPTION
    ? { ...entry, description }
    : { ...entry, data: { ...entry.data, setAside: lines } };
}

interface Place {
  parent: Fields;
  key: string;
  labels: string[];
}

function textsAt(value: unknown, [key = '', ...rest]: string[], outer: string[]): Place[] {
  if (typeof value !== 'object' || value === null) return [];
  if (key === '*')
    return Object.values(value as Record<string, Fields>).flatMap((one, at) =>
      textsAt(one, rest, [...outer, typeof one.name === 'string' ? one.name : `no. ${at + 1}`]),
    );
  const [parent, labels] = [value as Fields, outer.concat(LABELS[key] ?? [])];
  if (rest.length > 0) return textsAt(parent[key], rest, labels);
  return typeof parent[key] === 'string' ? [{ parent, key, labels }] : [];
}
