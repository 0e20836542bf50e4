import { networkInterfaces } from 'node:os';
import path from 'node:path';
import { app } from 'electron';
import { refuse } from '@shared/base/refusal';
import type { Handlers } from '@shared/contract/contract';
import { USUAL_SETTINGS, type SCREEN_CALLS, type ScreenStatus } from '@shared/contract/screen';
import type { CampaignHost } from '../campaign-host';
import { SeatRoutes } from '../seats/routes';
import type { Seats } from '../seats/seats';
import { Broadcast } from './broadcast';
import { Phones } from './phones';
import { addPicture, readPicture } from './pictures';
import { Projector } from './projector';
import { Showing } from './showing';

export function screenHandlers(host: CampaignHost, seats: Seats): Handlers<keyof typeof SCREEN_CALLS> {
  let showing: Showing | null = null;
  let stopPreview: (() => void) | undefined;
  let reported = '';

  const warn = (text: string) => host.send('notice', { tone: 'problem', text });
  const broadcast = new Broadcast(() => showing);
  const projector = new Projector(host, broadcast, report);
  const pagesFolder = path.join(app.getAppPath(), 'out', 'renderer');
  const phones = new Phones({
    memory: host.memory,
    broadcast,
    seats: new SeatRoutes(seats),
    pagesFolder,
    networkInterfaces,
    onChanged() {
      report();
      seats.refreshSoon();
    },
    warn,
  });

  const status = (): ScreenStatus => ({
    ...(showing?.settings ?? USUAL_SETTINGS),
    isProjecting: projector.isOn,
    isUnplugged: projector.isUnplugged,
    isBlank: showing?.campaign.screenMode.isBlank ?? false,
    isFrozen: !!showing?.campaign.screenMode.frozen,
    hasRecap: !!showing?.recap,
    heldResults: showing?.waiting ?? 0,
    phones: phones.status,
  });

  function report(): void {
    const latest = status();
    if (JSON.stringify(latest) !== reported) host.send('screenStatus', latest);
    reported = JSON.stringify(latest);
  }

  function refresh(): void {
    broadcast.refresh();
    seats.followGame();
    report();
  }

  host.on('changed', () => {
    if (showing?.campaign === host.current) {
      broadcast.refreshSoon();
      report();
    } else {
      showing = host.current && new Showing(host.current);
      refresh();
    }
  });
  broadcast.on('failed', ({ message }) =>
    warn(`The players’ screen is dark, because it could not be read: ${message}`),
  );

  if (host.memory.read().phones.isOn) void phones.follow();

  return {
    screenStatus: status,
    screenOutlets: () => ({ displays: projector.outlets(), addresses: phones.outlets() }),
    setScreen({ isProjecting, display, ...changes }) {
      if (Object.keys(changes).length > 0) (showing ?? refuse('No campaign is open.')).change(changes);
      if (display !== undefined) projector.choose(display);
      if (isProjecting === true) projector.start();
      if (isProjecting === false) projector.stop();
      refresh();
    },
    showResult() {
      showing?.showResult();
      refresh();
    },
    setPreview(isOn) {
      stopPreview?.();
      stopPreview = isOn ? broadcast.watch(() => host.send('screenful', broadcast.screenful)) : undefined;
    },
    setPhones: (changes) => phones.change(changes),
    replacePhoneLink: () => phones.replaceLink(),
    addPicture: (bytes) => addPicture(host.campaign().database, bytes),
    picture: (hash) => readPicture(host.campaign().database, hash),
  };
}
