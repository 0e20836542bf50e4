// The recap's charts. Only the marks are SVG: names are set beside them as text, which can wrap.
import { scaleBand, scaleLinear } from 'd3-scale';
import { sum } from '../../base/breakdown';
import { grouped } from '../../base/words';
import type { Luck } from '../chronicle/luck';
import type { PoolCourse } from '../chronicle/figures';
import { markup, type Markup } from './markup';

/** What was taken grows to the left and what was dealt to the right, each with its number at the tip. */
export function bar(value: number, most: number, tone: 'dealt' | 'taken'): Markup {
  const width = scaleLinear([0, most], [0, 84])(value);
  const [x, tip] = tone === 'taken' ? [100 - width, 98 - width] : [0, width + 2];
  return markup`<svg class="${tone}" height="12" role="img" aria-label="${value}"><rect x="${x}%" width="${width}%" height="12" rx="2"/><text x="${tip}%" y="10">${grouped(value)}</text></svg>`;
}

const PLOT = { width: 200, height: 54, inset: 3 };

/** A pool keeps its value until it next moves, so its course is drawn in steps. */
export function poolChart({ points }: PoolCourse): Markup {
  const { width, height, inset } = PLOT;
  const low = points.reduce((least, { value }) => Math.min(least, value), Infinity);
  const high = points.reduce((most, { value }) => Math.max(most, value), -Infinity);
  const x = scaleLinear([0, 1], [inset, width - inset]);
  const y = scaleLinear([Math.min(low, 0), Math.max(high, 0)], [height - inset, inset]);
  const [start, end] = [points[0], points.at(-1)];
  if (!start || !end) return markup``;

  const steps = points.map(({ at, value }) => markup`H${x(at)}V${y(value)}`);
  const line = markup`M${x(start.at)} ${y(start.value)}${steps}H${x(1)}`;
  return markup`<svg viewBox="0 0 ${width} ${height}" role="img" aria-label="Between ${low} and ${high}, ending at ${end.value}">
<path class="area" d="${line}V${y(0)}H${x(start.at)}Z"/><path class="axis" d="M${x(0)} ${y(0)}H${x(1)}"/>
<path class="line" d="${line}"/><circle cx="${x(1)}" cy="${y(end.value)}" r="2.5"/></svg>
<small>low ${low} · high ${high} · <b>ends at ${end.value}</b></small>`;
}

/** A dot for how high the dice fell, on a band for where fair dice would. */
export function luckChart({ height, margin }: Luck): Markup {
  const x = scaleLinear([0, 1], [3, 97]).clamp(true);
  const [from, to] = [x(0.5 - margin), x(0.5 + margin)];
  return markup`<svg height="14" role="img" aria-label="${Math.round(height * 100)}% of the way from the lowest faces to the highest">
<line class="axis" x1="3%" x2="97%" y1="7" y2="7"/><rect class="area" x="${from}%" width="${to - from}%" y="2" height="10" rx="5"/>
<line class="fair" x1="50%" x2="50%" y2="14"/><circle cx="${x(height)}%" cy="7" r="4.5"/></svg>`;
}

export function faceChart(counts: number[]): Markup {
  const { width, height, inset } = PLOT;
  const floor = height - 11;
  const x = scaleBand(counts.keys(), [inset, width - inset]).padding(0.2);
  const y = scaleLinear([0, Math.max(...counts)], [floor, inset]);
  const columns = counts.map((count, at) => {
    const left = x(at) ?? 0;
    const isLabelled = counts.length <= 12 || at === 0 || at % 5 === 4;
    return markup`<rect x="${left}" y="${y(count)}" width="${x.bandwidth()}" height="${floor - y(count)}" rx="1"/>${
      isLabelled && markup`<text x="${left + x.bandwidth() / 2}" y="${height - 1}">${at + 1}</text>`
    }`;
  });
  return markup`<svg viewBox="0 0 ${width} ${height}" role="img" aria-label="Times for each face, from 1 up: ${counts.join(', ')}">
${columns}<path class="axis" d="M${inset} ${floor}H${width - inset}"/><path class="fair" d="M${inset} ${y(sum(counts) / counts.length)}H${width - inset}"/></svg>`;
}
