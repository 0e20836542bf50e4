/** Work that runs once at a time. Asking while it runs has it run once more afterwards, however many ask. */
export class Errand {
  private running: Promise<unknown> = Promise.resolve();
  private next: Promise<void> | undefined;

  constructor(private readonly work: () => Promise<void>) {}

  /** Settles with a run that began after this call. */
  run(): Promise<void> {
    if (this.next) return this.next;
    const next = this.running.then(() => {
      this.next = undefined;
      return this.work();
    });
    this.running = next.catch(() => undefined);
    return (this.next = next);
  }

  idle(): Promise<unknown> {
    return this.running;
  }
}
