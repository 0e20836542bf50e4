// The game is played in a private copy of the GM's file, which no sync tool touches and no step has to wait for.
//
//   step → working copy (written, not synced) → shown
//                 └→ synced → delivered to the GM's file, on another thread
import { EventEmitter } from 'node:events';
import { chmodSync, constants, copyFileSync, mkdirSync, mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import path from 'node:path';
import { attempt } from '@shared/base/refusal';
import type { Fault } from '@shared/contract/safekeeping';
import type { Database } from '../campaign/database';
import { faultAtAGlance, formatOf } from '../campaign/file-layout';
import { asFileTrouble, faultOf, FileTrouble, UNOPENED } from '../campaign/file-trouble';
import { OpenCampaign } from '../campaign/open-campaign';
import { withFile } from '../campaign/sqlite';
import { dropPictures, unreachablePictures } from '../campaign/tidying';
import { syncFile, writeByDraft } from '../saving/drafts';
import type { DoChore } from './chores';
import { Errand } from './errand';
import { addressOutbox, lastPosted, lookOf, startOutbox, type Receipt } from './outbox';
import type { Extent } from './snapshot';

/** How often the file is looked at between steps, and a delivery that failed is tried again. */
const WATCH_MS = 1500;

// A commit is then one write to the system, which outlives the app. Syncs and checkpoints are left to the background.
const QUICK_COMMITS = 'PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 0; PRAGMA secure_delete = OFF';

export const workingFileIn = (folder: string): string => path.join(folder, 'campaign.sqlite');

/** A virus scanner may still be reading it. */
export const removeFolder = (folder: string): Promise<void> =>
  rm(folder, { recursive: true, force: true, maxRetries: 5 });

export interface Surroundings {
  /** The folder that holds the working copies. */
  root: string;
  doChore: DoChore;
  /** Is given an older file before its upgrade is written to it. If this fails, the file stays as it is. */
  beforeUpgrade: (file: string) => Promise<void>;
}

export class WorkingCopy extends EventEmitter<{ troubleChanged: [] }> {
  readonly campaign: OpenCampaign;
  /** The same in every copy of the campaign, but for one that is made to share. */
  readonly identity: string | undefined;
  /** Why the GM's file lacks steps, or is no longer the one that was opened. */
  trouble: Error | null = null;
  /** A large file is checked after it has opened. If it fails, nothing is ever delivered. */
  isDamaged = false;
  private isChecked: boolean;
  private isLive = false;
  private watch?: NodeJS.Timeout;
  /** The last row of the outbox that a power cut would spare. The file must never get ahead of it. */
  private synced: number | null = null;
  private readonly syncing = new Errand(() => this.sync());
  private readonly delivering = new Errand(() => this.deliver());

  private constructor(
    readonly file: string,
    private readonly folder: string,
    private receipt: Receipt,
    private readonly doChore: DoChore,
  ) {
    super();
    copyFileSync(file, this.path, constants.COPYFILE_FICLONE);
    chmodSync(this.path, 0o600);
    this.campaign = OpenCampaign.open(this.path, { prepare: (database) => this.prepare(database) });
    this.identity = this.campaign.database.meta<string>('identity');
    this.isChecked = this.campaign.database.isChecked;
  }

  static async open(file: string, { root, doChore, beforeUpgrade }: Surroundings): Promise<WorkingCopy> {
    let folder: string | undefined;
    let copy: WorkingCopy | undefined;
    try {
      // Reading the file through SQLite first also takes back a delivery that a crash cut short.
      const format = withFile(file, (sqlite) => {
        const fault = faultAtAGlance(sqlite, file);
        if (fault) throw new FileTrouble(UNOPENED, fault);
        return formatOf(sqlite);
      });
      mkdirSync(root, { recursive: true });
      folder = mkdtempSync(root + path.sep);
      copy = new WorkingCopy(file, folder, { id: 0, look: lookOf(file) }, doChore);
      if (format < copy.campaign.database.format) await beforeUpgrade(file);
      copy.goLive();
      return copy;
    } catch (error) {
      copy?.campaign.close();
      if (folder) await removeFolder(folder);
      throw asFileTrouble(error, UNOPENED);
    }
  }

  private get path(): string {
    return workingFileIn(this.folder);
  }

  private prepare(database: Database): void {
    // A launch waits for no sync either: until a step is taken, the GM's file has everything.
    database.sqlite.exec('PRAGMA synchronous = OFF; PRAGMA journal_mode = WAL');
    startOutbox(database, () => setImmediate(() => void this.save()));
    database.sqlite.exec(QUICK_COMMITS);
  }

  private goLive(): void {
    addressOutbox(this.campaign.database, this.file);
    this.isLive = true;
    this.watch = setInterval(() => void this.save(), WATCH_MS).unref();
  }

  /** Settles once the file has every step so far, or `trouble` says why it has not. */
  async save(): Promise<void> {
    if (!this.isLive) return;
    try {
      await this.syncing.run();
      await this.delivering.run();
      this.troubleIs(null);
    } catch (error) {
      this.troubleIs(asFileTrouble(error, 'The campaign file could not be saved') as Error);
    }
  }

  private async sync(): Promise<void> {
    const last = lastPosted(this.campaign.database);
    if (last === (this.synced ?? 0)) return;
    if (this.synced === null) await syncFile(this.path);
    await syncFile(`${this.path}-wal`);
    this.synced = last;
  }

  private async deliver(): Promise<void> {
    if (!this.isChecked) this.isDamaged = !(await this.doChore('isIntact', this.path));
    this.isChecked = true;
    if (this.isDamaged) throw new FileTrouble(UNOPENED, 'damaged');
    this.receipt = await this.doChore('deliver', this.path, this.file, this.receipt, this.synced ?? 0);
  }

  private troubleIs(trouble: Error | null): void {
    const isNews = trouble?.message !== this.trouble?.message;
    this.trouble = trouble;
    if (isNews) this.emit('troubleChanged');
  }

  get fault(): Fault | null {
    return faultOf(this.trouble) ?? null;
  }

  /** The copy appears checked and complete, or not at all. */
  copyTo(file: string, extent: Extent = 'whole'): Promise<void> {
    return writeByDraft(file, (draft) => this.doChore('snapshot', this.path, draft, extent));
  }

  /** Ends play, and tries the file once more. Copies can still be made until it is discarded. */
  async finish(): Promise<void> {
    clearInterval(this.watch);
    this.removeAllListeners();
    const { database } = this.campaign;
    // Not sooner: a picture is stored a moment before the step that uses it.
    if (this.synced !== null && !this.isDamaged)
      attempt(() => {
        const unreachable = unreachablePictures(database);
        if (unreachable.length > 0) database.write(() => dropPictures(database, unreachable));
      });
    await this.save();
    // The working copy is about to go, so the file's look is no longer enough: all of it is read back.
    if (this.synced !== null && !this.trouble) {
      this.receipt = { ...this.receipt, look: null };
      await this.save();
    }
    this.isLive = false;
    await Promise.all([this.syncing.idle(), this.delivering.idle()]);
    this.campaign.close();
  }

  discard(): Promise<void> {
    return removeFolder(this.folder);
  }
}
