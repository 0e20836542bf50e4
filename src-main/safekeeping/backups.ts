// The rolling backups of one campaign file. They go by its place, so that they are found even when it cannot be read.
import { createHash } from 'node:crypto';
import { existsSync, globSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { refuse } from '@shared/refusal';
import { MOST_BACKUPS, OCCASIONS, type Backup, type Occasion } from '@shared/safekeeping/calls';
import { Database } from '../campaign/database';
import { asFileTrouble } from '../campaign/file-trouble';

const NAME = new RegExp(`^(\\d+)-(\\d+)-(${Object.keys(OCCASIONS).join('|')})\\.spellwarden$`);
const FAILURE = 'No backup could be made';
const DUE_AFTER_MS = 12 * 60 * 60 * 1000;

export class Backups {
  private readonly folder: string;

  constructor(root: string, campaignFile: string) {
    const place = createHash('sha256').update(campaignFile).digest('hex').slice(0, 12);
    this.folder = path.join(root, `${[...path.parse(campaignFile).name].slice(0, 40).join('')} ${place}`);
  }

  /** Newest first. */
  list(): Backup[] {
    const backups = (existsSync(this.folder) ? readdirSync(this.folder) : []).flatMap((name) => {
      const [, serial, takenAt, occasion] = NAME.exec(name) ?? [];
      if (!occasion) return [];
      const bytes = statSync(path.join(this.folder, name)).size;
      return { serial: Number(serial), takenAt: Number(takenAt), occasion: occasion as Occasion, bytes };
    });
    return backups.sort((a, b) => b.serial - a.serial);
  }

  fileOf({ serial, takenAt, occasion }: Omit<Backup, 'bytes'>): string {
    return path.join(this.folder, `${serial}-${takenAt}-${occasion}.spellwarden`);
  }

  isDue(): boolean {
    return Date.now() - (this.list()[0]?.takenAt ?? 0) > DUE_AFTER_MS;
  }

  /** The oldest goes only once the new one has been read back and found sound. */
  take(database: Database, occasion: Occasion): void {
    if (!database.isAsWritten()) refuse(`${FAILURE}: another program has changed the file, or is using it.`);
    try {
      mkdirSync(this.folder, { recursive: true });
      const serial = (this.list()[0]?.serial ?? 0) + 1;
      database.copyTo(this.fileOf({ serial, takenAt: Date.now(), occasion }));
      for (const backup of this.list().slice(MOST_BACKUPS)) rmSync(this.fileOf(backup));
      // A backup that was cut short by a crash leaves its draft.
      for (const draft of globSync('.*.part', { cwd: this.folder })) rmSync(path.join(this.folder, draft));
    } catch (error) {
      throw asFileTrouble(error, FAILURE);
    }
  }

  restore(serial: number, to: string): void {
    const backup = this.list().find((one) => one.serial === serial) ?? refuse('That backup is no longer kept.');
    let database: Database | undefined;
    try {
      database = Database.open(this.fileOf(backup));
      database.copyTo(to);
    } catch (error) {
      throw asFileTrouble(error, 'That backup could not be restored');
    } finally {
      database?.close();
    }
  }
}
