import { dirname, join } from 'node:path';
import { app, dialog, type BrowserWindow } from 'electron';

let lastFolder: string | undefined;

/** Asks where to save an export, starting where the last one went. Null if the GM cancels. */
export async function chooseSavePath(window: BrowserWindow, name: string, extension: string): Promise<string | null> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(lastFolder ?? app.getPath('documents'), `${name}.${extension}`),
    filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled) return null;
  lastFolder = dirname(filePath);
  return filePath;
}
