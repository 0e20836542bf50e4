// A jump goes on in stints, each a step of its own, so that the console can take keys between them.
import { exerted } from '../base/effort';
import { LIMITS } from '../base/limits';

/** Roughly in microseconds. The rules have no wall clock, so work is counted and not timed. */
export const WORK = {
  event: 300,
  answer: 800,
  effectLookedAt: 3,
  runTakenUp: 150,
  testPrepared: 100,
  roll: 3,
  tick: 0.2,
};

const WORK_IN_A_STINT = 80_000;
const EFFORT_IN_WORK = 20;

export class Stint {
  work = 0;
  private readonly began = exerted();

  constructor(
    /** The GM chose to finish with defaults, so nothing pauses the jump. */
    readonly takesDefaults = false,
    /** Since the jump began or last paused. */
    public events = 0,
  ) {}

  countEvent(): void {
    this.events++;
    this.work += WORK.event;
  }

  get hasMetEventLimit(): boolean {
    return !this.takesDefaults && this.events >= LIMITS.eventsPerJump;
  }

  get isOver(): boolean {
    // What the game's rules did counts too, or a long wait would use up what they may do in one command.
    return this.work + (exerted() - this.began) / EFFORT_IN_WORK >= WORK_IN_A_STINT || this.hasMetEventLimit;
  }
}
