// This phone's seat: its token, the latest that it has heard, and its way of asking for things.
import { GREETING_MS, type SeatReply, type SeatView, type Wish } from '@shared/features/seats/view';
import { Connection } from '../connection.svelte';
import { Keyring } from './keyring';
import { send } from './sending';

const NOTICE_MS = 8000;

export class Seat {
  view = $state.raw<SeatView | null>(null);
  /** A refusal, or news that needs no answer. */
  notice = $state<string | null>(null);
  readonly keys = new Keyring();
  /** What to say if none of its other tokens has a seat either. */
  #farewell: string | null = null;
  #connection = $state.raw<Connection | null>(null);
  #timer?: ReturnType<typeof setTimeout>;

  constructor() {
    if (this.keys.token) this.#listen();
    setInterval(() => this.isLive && this.view?.standing === 'seated' && void this.ask({ type: 'greet' }), GREETING_MS);
  }

  get isLive(): boolean {
    return this.#connection?.contact === 'live';
  }

  /** For callers that show a refusal themselves. A token that has ended is kept, in case its campaign comes back. */
  async ask(wish: Wish): Promise<SeatReply> {
    const reply = await send(`seat/${this.view?.standing === 'ended' ? '' : this.keys.token}`, wish);
    if (reply.ok && reply.token) {
      this.keys.add(reply.token);
      this.view = null;
      this.#listen();
    }
    return reply;
  }

  /** Says whether it was taken. */
  async act(wish: Wish): Promise<boolean> {
    const reply = await this.ask(wish);
    this.tell(reply.ok ? null : reply.reason);
    return reply.ok;
  }

  async leave(): Promise<void> {
    const { token } = this.keys;
    this.#connection?.close();
    this.view = null;
    this.keys.forget();
    if (this.keys.token) this.#listen();
    await send(`seat/${token}`, { type: 'leave' });
  }

  tell(text: string | null): void {
    clearTimeout(this.#timer);
    this.notice = text;
    this.#timer = setTimeout(() => (this.notice = null), NOTICE_MS);
  }

  #listen(): void {
    this.#connection?.close();
    this.#connection = new Connection(`seat/${this.keys.token}/events`, (data) =>
      this.#hear(JSON.parse(data) as SeatView),
    );
  }

  #hear(changes: SeatView): void {
    const before = this.view;
    if (changes.standing === 'ended') return this.#lookElsewhere(changes);
    const { news } = (this.view = { ...before, ...changes });
    this.keys.confirm();
    this.#farewell = null;
    if (before && before.standing !== 'ended' && news && news.key !== before.news?.key) this.tell(news.text);
  }

  /** The GM may have opened another campaign, in which this phone has a seat too. */
  #lookElsewhere(ended: SeatView): void {
    const { standing = 'ended' } = this.view ?? {};
    if (standing !== 'ended')
      this.#farewell =
        standing === 'asking'
          ? 'You were not given that seat.'
          : 'Your seat has ended, or the GM has opened another campaign.';
    this.view = ended;
    if (this.keys.tryAnother()) return this.#listen();
    if (this.#farewell) this.tell(this.#farewell);
    this.#farewell = null;
  }
}
