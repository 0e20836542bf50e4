// What a game file says that it has renamed, and how a campaign's values and its own rules follow.
import { z } from 'zod';
import type { JsonObject } from '../base/schemas';
import { nameKey } from '../dice/formula';
import type { LibraryEntry } from '../kernel/library';
import type { GameSystem } from '../kernel/system';
import type { Campaign } from '../model/campaign';
import { profile, type Profile } from '../model/character';
import { effectDesign, steps } from '../model/steps';
import { RENAMED_PARTS, type RenamedPart } from './design';
import { objectLayout } from './layout';
import { NewNames } from './new-names';
import { entryFor } from './sheet';
import { originOf } from './system';

export const hasNamed = (system: GameSystem, part: RenamedPart, name: string): boolean =>
  entryFor<unknown>(originOf(system).design[part], nameKey(name)) !== undefined;

const timesRenamed = (system: GameSystem): number => originOf(system).design.renamed?.again ?? 0;

/** So a file can be taken up again, even one in which two names have changed places. `again` is that file's. */
export const isFollowedBy = (system: GameSystem, part: RenamedPart, [from, to]: [string, string], again: number) =>
  again === timesRenamed(system) && entryFor(originOf(system).design.renamed?.[part], nameKey(from)) === to;

function newNamesIn(before: GameSystem, after: GameSystem, part: RenamedPart): Map<string, string> {
  const pairs = Object.entries(originOf(after).design.renamed?.[part] ?? {}).filter(
    (pair) =>
      hasNamed(before, part, pair[0]) &&
      hasNamed(after, part, pair[1]) &&
      !isFollowedBy(before, part, pair, timesRenamed(after)),
  );
  return new Map(pairs.map(([from, to]) => [nameKey(from), to]));
}

const layoutsFor = ({ spell }: GameSystem) => ({
  profile: objectLayout(
    profile.pick({ initiative: true, attacks: true, actions: true, modifiers: true, triggers: true, innate: true }),
    'creatures',
  ),
  effect: objectLayout(effectDesign.extend({ onExpiry: z.object({ blocks: z.array(z.object({ steps })) }) }), 'effect'),
  spell: objectLayout(spell, 'spells'),
});

/** What is renamed between two games. */
export class Renames {
  private readonly byPart: Map<RenamedPart, Map<string, string>>;
  readonly names: NewNames;
  /** Null if nothing is renamed. */
  private readonly layouts: ReturnType<typeof layoutsFor> | null;

  constructor(before: GameSystem, after: GameSystem) {
    this.byPart = new Map(RENAMED_PARTS.map((part) => [part, newNamesIn(before, after, part)]));
    const pools = this.byPart.get('pools');
    for (const [key, to] of this.in('stats'))
      if (entryFor(originOf(before).design.stats, key)?.wears) pools?.set(key, to);
    this.names = new NewNames(this.byPart);
    this.layouts = this.areAny ? layoutsFor(before) : null;
  }

  get areAny(): boolean {
    return [...this.byPart.values()].some(({ size }) => size > 0);
  }

  /** New names, by the key of the old. */
  in(part: RenamedPart): ReadonlyMap<string, string> {
    return this.byPart.get(part) ?? new Map();
  }

  get oldKeys(): string[] {
    return [...this.byPart.values()].flatMap((names) => [...names.keys()]);
  }

  entry({ kind, data }: Pick<LibraryEntry, 'kind' | 'data'>): JsonObject {
    if (kind === 'creature') return this.profile(data);
    return kind === 'spell' ? this.moved('spell fields', this.rules('spell', data)) : this.rules('effect', data);
  }

  /** Changes a draft. */
  follow({ characters, settings, world }: Campaign): void {
    if (!this.areAny) return;
    for (const character of Object.values(characters)) Object.assign(character, this.profile(character));
    for (const body of Object.values(world.bodies)) body.spent = this.moved('pools', body.spent);
    world.counters = this.moved('pools', world.counters);
    settings.houseRules = this.moved('settings', settings.houseRules);
    settings.initiative = this.names.inFormula(settings.initiative);
    if (settings.stats) settings.stats = settings.stats.filter((name) => !this.in('stats').has(nameKey(name)));
    for (const effect of Object.values(world.effects))
      Object.assign(effect, this.rules('effect', effect), {
        name: this.names.of(effect.name, 'conditions') ?? effect.name,
      });
  }

  private rules<Rules extends object>(kind: 'profile' | 'effect' | 'spell', rules: Rules): Rules {
    return this.layouts ? this.names.inRules(this.layouts[kind], rules) : rules;
  }

  /** A character's or a library creature's. */
  private profile<Own extends Partial<Pick<Profile, 'sheet' | 'maxima' | 'secretPools'>>>(given: Own): Own {
    const own = this.rules('profile', given);
    const { sheet, maxima, secretPools } = own;
    const picked = typeof sheet?.class === 'string' && this.names.of(sheet.class, 'classes');
    return {
      ...own,
      ...(sheet && { sheet: { ...this.moved('stats', sheet), ...(picked && { class: picked }) } }),
      ...(maxima && { maxima: this.moved('pools', maxima) }),
      ...(secretPools && { secretPools: secretPools.map((key) => this.keyFor('pools', key)) }),
    };
  }

  keyFor(part: RenamedPart, key: string): string {
    const to = this.in(part).get(key);
    return to === undefined ? key : nameKey(to);
  }

  /** One that moves takes the place of one that was kept under its new name. */
  private moved<Value>(part: RenamedPart, values: Record<string, Value>): Record<string, Value> {
    const { stay = [], move = [] } = Object.groupBy(Object.entries(values), ([key]) =>
      this.in(part).has(key) ? 'move' : 'stay',
    );
    return Object.fromEntries([...stay, ...move.map(([key, value]) => [this.keyFor(part, key), value] as const)]);
  }
}
