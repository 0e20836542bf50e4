// Reading the log on from a mistake, to find what should have happened. It leaves the game as it is.
// Each later movement is worked out again from where its pool should have stood. Where that changes what it is to the
// rules, as when it no longer fells someone or now does, what it set off is to be taken back, and it is to be played again.
import { entryOf } from '../base/maps';
import type { Id } from '../base/schemas';
import { isSame } from '../kernel/changes';
import type { Table } from '../kernel/table';
import { causeOf, workOf, type LoggedEntry, type Restatement } from '../model/entry';
import type { Movement, MovementEvent } from '../model/events';
import { isInGame } from '../model/people';
import { misjudgedBy, swaysTriggers, type Misjudged } from './correcting-checks';
import { fallStands, fells, findsAtZero, laterFelling, leavesAtZero, type Blow } from './correcting-falls';
import { isCutShort, softenedAfresh } from './correcting-wards';
import { effectsBegunIn, effectsEndedIn, falloutOf, fatesIn, worksOfFall } from './fallout';
import { isNothing, sizeOf } from './movements';
import { isLong, restsIn, wouldHaveFilled, type PastRest } from './past-rests';
import { Drift, isOf, valueBefore } from './pool-history';
import { findPool, HEALTH, type Pool } from './pools';

export interface Mistake {
  entry: LoggedEntry;
  wrong: MovementEvent;
  /** Null if it is cancelled. */
  right: MovementEvent | null;
  /** The later entries that bear on a pool or followed from something. */
  since: readonly LoggedEntry[];
  /** Those of them that go with the blow whatever else does. */
  riders: readonly LoggedEntry[];
  /** How much lower its drains left the maximum than they should have. */
  overdrained: number;
}

export interface Turn extends Blow {
  /** What it sets off is to be played again. */
  isAgain: boolean;
}

/** One pool's history from the mistake on. */
export interface Course extends Pick<Pool, 'owner' | 'key'> {
  drift: Drift;
  /** Its movements as they should have been. */
  turns: Turn[];
  /** Its owner should be at 0 health by now. */
  isDown: boolean;
  /** Something that they went through has been taken back, so a later fall, or a blow or a return in one, may go otherwise. */
  isUnsettled: boolean;
  /** What has been taken back of what it set off, by cause. */
  undone: string[];
  /** A fall that stands has yet to come, at this entry. */
  fallsAt?: LoggedEntry;
  /** A blow that was not cut short should have been, and has used up what would cut a later one. */
  isWardSpent?: boolean;
}

export const poolMovedBy = (table: Table, { owner, pool }: Pick<Movement, 'owner' | 'pool'>): Pool | undefined =>
  owner === null || isInGame(table.state, owner) ? findPool(table, owner, pool) : undefined;

const followsAny = ({ follows }: LoggedEntry, causes: { has: (cause: string) => boolean }) =>
  follows?.some((cause) => causes.has(cause)) === true;

export class Revision {
  readonly courses = new Map<string, Course>();
  readonly takenBack = new Set<LoggedEntry>();
  /** Nothing that followed from these causes stands. */
  readonly undone = new Set<string>();
  readonly restated = new Map<number, Restatement>();
  /** A fall that stands follows from the blow that should have felled them: the new cause, by the old. */
  readonly handedOn = new Map<string, string>();
  /** The entries whose dice count again. */
  readonly rolls: LoggedEntry[] = [];
  /** Falls that should have come, but too long ago to be played now. */
  readonly missed: Blow[] = [];
  /** What went by the wrong amount, and stands even so. */
  misjudged?: Misjudged;

  /** The effects that an undone cause begins on this victim are undone with all their doings. */
  private readonly victims = new Map<string, Id | null>();
  /** The doings of a fall that stands count only from the blow that should have felled them. */
  private readonly works = new Map<string, Course>();

