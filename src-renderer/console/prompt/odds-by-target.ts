// The odds of something that reaches several, as a table with a row for those who fare alike.
import { capitalized, splitNumber } from '@shared/base/words';
import { fractionInWords, percent, toNumber } from '@shared/dice/fraction';
import type { Odds, Tone } from '@shared/kernel/odds';
import { toneOf } from './headline';

interface Cell {
  shown: string;
  exactly: string;
  tone?: Tone;
}

export interface OddsTable {
  columns: string[];
  rows: { name: string; cells: (Cell | undefined)[] }[];
}

const FEWEST_TARGETS = 3;
/** Of two targets. More are hard to tell apart in a list. */
const MOST_LISTED = 6;
const MOST_COLUMNS = 5;

/** "Damage to Orc" is "Damage", and "Orc fails" is "Fails". "Reaches Orc’s SR 6" is "Reaches SR", so that all share it. */
const headingOf = (label: string, target: string) =>
  capitalized(
    label
      .replace(label.includes(` ${target}’s `) ? / \d+$/ : '', '')
      .replace(` ${target}’s `, ' ')
      .replace(target, '')
      .replace(/(:| to| for| on)? $/, '')
      .replace(/^(:|’s)? /, ''),
  );

/** "Kobold 1, 2, 4" */
const together = ([first = '', ...others]: string[]) =>
  [first, ...others.map((name) => splitNumber(name).number ?? name)].join(', ');

/** Null where a list serves better. */
export function oddsByTarget({ chances, averages = [] }: Odds): OddsTable | null {
  const figures = [
    ...chances.map(({ chance, depth, ...rest }) => ({
      ...rest,
      tone: toneOf({ ...rest, chance }),
      isPart: !!depth,
      shown: percent(chance),
      exactly: fractionInWords(chance),
    })),
    ...averages.map(({ mean, ...rest }) => ({
      ...rest,
      isPart: false,
      shown: toNumber(mean).toFixed(1),
      exactly: fractionInWords(mean),
    })),
  ].flatMap(({ label, target, isPart, ...cell }) =>
    target ? { target, heading: `${isPart ? 'of which ' : ''}${headingOf(label, target)}`, cell } : [],
  );
  const columns = [...new Set(figures.map(({ heading }) => heading))];
  const targets = [...Map.groupBy(figures, ({ target }) => target)];
  // A list would have "Success" twice, with nothing to say whose each is.
  const areUnnamed = chances.some(({ label, target }) => target && !label.includes(target));
  if (
    targets.length < (areUnnamed || figures.length > MOST_LISTED ? 2 : FEWEST_TARGETS) ||
    columns.length > MOST_COLUMNS
  )
    return null;
  const rows = targets.map(([name, own]) => ({
    name,
    cells: columns.map((column) => own.find(({ heading }) => heading === column)?.cell),
  }));
  const alike = Map.groupBy(rows, ({ name, cells }) => JSON.stringify([splitNumber(name).kind, cells]));
  return {
    columns,
    rows: [...alike.values()].map((some) => ({
      name: together(some.map(({ name }) => name)),
      cells: some[0]?.cells ?? [],
    })),
  };
}
