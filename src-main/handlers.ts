import path from 'node:path';
import { dialog } from 'electron';
import type { Handlers } from '@shared/contract';
import { refuse } from '@shared/refusal';
import { systemOf } from '@shared/systems/registry';
import { campaignsFolder, FILE_FILTERS, freePath, samplesFolder } from './campaign-files';
import { OpenCampaign } from './campaign/open-campaign';
import { createSample } from './campaign/samples';
import { chronicleHandlers } from './chronicle/handlers';
import type { Desk } from './desk';
import { libraryHandlers } from './library/handlers';
import { safekeepingHandlers } from './safekeeping/handlers';
import { screenHandlers } from './screen/handlers';

export function allHandlers(desk: Desk): Handlers {
  return {
    snapshot: () => desk.snapshot(),
    recentCampaigns: () =>
      desk.memory
        .read()
        .recent.map(({ name, system, path: file }, index) => ({ index, name, system, folder: path.dirname(file) })),
    newCampaign: ({ name, system }) =>
      desk.switchTo(OpenCampaign.create(freePath(campaignsFolder(), name), name, systemOf(system))),
    openSample({ system: id }) {
      const system = systemOf(id);
      desk.switchTo(createSample(freePath(samplesFolder(), system.name), system));
    },
    async openCampaign({ index }) {
      if (index !== undefined)
        return desk.open(desk.memory.read().recent[index]?.path ?? refuse('That campaign is no longer listed.'));
      const { filePaths } = await dialog.showOpenDialog(desk.window(), {
        defaultPath: campaignsFolder(),
        filters: FILE_FILTERS,
        properties: ['openFile'],
      });
      if (filePaths[0]) desk.open(filePaths[0]);
    },
    closeCampaign: () => desk.switchTo(null),

    run(command) {
      desk.publish(desk.campaign().run(command));
      if (command.type === 'startSession') desk.backUp('session');
    },
    undo: () => desk.publish(desk.campaign().undo()),
    redo: () => desk.publish(desk.campaign().redo()),

    ...chronicleHandlers(desk),
    ...libraryHandlers(desk),
    ...safekeepingHandlers(desk),
    ...screenHandlers(desk),
  };
}
