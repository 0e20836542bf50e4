// The phones that are watching, each by one stream of server-sent events.
import type { ServerResponse } from 'node:http';
import { SCREEN_LIMITS } from '@shared/contract/screen';
import { HEARTBEAT_MS, type Farewell } from '@shared/features/views/view';
import type { Broadcast } from './broadcast';

const MOST_UNREAD_BEATS = 5;

export class Viewers {
  /** Each with the last screenful that it was sent. */
  private readonly streams = new Map<ServerResponse, string>();
  /** For how many beats each has read nothing. */
  private readonly stalled = new WeakMap<ServerResponse, number>();
  private readonly heartbeat = setInterval(() => this.beat(), HEARTBEAT_MS);
  private readonly stopWatching: () => void;

  constructor(
    private readonly broadcast: Broadcast,
    private readonly onCountChanged: () => void,
  ) {
    this.stopWatching = broadcast.watch(() => {
      for (const stream of this.streams.keys()) this.update(stream);
    });
  }

  get count(): number {
    return this.streams.size;
  }

  admit(stream: ServerResponse): void {
    if (this.count >= SCREEN_LIMITS.viewers) {
      stream.writeHead(503, { 'Content-Type': 'text/plain' });
      return void stream.end(`At most ${SCREEN_LIMITS.viewers} can watch at once.`);
    }
    stream.writeHead(200, { 'Content-Type': 'text/event-stream' });
    stream.on('drain', () => {
      this.stalled.delete(stream);
      this.update(stream);
    });
    stream.on('close', () => {
      this.streams.delete(stream);
      this.onCountChanged();
    });
    this.update(stream);
    this.onCountChanged();
  }

  close(farewell?: Farewell): void {
    clearInterval(this.heartbeat);
    this.stopWatching();
    if (!farewell) return;
    // Ended, since a browser may drop the last words of a response that is only cut off.
    for (const stream of this.streams.keys()) stream.end(`event: farewell\ndata: ${farewell}\n\n`);
  }

  /** One who has fallen behind gets no backlog, only the latest screenful once they read again. */
  private update(stream: ServerResponse): void {
    const { json } = this.broadcast;
    if (stream.writableNeedDrain || this.streams.get(stream) === json) return;
    this.streams.set(stream, json);
    stream.write(`data: ${json}\n\n`);
  }

  /** Lets a phone tell a quiet table from a dead connection. One who reads nothing for long gives up their place. */
  private beat(): void {
    for (const stream of this.streams.keys()) {
      const unread = this.stalled.get(stream) ?? 0;
      if (unread >= MOST_UNREAD_BEATS) stream.destroy();
      else if (stream.writableNeedDrain) this.stalled.set(stream, unread + 1);
      else stream.write('event: beat\ndata:\n\n');
    }
  }
}
