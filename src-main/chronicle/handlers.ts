import { basename } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { clipboard } from 'electron';
import { refuse } from '@shared/base/refusal';
import type { CHRONICLE_CALLS } from '@shared/contract/chronicle';
import type { Handlers } from '@shared/contract/contract';
import type { Audience, Copy } from '@shared/features/chronicle/copy';
import { lastFightIn } from '@shared/features/chronicle/fight-summary';
import { previouslyMessage } from '@shared/features/chronicle/previously';
import { draftRecap } from '@shared/features/chronicle/recap';
import { exportName } from '@shared/features/exports/file-name';
import type { OpenCampaign } from '../campaign/open-campaign';
import type { Host } from '../host';
import { chooseSavePath } from '../saving/file-dialogs';
import { printed } from './print';
import { readCopy, type Extent } from './read-copy';
import { searchLog } from './search-log';
import { activityOf, latestSession, sessionsOf } from './sessions';

/** Reading the log is about this much of an export's work. */
const READING = 0.6;

export function chronicleHandlers(host: Host): Handlers<keyof typeof CHRONICLE_CALLS> {
  const report = (label: string, share: number) => host.send('progress', { label, share });

  async function withCopy<Made>(campaign: OpenCampaign, extent: Extent, use: (copy: Copy) => Made) {
    const pause = async (share: number) => {
      report('Reading the log', share * READING);
      await setImmediate();
      if (host.campaign() !== campaign) refuse('The campaign was closed before its log had been read.');
    };
    try {
      await pause(0);
      return await use(await readCopy(campaign, extent, pause));
    } finally {
      host.send('progress', null);
    }
  }

  return {
    log: (query) => host.campaign().log.page(query),
    searchChronicle: (query) => searchLog(host.campaign().log, query),
    async prepareSearch() {
      const { log } = host.campaign();
      for (const block of log.digest.blocks()) {
        if (host.campaign().log !== log) return;
        log.digest.of(block);
        await setImmediate();
      }
    },
    sessions: () => sessionsOf(host.campaign()),
    activity: () => activityOf(host.campaign()),
    fightSummary: ({ session }) =>
      withCopy(host.campaign(), { audience: 'gm', only: session }, ({ sessions: [told] }) => lastFightIn(told)),
    draftRecap({ session }) {
      const campaign = host.campaign();
      return withCopy(campaign, extentOf(campaign, 'players', session), ({ only, sessions: [told] }) => ({
        session: only ?? campaign.state.session,
        text: told ? draftRecap(told) : '',
      }));
    },
    previouslyMessage() {
      const campaign = host.campaign();
      return withCopy(campaign, extentOf(campaign, 'players'), ({ sessions: [told] }) =>
        previouslyMessage(campaign.playerView(), told),
      );
    },

    async exportLog({ format, audience, session }) {
      const campaign = host.campaign();
      const extent = extentOf(campaign, audience, session);
      const name = exportName({ campaign: campaign.state.settings.name, ...extent });
      const filePath = await chooseSavePath(host, name, format);
      if (!filePath) return null;

      // The formats, with their fonts and libraries, are loaded on first use: most launches need none of them.
      const { writeExport } = await import('./write-export');
      await withCopy(campaign, extent, (copy) => {
        report(`Writing ${basename(filePath)}`, READING);
        return writeExport(filePath, copy, format, (page) => {
          report('Laying out the pages', (READING + 1) / 2);
          return printed(page);
        });
      });
      return basename(filePath);
    },

    async copyRecap({ audience, session }) {
      const { chatRecap } = await import('@shared/features/exports/chat');
      const campaign = host.campaign();
      return withCopy(campaign, extentOf(campaign, audience, session), (copy) => clipboard.writeText(chatRecap(copy)));
    },
  };
}

function extentOf(campaign: OpenCampaign, audience: Audience, session?: number | 'all'): Extent {
  if (session === 'all') return { audience, only: null };
  return { audience, only: session ?? latestSession(campaign, audience) ?? campaign.state.session };
}
