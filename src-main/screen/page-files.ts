// The fixed list of files that a phone can fetch: the built players' page and what it names, and nothing of the console.
import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';

export interface PageFile {
  type: string;
  bytes: Uint8Array;
}

const TYPES: Record<string, string> = { '.js': 'text/javascript', '.css': 'text/css', '.woff2': 'font/woff2' };

/** By address, relative to the link. */
export async function readPageFiles(pagesFolder: string): Promise<Map<string, PageFile>> {
  const built = await readFile(path.join(pagesFolder, 'player', 'index.html'), 'utf8');
  // At the link itself, the page is one folder higher than in the build.
  const page = Buffer.from(built.replaceAll('../assets/', 'assets/'));
  const files = new Map([['', { type: 'text/html; charset=utf-8', bytes: page }]]);

  const assets = await readdir(path.join(pagesFolder, 'assets'));
  // A map's iterator also visits what is added on the way.
  for (const { bytes } of files.values()) {
    for (const name of assets) {
      const type = TYPES[path.extname(name)];
      if (type && !files.has(`assets/${name}`) && bytes.includes(name))
        files.set(`assets/${name}`, { type, bytes: await readFile(path.join(pagesFolder, 'assets', name)) });
    }
  }
  return files;
}
