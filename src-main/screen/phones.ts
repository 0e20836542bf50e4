// The GM's switch for the phone server. It remembers the link, so that phones find the server again after a restart.
import { randomBytes } from 'node:crypto';
import { networkInterfaces } from 'node:os';
import type { Outlet, PhoneStatus } from '@shared/player-view/calls';
import { refuse } from '@shared/refusal';
import type { AppMemory } from '../app-memory';
import type { Broadcast } from './broadcast';
import { readPageFiles } from './page-files';
import type { PhoneServer } from './phone-server';

const USUAL_PORT = 7470;

/** 80 bits: past guessing, and short enough to type on a TV. */
const newToken = () => randomBytes(10).toString('hex');

type Choices = ReturnType<AppMemory['read']>['phones'];

interface Surroundings {
  memory: AppMemory;
  broadcast: Broadcast;
  pagesFolder: string;
  onChanged: () => void;
  warn: (text: string) => void;
}

export class Phones {
  private server: PhoneServer | null = null;
  private latestChange: Promise<unknown> = Promise.resolve();

  constructor(private readonly surroundings: Surroundings) {}

  get status(): PhoneStatus {
    return { link: this.server?.link ?? null, viewers: this.server?.viewers.count ?? 0 };
  }

  /** This computer's addresses, with the likeliest for a home network first. */
  outlets(): Outlet[] {
    const rank = (address: string) => (address.startsWith('192.168.') ? 0 : address.startsWith('127.') ? 2 : 1);
    const all = Object.entries(networkInterfaces())
      .flatMap(([name, addresses = []]) => addresses.map((address) => ({ name, ...address })))
      .filter(({ family }) => family === 'IPv4')
      .sort((a, b) => rank(a.address) - rank(b.address));
    const chosen = all.find(({ address }) => address === this.choices.address) ?? all[0];
    return all.map(({ name, address, internal }) => ({
      value: address,
      label: address,
      hint: internal ? 'this computer only' : name,
      isChosen: address === chosen?.address,
    }));
  }

  /** With no changes, it goes on as it was when the app last closed. */
  change(changes: Pick<Choices, 'isOn' | 'address' | 'token'> = {}): Promise<void> {
    const change = this.latestChange.then(() => this.restart(changes)).finally(this.surroundings.onChanged);
    this.latestChange = Promise.allSettled([change]);
    return change;
  }

  replaceLink(): Promise<void> {
    return this.change({ token: newToken() });
  }

  private get choices(): Choices {
    return this.surroundings.memory.read().phones;
  }

  private async restart(changes: Choices): Promise<void> {
    const { memory, broadcast, pagesFolder, onChanged, warn } = this.surroundings;
    const outlets = this.outlets();
    // Only the GM's own switch may settle on another network than the one that they last chose.
    const proposed = changes.isOn ? outlets.find(({ isChosen }) => isChosen)?.value : this.choices.address;
    const { isOn, token = newToken(), port, address } = { ...this.choices, address: proposed, ...changes };
    await this.server?.stop();
    this.server = null;
    memory.update({ phones: { isOn: false, address, port, token } });
    if (!isOn) return;

    if (!address || !outlets.some(({ value }) => value === address))
      refuse(`Phones are off, because this computer does not have the address ${address ?? 'of any network'}.`);
    try {
      // Loaded only now, as `node:http` would slow every launch.
      const { PhoneServer } = await import('./phone-server');
      const files = await readPageFiles(pagesFolder);
      const options = { address, port: port ?? USUAL_PORT, token, files, broadcast, onViewersChanged: onChanged };
      this.server = await PhoneServer.start(options);
    } catch (error) {
      refuse(`Phones are off, because their server could not start: ${(error as Error).message}`);
    }
    memory.update({ phones: { isOn, address, port: this.server.port, token } });
    if (port && port !== this.server.port)
      warn(`Port ${port} is busy, so the phones’ link has changed. Show the players the new code.`);
  }
}
