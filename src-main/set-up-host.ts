import { app, type BrowserWindow } from 'electron';
import type { AppMemory } from './app-memory';
import { campaignIn } from './campaign-files';
import { CampaignHost } from './campaign-host';
import { allHandlers } from './handlers';
import { serveCalls } from './ipc';
import { reloadAfterCrashes } from './safekeeping/crashes';
import { drafting } from './saving/drafts';
import { installMenu } from './windows/menu';

interface SetUp {
  /** Settles once the requested campaign, or else the last one, is open. */
  opened: Promise<void>;
  /** What a later launch should do with its file. */
  bringUp: (file?: string) => void;
}

export function setUpHost(window: BrowserWindow, memory: AppMemory, requested?: string): SetUp {
  const host = new CampaignHost(window, memory);
  serveCalls(allHandlers(host), { console: window.webContents });
  reloadAfterCrashes(host);
  drafting.on('folders', (folders) => memory.update({ drafting: folders }));

  async function openFirst(): Promise<void> {
    await host.keeper.recover();
    const { current } = memory.read();
    if (requested) await host.openOrCreate(requested);
    else if (current) await host.open(current);
    setImmediate(() => installMenu(host));
  }
  const opened = openFirst();

  app.once('will-quit', (event) => {
    event.preventDefault();
    void opened.then(() => host.putAway()).finally(() => app.exit());
  });

  function bringUp(file?: string): void {
    // A launch that comes while this one is closing its campaign has been turned away, so it is made again.
    if (window.isDestroyed()) return relaunch(file);
    if (file) void opened.then(() => host.openOrCreate(file));
    if (window.isMinimized()) window.restore();
    window.focus();
  }
  return { opened, bringUp };
}

function relaunch(file?: string): void {
  const args = process.argv.slice(1).filter((arg) => !campaignIn([arg], '.'));
  app.relaunch({ args: file ? [...args, file] : args });
}
