import { basename } from 'node:path';
import { asFileName } from '@shared/chronicle/file-name';
import type { Handlers } from '@shared/contract';
import type { Choices } from '@shared/imports/preview';
import type { LIBRARY_CALLS } from '@shared/library/calls';
import { refuse } from '@shared/refusal';
import type { Host } from '../host';
import { chooseSavePath } from '../saving/file-dialogs';
import { writeWhole } from '../saving/write-whole';
import { chooseFile } from './choose-file';
import type { PendingImport } from './pending-import';

// The readers and writers, with their libraries, are loaded on first use: most launches need none of them.
const readers = () => import('./pending-import');
const writers = () => import('./library-files');

export function libraryHandlers(host: Host): Handlers<keyof typeof LIBRARY_CALLS> {
  const shelf = () => host.campaign().library;

  async function save(what: string, extension: string, text: () => string): Promise<string | null> {
    const name = `${asFileName(host.campaign().state.settings.name)} - ${what}`;
    const path = await chooseSavePath(host, name, extension);
    if (path) await writeWhole(path, text());
    return path && basename(path);
  }

  let pending: PendingImport | undefined;
  const waiting = () => (pending?.campaign === host.campaign() ? pending : refuse('That import is no longer open.'));
  const offer = async (name: string, content: Uint8Array | string, choices: Choices) => {
    const { PendingImport } = await readers();
    const offered = await PendingImport.of(host.campaign(), name, content);
    const preview = offered.preview(choices);
    pending = offered;
    return preview;
  };

  return {
    library: (query) => shelf().search(query),
    libraryCount: ({ before, ...filter }) => shelf().count(filter, before),
    libraryTags: ({ kind }) => shelf().tags(kind),
    libraryEntryNamed: ({ kind, name }) => shelf().named(kind, name) ?? null,

    async exportPack(filter) {
      const { packText } = await writers();
      return save(filter.kind ? `${filter.kind}s` : 'library', 'json', () => packText(host.campaign(), filter));
    },
    async exportSpreadsheet({ kind, ...filter }) {
      const { spreadsheetText } = await writers();
      return save(`${kind}s`, 'csv', () => spreadsheetText(host.campaign(), kind, filter));
    },
    async saveTemplate({ kind }) {
      const { templateText } = await writers();
      return save(`${kind}s template`, 'csv', () => templateText(host.campaign(), kind));
    },

    async chooseImport(choices) {
      const file = await chooseFile(host);
      return file && offer(file.name, file.content, choices);
    },
    offerImport: ({ name, content, ...choices }) => offer(name, content, choices),
    reviseImport: (choices) => waiting().preview(choices),
    acceptImport(options) {
      host.publish(host.campaign().run(waiting().command(options)));
      pending = undefined;
    },
    cancelImport: () => void (pending = undefined),
  };
}
