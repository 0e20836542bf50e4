import path from 'node:path';
import { refuse } from '@shared/base/refusal';
import type { Handlers } from '@shared/contract/contract';
import { systemOf } from '@shared/games/registry';
import { campaignsFolder, freePath, samplesFolder } from './campaign-files';
import { OpenCampaign } from './campaign/open-campaign';
import { createSample } from './campaign/samples';
import { chronicleHandlers } from './chronicle/handlers';
import type { Desk } from './desk';
import { libraryHandlers } from './library/handlers';
import { travel } from './library/import-steps';
import { LongWork } from './long-work';
import { safekeepingHandlers } from './safekeeping/handlers';
import { chooseCampaign } from './saving/file-dialogs';
import { screenHandlers } from './screen/handlers';

export function allHandlers(desk: Desk): Handlers {
  const work = new LongWork(desk);
  return {
    snapshot: () => desk.snapshot(),
    recentCampaigns() {
      const { recent } = desk.memory.read();
      return recent.map(({ name, system, path: file }, index) => {
        // A campaign and its copies have one name, and only their files tell them apart.
        const isShared = recent.filter((other) => other.name === name).length > 1;
        return { index, name: isShared ? path.parse(file).name : name, system, folder: path.dirname(file) };
      });
    },
    async newCampaign({ name, system: id }) {
      const system = systemOf(id);
      await desk.open(freePath(campaignsFolder(), name), { make: (at) => OpenCampaign.create(at, name, system) });
    },
    async openSample({ system: id }) {
      const system = systemOf(id);
      await desk.open(freePath(samplesFolder(), system.name), { make: (at) => createSample(at, system) });
    },
    async openCampaign({ index }) {
      const file =
        index === undefined
          ? await chooseCampaign(desk)
          : (desk.memory.read().recent[index]?.path ?? refuse('That campaign is no longer listed.'));
      if (file) await desk.open(file);
    },
    closeCampaign: () => desk.close(),

    run(command) {
      work.checkTableIsFree();
      desk.publish(desk.campaign().run(command));
      if (command.type === 'startSession') void desk.keeper.backUpUnasked(desk.workingCopy(), 'session');
    },
    undo: () => travel(desk, work, 'undo'),
    redo: () => travel(desk, work, 'redo'),
    stopWork: () => work.stop(),

    ...chronicleHandlers(desk),
    ...libraryHandlers(desk, work),
    ...safekeepingHandlers(desk),
    ...screenHandlers(desk),
  };
}
