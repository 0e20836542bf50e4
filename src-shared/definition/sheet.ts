// A game file's stats and classes, as the part of a system that answers for sheets.
import type { Breakdown } from '../base/breakdown';
import { entryOf } from '../base/maps';
import { attempt } from '../base/refusal';
import { checked, type Json } from '../base/schemas';
import { signed } from '../base/words';
import { holds, numberOf, valueOf } from '../dice/evaluate';
import type { Expression } from '../dice/fields';
import { nameKey, type Scope } from '../dice/formula';
import { breakdownOf } from '../dice/parts';
import type { GameSystem, Kit, Trait } from '../kernel/system';
import type { Game } from '../kernel/table';
import { lookUp } from '../mechanics/rulebook';
import { scopeOf, statOf, unlessCircular } from '../mechanics/stats';
import { unsteady } from '../mechanics/steady';
import { attack, type Character } from '../model/character';
import type { ClassDesign, GameDesign, StatDesign } from './design';
import { holdsNumber, keyed, schemaOf, type Keyed } from './fields';
import { scoresOf } from './roll-under';

const GRID_COLUMNS = 8;

/** With `class`, if there are classes to pick from. */
export function statsOf({ classes, stats }: GameDesign): Keyed<StatDesign>[] {
  const options = Object.keys(classes ?? {});
  const own = keyed(stats);
  const picked = { key: 'class', name: 'Class', ...own.find(({ key }) => key === 'class'), options };
  return options.length > 0 ? [picked, ...own.filter(({ key }) => key !== 'class')] : own;
}

export function classOf(design: GameDesign, { sheet }: Character): ClassDesign | undefined {
  const name = sheet.class ?? lookUp(design.stats, 'class')?.default;
  return typeof name === 'string' ? lookUp(design.classes, name) : undefined;
}

const byKeys = new WeakMap<object, Map<string, unknown>>();

export function entryFor<Value>(values: Record<string, Value> | undefined, key: string): Value | undefined {
  if (!values) return undefined;
  // Of two with one key, the first counts.
  const index = () =>
    new Map(
      Object.entries(values)
        .map(([name, value]) => [nameKey(name), value] as const)
        .reverse(),
    );
  return entryOf(byKeys, values, index).get(key) as Value | undefined;
}

/** The stats that are pools too. */
export const wearingIn = ({ stats = {} }: GameDesign): Record<string, StatDesign> =>
  Object.fromEntries(Object.entries(stats).filter(([, { wears }]) => wears));

/** A stat that wears, before any of it has. */
export function wholeOf(design: GameDesign, character: Character, key: string): Expression {
  const { formula, usually, default: usual = 0 } = entryFor(design.stats, key) ?? {};
  const typed = formula === undefined ? character.sheet[key] : undefined;
  if (typeof typed === 'number') return typed;
  return entryFor(classOf(design, character)?.stats, key) ?? formula ?? usually ?? usual;
}

/** A sheet is drawn all the time, so a formula that fails for someone, as by dividing by 0, gives 0 and says why. */
export function workedOut(label: string, formula: Expression, scope: Scope): Breakdown {
  const result = attempt(() => unlessCircular(label, () => breakdownOf(label, formula, scope)));
  return result.ok ? result.value : { label, total: 0, parts: [{ label: `(${result.reason})`, amount: 0 }] };
}

export function summaryOf(template: string, scope: Scope): string {
  const filled = template.replace(/\{([^{}]+)\}/g, (_, formula: string) => {
    const result = attempt(() => valueOf(formula, scope));
    return result.ok && typeof result.value !== 'object' ? `${result.value}` : '';
  });
  return filled.replace(/\s+/g, ' ').trim();
}

const itemsIn = (text: string) => text.split(/[,;]/).flatMap((item) => item.trim() || []);

const isTyped = ({ formula }: StatDesign) => formula === undefined;

export const isTested = (stat: Keyed<StatDesign>): boolean =>
  stat.tested === undefined ? isTyped(stat) && holdsNumber(stat) && stat.key !== 'level' : stat.tested !== false;

