// Everything that a game file may refer to: its own names, and those of the game that it extends.
import { z } from 'zod';
import { isFields, type JsonObject } from '../../base/schemas';
import { expression } from '../../dice/fields';
import { nameKey } from '../../dice/formula';
import type { GameSystem } from '../../kernel/system';
import { CORE_RULES } from '../../mechanics/core-rules';
import { CORE_STEPS } from '../../mechanics/steps/perform';
import { COMMON_CONDITIONS } from '../../library/conditions';
import { attack } from '../../model/character';
import { CORE_STATS } from '../../model/modifier';
import { action, checkDesign, STEPS } from '../../model/steps';
import { HEALTH } from '../../table/pools';
import type { GameDesign } from '../design';
import { noSuch, quoted, type Gaps, type Path, type Report } from '../faults';
import { ASKED_OF_ANYONE, boundIn, GROUPS, OF_ACTIONS, OF_ANYONE, OF_TEXT, OF_THE_TABLE } from '../names';
import { entryFor, wearingIn } from '../sheet';
import { originOf } from '../system';
import type { Sites, Tidier } from '../tidy';

export class Names {
  private readonly keys: Set<string>;

  /** `alsoKnown` are accepted, but never suggested. */
  constructor(
    private readonly what: string,
    readonly all: readonly string[],
    private readonly alsoKnown: Pick<Set<string>, 'has'> = new Set(),
    private readonly advice = '',
  ) {
    this.keys = new Set(all.map(nameKey));
  }

  has(name: string): boolean {
    return this.keys.has(nameKey(name)) || this.alsoKnown.has(nameKey(name));
  }

  require(name: string | undefined, path: Path, report: Report): void {
    if (name !== undefined && !this.has(name)) report(path, noSuch(this.what, name, this.all, this.advice));
  }
}

/** A game in code does not list its stats and pools, so any word in its rules or on its sheet is taken to be one. */
function wordsOf({ rules, stats, tags, sheet, spell, houseRules, namesFromSteps }: GameSystem): Set<string> {
  const schemas = [sheet, spell, houseRules].map((one) => z.toJSONSchema(one, { io: 'input', unrepresentable: 'any' }));
  const text = JSON.stringify([rules, stats, tags, namesFromSteps, schemas.map(({ properties }) => properties)]);
  return new Set(
    [/[\p{L}_][\p{L}\p{N}_]*/gu, /(?<=")[\p{L} ]+(?=")/gu].flatMap((word) => text.match(word) ?? []).map(nameKey),
  );
}

const keysOf = (...records: (object | undefined)[]) => records.flatMap((record) => Object.keys(record ?? {}));
const outcomesWrittenIn = (check: unknown) => {
  const outcomes = isFields(check) && entryFor(check, 'outcomes');
  return isFields(outcomes) ? Object.keys(outcomes) : [];
};
const wordsIn = (phrases: readonly string[]) => phrases.flatMap((phrase) => [phrase, ...phrase.split(/\s+/)]);

