import { basename, join } from 'node:path';
import { app, dialog } from 'electron';
import type { CHRONICLE_CALLS } from '@shared/chronicle/calls';
import { exportName } from '@shared/chronicle/file-name';
import { markdown } from '@shared/chronicle/formats/markdown';
import type { Handlers } from '@shared/contract';
import type { Host } from '../host';
import { readCopy } from './read-copy';
import { writeWhole } from './write-whole';

export function chronicleHandlers(host: Host): Handlers<keyof typeof CHRONICLE_CALLS> {
  return {
    log: (query) => host.campaign().log.page(query),
    searchChronicle: (query) => host.campaign().log.search(query),
    sessions: () => host.campaign().log.sessions(),
    activity: () => host.campaign().log.activity(host.campaign().state.session),

    async exportLog({ audience, session }) {
      const campaign = host.campaign();
      const only = session === 'all' ? null : (session ?? campaign.log.latestSession(audience) ?? 1);
      const name = exportName({ campaign: campaign.state.settings.name, only, audience });
      const { canceled, filePath } = await dialog.showSaveDialog(host.window(), {
        defaultPath: join(app.getPath('documents'), `${name}.md`),
        filters: [{ name: 'Markdown', extensions: ['md'] }],
      });
      if (canceled) return null;
      const copy = await readCopy(campaign, { audience, only }, () => Promise.resolve());
      await writeWhole(filePath, Buffer.from([...markdown(copy)].join('')));
      return basename(filePath);
    },
  };
}
