// The names that pickers and completion offer: those of the file as it is written, and of the game that it extends.
import type { z } from 'zod';
import type { Json, JsonObject } from '../../base/schemas';
import { gameCalled } from '../../definition/campaign-game';
import { gameDesign, type GameDesign } from '../../definition/design';
import { GROUPS, OF_ACTIONS } from '../../definition/names';
import type { NameKind } from '../../definition/references';
import { entryFor } from '../../definition/sheet';
import { spellsFrom } from '../../definition/spells';
import { BLANK, originOf } from '../../definition/system';
import { Tidier } from '../../definition/tidy';
import { asFields, asItems } from '../../definition/written';
import { nameKey } from '../../dice/formula';
import type { GameSystem } from '../../kernel/system';
import { COMMON_CONDITIONS } from '../../library/conditions';
import { CORE_RULES } from '../../mechanics/core-rules';
import { CORE_TAGS } from '../../model/effect-design';
import { CORE_STATS } from '../../model/modifier';
import { HEALTH } from '../../table/pools';

export const baseOf = ({ extend }: JsonObject, games: readonly GameSystem[]): GameSystem =>
  (typeof extend === 'string' && gameCalled(games, extend)) || BLANK;

/** What a spell has in this game, as far as that can be told from a file that may have mistakes. */
export function spellSchemaOf(written: JsonObject, base: GameSystem): z.ZodObject {
  const fields = new Tidier(() => undefined).tidy(gameDesign.shape['spell fields'], written['spell fields'], []);
  return spellsFrom({ game: '', spells: {}, 'spell fields': fields } as GameDesign, base).spell;
}

/** One of each, as it was first spelt. */
const distinct = (names: readonly string[]) =>
  [...Map.groupBy(names, nameKey).values()].flatMap((same) => same.slice(0, 1));

const keysOf = (...records: (object | undefined)[]) => records.flatMap((record) => Object.keys(record ?? {}));

export class KnownNames {
  private readonly found = new Map<NameKind, string[]>();

  constructor(
    private readonly written: JsonObject,
    private readonly base: GameSystem,
    private readonly games: readonly GameSystem[],
  ) {}

  of(kind: NameKind): string[] {
    const names = this.found.get(kind) ?? distinct([...this.own(kind), ...this.given(kind)]);
    this.found.set(kind, names);
    return names;
  }

  /** Those that the file itself has. */
  own(kind: NameKind): string[] {
    const part = this.written[kind];
    return kind === 'damage types' ? asItems(part).map(String) : keysOf(asFields(part));
  }

  check(name: string): JsonObject {
    const all = [asFields(this.written.checks), this.base.rules.checks, CORE_RULES.checks];
    return asFields(all.map((some) => entryFor<unknown>(some, nameKey(name))).find(Boolean) as Json);
  }

  stat(name: string): JsonObject {
    const all = [asFields(this.written.stats), originOf(this.base).design.stats];
    return asFields(all.map((some) => entryFor<unknown>(some, nameKey(name))).find(Boolean) as Json);
  }

  pool(name: string): JsonObject {
    const all = [asFields(this.written.pools), originOf(this.base).design.pools];
    return asFields(all.map((some) => entryFor<unknown>(some, nameKey(name))).find(Boolean) as Json);
  }

  isDie(stat: string): boolean {
    return this.stat(stat).die === true;
  }

  /** The stats that are pools too. */
  wearing(): string[] {
    return this.of('stats').filter((name) => this.stat(name).wears === true);
  }

  /** The stat that is shown by a name which formulas keep for something else. */
  standInFor(word: string): string | undefined {
    if (!OF_ACTIONS.some((one) => nameKey(one) === word)) return undefined;
    return this.of('stats').find((key) => nameKey(`${this.stat(key).name as string}`) === word);
  }

  outcomesOf(check: string): string[] {
    return keysOf(asFields(this.check(check).outcomes));
  }

  /** Its outcomes are measured against a number that it leaves to each step. */
  lacksAgainst(check: string): boolean {
    const { against, outcomes = {} } = this.check(check);
    return against === undefined && /\b(against|margin)\b/.test(JSON.stringify(outcomes));
  }

  /** Its dice or outcomes read the stat that it is made with. */
  needsTrait(check: string): boolean {
    const { dice, add, against, readings, outcomes } = this.check(check);
    const conditions = Object.values(asFields(outcomes)).map((one) => asFields(one).when ?? one);
    return /\btrait\b/i.test(JSON.stringify([dice, add, against, readings, conditions]));
  }

  private given(kind: NameKind): string[] {
    const { base } = this;
    const { rules } = base;
    const { design, base: code } = originOf(base);
    const namesOf = (entries: readonly { name: string }[] = []) => entries.map(({ name }) => name);
    switch (kind) {
      case 'stats':
        return keysOf(design.stats, code.stats);
      case 'pools':
        return [...keysOf(design.pools), ...this.wearing(), HEALTH];
      case 'settings':
        return keysOf(design.settings, base.houseRules.shape);
      case 'classes':
      case 'spell fields':
        return keysOf(design[kind]);
      case 'checks':
      case 'tables':
      case 'actions':
        return keysOf(rules[kind]);
      case 'conditions':
        return [...keysOf(rules.conditions), ...namesOf(COMMON_CONDITIONS)];
      case 'damage types':
        return rules.damageTypes ?? [];
      case 'spells':
        return namesOf(base.spellbook);
      case 'creatures':
        return namesOf(base.bestiary);
      case 'outcomes':
        return this.of('checks').flatMap((check) => this.outcomesOf(check));
      case 'subjects':
        return [...this.of('checks'), 'check', ...this.of('stats'), ...keysOf(CORE_STATS), ...this.own('actions')];
      case 'people':
        return GROUPS;
      case 'tags':
        return [...keysOf(CORE_TAGS, base.tags), ...this.own('conditions'), ...keysOf(rules.conditions)];
      case 'steps':
        return keysOf(base.steps);
      case 'games':
        return namesOf(this.games);
    }
  }
}
