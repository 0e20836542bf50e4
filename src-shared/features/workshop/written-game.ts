// A game file as it is written, mistakes and all, and what there is to warn of in it.
import { isFields, type JsonObject } from '../../base/schemas';
import { MOST_MISTAKES } from '../../definition/check';
import type { Mistake } from '../../definition/faults';
import { gameLayout } from '../../definition/layout';
import type { Source } from '../../definition/source';
import { BLANK } from '../../definition/system';
import { asFields, canonical } from '../../definition/written';
import type { GameSystem } from '../../kernel/system';
import { baseOf, KnownNames, spellSchemaOf } from './known-names';
import { warningsIn } from './warnings';

export interface WrittenGame {
  /** Null while the text is not sound YAML, which no form could be drawn from. */
  written: JsonObject | null;
  /** What can be played, but is seldom meant. */
  warnings: Mistake[];
}

export function writtenGameIn({ value, mistakes, locate }: Source, games: readonly GameSystem[]): WrittenGame {
  if (mistakes.length > 0 || !(value === null || isFields(value))) return { written: null, warnings: [] };
  // What a spell holds is known only once the keys that say so are spelt as the schema has them.
  const rough = asFields(canonical(gameLayout(BLANK.spell), value));
  const base = baseOf(rough, games);
  const layout = gameLayout(spellSchemaOf(rough, base));
  const written = rough.spells ? asFields(canonical(layout, rough)) : rough;
  const warnings = warningsIn(layout, written, new KnownNames(written, base, games));
  return { written, warnings: warnings.slice(0, MOST_MISTAKES).map(locate) };
}
