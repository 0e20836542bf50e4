// Lets `import design from './game.yaml'` work, so that no launch has to parse a shipped game.
import { readFile } from 'node:fs/promises';
import { parse } from 'yaml';

/** JSON is read faster than the same data as a script. */
export const asModule = (data) => `export default JSON.parse(${JSON.stringify(JSON.stringify(data))});`;

/** For Vite, which builds the app and runs the unit tests. */
export const yamlModules = {
  name: 'yaml-modules',
  transform: (text, id) => (id.endsWith('.yaml') ? { code: asModule(parse(text)), map: null, moduleType: 'js' } : null),
};

/** The same as a hook of Node's, for Playwright. */
export async function load(url, context, next) {
  if (!url.endsWith('.yaml')) return next(url, context);
  return { format: 'module', source: asModule(parse(await readFile(new URL(url), 'utf8'))), shortCircuit: true };
}
