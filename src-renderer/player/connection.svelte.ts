// One stream of server-sent events that finds the app again by itself, and always knows whether it can be trusted.
import { SILENCE_MS, type Farewell } from '@shared/features/views/view';

/** Only while it is `live` is the last message known to be current. */
export type Contact = 'connecting' | 'live' | 'lost' | 'full' | Farewell;

/** A lost connection is tried again sooner than one that was turned away. */
const [RETRY_MS, ASK_AGAIN_MS] = [400, 1500];
const LOOK_EVERY_MS = 250;
const REFUSALS: Record<number, Contact> = { 404: 'replaced', 503: 'full' };

export class Connection {
  contact = $state<Contact>('connecting');
  readonly #address: string;
  readonly #onMessage: (data: string) => void;
  readonly #watch = setInterval(() => this.#look(), LOOK_EVERY_MS);
  readonly #onWaking = () => this.#look();
  #source: EventSource | null = null;
  /** By the wall clock, which unlike a timer goes on while a phone is locked. */
  #heardAt = 0;

  constructor(address: string, onMessage: (data: string) => void) {
    this.#address = address;
    this.#onMessage = onMessage;
    this.#connect();
    document.addEventListener('visibilitychange', this.#onWaking);
  }

  close(): void {
    clearInterval(this.#watch);
    document.removeEventListener('visibilitychange', this.#onWaking);
    this.#hangUp();
  }

  #connect(): void {
    this.#hangUp();
    const source = (this.#source = new EventSource(this.#address));
    source.addEventListener('beat', () => (this.#heardAt = Date.now()));
    source.addEventListener('message', ({ data }) => {
      this.#heardAt = Date.now();
      this.contact = 'live';
      this.#onMessage(data as string);
    });
    source.addEventListener('farewell', ({ data }) => {
      this.contact = data as Farewell;
      this.#hangUp();
    });
    source.addEventListener('error', () => {
      if (source.readyState === EventSource.CLOSED) void this.#askWhy();
      this.#lose();
      this.#hangUp();
    });
  }

  #hangUp(): void {
    this.#source?.close();
    this.#source = null;
    this.#heardAt = Date.now();
  }

  /** A reason that the app has given stands until it gives another. */
  #lose(): void {
    if (this.contact === 'live' || this.contact === 'connecting') this.contact = 'lost';
  }

  #look(): void {
    const silence = Math.abs(Date.now() - this.#heardAt);
    const pause = this.contact === 'lost' ? RETRY_MS : ASK_AGAIN_MS;
    if (silence < (this.#source ? SILENCE_MS : pause)) return;
    this.#lose();
    this.#connect();
  }

  /** An event source does not say with what status it was turned away. */
  async #askWhy(): Promise<void> {
    const asking = new AbortController();
    const response = await fetch(this.#address, { signal: asking.signal }).catch(() => null);
    asking.abort();
    const reason = response && REFUSALS[response.status];
    if (reason && this.contact !== 'live') this.contact = reason;
  }
}
