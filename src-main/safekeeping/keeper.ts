// Sees each campaign safely in and out, and tells the console of any trouble with its file.
import path from 'node:path';
import type { Occasion, Trouble } from '@shared/contract/safekeeping';
import { backupsFolder, campaignsFolder, freePath, pathBeside, workingFolder } from '../campaign-files';
import type { CampaignHost } from '../campaign-host';
import { clearDrafts } from '../saving/drafts';
import { settleLeftovers, type Unsaved } from '../working-copy/leftovers';
import { inBackground } from '../working-copy/threads';
import { WorkingCopy } from '../working-copy/working-copy';
import { Backups } from './backups';
import { copyExactly } from './exact-copy';

/** A trouble as main knows it. `file` is the one that its buttons act on. */
type Known = Omit<Trouble, 'fileName' | 'copyName'> & { file: string; original?: string };

export class Keeper {
  private unopened: Known | null = null;
  private watched: WorkingCopy | null = null;
  /** Backups and copies that are still reading the working copy. */
  private readonly copying = new Set<Promise<void>>();

  constructor(private readonly host: CampaignHost) {}

  /** The most pressing. It stays until it is dealt with, so that a page which is still loading can ask for it. */
  get trouble(): Known | null {
    const [kept] = this.host.memory.read().kept;
    if (kept) return { kind: 'kept', file: kept.copy, original: kept.file, reason: kept.reason, fault: null };
    if (this.unopened || !this.watched?.trouble) return this.unopened;
    const { file, fault, trouble } = this.watched;
    return { kind: fault === 'changed' ? 'changed' : 'unsaved', file, reason: trouble.message, fault };
  }

  report(unopened: Known): void {
    this.unopened = unopened;
    this.host.send('troubled', undefined);
  }

  /** A file that cannot be saved stays a trouble, whatever the GM says. */
  dismiss(): void {
    const { memory } = this.host;
    const [told, ...kept] = memory.read().kept;
    if (!told || told.file === this.unopened?.file) this.unopened = null;
    // With nothing open, the next launch would trip over the same file.
    memory.update({ kept, current: this.watched?.file ?? null });
  }

  backupsOf(file: string): Backups {
    const { watched } = this;
    const isOpen = watched?.file === file;
    return new Backups(backupsFolder(), file, isOpen ? watched.identity : undefined);
  }

  backUp(copy: WorkingCopy, occasion: Occasion): Promise<void> {
    const backups = new Backups(backupsFolder(), copy.file, copy.identity);
    return this.whileOpen(backups.take(occasion, (file) => copy.copyTo(file)));
  }

  /** A backup that fails must not stop the game. */
  backUpUnasked(copy: WorkingCopy, occasion: Occasion): Promise<void> {
    return this.backUp(copy, occasion).catch(({ message }: Error) => this.warn(message));
  }

  /** Has a campaign's closing wait for this work on it. */
  whileOpen(work: Promise<void>): Promise<void> {
    this.copying.add(work);
    return work.finally(() => this.copying.delete(work));
  }

  /** Clears up after a run that did not end well. */
  async recover(): Promise<void> {
    const { drafting } = this.host.memory.read();
    await Promise.all(drafting.map(clearDrafts));
    if (drafting.length > 0) this.host.memory.update({ drafting: [] });
    await settleLeftovers(workingFolder(), inBackground, (unsaved) => this.keep(unsaved));
  }

  checkOut(file: string): Promise<WorkingCopy> {
    const beforeUpgrade = () => this.backupsOf(file).take('migration', (to) => copyExactly(file, to, inBackground));
    return WorkingCopy.open(file, { root: workingFolder(), doChore: inBackground, beforeUpgrade });
  }

  watch(copy: WorkingCopy | null): void {
    this.watched = copy;
    this.unopened = null;
    copy?.on('troubleChanged', () => {
      if (!copy.isDamaged) return this.host.send('troubled', undefined);
      const { file, fault, trouble } = copy;
      void this.host.close().then(() => this.report({ kind: 'unopened', file, fault, reason: trouble?.message ?? '' }));
    });
  }

  /** The working copy goes only once all that it holds is somewhere else. */
  async checkIn(copy: WorkingCopy, { wasPlayed, isCopied }: { wasPlayed: boolean; isCopied: boolean }): Promise<void> {
    await Promise.allSettled([copy.finish(), ...this.copying]);
    const { file, trouble, identity, isDamaged } = copy;
    // For the GM who never starts a session, at a moment when nobody is waiting.
    if (wasPlayed && !isDamaged && new Backups(backupsFolder(), file, identity).isDue())
      await this.backUpUnasked(copy, 'closing');
    if (!trouble || isDamaged || isCopied || (await this.keep({ file, trouble, copyTo: (to) => copy.copyTo(to) })))
      await copy.discard();
  }

  /** Beside its file, or else with the other campaigns. The GM hears of it now, or at the next launch. */
  private async keep({ file, trouble, copyTo }: Unsaved): Promise<boolean> {
    const { memory } = this.host;
    const { name } = path.parse(file);
    for (const place of [() => pathBeside(file, 'kept'), () => freePath(campaignsFolder(), `${name} (kept)`)]) {
      try {
        const copy = place();
        await copyTo(copy);
        const { kept, recent } = memory.read();
        const listed = recent.filter((one) => one.path === file).map((one) => ({ ...one, path: copy }));
        memory.update({ kept: [...kept, { file, copy, reason: trouble.message }], recent: [...listed, ...recent] });
        return true;
      } catch (error) {
        console.warn('A table could not be kept in a copy.', error);
      }
    }
    this.warn(
      `${name} lacks your latest steps, and no copy could be made. Free some space and restart: they are safe.`,
    );
    return false;
  }

  private warn(text: string): void {
    const notice = { tone: 'problem', text } as const;
    if (this.host.window().isDestroyed() || !this.watched) this.host.heldNotice = notice;
    this.host.send('notice', notice);
  }
}
