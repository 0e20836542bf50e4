// Paths within a folder of notes, from its top and with forward strokes.

export const NOTE_ENDING = /\.(md|markdown)$/i;

export const isPicture = (path: string): boolean => /\.(png|jpe?g|webp|avif|gif)$/i.test(path);

export const lastPartOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')));

const partsOf = (path: string) => path.split('/').filter((part) => part !== '' && part !== '.');

/** The names that a link may mean, the most exact first. */
export const namesMeant = (target: string): string[] => target.split('/').map((_, at, all) => all.slice(at).join('/'));

/** Older tools write a bare % as it is. */
function decoded(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address.replaceAll('%20', ' ');
  }
}

/** Where the address in a `[link](address)` leads from `folder`. Nothing if it is on the web, or otherwise outside. */
export function pathAt(address: string, folder: string): string | undefined {
  if (/^([a-z][a-z\d+.-]*:|[/\\]{2})/i.test(address)) return undefined;
  const path = decoded(address.replace(/#.*/s, ''));
  if (!path) return '';
  const parts = path.startsWith('/') ? [] : partsOf(folder);
  for (const part of partsOf(path)) {
    if (part === '..') parts.pop();
    else parts.push(part);
  }
  return parts.join('/');
}

/** The way to `path` from `folder`. Letters of any script stay readable, as Obsidian leaves them. */
export function addressOf(path: string, folder: string): string {
  const [from, to] = [partsOf(folder), partsOf(path)];
  while (from.length > 0 && to.length > 1 && from[0] === to[0]) for (const parts of [from, to]) parts.shift();
  const way = [...from.map(() => '..'), ...to].join('/');
  return way.replace(/[ "#%&():<>?[\\\]`|]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}
