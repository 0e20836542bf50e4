// What is wrong with a campaign file, as main last said.
import type { Trouble } from '@shared/contract/safekeeping';
import { call, on } from '../bridge';
import { notices } from '../notices.svelte';

const isUnsaved = (trouble: Trouble | null) => trouble?.kind === 'unsaved' || trouble?.kind === 'changed';

class FileTrouble {
  current = $state.raw<Trouble | null>(null);
  /** The GM has said "Not now" to a file that cannot be saved. The top bar goes on saying so. */
  isPutOff = $state(false);

  constructor() {
    on('troubled', () => void this.ask());
    on('opened', () => {
      this.current = null;
      void this.ask();
    });
  }

  async ask(): Promise<void> {
    const now = (await notices.reporting(call('trouble'))) ?? null;
    if (isUnsaved(this.current) && !now) notices.tell('The campaign file is saved again, with every step.');
    if (now?.kind !== this.current?.kind) this.isPutOff = false;
    this.current = now;
    // An earlier notice would lie over the dialog's corner.
    if (now && !this.isPutOff) notices.dismiss();
  }

  async dismiss(): Promise<void> {
    if (isUnsaved(this.current)) return void (this.isPutOff = true);
    this.current = null;
    await call('dismissTrouble');
    await this.ask();
  }
}

export const trouble = new FileTrouble();
