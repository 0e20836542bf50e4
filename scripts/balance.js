// `npm run balance -- [budgets] [samples]`: see bench/forecast/balance.js.
import path from 'node:path';
import { withBundled } from '../bench/forecast/bundled.js';

const PARTS = ['budgets', 'samples'];
const wanted = process.argv.length > 2 ? process.argv.slice(2) : PARTS;
if (wanted.some((part) => !PARTS.includes(part))) throw new Error(`The parts are ${PARTS.join(' and ')}.`);

await withBundled(path.join(import.meta.dirname, '..', 'bench', 'forecast', 'balance.js'), (run) => {
  for (const part of wanted) console.log(run(part));
});
