// The Debian packages that Electron needs, and those that give the tests a display.
import { execFileSync, spawnSync } from 'node:child_process';

export const ELECTRON_PACKAGES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'fonts-dejavu-core'];
export const VIRTUAL_DISPLAY_PACKAGES = ['xvfb', 'xauth'];

/** Installs what is missing when run as root, and otherwise prints the command. Does nothing off Debian's family. */
export function ensurePackages(wanted) {
  const listing = spawnSync('dpkg-query', ['-W', '-f', '${db:Status-Status} ${Package}\n'], { encoding: 'utf8' });
  if (listing.error) return;

  // Newer releases renamed several libraries with a `t64` ending.
  const installed = new Set(listing.stdout.split('\n').map((line) => line.replace(/t64$/, '')));
  const missing = wanted.filter((name) => !installed.has(`installed ${name}`));
  if (missing.length === 0) return;

  if (process.getuid() !== 0) {
    console.warn(`Some system packages are missing. Run: sudo apt-get install ${missing.join(' ')}`);
    return;
  }
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  execFileSync('apt-get', ['update', '-qq'], options);
  execFileSync('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...missing], options);
}