/** Something that was `written` with a mistake in it is still known, so that one slip is not reported at every use. */
export function vocabularyOf(system: GameSystem, { sites, strays }: Tidier, written: JsonObject, gaps: Gaps) {
  const attempted = (part: string) => {
    const designs = entryFor(written, part);
    return isFields(designs) ? designs : {};
  };
  const { design, base } = originOf(system);
  const { rules } = system;
  const inCode = wordsOf(base);
  const ofSheets = system.takesStats ? { has: () => true } : inCode;

  const stats = [...new Set([...keysOf(design.stats, attempted('stats')), ...(design.classes ? ['class'] : [])])];
  const pools = [...new Set([HEALTH, ...keysOf(design.pools, attempted('pools'), wearingIn(design))])];
  const poolTitles = Object.values(design.pools ?? {}).flatMap(({ name }) => name ?? []);
  const conditions = keysOf(rules.conditions);
  const checks = [...new Set(keysOf(rules.checks, attempted('checks'), CORE_RULES.checks))];
  const actions = [
    ...new Set([
      ...keysOf(rules.actions, attempted('actions')),
      ...sites.of(action).map(({ path }) => `${path.at(-1)}`),
    ]),
  ];
  const onSheets = [
    ...stats,
    ...pools,
    ...poolTitles,
    ...conditions,
    ...OF_ANYONE,
    ...ASKED_OF_ANYONE,
    ...OF_THE_TABLE,
  ];

  const bound = [...boundIn(design), ...boundIn(written), ...strays.map(nameKey)];
  const clocks = sites.of(STEPS.choose).flatMap(({ value }) => (value.clocks ? nameKey(value.choose) : []));
  const formulas = [
    ...sites.of(expression).map(({ value }) => value),
    JSON.stringify(Object.values(rules.checks ?? {}).map(({ dice, beside }) => `${dice}${beside}`)),
  ];
  const labels = formulas.flatMap((text) => `${text}`.match(/(?<=\[)[^[\]"]+(?=\])/g) ?? []);
  const tagged = [
    ...sites.of(action),
    ...sites.of(checkDesign),
    ...sites.of(STEPS.check),
    ...sites.of(STEPS.attacks),
  ].map(({ value }) => value);
  const weapons = sites.of(attack).map(({ value }) => value);
  const tags = [
    ...tagged,
    ...weapons,
    ...Object.values({ ...rules.checks, ...rules.actions }),
    { tags: design['initiative tags'] },
  ].flatMap((one) => one.tags ?? []);
  const subjects = [
    ...checks,
    ...actions,
    ...tags,
    ...stats,
    ...keysOf(CORE_STATS),
    'check',
    'action',
    'cast',
    'effect',
    'healing',
    'health lost',
    'initiative',
    'reaction',
    'targeting',
    HEALTH,
  ];
  const outcomes = [
    ...Object.values({ ...CORE_RULES.checks, ...rules.checks }),
    ...Object.values(attempted('checks')),
  ].flatMap(outcomesWrittenIn);

  const under = (part: string) => `Add it under "${part}".`;
  return {
    stats: new Names('stat', stats, ofSheets, under('stats')),
    lists: Object.entries(design.stats ?? {}).flatMap(([name, { list }]) => (list ? nameKey(name) : [])),
    pools: new Names('pool', pools, new Set([...inCode, ...poolTitles.map(nameKey), ...clocks]), under('pools')),
    onSheets: new Names('stat or pool', onSheets, ofSheets, under('stats')),
    inActions: new Names(
      'stat, pool or value',
      [...new Set([...onSheets, ...bound, ...labels, ...OF_ACTIONS, ...OF_TEXT])],
      ofSheets,
      under('stats'),
    ),
    settings: new Names('setting', keysOf(system.houseRules.shape), undefined, under('settings')),
    spellFields: new Names(
      'spell field',
      [...keysOf(system.spell.shape), 'name', 'id', 'description'],
      undefined,
      under('spell fields'),
    ),
    people: new Names(
      'such people as',
      GROUPS,
      new Set([...bound, ...inCode, 'source', 'who']),
      'Use actor, targets, party, friends, foes or everyone.',
    ),
    checks: new Names('check', checks, undefined, under('checks')),
    outcomes: new Names('outcome', [...new Set(outcomes)]),
    outcomesOf: (check: string) => {
      const designs = [attempted('checks'), rules.checks, CORE_RULES.checks];
      const design = designs.map((some) => entryFor<unknown>(some, nameKey(check))).find(Boolean);
      const names = outcomesWrittenIn(design);
      return new Names(`outcome of ${quoted(check)} called`, names, { has: () => names.length === 0 });
    },
    tables: new Names('table', [...new Set(keysOf(rules.tables, attempted('tables')))], undefined, under('tables')),
    actions: new Names('action', actions, undefined, under('actions')),
    conditions: new Names(
      'condition',
      conditions,
      new Set(COMMON_CONDITIONS.map(({ name }) => nameKey(name))),
      `${under('conditions')} An effect with no rules can be written in place, as "effect: { name: Marked }".`,
    ),
    damageTypes: new Names(
      'damage type',
      rules.damageTypes ?? [],
      { has: (key) => !key || !rules.damageTypes || gaps.areIn(['damage types']) },
      under('damage types'),
    ),
    subjects: new Names('check, action or stat', [...new Set(wordsIn(subjects))], ofSheets),
    steps: new Names('step in code called', keysOf(system.steps, CORE_STEPS)),
    spells: new Names(
      'spell',
      [...system.spellbook.map(({ name }) => name), ...(system.namesInBook?.spells ?? [])],
      undefined,
      under('spells'),
    ),
    creatures: new Names(
      'creature',
      [...(system.bestiary ?? []).map(({ name }) => name), ...(system.namesInBook?.creatures ?? [])],
      undefined,
      `${under('creatures')} Or give it "health" here.`,
    ),
  };
}

export type Vocabulary = ReturnType<typeof vocabularyOf>;

/** What each kind of check is given. */
export interface Checking {
  /** The file alone. `system` has it laid over what it extends. */
  design: GameDesign;
  system: GameSystem;
  sites: Sites;
  known: Vocabulary;
  gaps: Gaps;
  report: Report;
}
