// The notebook as a new folder of Markdown files and their pictures.
import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { LIMITS } from '@shared/base/limits';
import { folded } from '@shared/base/words';
import { asFileName } from '@shared/features/exports/file-name';
import { pageData } from '@shared/library/page';
import { linksIn, retargeted, type Link } from '@shared/library/page-text/links';
import { folderOf, lastPartOf, namesMeant } from '@shared/library/page-text/paths';
import { asFileTrouble } from '../campaign/file-trouble';
import type { OpenCampaign } from '../campaign/open-campaign';
import type { Pace } from '../long-work';
import { readPicture } from '../screen/pictures';

/** File systems allow 255 bytes, which leaves room for a number and an extension. */
const LONGEST_BYTES = 240;

function asPart(name: string): string {
  let part = asFileName(name, LIMITS.name);
  while (Buffer.byteLength(part) > LONGEST_BYTES) part = [...part].slice(0, -1).join('');
  // Windows drops a last full stop, and keeps these names for its devices.
  return part.replace(/\.$/, '．').replace(/^(con|prn|aux|nul|com\d|lpt\d)$/i, '$1_') || '_';
}

/** The first of "Notes", "Notes 2" and so on that is free. */
function numbered(stem: string, isTaken: (name: string) => boolean): string {
  for (let number = 1; ; number++) {
    const name = number > 1 ? `${stem} ${number}` : stem;
    if (!isTaken(name)) return name;
  }
}

/** Every file, by its path in the folder. Links follow whatever had to be renamed. */
function filesOf({ library, database }: OpenCampaign): Map<string, () => string | Uint8Array> {
  const files = new Map<string, () => string | Uint8Array>();
  const taken = new Set<string>();
  function claim(stem: string, extension: string): string {
    const path = numbered(stem, (one) => taken.has(folded(one + extension)));
    taken.add(folded(path + extension));
    return path;
  }
  const pagePaths = new Map<string, { path: string; isRenamed: boolean }>();
  const picturePaths = new Map<string, string>();

  for (const { name, description, data } of library.all('page')) {
    const { folder, pictures } = pageData.parse(data);
    const own = folder && name.startsWith(`${folder}/`) ? name.slice(folder.length + 1) : name;
    const path = claim([...folder.split('/').filter(Boolean), own].map(asPart).join('/'), '.md');
    pagePaths.set(folded(name), { path, isRenamed: lastPartOf(path) !== own });

    const targets = new Set(linksIn(description, folder).map(({ target }) => target));
    const embedded = new Map<string, string>();
    for (const [target, hash] of Object.entries(pictures)) {
      const bytes = targets.has(target) && !picturePaths.has(hash) && readPicture(database, hash);
      if (bytes) {
        const stem = claim(`Pictures/${asPart(lastPartOf(target).replace(/\.\w+$/, ''))}`, '.webp');
        picturePaths.set(hash, `${stem}.webp`);
        files.set(`${stem}.webp`, () => bytes);
      }
      const picture = picturePaths.get(hash);
      if (picture) embedded.set(target, picture);
    }
    // Obsidian finds a [[link]] by its name, but other readers need the whole way to the file in a standard one.
    function exported({ target, address }: Link): string | undefined {
      const picture = embedded.get(target);
      if (picture) return address ? picture : lastPartOf(picture);
      const [page] = namesMeant(target).flatMap((meant) => pagePaths.get(folded(meant)) ?? []);
      return address || page?.isRenamed ? page?.path : undefined;
    }
    files.set(`${path}.md`, () => retargeted(description, exported, folder, folderOf(path)));
  }
  return files;
}

/** It never writes into a folder that is there, so no note of the GM's can be overwritten. Gives the new one's name. */
export async function writeFolder(campaign: OpenCampaign, within: string, pace: Pace): Promise<string> {
  const root = numbered(join(within, `${asFileName(campaign.state.settings.name)} - Notebook`), existsSync);
  const files = [...filesOf(campaign)];
  for (const [at, [path, contents]] of files.entries()) {
    await pace(at / files.length);
    try {
      await mkdir(dirname(join(root, path)), { recursive: true });
      await writeFile(join(root, path), contents(), { flag: 'wx' });
    } catch (error) {
      throw asFileTrouble(error, `${path} could not be saved, so ${basename(root)} is incomplete`);
    }
  }
  return basename(root);
}
