import fs from 'node:fs';
import vm from 'node:vm';
import { expect, test } from '@playwright/test';
import { builtInsFor } from '../../scripts/older-browsers/built-ins.js';
import { readPageFiles } from '../../src-main/screen/page-files';
import { tooNewInScript, tooNewInStyles } from './older-browsers';

test('all that a phone or TV is sent is written for Chromium 87 and Safari 14', async () => {
  const files = [...(await readPageFiles('out/renderer')).values()];
  const texts = (wanted) => files.filter(({ type }) => type === wanted).map(({ bytes }) => `${bytes}`);
  const [scripts, styles] = [texts('text/javascript'), texts('text/css')];
  expect([scripts.join(), styles.join()]).toEqual([
    expect.stringContaining('Turn order'),
    expect.stringContaining('--accent'),
  ]);
  expect([...scripts.flatMap(tooNewInScript), ...styles.flatMap(tooNewInStyles)]).toEqual([]);
});

test('the same search finds fault with the console, which is not lowered', () => {
  const names = fs.readdirSync('out/renderer/assets').filter((name) => !name.startsWith('player-'));
  const read = (ending) =>
    names.filter((name) => name.endsWith(ending)).map((name) => fs.readFileSync(`out/renderer/assets/${name}`, 'utf8'));
  expect(read('.css').flatMap(tooNewInStyles)).toEqual(
    expect.arrayContaining(['oklch()', 'color-mix()', ':where', 'aspect-ratio', 'inset']),
  );
  expect(read('.js').flatMap(tooNewInScript)).toEqual(
    expect.arrayContaining(['syntax after 2020', 'Array.prototype.toSorted', 'Map.groupBy']),
  );
});

test('the methods that the build supplies do as the real ones do', () => {
  const script = `JSON.stringify([[1, 2, 3].at(-1), 'ab'.at(0), [1, 2, 3].findLast((n) => n < 3), [1].findLastIndex((n) => n > 1),
    [3, 1].toSorted((a, b) => a - b), [1, 2].toReversed(), [1, 2].with(-1, 5), Object.hasOwn({}, 'toString'),
    [...Map.groupBy([1, 2, 3], (n) => n % 2)]])`;
  const removals = [...builtInsFor(script).matchAll(/^([\w.]+) \|\|/gm)].map(([, path]) => `delete ${path};`);
  expect(removals).toHaveLength(9);
  expect(vm.runInNewContext(removals.join('') + builtInsFor(script) + script)).toBe(
    '[3,"a",2,-1,[1,3],[2,1],[1,5],false,[[1,[1,3]],[0,[2]]]]',
  );
});
