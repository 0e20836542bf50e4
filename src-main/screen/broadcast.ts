// The one source of all that the players' window, the phones and the preview are given.
import { EventEmitter } from 'node:events';
import { picturesIn, type Message, type Screenful } from '@shared/features/views/view';
import { readPicture, type Picture } from './pictures';
import type { Showing } from './showing';

const LOOK_AGAIN_MS = 1000;

export class Broadcast extends EventEmitter<{ changed: []; failed: [Error] }> {
  screenful: Screenful | null = null;
  /** A `Message`. */
  json = JSON.stringify('waiting' satisfies Message);
  private pending: NodeJS.Immediate | undefined;
  private nextLook: NodeJS.Timeout | undefined;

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

  /** Once the call in hand is answered. Nothing is read until then, so what the GM withdraws meanwhile stays unseen. */
  refreshSoon(): void {
    if (this.listenerCount('changed') === 0) return;
    this.pending ??= setImmediate(() => this.catchUp());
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
    clearImmediate(this.pending);
    this.pending = undefined;
    const message = this.read();
    const json = JSON.stringify(message);
    clearTimeout(this.nextLook);
    // Between fights a result leaves the stage as time passes, with no step to say so.
    if (typeof message !== 'string' && message.view.round === null && message.view.stage)
      this.nextLook = setTimeout(() => this.refresh(), LOOK_AGAIN_MS).unref();
    // Even an unchanged message would tell the players that something secret had happened.
    if (json === this.json) return;
    this.screenful = typeof message === 'string' ? null : message;
    this.json = json;
    this.emit('changed');
  }

  /** A view that cannot be read goes dark, since the last one may show what has since been hidden. */
  private read(): Message {
    try {
      const showing = this.showing();
      return showing ? (showing.screenful() ?? 'blank') : 'waiting';
    } catch (error) {
      this.emit('failed', error as Error);
      return 'blank';
    }
  }
}
