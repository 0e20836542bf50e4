import { options } from './options.js';

const RUNS = options.quick ? 1 : 3;

export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
export const median = (values) => quantile(values, 0.5);

/** Takes each named measurement by turns, so that a slow spell of the machine falls on all alike. Gives the medians. */
export async function byTurns(measures, runs = RUNS) {
  const results = Object.fromEntries(Object.keys(measures).map((name) => [name, []]));
  for (let run = 0; run < runs; run++) {
    for (const [name, measure] of Object.entries(measures)) results[name].push(await measure());
  }
  const mediansOf = (all) =>
    typeof all[0] === 'number'
      ? median(all)
      : Object.fromEntries(Object.keys(all[0]).map((key) => [key, median(all.map((one) => one[key]))]));
  return Object.fromEntries(Object.entries(results).map(([name, all]) => [name, mediansOf(all)]));
}

export const medianOf = async (measure, runs) => (await byTurns({ measure }, runs)).measure;
