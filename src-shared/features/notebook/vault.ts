// The notebook as a folder of Markdown files, which Obsidian calls a vault.
import { LIMITS } from '../../base/limits';
import { folded, grouped } from '../../base/words';
import type { ImportedPage } from '../../commands/notebook';
import { isSame } from '../../kernel/changes';
import type { LibraryEntry } from '../../kernel/library';
import { pageData } from '../../library/page';
import { linksIn } from '../../library/page-text/links';
import { folderOf, isPicture, lastPartOf, NOTE_ENDING } from '../../library/page-text/paths';

export const isNote = (path: string): boolean => NOTE_ENDING.test(path);

/** Obsidian's own settings and its bin, and what other tools leave behind. */
export const isHousekeeping = (path: string): boolean => /(^|\/)(\.|(thumbs\.db|desktop\.ini)$)/i.test(path);

export interface Note {
  /** From the folder's top, with forward strokes. */
  path: string;
  text: string;
}

export interface LeftOut {
  path: string;
  reason: string;
}

export type PageChange = 'new' | 'update' | 'same';

export interface NotesPreview {
  pages: { name: string; path: string; change: PageChange }[];
  leftOut: LeftOut[];
}

/** What a note would do to the page that has its name. */
export function changeTo(there: LibraryEntry | undefined, { description, data }: ImportedPage): PageChange {
  if (!there) return 'new';
  return there.description === description && isSame(pageData.safeParse(there.data).data, data) ? 'same' : 'update';
}

/** Finds a picture as Obsidian does, by its whole path or by how that ends. */
export function pictureFinder(paths: readonly string[]): (target: string) => string | undefined {
  const byName = Map.groupBy(paths, (path) => folded(lastPartOf(path)));
  return (target) => {
    const namesakes = byName.get(folded(lastPartOf(target))) ?? [];
    const isExact = (path: string) => folded(path) === folded(target);
    return namesakes.find(isExact) ?? namesakes.find((path) => folded(path).endsWith(folded(target))) ?? namesakes[0];
  };
}

export const embeddedIn = ({ path, text }: Note): string[] =>
  linksIn(text, folderOf(path.normalize())).flatMap(({ target, isEmbedded }) =>
    isEmbedded && isPicture(target) ? target : [],
  );

/** `pictures` has the hash of each by its path. Of two notes with one name, the one that lies deeper goes by its path. */
export function pagesFrom(
  notes: readonly Note[],
  pictures: Record<string, string>,
): { pages: { path: string; page: ImportedPage }[]; leftOut: LeftOut[] } {
  const find = pictureFinder(Object.keys(pictures));
  const depthOf = ({ path }: Note) => path.split('/').length;
  const taken = new Set<string>();
  const leftOut: LeftOut[] = [];
  const leave = (path: string, reason: string): [] => (leftOut.push({ path, reason }), []);

  const pages = notes
    .toSorted((a, b) => depthOf(a) - depthOf(b) || (a.path < b.path ? -1 : 1))
    .flatMap(({ path, text }) => {
      const stem = path.normalize().replace(/\.\w+$/, '');
      const name = [lastPartOf(stem), stem].map((one) => one.trim()).find((one) => one && !taken.has(folded(one)));
      if (!name) return leave(path, 'Another note has its name.');
      if (name.length > LIMITS.name) return leave(path, `Its name is longer than ${LIMITS.name} characters.`);
      if (text.length > LIMITS.note) return leave(path, `It is longer than ${grouped(LIMITS.note)} characters.`);
      taken.add(folded(name));
      const embedded = embeddedIn({ path, text }).flatMap((target) => {
        const hash = pictures[find(target) ?? ''];
        return hash ? [[target, hash] as const] : [];
      });
      const data = { folder: folderOf(stem), pictures: Object.fromEntries(embedded) };
      return { path, page: { name, description: text, data } };
    });
  return { pages, leftOut };
}