  constructor(
    private readonly table: Table,
    private readonly mistake: Mistake,
  ) {
    const { entry, wrong, right, since } = mistake;
    const isMoved = right !== null && right.owner !== wrong.owner;
    this.judge(entry, wrong, right && !isMoved ? right : undefined);
    if (isMoved) this.judge(entry, undefined, right);
    const rests = restsIn(table, since);
    for (const one of since) {
      this.read(one);
      const rest = rests.get(one);
      if (rest) this.rest(rest);
    }
  }

  private courseOf(event: MovementEvent): Course {
    const { owner, pool: key } = event;
    return entryOf(this.courses, `${owner} ${key}`, () => ({
      ...{ owner, key, drift: this.driftOf(event), turns: [], undone: [] },
      ...{ isDown: findsAtZero(event), isUnsettled: false },
    }));
  }

  private driftOf(event: MovementEvent): Drift {
    const { wrong, overdrained } = this.mistake;
    const isMistaken = isOf({ owner: wrong.owner, key: wrong.pool }, event);
    return new Drift(poolMovedBy(this.table, event), isMistaken ? overdrained : 0);
  }

  private healthOf(who: Id | null): Course | undefined {
    return this.courses.get(`${who} ${HEALTH}`);
  }

  private after({ id }: LoggedEntry): LoggedEntry[] {
    return this.mistake.since.filter((one) => one.id > id);
  }

  private read(entry: LoggedEntry): void {
    const { event, follows = [] } = entry;
    const isEarly = (cause: string) => this.works.get(cause)?.fallsAt !== undefined;
    const isOfFall = follows.some((cause) => this.handedOn.has(cause));
    if (followsAny(entry, this.undone) || this.mistake.riders.includes(entry) || (!isOfFall && follows.some(isEarly)))
      return this.takeBack(entry);
    if (isOfFall) this.restate(entry, { follows: follows.map((cause) => this.handedOn.get(cause) ?? cause) });

    if (event?.type === 'movement') {
      const course = this.courses.get(`${event.owner} ${event.pool}`);
      if (!course) return;
      const should = this.landedAfresh(course, entry, event);
      if (!isSame(should, event)) this.restate(entry, { event: should });
      this.judge(entry, event, should);
    } else if (event?.type === 'temporaryHealth') {
      const should = this.healthOf(event.who)?.drift.granted(event);
      if (should && !isSame(should, event)) this.restate(entry, { event: should });
    } else if (event?.type === 'recovery') {
      const refilled = event.pools.flatMap(({ name, value, max }) => (value === max ? name : []));
      for (const course of this.courses.values()) {
        const name = course.owner === event.who && poolMovedBy(this.table, { ...course, pool: course.key })?.name;
        if (name && refilled.includes(name)) this.refill(course);
      }
    }
  }

  private landedAfresh(course: Course, entry: LoggedEntry, was: MovementEvent): MovementEvent {
    const should = course.drift.restated(was);
    const softened =
      should !== was && softenedAfresh(this.table, should, [entry, ...this.after(entry)], !!course.isWardSpent);
    if (!softened) return should;
    course.isWardSpent ||= isCutShort(softened) && !isCutShort(was);
    return course.drift.landed({ ...should, ...softened }, softened.dealt, valueBefore(should), should.temporary ?? 0);
  }

  private restate({ id }: LoggedEntry, change: Omit<Restatement, 'entry'>): void {
    this.restated.set(id, { ...this.restated.get(id), entry: id, ...change });
  }

  private takeBack(entry: LoggedEntry): void {
    const { event, follows = [] } = entry;
    this.takenBack.add(entry);
    if (event?.type === 'movement') {
      this.courseOf(event).drift.pass(event, undefined);
      this.undone.add(causeOf(entry));
    }
    for (const { effect, renewed } of effectsBegunIn([entry]))
      if (!renewed && follows.some((cause) => this.victims.get(cause) === effect.bearer)) {
        this.undone.add(workOf(effect.id));
        this.victims.set(workOf(effect.id), effect.bearer);
      }
    const health = event?.type === 'fate' ? this.healthOf(event.who) : undefined;
    if (health) health.isUnsettled = true;
  }

