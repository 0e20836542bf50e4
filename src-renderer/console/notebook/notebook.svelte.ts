// Where the GM is in the notebook.
import type { LibraryEntry } from '@shared/kernel/library';
import type { TopicName } from '@shared/mechanics/describing/topics';
import { looking } from '../look/looking.svelte';
import { navigation } from '../navigation.svelte';
import { notices } from '../notices.svelte';
import { session } from '../session.svelte';
import { entryMeant, personMeant } from './links';

class Notebook {
  /** The page that something outside the list has asked for. */
  wanted = $state.raw<LibraryEntry | null>(null);
  /** What a link has opened beside the page. */
  aside = $state.raw<(TopicName & { entry?: LibraryEntry }) | null>(null);

  open(page: LibraryEntry): void {
    this.wanted = page;
    navigation.view = 'notebook';
  }

  /** At the table it opens beside the fight. A link to nothing offers to begin that page. */
  async follow(target: string, view = navigation.view): Promise<void> {
    const [entry, someone] = [await entryMeant(target), personMeant(target)];
    const topic = entry
      ? { kind: entry.kind, name: entry.name, entry }
      : someone && { ...someone, kind: 'creature' as const };
    if (!topic) {
      const offer = { label: 'Write it', run: () => this.#begin(target) };
      notices.show({ tone: 'info', text: `There is no page called ${target} yet.`, offer });
    } else if (view === 'table') looking.at(topic);
    else if (entry?.kind === 'page') this.open(entry);
    else if (view === 'notebook') this.aside = topic;
    else looking.at(topic);
  }

  async #begin(name: string): Promise<void> {
    const page = (await session.act({ type: 'saveEntry', kind: 'page', name })) && (await entryMeant(name));
    if (page) this.open(page);
  }
}

export const notebook = new Notebook();
