// Lets `import design from './game.yaml'` work, so that no launch has to parse a shipped game.
import { readFile } from 'node:fs/promises';
import { parse } from 'yaml';

const asModule = (text) => `export default JSON.parse(${JSON.stringify(JSON.stringify(parse(text)))});`;

/** For Vite, which builds the app and runs the unit tests. */
export const yamlModules = {
  name: 'yaml-modules',
  transform: (text, id) => (id.endsWith('.yaml') ? { code: asModule(text), map: null, moduleType: 'js' } : null),
};

/** The same as a hook of Node's, for Playwright. */
export async function load(url, context, next) {
  if (!url.endsWith('.yaml')) return next(url, context);
  return { format: 'module', source: asModule(await readFile(new URL(url), 'utf8')), shortCircuit: true };
}
