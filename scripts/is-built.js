// Succeeds if out/ is newer than all that it is built from, so that `npm install && npm start` builds once.
import fs from 'node:fs';
import path from 'node:path';

const FOLDERS = ['src-shared', 'src-main', 'src-renderer', 'scripts/older-browsers'];
const SETTINGS = ['electron.vite.config.ts', 'package.json'];
const FIRST_AND_LAST_BUILT = ['out/main/index.cjs', 'out/renderer/player/index.html'];

const changedAt = (file) => fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const within = (folder) => fs.readdirSync(folder, { recursive: true }).map((file) => path.join(folder, file));

// Folders count too: deleting a file changes nothing else.
const sources = [...SETTINGS, ...FOLDERS, ...FOLDERS.flatMap(within)];
const builtAt = Math.min(...FIRST_AND_LAST_BUILT.map(changedAt));
process.exitCode = sources.every((file) => changedAt(file) < builtAt) ? 0 : 1;
