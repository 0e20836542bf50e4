import { sum } from '../../base/breakdown';
import { grouped, plural, withCount } from '../../base/words';
import type { RunningTimer } from '../chronicle/copy';
import { luckInWords, type DiceLuck } from '../chronicle/luck';
import type { Figures } from '../chronicle/figures';
import { bar, faceChart, luckChart, poolChart } from './charts';
import { markup, type Markup } from './markup';

/** These are for taking in at a glance. The story below them has the rest. */
const MOST_ROWS = 10;
const MOST_ROLLERS = 6;
const MOST_DICE = 4;
const MOST_POOLS = 8;

/** Parts that have nothing to show are left out. */
export function figuresMarkup(figures: Figures, timers: RunningTimer[]): Markup {
  return markup`<section class="figures" aria-label="Figures">
${totals(figures)}
<div class="cards">${casts(figures)}${mishaps(figures)}${wounds(figures)}${attacks(figures)}${pools(figures)}${luck(figures.luck)}${running(timers)}</div>
</section>`;
}

function card<Row>(title: string, size: 'half' | 'wide', rows: Row[], draw: (rows: Row[]) => Markup, most = MOST_ROWS) {
  const more = rows.length > most && markup`<p class="more">and ${grouped(rows.length - most)} more</p>`;
  return (
    rows.length > 0 &&
    markup`<section class="card ${size}"><h2>${title}</h2>${draw(rows.slice(0, most))}${more}</section>\n`
  );
}

function totals({ fights, rounds, casters, fighters, mishaps, luck }: Figures): Markup {
  const counts: [count: number, one: string, many: string][] = [
    [fights, 'fight', 'fights'],
    [rounds, 'round', 'rounds'],
    [sum(casters.map((caster) => caster.casts)), 'spell cast', 'spells cast'],
    [mishaps.length, 'mishap', 'mishaps'],
    [sum(fighters.map(({ taken }) => taken)), 'damage', 'damage'],
    [luck.overall?.dice ?? 0, 'die rolled', 'dice rolled'],
  ];
  const items = counts.map(
    ([count, one, many]) => count > 0 && markup`<li><b>${grouped(count)}</b> ${count === 1 ? one : many}</li>`,
  );
  return markup`<ul class="totals">${items}</ul>`;
}

const pairs = (rows: [string, string][]) =>
  markup`<dl>${rows.map(([term, detail]) => markup`<div><dt>${term}</dt><dd>${detail}</dd></div>`)}</dl>`;

const casts = ({ casters }: Figures) =>
  card('Who cast what', 'half', casters, (rows) =>
    pairs(rows.map(({ name, spells }) => [name, spells.map((spell) => withCount(spell.name, spell.casts)).join(', ')])),
  );

const mishaps = (figures: Figures) =>
  card('Mishaps', 'half', [...Map.groupBy(figures.mishaps, ({ caster }) => caster)], (rows) =>
    pairs(
      rows.map(([caster, theirs]) => [
        caster,
        [...Map.groupBy(theirs, ({ title }) => title)].map(([title, all]) => withCount(title, all.length)).join(', '),
      ]),
    ),
  );

const running = (timers: RunningTimer[]) =>
  card(
    'Still running',
    'wide',
    timers,
    (rows) =>
      markup`<ul class="timers">${rows.map(
        ({ name, on, left }) => markup`<li><span><b>${name}</b>${on && ` on ${on}`}</span> <i>${left}</i></li>`,
      )}</ul>`,
    Infinity,
  );

const wounds = ({ fighters }: Figures) =>
  card('Damage dealt and taken', 'wide', fighters, (rows) => {
    const most = Math.max(...rows.flatMap(({ dealt, taken }) => [dealt, taken]));
    const lines = rows.map(
      ({ name, dealt, taken, healed }) =>
        markup`<tr><th scope="row">${name}</th><td class="plot">${bar(taken, most, 'taken')}</td><td class="plot">${bar(dealt, most, 'dealt')}</td><td class="number healing">${healed > 0 && `healed for ${grouped(healed)}`}</td></tr>\n`,
    );
    return markup`<table class="wounds"><thead><tr><td></td><th class="number">Taken</th><th>Dealt</th><td></td></tr></thead><tbody>${lines}</tbody></table>`;
  });

const attacks = ({ attackers }: Figures) =>
  card('Hits and misses', 'wide', attackers, (rows) => {
    const most = Math.max(...rows.flatMap(({ hits, misses }) => [hits, misses]));
    const lines = rows.map(
      ({ name, hits, misses }) =>
        markup`<tr><th scope="row">${name}</th><td class="plot">${bar(misses, most, 'taken')}</td><td class="plot">${bar(hits, most, 'dealt')}</td><td class="number">${Math.round((100 * hits) / (hits + misses))}% hit</td></tr>\n`,
    );
    return markup`<table class="wounds"><thead><tr><td></td><th class="number">Misses</th><th>Hits</th><td></td></tr></thead><tbody>${lines}</tbody></table>`;
  });

const pools = (figures: Figures) =>
  card(
    'Pools over time',
    'wide',
    figures.pools,
    (rows) =>
      markup`<div class="multiples">${rows.map(
        (course) =>
          markup`<figure><figcaption><b>${course.owner}</b> ${course.pool}</figcaption>${poolChart(course)}</figure>\n`,
      )}</div>`,
    MOST_POOLS,
  );

function luck({ overall, rollers, faces }: DiceLuck) {
  const busiest = new Set(rollers.toSorted((a, b) => b.dice - a.dice).slice(0, MOST_ROLLERS));
  const everyone = overall ? [...rollers.filter((one) => busiest.has(one)), { name: 'All the dice', ...overall }] : [];
  return card('Dice luck', 'wide', everyone, (rows) => {
    const lines = rows.map(
      (one) =>
        markup`<tr><th scope="row">${one.name}</th><td class="plot">${luckChart(one)}</td><td>${luckInWords(one)}</td><td class="number">${plural(one.dice, 'die', 'dice')}</td></tr>\n`,
    );
    const commonest = faces.toSorted((a, b) => sum(b.counts) - sum(a.counts)).slice(0, MOST_DICE);
    const dice = commonest
      .sort((a, b) => a.sides - b.sides)
      .map(
        ({ sides, counts }) =>
          markup`<figure><figcaption><b>d${sides}</b> ${plural(sum(counts), 'throw')}</figcaption>${faceChart(counts)}</figure>\n`,
      );
    return markup`<table><tbody>${lines}</tbody></table>
<p class="more">The further right a dot, the higher the faces. Fair dice stay inside the band 19 times in 20.</p>
<div class="multiples">${dice}</div>`;
  });
}
