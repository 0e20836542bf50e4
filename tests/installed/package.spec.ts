// The Linux build that `npm run package` leaves in dist/.
import fs from 'node:fs';
import path from 'node:path';
import { listPackage } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { expect } from '../e2e/app';
import { checkout, runAFight, test } from './installed-app';

const build = path.join(checkout, 'dist', 'linux-unpacked');

test('the package runs a fight away from the checkout', async ({ app }) => {
  const copy = path.join(app.folder, 'Spellwarden');
  fs.cpSync(build, copy, { recursive: true });
  await runAFight(app, path.join(copy, 'spellwarden'), ...(process.getuid() === 0 ? ['--no-sandbox'] : []));
});

test('the package cannot be made to run other code', async () => {
  const wire = await getCurrentFuseWire(path.join(build, 'spellwarden'));
  // Each fuse is the character 0 or 1.
  const fuses = Object.entries(wire).map(([at, code]) => [FuseV1Options[at], String.fromCharCode(code)]);
  expect(Object.fromEntries(fuses)).toMatchObject({
    RunAsNode: '0',
    EnableNodeOptionsEnvironmentVariable: '0',
    EnableNodeCliInspectArguments: '0',
    GrantFileProtocolExtraPrivileges: '0',
    OnlyLoadAppFromAsar: '1',
    EnableEmbeddedAsarIntegrityValidation: '1',
  });
});

test('the package holds the build, and no sources or tools', () => {
  const files = listPackage(path.join(build, 'resources', 'app.asar'), { isPack: false });
  expect(files.filter((file) => !file.startsWith('/out/')).sort()).toEqual([
    '/LICENSE',
    '/out',
    '/package.json',
    '/resources',
    '/resources/window-icon.png',
  ]);
});