  private rest(rest: PastRest): void {
    for (const course of this.courses.values()) {
      if (course.owner !== null && !rest.who.includes(course.owner)) continue;
      if (isLong(rest)) course.drift.temporary = 0;
      if (wouldHaveFilled(this.table, rest, course)) this.refill(course);
      // What a pool's running out or filling up would have brought has been slept off.
      if (course.key !== HEALTH) for (const turn of course.turns) turn.isAgain &&= !this.endReachedBy(turn.event);
    }
  }

  private refill(course: Course): void {
    course.drift.value = 0;
    if (course.isDown) this.passOverFall(course);
    course.isDown = false;
  }

  /** The fall that they are in, if it was to be played, is left to the GM. Says whether it was. */
  private passOverFall({ turns }: Course): boolean {
    const from = turns.findLastIndex(({ event }) => fells(event));
    const felling = turns[from];
    if (!felling?.isAgain) return false;
    this.missed.push(felling);
    for (const turn of turns.slice(from)) turn.isAgain = false;
    return true;
  }

  /** What a movement is to the triggers, apart from its size. Empty if it has nothing to do with either end of its pool. */
  private endReachedBy(event: MovementEvent | undefined): string {
    if (!event) return '';
    const { left, moved } = event;
    if (left.isHealth) return `${findsAtZero(event) ? 'from 0' : ''}${leavesAtZero(event) ? 'to 0' : ''}`;
    if (moved === 0) return '';
    return left.value === left.max ? 'full' : left.value === this.courseOf(event).drift.floorOf(event) ? 'empty' : '';
  }

  /** Either may be missing: a movement that is cancelled, or one that comes from another target. */
  private judge(entry: LoggedEntry, was: MovementEvent | undefined, should: MovementEvent | undefined): void {
    const either = was ?? should;
    if (!either) return;
    const course = this.courseOf(either);
    const turn = should && { entry, event: should, isAgain: false };
    course.drift.pass(was, should);
    if (turn) course.turns.push(turn);

    const isAtAnEnd = this.endReachedBy(was) + this.endReachedBy(should) !== '';
    const isGone = course.owner !== null && !isInGame(this.table.state, course.owner);
    let isAgain = false;
    if (course.fallsAt) {
      // The fall that stands has done all that these would.
      this.undo(course, entry, was);
      if (course.fallsAt === entry) course.fallsAt = undefined;
    } else if (isGone) {
      if (!should && !isAtAnEnd) this.undo(course, entry, was);
    } else if (isAtAnEnd && (course.isUnsettled || this.goesOtherwise(entry, was, should))) {
      if (was && fells(was) && this.keepFall(course, { entry, event: was }, turn)) isAgain = turn?.isAgain === true;
      else {
        this.undo(course, entry, was, true);
        course.isUnsettled = course.key === HEALTH && !this.table.system.standsAtZero;
        isAgain = true;
      }
    } else if (entry !== this.mistake.entry && was && should && isCutShort(was) !== isCutShort(should)) {
      this.undo(course, entry, was, true);
      isAgain = true;
    } else if (
      entry === this.mistake.entry &&
      !(isAtAnEnd && course.key === HEALTH) &&
      !this.falloutStands(was, should)
    ) {
      this.undo(course, entry, was);
      course.isUnsettled = course.key === HEALTH && !!was && falloutOf(entry, this.mistake.since).length > 0;
      isAgain = true;
    }

    if (!turn) return;
    turn.isAgain = isAgain;
    if (course.isDown && !leavesAtZero(turn.event) && isAgain && this.isLongPast(turn)) this.passOverFall(course);
    course.isDown = leavesAtZero(turn.event);
  }

  /** It came with a rest or in another fight, so what it brought would be over. */
  private isLongPast({ entry, event }: Blow): boolean {
    const isRest = (one: LoggedEntry) => one.event?.type === 'time' && one.event.change === 'rest';
    const { world } = this.table.state;
    return (
      event.cause === 'rest' || entry.encounter !== (world.encounter?.id ?? null) || this.after(entry).some(isRest)
    );
  }

