// What all the ways through an action add up to, and how that is put to the GM.
import type { ZodType } from 'zod';
import { entryOf } from '../../base/maps';
import type { Id, JsonObject } from '../../base/schemas';
import { listed } from '../../base/words';
import { NEVER, plus } from '../../dice/fraction';
import type { Tally } from '../../dice/tally';
import type { Odds } from '../../kernel/odds';
import type { Mark } from '../../kernel/scene';
import type { GameSystem } from '../../kernel/system';
import type { Game } from '../../kernel/table';
import { characterOf } from '../../model/people';
import { Sum, Toll } from './ledger';
import { nested } from './nesting';

export class Findings {
  private readonly marks = new Map<string, { mark: Mark; sum: Sum }>();
  private readonly tolls = new Map<Id, Toll>();
  private readonly pools = new Map<string, { sum: Sum; amounts: Set<number> }>();
  private readonly assumptions = new Set<string>();
  /** The defaults that stood in for what a sheet lacks, by name and then by field. */
  private readonly guesses = new Map<string, Map<string, number>>();
  /** Those whose health a trigger that was not followed may have changed. */
  private readonly unknown = new Set<Id>();
  private readonly chartedAgainst = new Set<number | null>();
  private charted: string | undefined;
  private firstChart: Odds['chart'];

  sumOf(key: string, mark: Mark): Sum {
    return entryOf(this.marks, key, () => ({ mark, sum: new Sum() })).sum;
  }

  tollOf(id: Id): Toll {
    return entryOf(this.tolls, id, () => new Toll(id));
  }

  isEverHealed(id: Id): boolean {
    return this.tolls.get(id)?.isHealed === true;
  }

  poolCalled(label: string): { sum: Sum; amounts: Set<number> } {
    return entryOf(this.pools, label, () => ({ sum: new Sum(), amounts: new Set<number>() }));
  }

  assume(text: string): void {
    if (text) this.assumptions.add(text);
  }

  giveUp(trigger: string, concerned: readonly Id[]): void {
    this.assume(`No damage is given, since it would take too long to count ${trigger} in.`);
    for (const id of concerned) this.unknown.add(id);
  }

  guess(name: string, fields: JsonObject): void {
    const guessed = entryOf(this.guesses, name, () => new Map<string, number>());
    for (const [key, value] of Object.entries(fields)) if (typeof value === 'number') guessed.set(key, value);
  }

  chart(totals: () => Tally<number>, succeedsFrom: number | null, check: string): void {
    this.firstChart ??= { totals: totals(), succeedsFrom: succeedsFrom ?? undefined };
    this.charted ??= check;
    if (check === this.charted) this.chartedAgainst.add(succeedsFrom);
  }

  /** Null if there is nothing to tell. */
  asOdds({ state, system }: Game, actor: Id | null): Odds | null {
    const { standsAtZero } = system;
    const nameOf = (id: Id) => state.characters[id]?.name ?? '';
    const tolls = [...this.tolls.values()].filter(({ id }) => !this.unknown.has(id));
    const felled = (id = '') =>
      (!standsAtZero && state.characters[id]?.side === 'foe' && this.tolls.get(id)?.onlyDrops.total) || NEVER;
    const marks = [...this.marks.values()].filter(
      ({ mark }) => mark.kind !== 'defeat' || !this.unknown.has(mark.about ?? ''),
    );
    const chances: Odds['chances'] = nested(marks).map(({ mark: { label, tone, about, kind }, sum, depth }) => ({
      label,
      tone,
      chance: kind === 'defeat' ? plus(sum.total, felled(about)) : sum.total,
      target: about && nameOf(about),
      ...(depth > 0 && { depth }),
    }));
    const averages: NonNullable<Odds['averages']> = [];
    for (const { id, damage, healing, drops, isHarmed, isHealed, healthLeft } of tolls) {
      const target = nameOf(id);
      const isActor = id === actor;
      if (isHarmed) averages.push({ label: `Damage to ${target}`, mean: damage.total, target });
      if (isHealed) averages.push({ label: `Healing for ${target}`, mean: healing.total, target });
      const chance = drops.total;
      if (isHarmed && healthLeft !== Infinity && (!isActor || chance.numerator > 0n))
        chances.push({
          label: `Drops ${target}${standsAtZero ? ' to 0' : ''}`,
          chance,
          tone: isActor || characterOf(state, id).side !== 'foe' ? 'bad' : 'good',
          target,
        });
    }
    for (const [label, { sum, amounts }] of this.pools)
      if ([...amounts].some((amount) => amount !== 0)) averages.push({ label, mean: sum.total });
    if (chances.length + averages.length + this.unknown.size === 0) return null;

    const chart = this.firstChart && {
      ...this.firstChart,
      ...(this.chartedAgainst.size > 1 && { succeedsFrom: undefined }),
    };
    const assumed = [...this.guessesInWords(system), ...this.assumptions].join(' ');
    return { chances, averages, chart, assumed: assumed || undefined };
  }

  /** "Level 1 and Will 0 for Rat, until you give the numbers." */
  private guessesInWords({ sheet }: GameSystem): string[] {
    const shape = sheet.shape as Record<string, ZodType | undefined>;
    const inWords = (guessed: Map<string, number>) =>
      listed([...guessed].map(([key, value]) => `${shape[key]?.meta()?.title ?? key} ${value}`));
    return [...Map.groupBy(this.guesses, ([, guessed]) => inWords(guessed))].flatMap(([numbers, those]) =>
      numbers ? `${numbers} for ${listed(those.map(([name]) => name))}, until you give the numbers.` : [],
    );
  }
}
