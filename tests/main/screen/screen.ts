// A game with its broadcast and its phone server, wired as in the app, and phones to watch it.
import { once } from 'node:events';
import { request } from 'node:http';
import { onTestFinished } from 'vitest';
import { Broadcast } from '@main/screen/broadcast';
import { PhoneServer } from '@main/screen/phone-server';
import { addPicture } from '@main/screen/pictures';
import { Showing } from '@main/screen/showing';

export const TOKEN = 'f00dfacef00dfacef00d';

/** Bytes that begin as a WebP file does. */
export const pictureOf = (subject) => Buffer.from(`RIFF0000WEBP${subject}`);

export class TestScreen {
  constructor(game) {
    this.game = game;
    this.showing = new Showing(game.campaign);
    this.broadcast = new Broadcast(() => this.showing);
  }

  /** Takes one step of the game or of the screen's controls, and publishes it. */
  after(step) {
    step(this.game, this.showing);
    this.broadcast.refresh();
    return this.showing.screenful();
  }

  /** Takes a step of the game, whose broadcast is left waiting. */
  justAfter(step) {
    step(this.game);
    this.broadcast.refreshSoon();
  }

  set(changes) {
    return this.after(() => this.showing.change(changes));
  }

  restart() {
    this.showing = new Showing(this.game.reopen().campaign);
    return this.showing.screenful();
  }

  addPicture(subject) {
    return addPicture(this.game.campaign.database, pictureOf(subject));
  }

  givePortrait(name, subject = name) {
    const portrait = this.addPicture(subject);
    this.after((game) => game.run('editCharacter', { id: game.id(name), changes: { portrait } }));
    return portrait;
  }

  async serve(port = 0) {
    const files = new Map([['', { type: 'text/html', bytes: Buffer.from('The page') }]]);
    const options = { address: '127.0.0.1', port, token: TOKEN, files, broadcast: this.broadcast };
    const server = await PhoneServer.start({ ...options, onViewersChanged: () => {} });
    onTestFinished(() => server.stop());
    this.server = server;
    return this;
  }

  async open(path, options = {}) {
    const asking = request({ host: '127.0.0.1', port: this.server.port, path, agent: false, ...options });
    const [response] = await once(asking.end(), 'response');
    // Stopping the server cuts off every stream.
    response.on('error', () => {});
    return response;
  }

  async get(path, options) {
    const response = await this.open(path, options);
    return [response.statusCode, Buffer.concat(await response.toArray()).toString()];
  }

  picture(hash) {
    return this.get(`/${TOKEN}/pictures/${hash}`);
  }

  /** `text` is all that the phone has been sent. */
  async phone() {
    const stream = await this.open(`/${TOKEN}/events`);
    const phone = {
      stream,
      text: '',
      until: async (words) => {
        while (!phone.text.includes(words) || !phone.text.endsWith('\n\n')) await once(stream, 'data');
      },
    };
    stream.setEncoding('utf8').on('data', (chunk) => (phone.text += chunk));
    return phone;
  }
}
