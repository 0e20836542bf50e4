// The figures of one run, as they are printed and as the docs show them.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import prettier from 'prettier';

const PAGE = path.join(import.meta.dirname, '..', 'docs', 'performance.md');
const FIGURES = /(?<=<!-- figures -->\n).*(?=\n<!-- \/figures -->)/s;

const amount = (value, unit) => `${value.toFixed(value < 100 ? 1 : 0)} ${unit}`;

export class Report {
  #rows = [];
  holds = true;

  /** With no `budget` in words, the most is a fixed one. */
  row(what, measured, most, budget, unit = 'ms') {
    const holds = measured <= most;
    this.holds &&= holds;
    const allowed = budget ? `${budget} = ${amount(most, unit)}` : `${most} ${unit}`;
    this.#rows.push([what, amount(measured, unit), allowed, holds ? 'Yes' : '**No**']);
  }

  atLeast(what, measured, least, unit) {
    const holds = measured >= least;
    this.holds &&= holds;
    this.#rows.push([what, amount(measured, unit), `At least ${least}`, holds ? 'Yes' : '**No**']);
  }

  yardstick(what, measured, unit = 'ms') {
    this.#rows.push([`_${what}_`, amount(measured, unit), '', '']);
  }

  skip(what, reason) {
    this.#rows.push([what, `Not measured: ${reason}`, '', '']);
  }

  failure(part) {
    this.holds = false;
    this.#rows.push([`The part “${part}”`, 'It broke', '', '**No**']);
  }

  markdown() {
    const machine = `${os.availableParallelism()} cores of ${os.cpus()[0].model.trim()}, on ${os.type()}`;
    const table = [['What', 'Measured', 'Budget', 'Met'], Array(4).fill('-'), ...this.#rows];
    const lines = table.map((cells) => `| ${cells.join(' | ')} |`);
    return prettier.format([`One run on ${machine}.`, '', ...lines].join('\n'), { parser: 'markdown' });
  }

  async writeToDocs() {
    const figures = await this.markdown();
    fs.writeFileSync(PAGE, fs.readFileSync(PAGE, 'utf8').replace(FIGURES, `\n${figures}`));
  }
}
