// The phones that have a seat's token, each by one stream of server-sent events.
import type { ServerResponse } from 'node:http';
import { SCREEN_LIMITS } from '@shared/contract/screen';
import type { SeatView } from '@shared/features/seats/view';
import { HEARTBEAT_MS } from '@shared/features/views/view';

/** A phone that reconnects may leave a dead one behind. */
const STREAMS_OF_A_TOKEN = 3;

interface Listener {
  token: string;
  /** Each part of the view, as it was last sent. */
  sent: Map<string, string>;
  isStalled: boolean;
}

export class SeatStreams {
  private readonly streams = new Map<ServerResponse, Listener>();
  private heartbeat: NodeJS.Timeout | undefined;

  /** `onChanged` is called when one has come, gone, or caught up. */
  constructor(
    private readonly onChanged: () => void,
    private readonly onBeat: () => void,
  ) {}

  get tokens(): string[] {
    return [...new Set([...this.streams.values()].map(({ token }) => token))];
  }

  /** The oldest gives way: of its own token, and among those whose token is no seat's. */
  admit(stream: ServerResponse, token: string, isSeats: (token: string) => boolean): void {
    const makeRoom = (most: number, isAlike: (other: string) => boolean) => {
      const alike = [...this.streams].filter(([, other]) => isAlike(other.token));
      for (const [old] of alike.slice(0, 1 - most)) this.streams.delete(old.destroy());
    };
    makeRoom(STREAMS_OF_A_TOKEN, (other) => other === token);
    if (!isSeats(token)) makeRoom(SCREEN_LIMITS.viewers, (other) => !isSeats(other));

    stream.writeHead(200, { 'Content-Type': 'text/event-stream' });
    this.streams.set(stream, { token, sent: new Map(), isStalled: false });
    this.heartbeat ??= setInterval(() => this.beat(), HEARTBEAT_MS).unref();
    stream.on('drain', this.onChanged);
    stream.on('close', () => {
      this.streams.delete(stream);
      this.onChanged();
    });
    this.onChanged();
  }

  /** Even an empty message would tell a player that something secret had happened. One who lags gets no backlog. */
  send(token: string, view: SeatView): void {
    const parts = Object.entries(view).map(([name, part]) => [name, JSON.stringify(part)] as const);
    for (const [stream, { token: own, sent }] of this.streams) {
      const changed =
        own === token && !stream.writableNeedDrain ? parts.filter(([name, json]) => sent.get(name) !== json) : [];
      for (const [name, json] of changed) sent.set(name, json);
      if (changed.length > 0) stream.write(`data: {${changed.map(([name, json]) => `"${name}":${json}`).join()}}\n\n`);
    }
  }

  /** Their phones connect again, and start afresh. */
  dropAll(): void {
    for (const stream of this.streams.keys()) stream.destroy();
    this.streams.clear();
  }

  private beat(): void {
    for (const [stream, listener] of this.streams) {
      if (listener.isStalled && stream.writableNeedDrain) stream.destroy();
      else if (!(listener.isStalled = stream.writableNeedDrain)) stream.write('event: beat\ndata:\n\n');
    }
    if (this.streams.size > 0) return this.onBeat();
    clearInterval(this.heartbeat);
    this.heartbeat = undefined;
  }
}
