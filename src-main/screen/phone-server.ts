// Serves the players' page, the pictures on show and one event stream to whoever has the link. `seats/` takes what phones send.
import { timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { SCREEN_LIMITS } from '@shared/contract/screen';
import { PICTURE_TYPE, type Farewell } from '@shared/features/views/view';
import type { SeatRoutes } from '../seats/routes';
import type { Broadcast } from './broadcast';
import { DEAD_LINK_PAGE } from './dead-link-page';
import type { PageFile } from './page-files';
import { Viewers } from './viewers';

const HEADERS = new Map([
  [
    'Content-Security-Policy',
    "default-src 'self'; img-src 'self' blob:; style-src 'self' 'unsafe-inline'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  ],
  ['Cache-Control', 'no-store'],
  ['Referrer-Policy', 'no-referrer'],
  ['X-Content-Type-Options', 'nosniff'],
]);

const FORM_OF_A_TOKEN = /^[0-9a-f]{20}$/;

/** A browser opens up to six. */
const CONNECTIONS_A_VIEWER = 8;

interface Options {
  address: string;
  port: number;
  token: string;
  files: ReadonlyMap<string, PageFile>;
  broadcast: Broadcast;
  /** With none, phones can only watch. */
  seats?: SeatRoutes;
  onViewersChanged: () => void;
}

export class PhoneServer {
  readonly port: number;
  readonly viewers: Viewers;
  private readonly origin: URL;

  private constructor(
    private readonly server: Server,
    private readonly options: Options,
  ) {
    this.port = (server.address() as AddressInfo).port;
    this.origin = new URL(`http://${options.address}:${this.port}`);
    this.viewers = new Viewers(options.broadcast, options.onViewersChanged);
    server.maxConnections = SCREEN_LIMITS.viewers * CONNECTIONS_A_VIEWER;
    server.on('error', (error) => console.warn('A phone could not be served.', error));
    server.on('request', (request, response) => {
      try {
        this.answer(request, response);
      } catch (error) {
        response.destroy();
        server.emit('error', error);
      }
    });
  }

  /** Takes any free port if its own is busy. */
  static async start(options: Options): Promise<PhoneServer> {
    const server = createServer();
    const listen = (port: number) => once(server.listen(port, options.address), 'listening');
    await listen(options.port).catch(() => listen(0));
    return new PhoneServer(server, options);
  }

  get link(): string {
    return `${this.origin.href}${this.options.token}/`;
  }

  serves(address: string, token: string): boolean {
    return this.options.address === address && this.options.token === token;
  }

  /** With no farewell, the phones take it for a lost connection. */
  async stop(farewell?: Farewell): Promise<void> {
    this.viewers.close(farewell);
    const closed = once(this.server.close(), 'close');
    this.server.closeAllConnections();
    await closed;
  }

  private answer(request: IncomingMessage, response: ServerResponse): void {
    const { method, headers, url = '' } = request;
    response.setHeaders(HEADERS);
    const [, token = '', wanted] = /^\/([^/?]+)(?:\/([^?]*))?/.exec(url) ?? [];
    // Checking the host stops another site from reaching this server under a name of its own.
    if (headers.host !== this.origin.host) return void response.writeHead(404).end();
    const { seats } = this.options;
    if (seats && wanted?.startsWith('seat/') && this.isToken(token))
      return seats.answer(request, response, wanted, this.origin.origin);
    if (method !== 'GET') return void response.writeHead(404).end();
    if (!this.isToken(token)) {
      if (wanted || !FORM_OF_A_TOKEN.test(token)) return void response.writeHead(404).end();
      return void response.writeHead(404, { 'Content-Type': 'text/html; charset=utf-8' }).end(DEAD_LINK_PAGE);
    }

    if (wanted === undefined) return void response.writeHead(308, { Location: this.link }).end();
    this.options.broadcast.settle();
    if (wanted === 'events') return this.viewers.admit(response);
    const file = this.options.files.get(wanted) ?? this.pictureAt(wanted);
    if (file) response.writeHead(200, { 'Content-Type': file.type }).end(file.bytes);
    else response.writeHead(404).end();
  }

  private isToken(text: string): boolean {
    const [given, own] = [Buffer.from(text), Buffer.from(this.options.token)];
    return given.length === own.length && timingSafeEqual(given, own);
  }

  private pictureAt(address: string): PageFile | null {
    const [, hash] = /^pictures\/(\w+)$/.exec(address) ?? [];
    const bytes = hash && this.options.broadcast.picture(hash);
    return bytes ? { type: PICTURE_TYPE, bytes } : null;
  }
}
