// The two ways to install with npm that docs/installing.md gives.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '../e2e/app';
import { checkout, runAFight, test, usersEnv } from './installed-app';

const { version } = JSON.parse(fs.readFileSync(path.join(checkout, 'package.json'), 'utf8'));
const runIn = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env: usersEnv, encoding: 'utf8', stdio: 'pipe' });
const npm = (cwd, ...args) => runIn(cwd, 'npm', ...args, '--no-audit', '--no-fund', '--loglevel=error');

test('installed from the tarball, spellwarden runs a fight', async ({ app }) => {
  npm(checkout, 'pack', '--pack-destination', app.folder);
  const prefix = path.join(app.folder, 'global');
  npm(app.folder, 'install', '--global', '--prefix', prefix, `./spellwarden-${version}.tgz`);

  const command = path.join(prefix, 'bin', 'spellwarden');
  expect(runIn(app.folder, command, '--version')).toBe(`${version}\n`);
  expect(() => runIn(app.folder, command, 'notes.txt')).toThrow('notes.txt is not a campaign');
  await runAFight(app, command);
});

test('installed from the last commit by a git URL, spellwarden runs a fight', async ({ app }) => {
  const commit = runIn(checkout, 'git', 'rev-parse', 'HEAD').trim();
  fs.writeFileSync(path.join(app.folder, 'package.json'), '{}');
  npm(app.folder, 'install', `git+${pathToFileURL(checkout)}#${commit}`);

  await runAFight(app, path.join(app.folder, 'node_modules', '.bin', 'spellwarden'));
});
