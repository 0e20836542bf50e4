// The campaign that is open, if any, and who is told when it changes.
import { EventEmitter } from 'node:events';
import { existsSync } from 'node:fs';
import path from 'node:path';
import type { BrowserWindow } from 'electron';
import { attempt, Refusal, refuse } from '@shared/base/refusal';
import { logQuery } from '@shared/contract/chronicle';
import { LOG_PAGE, type Events, type Notice, type Snapshot, type Update } from '@shared/contract/contract';
import { DEFAULT_SYSTEM } from '@shared/games/registry';
import type { AppMemory } from './app-memory';
import { addToRecentFiles, isSameFile } from './campaign-files';
import { faultOf } from './campaign/file-trouble';
import { OpenCampaign } from './campaign/open-campaign';
import type { Host } from './host';
import { Keeper } from './safekeeping/keeper';
import { writeByDraft } from './saving/drafts';
import type { WorkingCopy } from './working-copy/working-copy';

const MOST_RECENT = 8;

/** Makes a campaign at the path that it is given. */
type Make = (path: string) => OpenCampaign;

export class CampaignHost extends EventEmitter<{ changed: [] }> implements Host {
  readonly keeper: Keeper;
  /** Kept for the next page that loads. */
  heldNotice: Notice | null = null;
  private copy: WorkingCopy | null = null;
  private wasPlayed = false;
  /** Campaigns open and close one at a time, so that a file has all its steps before it is opened again. */
  private busy: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly consoleWindow: BrowserWindow,
    readonly memory: AppMemory,
  ) {
    super();
    this.keeper = new Keeper(this);
  }

  get current(): OpenCampaign | null {
    return this.copy?.campaign ?? null;
  }

  workingCopy(): WorkingCopy {
    return this.copy ?? refuse('No campaign is open.');
  }

  campaign(): OpenCampaign {
    return this.workingCopy().campaign;
  }

  window(): BrowserWindow {
    return this.consoleWindow;
  }

  send<Name extends keyof Events>(name: Name, event: Events[Name]): void {
    if (!this.consoleWindow.isDestroyed()) this.consoleWindow.webContents.send(`event:${name}`, event);
  }

  publish(update: Update): void {
    this.wasPlayed = true;
    this.send('updated', update.entries ? update : { ...update, log: this.latestEntries() });
    this.emit('changed');
  }

  snapshot(): Snapshot | null {
    if (!this.copy) return null;
    const { campaign, file } = this.copy;
    return { state: campaign.state, fileName: path.basename(file), undoable: campaign.undoable };
  }

  /** A file that is not there becomes a new campaign of the default game. */
  openOrCreate(file: string): Promise<boolean> {
    const make: Make = (at) => OpenCampaign.create(at, path.parse(file).name, DEFAULT_SYSTEM);
    return this.open(file, { make });
  }

  /**
   * Says whether it opened. If not, the console is told why, and whatever was open stays so.
   * `isCopy` is for a copy of the open campaign, which then needs no other.
   */
  open(file: string, { make, isCopy = false }: { make?: Make; isCopy?: boolean } = {}): Promise<boolean> {
    return this.inTurn(async () => {
      if (this.copy && this.copy.fault !== 'changed' && isSameFile(file, this.copy.file)) return true;
      let opened: WorkingCopy;
      try {
        if (make && !existsSync(file)) await create(file, make);
        opened = await this.keeper.checkOut(file);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.keeper.report({ kind: 'unopened', file, reason: error.message, fault: faultOf(error) ?? null });
        return false;
      }
      await this.switchTo(opened, isCopy);
      return true;
    });
  }

  close(): Promise<void> {
    return this.inTurn(() => this.switchTo(null));
  }

  /** Closes the campaign for the app to quit. The next launch returns to it. */
  putAway(): Promise<void> {
    return this.inTurn(async () => {
      const { copy, wasPlayed } = this;
      this.copy = null;
      if (copy) await this.keeper.checkIn(copy, { wasPlayed, isCopied: false });
    });
  }

  /** If they cannot be read, the step stands all the same. The console then asks for them, and is told why not. */
  private latestEntries(): Update['log'] {
    const read = attempt(() => this.campaign().log.page(logQuery.parse({ limit: LOG_PAGE })));
    return read.ok ? read.value : undefined;
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.busy.then(work);
    this.busy = done.catch(() => undefined);
    return done;
  }

  private async switchTo(opened: WorkingCopy | null, isCopied = false): Promise<void> {
    const { copy: left, wasPlayed } = this;
    this.copy = opened;
    this.wasPlayed = false;
    this.keeper.watch(opened);
    this.remember(opened, left);

    if (opened) addToRecentFiles(opened.file);
    if (!this.consoleWindow.isDestroyed()) this.consoleWindow.setRepresentedFilename(opened?.file ?? '');
    this.send('opened', this.snapshot());
    this.emit('changed');
    if (!left) return;
    await this.keeper.checkIn(left, { wasPlayed, isCopied });
    // Not at once, since whoever asked for the switch may tell the GM of a kept table in its own way.
    if (this.keeper.trouble) setImmediate(() => this.send('troubled', undefined));
  }

  private remember(opened: WorkingCopy | null, left: WorkingCopy | null): void {
    const entryFor = ({ file, campaign: { state, system } }: WorkingCopy) => ({
      path: file,
      name: state.settings.name,
      system: system.name,
    });
    const all = [...[opened, left].flatMap((one) => (one ? entryFor(one) : [])), ...this.memory.read().recent];
    const recent = all.filter((entry, at) => all.findIndex((other) => other.path === entry.path) === at);
    this.memory.update({ current: opened?.file ?? null, recent: recent.slice(0, MOST_RECENT) });
  }
}

/** It is set up in memory, since a sample is played into being and each of its steps would wait for the disk. */
async function create(file: string, make: Make): Promise<void> {
  const made = make(':memory:');
  await writeByDraft(file, (draft) => made.database.run('VACUUM INTO ?', draft)).finally(() => made.close());
}
