// The one source of all that the players' window, the phones and the preview are given.
import { EventEmitter } from 'node:events';
import { picturesIn, type Screenful } from '@shared/features/views/view';
import { readPicture, type Picture } from './pictures';
import type { Showing } from './showing';

/** On two cores, drawing both windows at once slows the one that the GM is waiting for. */
const CONSOLE_HEAD_START_MS = 9;

export class Broadcast extends EventEmitter<{ changed: []; failed: [Error] }> {
  screenful: Screenful | null = null;
  json = 'null';
  private pending: NodeJS.Timeout | undefined;
  /** How long the last view took to build, which is part of the head start. */
  private buildMs = 0;

  constructor(private readonly showing: () => Showing | null) {
    super();
  }

  /** Calls the listener now and at each change. Gives a function that stops it. */
  watch(listener: () => void): () => void {
    this.catchUp();
    this.on('changed', listener);
    listener();
    return () => this.off('changed', listener);
  }

  /** Costs nothing while nobody watches. */
  refresh(): void {
    if (this.listenerCount('changed') > 0) this.catchUp();
  }

  /** Nothing is read until it is sent, so whatever the GM hides, blanks or closes meanwhile stays unseen. */
  refreshSoon(): void {
    if (this.listenerCount('changed') === 0) return;
    this.pending ??= setTimeout(() => this.catchUp(), Math.max(1, CONSOLE_HEAD_START_MS - this.buildMs));
  }

  /** Ends the wait, for a newcomer who would otherwise be given what the GM has just withdrawn. */
  settle(): void {
    if (this.pending) this.catchUp();
  }

  /** Null unless it is on show. */
  picture(hash: string): Picture | null {
    const showing = this.showing();
    return showing && picturesIn(this.screenful).has(hash) ? readPicture(showing.campaign.database, hash) : null;
  }

  private catchUp(): void {
    clearTimeout(this.pending);
    this.pending = undefined;
    const began = performance.now();
    const screenful = this.read();
    const json = JSON.stringify(screenful);
    this.buildMs = performance.now() - began;
    // Even an unchanged message would tell the players that something secret had happened.
    if (json === this.json) return;
    this.screenful = screenful;
    this.json = json;
    this.emit('changed');
  }

  /** A view that cannot be read goes dark, since the last one may show what has since been hidden. */
  private read(): Screenful | null {
    try {
      return this.showing()?.screenful() ?? null;
    } catch (error) {
      this.emit('failed', error as Error);
      return null;
    }
  }
}