  private undo(course: Course, entry: LoggedEntry, was: MovementEvent | undefined, isAtAnEnd = false): void {
    if (!was) return;
    const cause = causeOf(entry);
    this.undone.add(cause);
    course.undone.push(cause);
    if (course.key === HEALTH && this.endReachedBy(was)) this.victims.set(cause, course.owner);
    if (isAtAnEnd) this.rolls.push(...falloutOf(entry, this.mistake.since));
  }

  /** For a movement that reaches or leaves an end of its pool, or should. */
  private goesOtherwise(entry: LoggedEntry, was?: MovementEvent, should?: MovementEvent): boolean {
    if (!was || !should || this.endReachedBy(was) !== this.endReachedBy(should)) return true;
    const isAsLarge = sizeOf(was) === sizeOf(should) && was.full === should.full;
    if (!was.left.isHealth || (isAsLarge && was.overkill === should.overkill)) return false;
    if (this.table.system.standsAtZero) return true;
    // The effects that answer a blow to someone who is down may have gone since, with the triggers that would tell.
    if (findsAtZero(was) && leavesAtZero(was))
      return !this.isLongPast({ entry, event: was }) || poolMovedBy(this.table, was)?.value === 0;
    return swaysTriggers(this.table, entry, was, should);
  }

  /** Has the fall stand, if it should. `turn` is its blow as it should have been. */
  private keepFall(course: Course, fall: Blow, turn: Turn | undefined): boolean {
    const later = this.after(fall.entry);
    const fallout = falloutOf(fall.entry, later);
    if (fatesIn(fallout, course.owner).length === 0) return false;
    const isDown = turn ? leavesAtZero(turn.event) : course.isDown;
    const earlier = isDown ? course.turns.findLast(({ event }) => fells(event)) : undefined;
    // They were down already, by a fall that stands.
    if (isDown && earlier !== turn && !earlier?.isAgain) return false;
    const { value, temporary } = course.drift;
    const felling = earlier ?? laterFelling(fall, later, Object.assign(this.driftOf(fall.event), { value, temporary }));
    if (!felling || !fallStands(this.table, fall, felling, later)) return false;

    // Nothing from before it can be played on someone who is in it.
    const before = earlier ? course.turns.slice(0, course.turns.indexOf(earlier) + 1) : course.turns;
    for (const one of before) {
      if (one.isAgain && one !== earlier && fells(one.event)) this.missed.push(one);
      one.isAgain = false;
    }
    const cause = causeOf(felling.entry);
    this.keepEndings(course, cause);
    if (felling.entry !== fall.entry) this.handedOn.set(causeOf(fall.entry), cause);
    for (const work of worksOfFall(fallout, later, course.owner)) this.works.set(work, course);
    course.isUnsettled = felling.entry !== fall.entry;
    course.fallsAt = earlier ? undefined : felling.entry;
    if (turn && earlier && earlier !== turn) turn.isAgain = true;
    return true;
  }

  /** What was ended by mistake before a fall that stands, such as a concentration, that fall would have ended. */
  private keepEndings(course: Course, cause: string): void {
    const undone = new Set(course.undone.splice(0));
    const entries = [...this.takenBack].filter((one) => followsAny(one, undone));
    const begun = effectsBegunIn(entries).map(({ effect }) => effect.id);
    for (const entry of entries)
      if (effectsEndedIn([entry]).some(({ effect }) => !begun.includes(effect.id))) {
        this.takenBack.delete(entry);
        this.restate(entry, { follows: [cause] });
      }
  }

  /** For the mistake itself, where no fall is at stake. A roll stands, and all else can be worked out afresh. */
  private falloutStands(wrong?: MovementEvent, right?: MovementEvent): boolean {
    const { entry, since } = this.mistake;
    if (!wrong || !right || isNothing(right)) return false;
    const fallout = falloutOf(entry, since);
    if (fallout.length > 0 && fallout.every(({ roll }) => !roll)) return false;
    const misjudged = misjudgedBy(this.table, entry, wrong, right, since);
    if (misjudged?.canRunAgain) this.rolls.push(...fallout);
    else this.misjudged = misjudged;
    return !misjudged?.canRunAgain;
  }
}
