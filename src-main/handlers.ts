import path from 'node:path';
import { refuse } from '@shared/base/refusal';
import type { Handlers } from '@shared/contract/contract';
import { systemChosen } from '@shared/definition/adoption';
import { systemOf, SYSTEMS } from '@shared/games/registry';
import { campaignsFolder, freePath, samplesFolder } from './campaign-files';
import { OpenCampaign } from './campaign/open-campaign';
import { createSample } from './campaign/samples';
import { chronicleHandlers } from './chronicle/handlers';
import type { CampaignHost } from './campaign-host';
import { gameFileHandlers } from './library/game-files';
import { libraryHandlers } from './library/handlers';
import { notebookHandlers } from './notebook/handlers';
import { travel } from './library/import-steps';
import { LongWork } from './long-work';
import { safekeepingHandlers } from './safekeeping/handlers';
import { chooseCampaign } from './saving/file-dialogs';
import { screenHandlers } from './screen/handlers';
import { seatHandlers, seatsOf } from './seats/handlers';

export function allHandlers(host: CampaignHost): Handlers {
  const work = new LongWork(host);
  const seats = seatsOf(host, work);
  return {
    snapshot: () => host.snapshot(),
    recentCampaigns() {
      const { recent } = host.memory.read();
      return recent.map(({ name, system, path: file }, index) => {
        // A campaign and its copies have one name, and only their files tell them apart.
        const isShared = recent.filter((other) => other.name === name).length > 1;
        return { index, name: isShared ? path.parse(file).name : name, system, folder: path.dirname(file) };
      });
    },
    async newCampaign({ name, system: id }) {
      const system = systemOf(id);
      await host.open(freePath(campaignsFolder(), name), { make: (at) => OpenCampaign.create(at, name, system) });
    },
    async openSample({ system: id }) {
      const system = systemOf(id);
      await host.open(freePath(samplesFolder(), system.name), { make: (at) => createSample(at, system) });
    },
    async openOwnSample({ file }) {
      const system = systemChosen({ file }, SYSTEMS);
      await host.open(freePath(samplesFolder(), system.name), { make: (at) => createSample(at, system, {}, file) });
    },
    async openCampaign({ index }) {
      const file =
        index === undefined
          ? await chooseCampaign(host)
          : (host.memory.read().recent[index]?.path ?? refuse('That campaign is no longer listed.'));
      if (file) await host.open(file);
    },
    closeCampaign: () => host.close(),

    run(command) {
      work.checkTableIsFree();
      seats.runAsGm(command);
      if (command.type === 'startSession') void host.keeper.backUpUnasked(host.workingCopy(), 'session');
    },
    undo: () => travel(host, work, 'undo'),
    redo: () => travel(host, work, 'redo'),
    stopWork: () => work.stop(),

    ...chronicleHandlers(host),
    ...libraryHandlers(host, work),
    ...notebookHandlers(host, work),
    ...gameFileHandlers(host),
    ...safekeepingHandlers(host),
    ...screenHandlers(host, seats),
    ...seatHandlers(seats),
  };
}
