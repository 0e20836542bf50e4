import { app, Menu, type MenuItemConstructorOptions } from 'electron';
import { SYSTEMS } from '@shared/games/registry';
import type { Host } from '../host';

/** Each item names one of the console's actions, so that a menu, a key and a button do the same thing. */
export function installMenu(host: Host): void {
  const item = (label: string, action: string, accelerator?: string): MenuItemConstructorOptions => ({
    label,
    accelerator,
    // The page handles the keys itself, since it knows when a text field has the focus.
    registerAccelerator: false,
    click: () => host.send('menu', action),
  });
  const separator = { type: 'separator' } as const;
  const isMac = process.platform === 'darwin';

  const template: MenuItemConstructorOptions[] = [
    ...(isMac ? [{ role: 'appMenu' } as const] : []),
    {
      label: '&File',
      submenu: [
        item('New campaign…', 'closeCampaign'),
        item('Open…', 'openCampaign', 'CmdOrCtrl+O'),
        item('Save a copy…', 'saveCopy'),
        item('Save a clean copy to share…', 'saveCleanCopy'),
        item('Backups…', 'backups'),
        separator,
        item('Import…', 'import'),
        item('Export the log…', 'exportLog'),
        item('Export the players’ log…', 'exportPlayersLog'),
        separator,
        { role: isMac ? 'close' : 'quit' },
      ],
    },
    {
      label: '&Edit',
      submenu: [
        item('Undo', 'undo', 'CmdOrCtrl+Z'),
        item('Redo', 'redo', 'CmdOrCtrl+Shift+Z'),
        separator,
        { role: 'cut' },
        { role: 'copy' },
        { role: 'paste' },
        { role: 'selectAll' },
        separator,
        item('House rules and settings', 'settings', 'CmdOrCtrl+,'),
      ],
    },
    {
      label: '&Table',
      submenu: [
        item('Add someone…', 'add'),
        item('Start the fight', 'start'),
        item('Next turn', 'next'),
        item('Back', 'back'),
        item('Pause the fight', 'pause'),
        item('End the fight', 'end'),
        separator,
        item('Rest…', 'rest'),
        item('Start the next session', 'startSession'),
        item('End this session', 'endSession'),
        item('Previously…', 'previously'),
        separator,
        item('Project', 'project'),
        item('Blank the players’ screen', 'blank'),
        item('Freeze the players’ screen', 'freeze'),
      ],
    },
    {
      label: '&View',
      submenu: [
        item('Table', 'showTable', 'CmdOrCtrl+1'),
        item('Prep', 'showPrep', 'CmdOrCtrl+2'),
        item('Chronicle', 'showChronicle', 'CmdOrCtrl+3'),
        item('Notebook', 'showNotebook', 'CmdOrCtrl+4'),
        item('Light or dark', 'theme'),
        separator,
        { role: 'zoomIn', accelerator: 'CmdOrCtrl+=' },
        { role: 'zoomOut' },
        { role: 'resetZoom' },
        { role: 'togglefullscreen' },
      ],
    },
    ...(isMac ? [{ role: 'windowMenu' } as const] : []),
    {
      role: 'help',
      submenu: [
        item('Shortcuts and commands', 'help'),
        item('Show the guide', 'guide'),
        item('About Spellwarden', 'about'),
      ],
    },
  ];
  // For the panel that macOS has in the app's own menu.
  if (isMac) app.setAboutPanelOptions({ credits: SYSTEMS.flatMap(({ credit }) => credit || []).join('\n\n') });
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
