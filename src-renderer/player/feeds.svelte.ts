// The two ways in which the page hears from the app.
import { HEARTBEAT_MS, PICTURE_TYPE, type Delivery, type Screenful } from '@shared/features/views/view';
import type { PictureAddress } from './pictures';

export interface Feed {
  readonly screenful: Screenful | null;
  /** Why the page may be out of date. */
  readonly trouble: string | null;
  readonly addressOf: PictureAddress;
}

export type OnDelivery = (listener: (delivery: Delivery) => void) => void;

export class WindowFeed implements Feed {
  screenful = $state.raw<Screenful | null>(null);
  readonly trouble = null;
  readonly #addresses = $state<Record<string, string>>({});

  constructor(onDelivery: OnDelivery) {
    onDelivery(({ json, pictures }) => {
      for (const [hash, bytes] of Object.entries(pictures))
        this.#addresses[hash] = URL.createObjectURL(new Blob([bytes], { type: PICTURE_TYPE }));
      this.screenful = JSON.parse(json) as Screenful | null;
    });
  }

  addressOf = (hash: string) => this.#addresses[hash];
}

const RETRY_MS = 1500;

export class PhoneFeed implements Feed {
  screenful = $state.raw<Screenful | null>(null);
  trouble = $state<string | null>(null);
  #source?: EventSource;
  #timer?: ReturnType<typeof setTimeout>;

  constructor() {
    this.#connect();
    // A phone that has slept may hold a connection that is long dead.
    document.addEventListener('visibilitychange', () => document.hidden || this.#connect());
  }

  addressOf = (hash: string) => `pictures/${hash}`;

  #connect(): void {
    this.#source?.close();
    const source = (this.#source = new EventSource('events'));
    const expectABeat = () => this.#reconnectIn(HEARTBEAT_MS * 2);
    expectABeat();
    source.addEventListener('beat', expectABeat);
    source.addEventListener('message', ({ data }) => {
      expectABeat();
      // Margins and text size are set for the projector.
      const screenful = JSON.parse(data) as Screenful | null;
      this.screenful = screenful && { ...screenful, margin: 0, textSize: 100 };
      this.trouble = null;
    });
    source.addEventListener('error', () => {
      const isTurnedAway = source.readyState === EventSource.CLOSED;
      if (isTurnedAway) this.screenful = null;
      this.trouble = isTurnedAway
        ? 'This link has been replaced, or too many are watching. Ask the GM.'
        : 'Reconnecting…';
      source.close();
      this.#reconnectIn(RETRY_MS);
    });
  }

  #reconnectIn(milliseconds: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#connect(), milliseconds);
  }
}
