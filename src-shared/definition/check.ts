// From what a game file holds to a design that can be played, or to all of its mistakes.
import { z } from 'zod';
import { attempt } from '../base/refusal';
import { isFields, name, type Json, type JsonObject } from '../base/schemas';
import { nameKey } from '../dice/formula';
import type { GameSystem } from '../kernel/system';
import { fieldsOf, shapeOf } from '../library/shapes';
import { gameCalled } from './campaign-game';
import { checkAims } from './checking/aims';
import { checkComparisons } from './checking/comparisons';
import { checkFormulas } from './checking/formulas';
import { checkReach } from './checking/reach';
import { checkReferences } from './checking/references';
import { checkSheet } from './checking/sheet';
import { checkTables } from './checking/tables';
import { vocabularyOf } from './checking/vocabulary';
import { creature, FORMAT, gameDesign, spell, type GameDesign } from './design';
import { Gaps, nearest, noSuch, type Fault, type Report } from './faults';
import { BLANK, systemFrom } from './system';
import { sidesIn, Tidier } from './tidy';

export type Checked<Wrong> = { ok: true; design: GameDesign; system: GameSystem } | { ok: false; mistakes: Wrong[] };

/** Nobody reads more, and each takes a search for what was meant. */
export const MOST_MISTAKES = 200;

class Enough extends Error {}

/** What spells and sheets hold is the game's own to say, so they are read once the rest has been. */
function tidyContents(tidier: Tidier, system: GameSystem, report: Report): void {
  const tidied = (schema: z.ZodType, written: JsonObject, path: Fault['path']) => {
    const value = tidier.tidy(schema, written, path);
    // Some games also hold one field to another.
    const [issue] = schema.safeParse(value).error?.issues ?? [];
    if (value && issue) report([...path, ...(issue.path as string[])], issue.message);
    return value as JsonObject | undefined;
  };
  const spellSchema = z.strictObject({ ...system.spell.shape, ...spell.shape });
  for (const { value, path } of tidier.sites.of(spell)) {
    const fields = tidied(spellSchema, { ...value } as JsonObject, path);
    for (const key of Object.keys(value)) delete value[key];
    Object.assign(value, fields);
  }
  // A campaign knows spells by id, and a file by name.
  const byName = fieldsOf(system.sheet).map(([key, field]) => {
    const { widget, core } = shapeOf(field);
    return [
      key,
      widget !== 'knownSpells' ? field : (core instanceof z.ZodArray ? z.array(name) : name).optional(),
    ] as const;
  });
  const sheet = (system.takesStats ? z.looseObject : z.strictObject)(Object.fromEntries(byName));
  for (const { value, path } of tidier.sites.of(creature))
    if (value.stats) value.stats = tidied(sheet, value.stats, [...path, 'stats']);
}

function inspect(written: Json, games: readonly GameSystem[], under: GameSystem | undefined, report: Report) {
  if (!isFields(written)) return report([], 'this is not a game file. Its first line should be "game:" and a name.');
  const format = Object.entries(written).find(([key]) => nameKey(key) === 'format')?.[1];
  if (typeof format !== 'object' && Number(format) > FORMAT)
    return report(['format'], `this file is in format ${format}, and needs a newer Spellwarden.`);

  const gaps = new Gaps();
  const tidier = new Tidier((path, cause) => {
    gaps.add(path);
    report(path, cause);
  });
  const isNamed = Object.entries(written).some(
    ([key, value]) => nameKey(key) === 'game' && value && typeof value !== 'object',
  );
  const isMisspelt = Object.keys(written).some((key) => nameKey(key) !== 'game' && nearest(key, ['game']));
  if (!isNamed && !isMisspelt) report(['game'], 'the game has no name. Begin the file with "game:" and a name.');
  const rest = Object.fromEntries(Object.entries(written).filter(([key]) => isNamed || nameKey(key) !== 'game'));
  const design = tidier.tidy(gameDesign, isNamed ? rest : { ...rest, game: 'Unnamed' }, []) as GameDesign | undefined;
  if (!design) return undefined;

  const base = design.extend === undefined ? (under ?? BLANK) : gameCalled(games, design.extend);
  if (!base)
    return report(
      ['extend'],
      noSuch(
        'game',
        design.extend ?? '',
        games.map(({ name }) => name),
      ),
    );
  for (const stat of Object.values(design.stats ?? {}))
    if (stat.die && stat.default !== undefined) stat.default = sidesIn(stat.default);
  checkSheet(design, report, gaps);
  // A round that cannot be read has been reported, and must not keep the rest from being checked.
  const built = attempt(() => systemFrom({ ...design, round: undefined }, base));
  if (!built.ok) return report([], built.reason);
  const { sites } = tidier;
  tidyContents(tidier, built.value, report);
  const checking = {
    design,
    system: built.value,
    sites,
    known: vocabularyOf(built.value, tidier, written, gaps),
    gaps,
    report,
  };
  checkReferences(checking);
  checkFormulas(checking);
  checkReach(checking);
  checkTables(checking);
  checkAims(checking);
  checkComparisons(checking);
  return { design, base };
}

/** `games` are those that it may extend. `under` is for a shipped file whose game has some steps in code. */
export function checkDesign(written: Json, games: readonly GameSystem[], under?: GameSystem): Checked<Fault> {
  const faults = new Map<string, Fault>();
  const report: Report = (path, cause) => {
    faults.set([...path, cause].join('\n'), { path, cause });
    if (faults.size >= MOST_MISTAKES) throw new Enough();
  };
  try {
    const found = inspect(written, games, under, report);
    if (found && faults.size === 0)
      return { ok: true, design: found.design, system: systemFrom(found.design, found.base) };
  } catch (error) {
    if (!(error instanceof Enough)) throw error;
  }
  return { ok: false, mistakes: [...faults.values()] };
}
