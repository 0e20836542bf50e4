#!/usr/bin/env node
import fs from 'node:fs';

const USAGE = `Usage: spellwarden [FILE.spellwarden] [--user-data-dir=DIR]

  FILE.spellwarden     Open this campaign, or make it if there is no such file
  --user-data-dir=DIR  Keep all else that the app stores inside DIR
  --version            Print the version`;

const args = process.argv.slice(2);
const stray = args.find((arg) => !arg.startsWith('-') && !/\.spellwarden$/i.test(arg));

if (args.includes('--help') || args.includes('-h')) {
  console.log(USAGE);
} else if (args.includes('--version')) {
  console.log(JSON.parse(fs.readFileSync(new URL('../package.json', import.meta.url), 'utf8')).version);
} else if (stray) {
  console.error(`${stray} is not a campaign: its name must end in .spellwarden.\n\n${USAGE}`);
  process.exitCode = 2;
} else {
  // Loaded only now, since it may download Electron.
  const { startApp } = await import('../scripts/launch.js');
  // The app looks for FILE in INIT_CWD, which an npm script further up may have set to another folder.
  startApp(args, { INIT_CWD: process.cwd() });
}
