// The yardstick: a window that, on the same key, makes one commit and moves a highlight.
const path = require('node:path');
const { DatabaseSync } = require('node:sqlite');
const { app, BrowserWindow, ipcMain } = require('electron');

app.whenReady().then(() => {
  const database = new DatabaseSync(path.join(app.getPath('userData'), 'bare.sqlite'));
  // As in the app's working copy, a commit is one write and no sync.
  database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL');
  database.exec('CREATE TABLE IF NOT EXISTS turns (turn INTEGER PRIMARY KEY)');
  const insert = database.prepare('INSERT INTO turns VALUES (NULL)');
  ipcMain.handle('next', () => Number(insert.run().lastInsertRowid));

  const openWindow = () => {
    const webPreferences = { preload: path.join(__dirname, 'preload.cjs') };
    void new BrowserWindow({ width: 1366, height: 768, webPreferences }).loadFile(path.join(__dirname, 'index.html'));
  };
  ipcMain.handle('project', openWindow);
  openWindow();
});