function inWords(stat: StatDesign, value: number | string, isScore: boolean): string {
  if (typeof value === 'string') return value;
  if (stat.die) return `d${value}`;
  return (stat.signed ?? (isTyped(stat) && !isScore && (stat.min ?? -1) < 0)) ? signed(value) : `${value}`;
}

type SheetPart =
  | 'sheet'
  | 'stats'
  | 'stat'
  | 'statNames'
  | 'bonusIn'
  | 'kit'
  | 'askForStat'
  | 'traits'
  | 'otherTraits'
  | 'figures'
  | 'summary'
  | 'defence'
  | 'powers';

export function sheetFrom(design: GameDesign, base: GameSystem, hasTests: boolean): Pick<GameSystem, SheetPart> {
  const stats = statsOf(design);
  const byKey = new Map(stats.map((stat) => [stat.key, stat]));
  // A sheet's own attacks and the GM's initiative may still use a stat's old name.
  const byOldKey = new Map(
    Object.entries(design.renamed?.stats ?? {}).map(([from, to]) => [nameKey(from), byKey.get(nameKey(to))]),
  );
  const typed = stats.filter(isTyped);
  const isRolledUnder = scoresOf(design.checks);
  const scores = new Set(typed.filter((stat) => isRolledUnder(isTested(stat) ? [stat.key, 'trait'] : [stat.key])));
  const classes = Object.values(design.classes ?? {});
  const saysGrid = stats.some(({ grid }) => grid);
  const fields = typed.map((stat, at) => {
    const defaultVaries =
      stat.usually !== undefined || classes.some((one) => entryFor(one.stats, stat.key) !== undefined);
    const inGrid = stat.grid ?? (!saysGrid && at < GRID_COLUMNS);
    return [stat.key, schemaOf(stat, { defaultVaries, inGrid })] as const;
  });

  const typedValue = ({ sheet }: Character, stat: Keyed<StatDesign>) => (isTyped(stat) ? sheet[stat.key] : undefined);
  const formulaFor = (character: Character, { key, formula, usually }: Keyed<StatDesign>) =>
    entryFor(classOf(design, character)?.stats, key) ?? formula ?? usually;

  /** It does not ask for the pool, which a creature that is only in the library would not have. */
  function leftOf(game: Game, character: Character, { key, name, min = 0 }: Keyed<StatDesign>): number {
    unsteady();
    const whole =
      character.maxima[key] ?? workedOut(name, wholeOf(design, character, key), scopeOf(game, character)).total;
    return Math.max(Math.min(min, 0), whole - Math.max(0, game.state.world.bodies[character.id]?.spent[key] ?? 0));
  }

  function valueFor(game: Game, character: Character, stat: Keyed<StatDesign>): Json {
    if (stat.wears) return leftOf(game, character, stat);
    const own = typedValue(character, stat);
    const formula = own === undefined ? formulaFor(character, stat) : undefined;
    if (formula !== undefined) return unlessCircular(stat.name, () => valueOf(formula, scopeOf(game, character)));
    return (
      own ?? stat.default ?? (stat.options || stat.list ? '' : stat.die ? (stat.min ?? 4) : Math.max(stat.min ?? 0, 0))
    );
  }

  function bonusIn(game: Game, character: Character, key: string, check: string): number | undefined {
    const formula = entryFor(byKey.get(nameKey(key))?.bonus, nameKey(check));
    return formula === undefined ? undefined : numberOf(formula, scopeOf(game, character));
  }

  function kitOf(game: Game, character: Character): Kit {
    const { attacks = [], spells = {} } = classOf(design, character) ?? {};
    const level = Number(statOf(game, character, ['level']) ?? Infinity);
    return {
      attacks: attacks.map((one) => checked(attack, one)),
      spells: Object.entries(spells).flatMap(([name, from]) => (from <= level ? name : [])),
    };
  }

  /** Its value is worked out only once it is read, since one stat's formula may look for a name among the others. */
  function traitFor(game: Game, character: Character, stat: Keyed<StatDesign>): Trait {
    const read = () => {
      const result = attempt(() => statOf(game, character, [stat.key]));
      if (result.ok && Array.isArray(result.value)) return (result.value as string[]).join(', ');
      return !result.ok ? 0 : typeof result.value === 'string' ? result.value : Number(result.value);
    };
    return {
      key: stat.key,
      formerKeys: [...byOldKey].flatMap(([key, now]) => (now === stat && !byKey.has(key) ? key : [])),
      name: stat.name,
      section: stat.section,
      get testable() {
        const result = attempt(() => holds(stat.tested ?? true, scopeOf(game, character)));
        return hasTests && isTested(stat) && result.ok && result.value;
      },
      get value() {
        return read();
      },
      get shown() {
        const [check] = Object.keys(stat.bonus ?? {});
        const bonus = attempt(() => check && bonusIn(game, character, stat.key, check));
        return (
          inWords(stat, read(), scores.has(stat)) +
          (bonus.ok && typeof bonus.value === 'number' ? ` (${signed(bonus.value)})` : '')
        );
      },
    };
  }

  const { summary = design.classes && '{class}' } = design;
  const labels = stats.filter(holdsNumber).map(({ key, name }) => [key, name] as const);
  const figured = stats.filter((stat) => !isTyped(stat) && !(hasTests && isTested(stat)) && stat.grid !== false);
  return {
    // Loose, so that values for which these rules have no place are kept.
    sheet: fields.length > 0 ? base.sheet.safeExtend(Object.fromEntries(fields) as never).loose() : base.sheet,
    stats: { ...base.stats, ...Object.fromEntries(labels) },
    statNames: new Map(stats.map(({ key, name }) => [key, name])),
    stat(game, character, key) {
      const stat = byKey.get(key) ?? byOldKey.get(key);
      if (!stat) return base.stat?.(game, character, key);
      const value = valueFor(game, character, stat);
      return stat.list && typeof value === 'string' ? itemsIn(value) : value;
    },
    bonusIn,
    kit: classes.some(({ attacks, spells }) => attacks ?? spells) ? kitOf : base.kit,
    askForStat(form, character, name) {
      const stat = byKey.get(nameKey(name));
      if (!stat) return base.askForStat?.(form, character, name);
      const known = typedValue(character, stat) ?? formulaFor(character, stat) ?? stat.default;
      if (known !== undefined || !holdsNumber(stat)) return undefined;
      const { key, name: label, min, max } = stat;
      return { [key]: form.number(key, stat.die ? (min ?? 4) : Math.max(min ?? 0, 0), { label, min, max }) };
    },
    traits: (game, character, wanted) => [
      ...base.traits(game, character).filter(({ key }) => !byKey.has(nameKey(key))),
      ...(wanted?.flatMap((key) => byKey.get(key) ?? byOldKey.get(key) ?? []) ?? stats).map((stat) =>
        traitFor(game, character, stat),
      ),
    ],
    otherTraits: (game, character) => base.otherTraits?.(game, character) ?? base.traits(game, character),
    figures: (game, character) => [
      ...base.figures(game, character),
      ...figured
        .filter((stat) => typeof traitFor(game, character, stat).value === 'number')
        .map((stat) => ({
          ...workedOut(stat.name, formulaFor(character, stat) ?? 0, scopeOf(game, character)),
          ...(stat.signed && { isSigned: true }),
        })),
    ],
    summary: (game, character) =>
      summary ? summaryOf(summary, scopeOf(game, character)) : base.summary(game, character),
    defence(game, character) {
      const defence = classOf(design, character)?.defence ?? design.defence;
      if (defence === undefined) unsteady();
      if (defence === undefined) return base.defence?.(game, character) ?? null;
      const result = attempt(() => unlessCircular('defence', () => numberOf(defence, scopeOf(game, character))));
      return result.ok ? Math.floor(result.value) : null;
    },
    powers: design.classes ? (character) => classOf(design, character) ?? base.powers?.(character) : base.powers,
  };
}
