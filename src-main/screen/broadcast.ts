// The one source of all that the players' window, the phones and the preview are given.
import { EventEmitter } from 'node:events';
import { picturesIn, type Screenful } from '@shared/player-view/view';
import { readPicture, type Picture } from './pictures';
import type { Showing } from './showing';

export class Broadcast extends EventEmitter<{ changed: [] }> {
  screenful: Screenful | null = null;
  json = 'null';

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

  /** Null unless it is on show. */
  picture(hash: string): Picture | null {
    const showing = this.showing();
    return showing && picturesIn(this.screenful).has(hash) ? readPicture(showing.campaign.database, hash) : null;
  }

  private catchUp(): void {
    const screenful = this.showing()?.screenful() ?? null;
    const json = JSON.stringify(screenful);
    // Even an unchanged message would tell the players that something secret had happened.
    if (json === this.json) return;
    this.screenful = screenful;
    this.json = json;
    this.emit('changed');
  }
}
