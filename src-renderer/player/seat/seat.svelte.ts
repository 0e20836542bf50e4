// This phone's seat: its token, the latest that it has heard, and its way of asking for things.
import { GREETING_MS, type SeatReply, type SeatView, type Wish } from '@shared/features/seats/view';
import { Connection } from '../connection.svelte';
import { keep, recall } from './kept';
import { send } from './sending';

const NOTICE_MS = 8000;

export class Seat {
  view = $state.raw<SeatView | null>(null);
  /** A refusal, or news that needs no answer. */
  notice = $state<string | null>(null);
  #token = recall('token');
  #connection = $state.raw<Connection | null>(null);
  #timer?: ReturnType<typeof setTimeout>;

  constructor() {
    if (this.#token) this.#listen();
    setInterval(() => this.isLive && this.view?.standing === 'seated' && void this.ask({ type: 'greet' }), GREETING_MS);
  }

  get isLive(): boolean {
    return this.#connection?.contact === 'live';
  }

  /** For callers that show a refusal themselves. A token that has ended is kept, in case its campaign comes back. */
  async ask(wish: Wish): Promise<SeatReply> {
    const reply = await send(`seat/${this.view?.standing === 'ended' ? '' : this.#token}`, wish);
    if (reply.ok && reply.token) {
      keep('token', (this.#token = reply.token));
      keep('messagesSeen', '0');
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
    const token = this.#token;
    this.#connection?.close();
    this.view = null;
    keep('token', (this.#token = ''));
    await send(`seat/${token}`, { type: 'leave' });
  }

  tell(text: string | null): void {
    clearTimeout(this.#timer);
    this.notice = text;
    this.#timer = setTimeout(() => (this.notice = null), NOTICE_MS);
  }

  #listen(): void {
    this.#connection?.close();
    this.view = null;
    this.#connection = new Connection(`seat/${this.#token}/events`, (data) => this.#hear(JSON.parse(data) as SeatView));
  }

  #hear(changes: SeatView): void {
    const before = this.view;
    const view = (this.view = changes.standing === 'ended' ? changes : { ...before, ...changes });
    if (!before) return;
    if (view.news && view.news.key !== before.news?.key) this.tell(view.news.text);
    if (view.standing === 'ended' && before.standing !== 'ended')
      this.tell(before.standing === 'asking' ? 'You were not given that seat.' : 'Your seat has ended.');
  }
}
