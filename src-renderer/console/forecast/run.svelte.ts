// A forecast that follows its subject: whenever the table, the library or the plan changes, it is played afresh.
import { onDestroy, untrack } from 'svelte';
import type { Result } from '@shared/base/refusal';
import type { Example, FightLog } from '@shared/features/forecast/examples';
import type { Figures } from '@shared/features/forecast/figures';
import type { ForecastRequest, PlanInput } from '@shared/features/forecast/request';
import { reusing, steady } from '@ui/reusing';
import { session } from '../session.svelte';
import { assumptions } from './assumptions';
import type { Progress } from './messages';
import { requestFor } from './requests';
import { encountersOf, type Subject } from './subject';
import { thread, type Job } from './thread';
import { FEWEST_FOR_A_VERDICT } from './wording';

/** A step at the table is drawn, and sent to the players, before its forecast begins. */
const AFTER_A_STEP_MS = 80;
/** After a step, the old figures stay this long at most, rather than give way to those of a few fights. */
const CATCHING_UP_MS = 1000;
/** Fewer fights than this say too little to be compared with. */
const ENOUGH_TO_COMPARE = 100;

/** Make it while a component starts. It ends with that component. */
export class Run {
  /** They stay until those of the next question come. */
  figures = $state.raw<Figures>();
  /** The chance of winning before the latest change. */
  winsBefore = $state<number>();
  /** The figures are still those of the question before. */
  isCatchingUp = $state(false);
  problem = $state('');
  status = $state<'running' | 'stopped' | 'done'>('running');

  readonly subject: Subject;
  readonly plan: PlanInput;
  readonly #question: object;
  readonly #ids: string;
  #lastTaken = $state.raw<object>();
  #request?: ForecastRequest;
  #job?: Job;
  #isOver = false;

  constructor(subject: () => Subject) {
    this.subject = $derived(subject());
    this.plan = $derived.by(steady(() => ({ ...assumptions.value, encounters: encountersOf(this.subject) })));
    this.#ids = $derived(this.subject.legs.map(({ entry }) => entry.id).join());
    const state = $derived(session.state);
    this.#question = $derived({ state, plan: this.plan, library: session.libraryVersion });

    $effect.pre(() => {
      void this.#ids;
      this.figures = this.winsBefore = undefined;
      this.#drop();
    });
    $effect(() => {
      const question = this.#question;
      const isStep = this.#request !== undefined && this.#request.state !== untrack(() => state);
      const timer = setTimeout(() => void this.#take(question), isStep ? AFTER_A_STEP_MS : 0);
      return () => clearTimeout(timer);
    });
    onDestroy(() => {
      this.#isOver = true;
      this.#drop();
    });
  }

  get isBusy(): boolean {
    return this.status === 'running' || this.#lastTaken !== this.#question;
  }

  stop(): void {
    this.#job?.stop();
    if (this.isCatchingUp) this.figures = undefined;
    this.isCatchingUp = false;
    this.status = 'stopped';
    this.#lastTaken = this.#question;
  }

  again(): void {
    this.#drop();
    this.figures = undefined;
    this.status = 'running';
    void this.#take(this.#question);
  }

  log(which: Example): Promise<Result<FightLog>> | undefined {
    return this.#job?.log(which);
  }

  async #take(question: object): Promise<void> {
    const isMoot = () =>
      this.#isOver || question !== this.#question || (this.status === 'stopped' && this.#lastTaken === question);
    await assumptions.loaded;
    if (isMoot()) return;
    const request = reusing(this.#request, await requestFor(this.plan));
    if (isMoot()) return;
    this.#lastTaken = question;
    if (request === this.#request) return;
    const isStep = this.#request !== undefined && this.#request.state !== request.state;
    const showsFrom = isStep && this.figures ? performance.now() + CATCHING_UP_MS : 0;
    this.#drop();
    this.#request = request;
    this.status = 'running';
    this.isCatchingUp = this.figures !== undefined;
    this.#job = thread.start('forecast', request, (progress) => {
      const isThin = progress.ok && !progress.value.isDone && progress.value.answer.fights < FEWEST_FOR_A_VERDICT;
      if (!isThin || performance.now() >= showsFrom) this.#show(progress);
    });
  }

  #show(progress: Progress<'forecast'>): void {
    if (this.isCatchingUp && this.figures && this.figures.fights >= ENOUGH_TO_COMPARE)
      this.winsBefore = this.figures.wins.chance;
    this.isCatchingUp = false;
    this.figures = progress.ok ? reusing(this.figures, progress.value.answer) : undefined;
    this.problem = progress.ok ? '' : progress.reason;
    this.status = progress.ok && !progress.value.isDone ? 'running' : 'done';
  }

  #drop(): void {
    this.#job?.drop();
    this.#job = this.#request = undefined;
  }
}
