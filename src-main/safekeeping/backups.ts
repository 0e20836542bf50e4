// The rolling backups of one campaign. They are filed by its file's place, which is known even when that cannot be
// read, and are also found by the identity inside them, which lasts through a move or a new name.
import { createHash } from 'node:crypto';
import { globSync, mkdirSync, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import path from 'node:path';
import { refuse } from '@shared/base/refusal';
import { MOST_BACKUPS, OCCASIONS, type Backup, type Occasion } from '@shared/contract/safekeeping';
import { asFileTrouble } from '../campaign/file-trouble';
import { metaOf, withFile } from '../campaign/sqlite';

const NAME = new RegExp(`^(\\d+)-(\\d+)-(${Object.keys(OCCASIONS).join('|')})\\.spellwarden$`);
const DUE_AFTER_MS = 12 * 60 * 60 * 1000;

/** The serial counts up within a folder, whatever the computer's clock does. */
type Filed = Backup & { serial: number; isFiledHere: boolean };

export function identityOf(file: string): string | undefined {
  try {
    return withFile(file, (sqlite) => metaOf<string>(sqlite, 'identity'));
  } catch {
    return undefined;
  }
}

export class Backups {
  private readonly folder: string;

  constructor(
    private readonly root: string,
    campaignFile: string,
    private readonly identity = identityOf(campaignFile),
  ) {
    const place = createHash('sha256').update(campaignFile).digest('hex').slice(0, 12);
    this.folder = `${[...path.parse(campaignFile).name].slice(0, 40).join('')} ${place}`;
  }

  /** Newest first. */
  list(): Backup[] {
    return this.all()
      .filter((backup) => backup.isFiledHere || this.isOfThisCampaign(backup))
      .sort((a, b) => b.takenAt - a.takenAt || b.serial - a.serial);
  }

  fileOf(id: string): string {
    const backup = this.all().find((one) => one.id === id) ?? refuse('That backup is no longer kept.');
    return path.join(this.root, backup.id);
  }

  isDue(): boolean {
    return Date.now() - (this.own()[0]?.takenAt ?? 0) > DUE_AFTER_MS;
  }

  /** `copyTo` must leave a sound file or none. Only then does the oldest go. */
  async take(occasion: Occasion, copyTo: (file: string) => Promise<void>): Promise<void> {
    try {
      mkdirSync(path.join(this.root, this.folder), { recursive: true });
      const serial = Math.max(0, ...this.all().map((one) => (one.isFiledHere ? one.serial : 0))) + 1;
      await copyTo(path.join(this.root, this.folder, `${serial}-${Date.now()}-${occasion}.spellwarden`));
      for (const { id } of this.own().slice(MOST_BACKUPS)) await rm(path.join(this.root, id), { force: true });
    } catch (error) {
      throw asFileTrouble(error, 'No backup could be made');
    }
  }

  /** Those that a new one may push out, newest first. Another campaign that once had this place keeps its own. */
  private own(): Filed[] {
    return this.all()
      .filter((backup) => backup.isFiledHere && this.isOfThisCampaign(backup))
      .sort((a, b) => b.serial - a.serial);
  }

  private isOfThisCampaign({ id }: Backup): boolean {
    return this.identity !== undefined && identityOf(path.join(this.root, id)) === this.identity;
  }

  private all(): Filed[] {
    return globSync('{*,.*}/*.spellwarden', { cwd: this.root }).flatMap((id) => {
      const [, serial, takenAt, occasion] = NAME.exec(path.basename(id)) ?? [];
      if (!occasion) return [];
      const folder = path.dirname(id);
      const isFiledHere = folder.normalize() === this.folder.normalize();
      return {
        ...{ id, isFiledHere, serial: Number(serial), takenAt: Number(takenAt), occasion: occasion as Occasion },
        bytes: statSync(path.join(this.root, id)).size,
        formerName: isFiledHere ? null : folder.replace(/ \w+$/, ''),
      };
    });
  }
}
