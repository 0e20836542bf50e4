// The phone server's routes for seats. They are under the link, so its token and the host are checked already.
//   POST seat/              an intent of someone who only watches
//   POST seat/TOKEN         an intent of a seat's
//   GET  seat/TOKEN/events  its view
import type { IncomingMessage, ServerResponse } from 'node:http';
import { attempt } from '@shared/base/refusal';
import { readIntent } from '@shared/features/seats/intent';
import { SEAT_LIMITS, type SeatReply } from '@shared/features/seats/view';
import { Pacing } from './pacing';
import type { Seats } from './seats';

const ADDRESS = /^seat\/(?:([0-9a-f]{32})(\/events)?)?$/;

/** One who sends too much waits for the refusal, which slows them down. */
const SLOWING_MS = 250;
const LONGEST_SENDING_MS = 10_000;

const { intentBytes, intentsASecond } = SEAT_LIMITS;

function reply(response: ServerResponse, status: number, answer: SeatReply): void {
  if (!response.headersSent)
    response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(answer));
}

const turnAway = (response: ServerResponse, status: number, reason: string) =>
  reply(response, status, { ok: false, reason });

function parsed(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    return undefined;
  }
}

export class SeatRoutes {
  private readonly pacing = new Pacing();

  constructor(private readonly seats: Seats) {}

  answer(request: IncomingMessage, response: ServerResponse, address: string, origin: string): void {
    const { method, headers, socket } = request;
    const [isKnown, token = '', isStream] = ADDRESS.exec(address) ?? [];
    if (!isKnown || method !== (isStream ? 'GET' : 'POST')) return void response.writeHead(404).end();
    // A browser names no origin when it reads from its own.
    if ((headers.origin ?? (isStream && origin)) !== origin)
      return turnAway(response, 403, 'That did not come from the players’ page.');

    const sender = `${isStream ? 'stream' : 'intent'} ${this.seats.has(token) ? token : socket.remoteAddress}`;
    if (!this.pacing.admits(sender)) {
      const refuse = () => turnAway(response, 429, `A phone can send at most ${intentsASecond} things a second.`);
      return void setTimeout(refuse, SLOWING_MS);
    }
    if (!this.seats.isOpen) return turnAway(response, 503, 'The GM has no campaign open.');
    if (isStream) return this.seats.listen(response, token);
    this.read(request, response, (bytes) => this.pacing.inTurn(sender, () => this.act(response, token, bytes)));
  }

  private read(request: IncomingMessage, response: ServerResponse, onRead: (bytes: Buffer) => void): void {
    const chunks: Buffer[] = [];
    let length = 0;
    const deadline = setTimeout(() => request.destroy(), LONGEST_SENDING_MS).unref();
    request.on('close', () => clearTimeout(deadline));
    request.on('data', (chunk: Buffer) => {
      if ((length += chunk.length) <= intentBytes) chunks.push(chunk);
      // A little more is let by, so that the refusal can be read. After that the sender is no longer heard.
      else if (length > 64 * intentBytes) request.pause();
      if (length > intentBytes) turnAway(response, 413, `An intent can be at most ${intentBytes / 1000} kB.`);
    });
    request.on('end', () => length <= intentBytes && onRead(Buffer.concat(chunks)));
  }

  private act(response: ServerResponse, token: string, bytes: Buffer): void {
    const intent = attempt(() => readIntent(parsed(bytes)));
    if (!intent.ok) return turnAway(response, 400, `That is not a valid intent. ${intent.reason}`);
    try {
      const answer = this.seats.receive(token, intent.value);
      reply(response, answer.ok ? 200 : 409, answer);
    } catch (error) {
      console.error(error);
      turnAway(response, 500, 'That went wrong. Ask the GM to do it for you.');
    }
  }
}
