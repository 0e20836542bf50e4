// What a game file says that it has renamed, and how a campaign's values follow.
import { nameKey } from '../dice/formula';
import type { GameSystem } from '../kernel/system';
import type { Campaign } from '../model/campaign';
import type { Profile } from '../model/character';
import type { GameDesign } from './design';
import { entryFor } from './sheet';
import { originOf } from './system';

export type RenamedPart = keyof NonNullable<GameDesign['renamed']>;

export const hasNamed = (system: GameSystem, part: RenamedPart, name: string): boolean =>
  entryFor<unknown>(originOf(system).design[part], nameKey(name)) !== undefined;

/** So a file can be taken up again, even one in which two names have changed places. */
export const isFollowedBy = (system: GameSystem, part: RenamedPart, [from, to]: [string, string]): boolean =>
  entryFor(originOf(system).design.renamed?.[part], nameKey(from)) === to;

/** What is renamed between two games. */
export class Renames {
  constructor(
    private readonly before: GameSystem,
    private readonly after: GameSystem,
  ) {}

  /** New names, by the key of the old. */
  in(part: RenamedPart): Map<string, string> {
    const { before, after } = this;
    const pairs = Object.entries(originOf(after).design.renamed?.[part] ?? {}).filter(
      (pair) => hasNamed(before, part, pair[0]) && hasNamed(after, part, pair[1]) && !isFollowedBy(before, part, pair),
    );
    return new Map(pairs.map(([from, to]) => [nameKey(from), to]));
  }

  get reachProfiles(): boolean {
    return (['stats', 'pools', 'classes'] as const).some((part) => this.in(part).size > 0);
  }

  keyFor(part: RenamedPart, key: string): string {
    const to = this.in(part).get(key);
    return to === undefined ? key : nameKey(to);
  }

  /** A character's or a library creature's. */
  profile<Own extends Partial<Pick<Profile, 'sheet' | 'maxima' | 'secretPools'>>>(own: Own): Own {
    const { sheet, maxima, secretPools } = own;
    const picked = typeof sheet?.class === 'string' && this.in('classes').get(nameKey(sheet.class));
    return {
      ...own,
      ...(sheet && { sheet: { ...this.moved('stats', sheet), ...(picked && { class: picked }) } }),
      ...(maxima && { maxima: this.moved('pools', maxima) }),
      ...(secretPools && { secretPools: secretPools.map((key) => this.keyFor('pools', key)) }),
    };
  }

  /** Changes a draft. */
  follow({ characters, settings, world }: Campaign): void {
    if (this.reachProfiles) {
      for (const character of Object.values(characters)) Object.assign(character, this.profile(character));
      for (const body of Object.values(world.bodies)) body.spent = this.moved('pools', body.spent);
      world.counters = this.moved('pools', world.counters);
    }
    settings.houseRules = this.moved('settings', settings.houseRules);
    const [stats, conditions] = [this.in('stats'), this.in('conditions')];
    if (settings.stats && stats.size > 0) settings.stats = settings.stats.filter((name) => !stats.has(nameKey(name)));
    for (const effect of Object.values(world.effects))
      effect.name = conditions.get(nameKey(effect.name)) ?? effect.name;
  }

  private moved<Value>(part: RenamedPart, values: Record<string, Value>): Record<string, Value> {
    const names = this.in(part);
    if (names.size === 0) return values;
    const { stay = [], move = [] } = Object.groupBy(Object.entries(values), ([key]) =>
      names.has(key) ? 'move' : 'stay',
    );
    return Object.fromEntries([
      ...stay,
      ...move.map(([key, value]) => [nameKey(names.get(key) ?? key), value] as const),
    ]);
  }
}
