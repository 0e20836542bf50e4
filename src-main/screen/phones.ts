// The GM's switch for the phone server. It remembers the link, so that phones find the server again after a restart.
import { randomBytes } from 'node:crypto';
import type { networkInterfaces } from 'node:os';
import { refuse } from '@shared/base/refusal';
import type { Outlet, PhoneStatus } from '@shared/contract/screen';
import type { AppMemory } from '../app-memory';
import type { SeatRoutes } from '../seats/routes';
import type { Broadcast } from './broadcast';
import { networksIn, networkToServe, type Network } from './networks';
import { readPageFiles } from './page-files';
import type { PhoneServer } from './phone-server';

const USUAL_PORT = 7470;

/** Neither Node nor Electron's main process is told when an address changes. */
const LOOK_EVERY_MS = 5000;

/** 80 bits: past guessing, and short enough to type on a TV. */
const newToken = () => randomBytes(10).toString('hex');

type Choices = ReturnType<AppMemory['read']>['phones'];

interface Surroundings {
  memory: AppMemory;
  broadcast: Broadcast;
  seats?: SeatRoutes;
  pagesFolder: string;
  networkInterfaces: typeof networkInterfaces;
  onChanged: () => void;
  warn: (text: string) => void;
}

export class Phones {
  private server: PhoneServer | null = null;
  private obstacle: string | null = null;
  private nextLook: NodeJS.Timeout | undefined;
  private latestTask: Promise<unknown> = Promise.resolve();

  constructor(private readonly surroundings: Surroundings) {}

  get status(): PhoneStatus {
    const { choices, server, obstacle } = this;
    return { isOn: choices.isOn ?? false, link: server?.link ?? null, obstacle, viewers: server?.viewers.count ?? 0 };
  }

  outlets(): Outlet[] {
    const networks = this.networks();
    const chosen = networkToServe(networks, this.choices);
    return networks.map((network) => ({
      value: network.address,
      label: network.address,
      hint: hintFor(network),
      isChosen: network === chosen,
    }));
  }

  change({ isOn, address }: Pick<Choices, 'isOn' | 'address'>): Promise<void> {
    return this.inTurn(() => {
      const networks = this.networks();
      if (address !== undefined) {
        const { adapter } =
          networks.find((network) => network.address === address) ??
          refuse(`This computer does not have the address ${address}.`);
        this.remember({ adapter, address });
      }
      // Only the GM's own switch may settle on another network than the one that they chose.
      if (isOn && !networkToServe(networks, this.choices)) this.remember({ adapter: undefined });
      if (isOn !== undefined) this.remember({ isOn });
    });
  }

  replaceLink(): Promise<void> {
    return this.inTurn(() => this.remember({ token: newToken() }));
  }

  /** Brings the server into line with the switch and the network, and goes on doing so while the switch is on. */
  follow(): Promise<void> {
    return this.inTurn(() => {});
  }

  private get choices(): Choices {
    return this.surroundings.memory.read().phones;
  }

  private remember(changes: Choices): void {
    this.surroundings.memory.update({ phones: { ...this.choices, ...changes } });
  }

  private networks(): Network[] {
    return networksIn(this.surroundings.networkInterfaces());
  }

  private inTurn(choose: () => void): Promise<void> {
    const task = this.latestTask.then(choose).then(() => this.look());
    this.latestTask = Promise.allSettled([task]);
    return task;
  }

  private async look(): Promise<void> {
    const { warn, onChanged } = this.surroundings;
    const obstacle = await this.serve().catch(
      (error: Error) => `The phones’ server could not start, and will be tried again: ${error.message}`,
    );
    if (obstacle && obstacle !== this.obstacle) warn(obstacle);
    this.obstacle = obstacle;
    clearTimeout(this.nextLook);
    if (this.choices.isOn) this.nextLook = setTimeout(() => void this.follow(), LOOK_EVERY_MS).unref();
    onChanged();
  }

  /** Gives what stands in the way, if anything. */
  private async serve(): Promise<string | null> {
    const { broadcast, seats, pagesFolder, onChanged, warn } = this.surroundings;
    const { isOn, adapter, address: lastAddress, port, token = newToken() } = this.choices;
    const address = isOn ? networkToServe(this.networks(), this.choices)?.address : undefined;
    if (address && this.server?.serves(address, token)) return null;
    await this.server?.stop(!isOn ? 'off' : address ? 'replaced' : undefined);
    this.server = null;
    if (!isOn) return null;
    if (!address) return `Phones are waiting for ${adapter ? `the network on ${adapter}` : 'a network'}.`;

    // Loaded only now, as `node:http` would slow every launch.
    const { PhoneServer } = await import('./phone-server');
    const files = await readPageFiles(pagesFolder);
    const options = { address, port: port ?? USUAL_PORT, token, files, broadcast, seats, onViewersChanged: onChanged };
    this.server = await PhoneServer.start(options);
    this.remember({ address, port: this.server.port, token });

    const changed = 'so the phones’ link has changed. Show the players the new code.';
    if (lastAddress && lastAddress !== address) warn(`This computer’s address is now ${address}, ${changed}`);
    else if (port && port !== this.server.port) warn(`Port ${port} is busy, ${changed}`);
    return null;
  }
}

function hintFor({ adapter, kind }: Network): string {
  if (kind === 'loopback') return 'this computer only';
  if (kind === 'virtual') return `${adapter}, virtual or a VPN`;
  return kind === 'unconfigured' ? `${adapter}, not connected` : adapter;
}
