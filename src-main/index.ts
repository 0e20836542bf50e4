import { app } from 'electron';
import { AppMemory } from './app-memory';
import { campaignIn } from './campaign-files';
import { Desk } from './desk';
import { allHandlers } from './handlers';
import { serveCalls } from './ipc';
import { reloadAfterCrashes } from './safekeeping/crashes';
import { createConsoleWindow } from './windows/console-window';
import { harden } from './windows/hardening';
import { installMenu } from './windows/menu';

// npm runs scripts in the project's folder, and tells us where the user was.
let requested = campaignIn(process.argv, process.env.INIT_CWD ?? process.cwd());

function start(): void {
  const memory = new AppMemory(app.getPath('userData'));
  const window = createConsoleWindow(memory);
  const desk = new Desk(window, memory);
  serveCalls(allHandlers(desk), { console: window.webContents });
  installMenu(desk);
  reloadAfterCrashes(desk);

  const bringUp = (file: string | undefined) => {
    if (file) desk.openOrCreate(file);
    if (window.isMinimized()) window.restore();
    window.focus();
  };

  const { current } = memory.read();
  if (requested) bringUp(requested);
  else if (current) desk.open(current);

  app.on('second-instance', (_event, _args, _folder, handed) => bringUp((handed as { file?: string }).file));
  app.on('open-file', (_event, file) => bringUp(file));
  app.on('will-quit', () => desk.putAway());
  window.on('closed', () => app.quit());
}

if (app.requestSingleInstanceLock({ file: requested })) {
  harden();
  // macOS names the file by an event, which can come before the app is ready.
  app.on('open-file', (event, file) => {
    event.preventDefault();
    requested = file;
  });
  void app.whenReady().then(start);
} else {
  app.quit();
}
