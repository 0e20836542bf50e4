// The campaign that is open, if any, and who is told when it changes.
import { EventEmitter } from 'node:events';
import { existsSync } from 'node:fs';
import path from 'node:path';
import type { BrowserWindow } from 'electron';
import type { Events, Snapshot, Update } from '@shared/contract';
import { refuse } from '@shared/refusal';
import { DEFAULT_SYSTEM } from '@shared/systems/registry';
import type { AppMemory } from './app-memory';
import { OpenCampaign } from './campaign/open-campaign';
import type { Host } from './host';

const MOST_RECENT = 8;

export class Desk extends EventEmitter<{ changed: [] }> implements Host {
  current: OpenCampaign | null = null;

  constructor(
    private readonly consoleWindow: BrowserWindow,
    readonly memory: AppMemory,
  ) {
    super();
  }

  campaign(): OpenCampaign {
    return this.current ?? refuse('No campaign is open.');
  }

  window(): BrowserWindow {
    return this.consoleWindow;
  }

  send<Name extends keyof Events>(name: Name, event: Events[Name]): void {
    if (!this.consoleWindow.isDestroyed()) this.consoleWindow.webContents.send(`event:${name}`, event);
  }

  publish(update: Update): void {
    this.send('updated', update);
    this.emit('changed');
  }

  snapshot(): Snapshot | null {
    const { current } = this;
    return current && { state: current.state, fileName: path.basename(current.path), undoable: current.undoable };
  }

  /** A file that is not there becomes a new campaign, with no magic rules. */
  openOrCreate(file: string): void {
    if (existsSync(file)) this.open(file);
    else this.switchTo(OpenCampaign.create(file, path.parse(file).name, DEFAULT_SYSTEM));
  }

  open(file: string): void {
    if (!existsSync(file)) refuse(`${file} is no longer there.`);
    this.switchTo(OpenCampaign.open(file));
  }

  switchTo(campaign: OpenCampaign | null): void {
    const left = this.current;
    this.current = campaign;
    left?.close();

    const entryFor = ({ path, state, system }: OpenCampaign) => ({
      path,
      name: state.settings.name,
      system: system.name,
    });
    const all = [...[campaign, left].flatMap((one) => (one ? entryFor(one) : [])), ...this.memory.read().recent];
    const recent = all.filter((entry, at) => all.findIndex((other) => other.path === entry.path) === at);
    this.memory.update({ current: campaign?.path ?? null, recent: recent.slice(0, MOST_RECENT) });

    this.send('opened', this.snapshot());
    this.emit('changed');
  }
}
