// Dice land once. A result that was there before the page looked, or that an undo brings back, is simply there.
import type { PlayerView } from '@shared/features/views/view';

const REMEMBERED = 50;

export class Replays {
  #seen: string[] = [];
  #isWatching = false;
  #showing = '';
  #isOld = false;

  /** Takes each view in turn, or null while there is none. A new `layout` draws the stage afresh. */
  isOld(view: PlayerView | null, layout: string): boolean {
    const [result, showing] = [JSON.stringify([view?.stage, view?.roll]), `${view?.stage?.serial} ${layout}`];
    const isKnown = this.#seen.includes(result);
    if (showing !== this.#showing) this.#isOld = isKnown || !this.#isWatching;
    if (!isKnown) this.#seen = [result, ...this.#seen.slice(0, REMEMBERED)];
    this.#showing = showing;
    this.#isWatching = view !== null;
    return this.#isOld;
  }
}
