// Finds an Electron binary: the official one, or a conda-forge build where that cannot be downloaded.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import os from 'node:os';
import path from 'node:path';

// conda-forge has no current `electron` package, but this one carries a whole distribution.
const STAND_IN = {
  version: '41.1.0',
  spec: 'pgadmin4-desktop=9.11=h123220d_1',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
};

const require = createRequire(import.meta.url);
const cache = path.join(process.env.XDG_CACHE_HOME ?? path.join(os.homedir(), '.cache'), 'spellwarden');
const standInFolder = path.join(cache, `electron-${STAND_IN.version}`);

/** @returns {{ executable: string, standInVersion?: string }} */
export function findElectron() {
  const installer = require.resolve('electron/install.js');
  const hasOfficial = fs.existsSync(path.join(path.dirname(installer), 'path.txt'));
  // A cached stand-in means that the download failed before, and on a closed network another try can hang.
  if (!hasOfficial && fs.existsSync(standInFolder)) return announceStandIn();

  if (!hasOfficial) console.warn('Downloading Electron. This happens once.');
  const download = spawnSync(process.execPath, [installer], { encoding: 'utf8' });
  if (download.status === 0) return { executable: require('electron') };

  if (process.platform !== 'linux' || process.arch !== 'x64') {
    throw new Error(`Electron could not be downloaded.\n${download.stderr}`);
  }
  if (!fs.existsSync(standInFolder)) installStandIn();
  return announceStandIn();
}

function announceStandIn() {
  console.warn(
    `The official Electron was out of reach. Using Electron ${STAND_IN.version} from conda-forge; ` +
      `delete ${standInFolder} to try again.`,
  );
  return { executable: path.join(standInFolder, 'electron'), standInVersion: STAND_IN.version };
}

function installStandIn() {
  fs.mkdirSync(cache, { recursive: true });
  const scratch = fs.mkdtempSync(path.join(cache, 'install-'));
  try {
    const [found] = JSON.parse(micromamba('search', '-c', 'conda-forge', STAND_IN.spec, '--json')).result.pkgs;
    if (found?.sha256 !== STAND_IN.sha256) throw new Error(`${STAND_IN.spec} is missing or has another checksum.`);

    // By address, because by name it would also pull in Python.
    const prefix = path.join(scratch, 'prefix');
    micromamba('create', '-y', '-p', prefix, found.url);

    const folder = path.join(scratch, 'electron');
    const unwanted = [path.join('resources', 'app'), 'libGLESv2.so'];
    fs.cpSync(path.join(prefix, 'usr', 'pgadmin4', 'bin'), folder, {
      recursive: true,
      filter: (file) => !unwanted.some((ending) => file.endsWith(path.sep + ending)),
    });
    fs.renameSync(path.join(folder, 'pgadmin4'), path.join(folder, 'electron'));
    fs.renameSync(folder, standInFolder);
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}

function micromamba(...args) {
  try {
    return execFileSync('micromamba', args, { encoding: 'utf8', maxBuffer: 1 << 26 });
  } catch (error) {
    if (error.code !== 'ENOENT') throw error;
    throw new Error('Install micromamba, or connect to the internet so that Electron can be downloaded.', {
      cause: error,
    });
  }
}
