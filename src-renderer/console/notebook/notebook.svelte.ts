// Where the GM is in the notebook, and what a link leads to.
import type { LibraryEntry } from '@shared/kernel/library';
import { namesMeant } from '@shared/library/page';
import type { TopicName } from '@shared/mechanics/describing/topics';
import { everyone } from '@shared/model/people';
import { folded } from '@shared/base/words';
import { call } from '../bridge';
import { looking } from '../look/looking.svelte';
import { navigation } from '../navigation.svelte';
import { notices } from '../notices.svelte';
import { session } from '../session.svelte';

/** A name that several things have means the first of these. */
const LINKED = ['page', 'creature', 'encounter', 'spell', 'condition'] as const;

async function entryMeant(target: string): Promise<LibraryEntry | undefined> {
  const lookups = LINKED.flatMap((kind) => namesMeant(target).map((name) => call('libraryEntryNamed', { kind, name })));
  return (await Promise.all(lookups)).flatMap((found) => (found.ok && found.value) || [])[0];
}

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
    const entry = await entryMeant(target);
    const someone = everyone(session.state).find(({ name }) => folded(name) === folded(target));
    const topic = entry
      ? { kind: entry.kind, name: entry.name, entry }
      : someone && { ...someone, kind: 'creature' as const };
    if (!topic) {
      const offer = { label: 'Write it', run: () => this.#begin(target) };
      notices.show({ tone: 'info', text: `There is no page called ${target} yet.`, offer });
    } else if (view === 'table') looking.at(topic);
    else if (entry?.kind === 'page') this.open(entry);
    else this.aside = topic;
  }

  async #begin(name: string): Promise<void> {
    const page = (await session.act({ type: 'saveEntry', kind: 'page', name })) && (await entryMeant(name));
    if (page) this.open(page);
  }
}

export const notebook = new Notebook();
