// A proxy on loopback between one phone and the app, which can fail as a table's Wi-Fi does.
import { once } from 'node:events';
import { createServer, request } from 'node:http';

export class BadNetwork {
  /** `silent` keeps every connection open and passes nothing. `deaf` passes intents on, and loses their replies. */
  state = 'good';
  /** The intents that have reached the app. */
  intents = [];

  static async before(link) {
    const network = new BadNetwork();
    const app = new URL(link);
    network.server = createServer((asked, answer) => network.pass(app, asked, answer));
    await once(network.server.listen(0, '127.0.0.1'), 'listening');
    network.origin = `http://127.0.0.1:${network.server.address().port}`;
    network.link = network.origin + app.pathname;
    return network;
  }

  pass(app, asked, answer) {
    if (this.state === 'down') return answer.destroy();
    if (this.state === 'silent') return;
    const { method, url: path } = asked;
    const headers = { ...asked.headers, host: app.host };
    if (headers.origin === this.origin) headers.origin = app.origin;
    const hangUp = () => this.state === 'silent' || answer.destroy();
    const onward = request({ host: app.hostname, port: app.port, method, path, headers, agent: false }, (reply) => {
      if (this.state === 'deaf' && method === 'POST') return answer.destroy();
      answer.writeHead(reply.statusCode, reply.headers);
      // What a silent network has swallowed does not come later.
      let isLost = false;
      reply.on('data', (chunk) => (isLost ||= this.state === 'silent') || answer.write(chunk));
      reply.on('end', () => answer.end()).on('error', hangUp);
    });
    onward.on('error', hangUp);
    answer.on('close', () => onward.destroy());
    asked.on('data', (chunk) => this.intents.push(JSON.parse(chunk))).pipe(onward);
  }

  drop() {
    this.state = 'down';
    this.server.closeAllConnections();
  }

  close() {
    this.server.close();
    this.server.closeAllConnections();
  }
}
