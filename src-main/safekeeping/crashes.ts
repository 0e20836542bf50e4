import { app, dialog } from 'electron';
import type { CampaignHost } from '../campaign-host';

/** A second crash this soon would probably be followed by a third. */
const SOON_MS = 10_000;

/** The game lives in main, so a console that has crashed needs only to be drawn again. */
export function reloadAfterCrashes(host: CampaignHost): void {
  const window = host.window();
  let crashedAt = -Infinity;

  async function recover(): Promise<void> {
    const isRepeated = performance.now() - crashedAt < SOON_MS;
    crashedAt = performance.now();
    if (isRepeated) {
      const { response } = await dialog.showMessageBox(window, {
        type: 'error',
        message: 'The console has crashed again.',
        detail: 'Every step is saved in the campaign file.',
        buttons: ['Try again', 'Close the campaign', 'Quit'],
      });
      if (response === 2) return app.quit();
      if (response === 1) await host.close();
    }
    host.heldNotice = { tone: 'problem', text: 'The console crashed and has been started again. No step was lost.' };
    if (!window.isDestroyed()) window.webContents.reload();
  }

  window.webContents.on('render-process-gone', (_event, { reason }) => {
    // Chromium is still clearing the old page away during this event.
    if (reason !== 'clean-exit') setImmediate(() => void recover());
  });
}
