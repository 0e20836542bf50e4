// The campaign that is open, if any, and who is told when it changes.
import { EventEmitter } from 'node:events';
import { existsSync } from 'node:fs';
import path from 'node:path';
import type { BrowserWindow } from 'electron';
import type { Events, Notice, Snapshot, Update } from '@shared/contract';
import { attempt, refuse } from '@shared/refusal';
import type { Occasion, Trouble } from '@shared/safekeeping/calls';
import { DEFAULT_SYSTEM } from '@shared/systems/registry';
import type { AppMemory } from './app-memory';
import { addToRecentFiles, backupsFolder } from './campaign-files';
import { OpenCampaign } from './campaign/open-campaign';
import type { Host } from './host';
import { Backups } from './safekeeping/backups';

const MOST_RECENT = 8;

export class Desk extends EventEmitter<{ changed: [] }> implements Host {
  current: OpenCampaign | null = null;
  /** Kept until it is dealt with, so that a page which is still loading can ask for it. */
  trouble: (Trouble & { file: string }) | null = null;
  /** Likewise, for the next page that loads. */
  heldNotice: Notice | null = null;
  private wasPlayed = false;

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
    this.wasPlayed = true;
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
    else this.tryOpening(file, () => OpenCampaign.create(file, path.parse(file).name, DEFAULT_SYSTEM));
  }

  /** If it cannot be opened, the console is told why, and whatever was open stays so. */
  open(file: string): void {
    this.tryOpening(file, () =>
      OpenCampaign.open(file, { beforeMigration: (database) => this.backupsOf(file).take(database, 'migration') }),
    );
  }

  private tryOpening(file: string, open: () => OpenCampaign): void {
    const opened = attempt(open);
    if (opened.ok) this.switchTo(opened.value);
    else this.report(file, 'unopened', opened.reason);
  }

  private report(file: string, kind: Trouble['kind'], reason: string): void {
    this.trouble = { file, fileName: path.basename(file), kind, reason };
    this.send('troubled', undefined);
  }

  backupsOf(file: string): Backups {
    return new Backups(backupsFolder(), file);
  }

  /** A backup that fails must not stop the game. */
  backUp(occasion: Occasion): void {
    const { path: file, database } = this.campaign();
    const taken = attempt(() => this.backupsOf(file).take(database, occasion));
    if (!taken.ok) this.send('notice', { tone: 'problem', text: taken.reason });
  }

  /** Leaves a backup for the GM who never starts a session, at a moment when nobody is waiting. */
  putAway(): void {
    if (!this.current) return;
    if (this.wasPlayed && this.backupsOf(this.current.path).isDue()) this.backUp('closing');
    this.wasPlayed = false;
  }

  switchTo(campaign: OpenCampaign | null): void {
    this.putAway();
    const left = this.current;
    this.current = campaign;
    left?.close();
    this.trouble = null;
    if (campaign)
      campaign.database.onTrouble = ({ fault, message }) =>
        this.report(campaign.path, fault === 'changed' ? 'changed' : 'unsaved', message);

    const entryFor = ({ path, state, system }: OpenCampaign) => ({
      path,
      name: state.settings.name,
      system: system.name,
    });
    const all = [...[campaign, left].flatMap((one) => (one ? entryFor(one) : [])), ...this.memory.read().recent];
    const recent = all.filter((entry, at) => all.findIndex((other) => other.path === entry.path) === at);
    this.memory.update({ current: campaign?.path ?? null, recent: recent.slice(0, MOST_RECENT) });

    if (campaign) addToRecentFiles(campaign.path);
    this.consoleWindow.setRepresentedFilename(campaign?.path ?? '');

    this.send('opened', this.snapshot());
    this.emit('changed');
  }
}
