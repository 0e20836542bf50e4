// Many ways reach an action's targets differing only in what the remaining steps never read, such as which dice matched.
// The first walks on, and notes what it reads. Any later one that agrees on all of that only adds its weight.
import type { Json } from '../../base/schemas';
import type { Game } from '../../kernel/table';
import { unfinished, type Agenda } from '../agenda';
import { EffectWatch } from '../effect-watch';
import { localCalled } from '../locals';
import { EVERY_NAME, type Memory } from '../memory';
import { sourcesIn } from '../sources';
import { isAlike } from './alike';
import { Sum } from './ledger';
import { itemsOf, type Alteration, type Link, type Marked, type Way } from './way';

/** The rest of an action, from where one way reached its targets. */
export class Stretch {
  readonly watch = new EffectWatch();
  /** The keys of the marks that happen along it. */
  readonly marked = new Set<string>();
  /** What it adds to each sum of the odds, for a way that is certain. */
  readonly shares = new Map<Sum, Sum>();
  /** Of all the ways that take it. */
  readonly weight = new Sum();
  private read: { key: string; value: Json | undefined }[] | null = null;

  constructor(
    private readonly game: Game,
    private readonly agenda: Agenda | null,
    private readonly first: Way,
  ) {}

  /** Once it has been walked, with the memory as it was at the start. */
  restsOn(keys: ReadonlySet<string>, memory: Memory): void {
    if (keys.has(EVERY_NAME)) return;
    // Ways mostly differ in a number, so those are compared first.
    const all = [...keys].map((key) => ({ key, value: memory.get(key) }));
    this.read = all.sort((a, b) => Number(typeof b.value === 'number') - Number(typeof a.value === 'number'));
  }

  suits(agenda: Agenda | null, way: Way, memory: Memory): boolean {
    const { first, read } = this;
    if (!read) return false;
    return (
      read.every(({ key, value }) => isAlike(value, memory.get(key))) &&
      isAlike(first.levels, way.levels) &&
      isAlike(first.blows, way.blows) &&
      isAlike(first.mended, way.mended) &&
      isAlike(this.telling(first.changes), this.telling(way.changes)) &&
      isAlike(this.madeAlready(first.marks), this.madeAlready(way.marks)) &&
      this.isSameAgenda(this.agenda, agenda)
    );
  }

  addToOdds(): void {
    const weights = this.weight.parts;
    for (const [sum, share] of this.shares)
      for (const { ways, of } of share.parts) for (const weight of weights) sum.add(weight, ways, of);
  }

  private isSameAgenda(one: Agenda | null, other: Agenda | null): boolean {
    const a = unfinished(one);
    const b = unfinished(other);
    if (a === b || !a || !b) return a === b;
    if (a.at !== b.at || !isAlike(a.steps, b.steps)) return false;
    const knowsTheSame =
      a.locals === b.locals ||
      this.read?.every(({ key }) => isAlike(localCalled(a.locals, key)?.value, localCalled(b.locals, key)?.value));
    return knowsTheSame === true && this.isSameAgenda(a.rest, b.rest);
  }

  private telling(changes: Link<Alteration> | null): Alteration[] {
    return itemsOf(changes).filter(
      ({ started }) =>
        !started || started.stacks || this.watch.wouldNotice(started.bearer, sourcesIn(this.game, started)),
    );
  }

  private madeAlready(marks: Way['marks']): Marked[] {
    return itemsOf(marks).filter(({ key }) => this.marked.has(key));
  }
}
