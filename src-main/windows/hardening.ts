// Every window that runs a page's scripts is made here, so that none can miss a safeguard.
import { EventEmitter } from 'node:events';
import path from 'node:path';
import { app, BrowserWindow, Menu, protocol, type BrowserWindowConstructorOptions } from 'electron';

export type Page = 'console' | 'player';

const SCHEME = 'spellwarden';
const BUILD = path.join(app.getAppPath(), 'out');
const PAGES = path.join(BUILD, 'renderer');

/** Under `npm run dev` the pages come from Vite's server. */
const ORIGIN = (!app.isPackaged && process.env.ELECTRON_RENDERER_URL) || `${SCHEME}://app`;

// Svelte sets style attributes, so styles may be inline. Scripts may not.
const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "font-src 'self'",
  "img-src 'self' data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** Chromium's `ERR_FILE_NOT_FOUND`. */
const NOT_FOUND = -6;

/** Tells of each file that a page has been given, by its path. */
export const pageFiles = new EventEmitter<{ served: [string] }>();

/** Call it before the app is ready. */
export function harden(): void {
  // Electron's default menu has a reload and the developer tools.
  Menu.setApplicationMenu(null);
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);

  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-navigate', (event) => event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });

  app.on('session-created', (session) => {
    const isAllowed = (permission: string) => permission === 'clipboard-sanitized-write';
    session.setPermissionRequestHandler((_contents, permission, answer) => answer(isAllowed(permission)));
    session.setPermissionCheckHandler((_contents, permission) => isAllowed(permission));
    // The spell checker would download its dictionaries.
    session.setSpellCheckerLanguages([]);
  });

  app.once('ready', servePages);
}

// `protocol.handle` would load all of Node's fetch and pass each file through it, which adds a tenth to a launch.
// `protocol.registerSource` is what should replace this, once it is no longer experimental.
function servePages(): void {
  protocol.registerFileProtocol(SCHEME, ({ url }, answer) => {
    const file = path.join(PAGES, new URL(url).pathname);
    if (!file.startsWith(PAGES + path.sep)) return answer({ error: NOT_FOUND });
    answer({ path: file, headers: { 'Content-Security-Policy': CONTENT_POLICY } });
    pageFiles.emit('served', file);
  });
}

export function createWindow(page: Page, options: BrowserWindowConstructorOptions): BrowserWindow {
  const window = new BrowserWindow({
    backgroundColor: '#171310',
    // A small copy: reading the full icon held up each window for a sixth of a second.
    icon: path.join(app.getAppPath(), 'resources', 'window-icon.png'),
    ...options,
    webPreferences: {
      ...options.webPreferences,
      preload: path.join(BUILD, 'preload', `${page}.cjs`),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  void window.loadURL(`${ORIGIN}/${page}/index.html`);
  return window;
}
