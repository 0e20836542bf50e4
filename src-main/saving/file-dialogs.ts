// The system's file dialogs. Each is told where to start, since Electron would otherwise start in Downloads.
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { dialog, type FileFilter } from 'electron';
import { refuse } from '@shared/base/refusal';
import { campaignsFolder, documentsFolder, EXTENSION, isSameFile, pathBeside, samplesFolder } from '../campaign-files';
import type { Host } from '../host';

const CAMPAIGNS = [{ name: 'Spellwarden campaign', extensions: [EXTENSION] }];

async function askToOpen(host: Host, defaultPath: string, filters: FileFilter[]): Promise<string | null> {
  const { filePaths } = await dialog.showOpenDialog(host.window(), { defaultPath, filters, properties: ['openFile'] });
  return filePaths[0] ?? null;
}

async function askToSave(host: Host, defaultPath: string, filters: FileFilter[]): Promise<string | null> {
  const { canceled, filePath } = await dialog.showSaveDialog(host.window(), {
    ...{ defaultPath, filters },
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  return canceled ? null : filePath;
}

/** Starts where the last dialog for that purpose ended, also after a restart. */
async function fromLastFolder(
  { memory }: Host,
  purpose: 'import' | 'export',
  ask: (folder: string) => Promise<string | null>,
): Promise<string | null> {
  const last = memory.read().folders[purpose];
  const file = await ask(last && existsSync(last) ? last : documentsFolder());
  if (file) memory.update({ folders: { ...memory.read().folders, [purpose]: dirname(file) } });
  return file;
}

// Each of these gives null if the GM cancels.

export const chooseImport = (host: Host, filters: FileFilter[]): Promise<string | null> =>
  fromLastFolder(host, 'import', (folder) => askToOpen(host, folder, filters));

export const chooseSavePath = (host: Host, name: string, extension: string): Promise<string | null> =>
  fromLastFolder(host, 'export', (folder) =>
    askToSave(host, join(folder, `${name}.${extension}`), [{ name: extension.toUpperCase(), extensions: [extension] }]),
  );

export const chooseFolder = (host: Host): Promise<string | null> =>
  fromLastFolder(host, 'export', async (defaultPath) => {
    const { filePaths } = await dialog.showOpenDialog(host.window(), {
      defaultPath,
      properties: ['openDirectory', 'createDirectory'],
    });
    return filePaths[0] ?? null;
  });

export function chooseCampaign(host: Host): Promise<string | null> {
  const [latest] = host.memory.read().recent.filter(({ path }) => dirname(path) !== samplesFolder());
  return askToOpen(host, latest ? dirname(latest.path) : campaignsFolder(), CAMPAIGNS);
}

export async function chooseCopyPath(host: Host, own: string, remark: string): Promise<string | null> {
  const typed = await askToSave(host, pathBeside(own, remark), CAMPAIGNS);
  if (!typed) return null;
  const file = typed.toLowerCase().endsWith(`.${EXTENSION}`) ? typed : `${typed}.${EXTENSION}`;
  // The dialog has asked about overwriting only the name that was typed.
  if (isSameFile(file, own) || (file !== typed && existsSync(file)))
    refuse(`${basename(file)} is in use. Give the copy another name.`);
  return file;
}
