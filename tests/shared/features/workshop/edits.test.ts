import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { valueAt, visitAll } from '@shared/definition/written';
import { edited, moving, removing } from '@shared/features/workshop/edits';
import { editedText } from '@shared/features/workshop/text-edits';
import { FERRY } from '../../definition/ferry';
import { drafted } from './drafting';

const set = (path, value) => ({ does: 'set', path, value });
const VENT = ['actions', 'Vent', 'do'];

const COMMENTED = `# Mine.
game: G # for now

checks:
  risk: # the only one
    dice: 2d8 # or d12?
    outcomes:
      # Rare.
      Smooth: total >= 13
      Aground: otherwise # ouch

actions:
  Vent:
    do:
      - { say: Hiss } # first
      - { check: risk } # second
`;

describe('a form’s edit', () => {
  test('changes its own line and no other', () => {
    expect(editedText(FERRY, [set(['stats', 'rank', 'max'], 9)])).toBe(FERRY.replace('max: 5', 'max: 9'));
    expect(editedText(COMMENTED, [set(['checks', 'risk', 'dice'], '3d6')])).toBe(COMMENTED.replace('2d8', '3d6'));
  });

  test('takes comments along with what is moved or renamed', () => {
    const { edits } = moving(parse(COMMENTED), [...VENT, 0], [...VENT, 2]);
    const text = editedText(COMMENTED, [...edits, { does: 'rename', path: ['checks', 'risk'], to: 'dare' }]);
    expect(text).toContain('  dare: # the only one\n');
    expect(text).toContain('      - { check: risk } # second\n      - { say: Hiss } # first\n');
  });

  test('writes what is new as a person would', () => {
    const edits = [
      set(['stats', 'wits'], { default: 0 }),
      set(['hue'], 25),
      set(['tables', 'Omen'], { dice: 'd4', rows: { '1-3': 'A bell.', 4: 'Dark.' } }),
      set(['actions', 'Vent'], { do: [] }),
      { does: 'insert', path: [...VENT, 0], value: { check: 'risk' } },
      { does: 'insert', path: [...VENT, 0, 'then', 'Smooth', 0], value: { damage: 'd6' } },
      set([...VENT, 0, 'add'], 'wits'),
    ];
    expect(editedText('game: G\n', edits)).toBe(`game: G
hue: 25

stats:
  wits: { default: 0 }

tables:
  Omen:
    dice: d4
    rows:
      4: Dark.
      1-3: A bell.

actions:
  Vent:
    do:
      - check: risk
        add: wits
        then:
          Smooth:
            - { damage: d6 }
`);
  });

  test('finds keys in any case, and a lone step without its list', () => {
    const game = drafted('Game: G\nACTIONS:\n  Vent:\n    Do: { Say: Hiss }\n');
    expect(game.written).toEqual({ game: 'G', actions: { Vent: { do: [{ say: 'Hiss' }] } } });
    const { written } = game.after([
      set([...VENT, 0, 'say'], 'Pop'),
      { does: 'insert', path: [...VENT, 1], value: { stop: true } },
    ]);
    expect(valueAt(written, VENT)).toEqual([{ say: 'Pop' }, { stop: true }]);
  });

  test('changes only one use of an alias, and keeps the others when their anchor goes', () => {
    const game = drafted('game: G\nstats:\n  a: &usual { default: 1 }\n  b: *usual\n  c: *usual\n');
    const [one, two] = [{ default: 1 }, { default: 2 }];
    expect(game.after([set(['stats', 'b', 'default'], 2)]).written.stats).toEqual({ a: one, b: two, c: one });
    expect(game.after([{ does: 'remove', path: ['stats', 'a'] }]).written.stats).toEqual({ b: one, c: one });
  });

  test('takes an outcome away with its last step', () => {
    const { written } = drafted(FERRY);
    const then = [...VENT, 1, 'then'];
    expect(Object.keys(valueAt(edited(written, removing(written, [...then, 'Smooth', 0])), then))).toEqual(['Aground']);
    const { edits, path } = moving(written, [...then, 'Smooth', 0], [...VENT, 0]);
    expect(valueAt(edited(written, edits), path)).toEqual({ damage: 'd8 + rank', type: 'scald' });
    expect(Object.keys(valueAt(edited(written, edits), [...VENT, 2, 'then']))).toEqual(['Aground']);
  });
});

test('whatever is edited, the text comes to say what the form showed meanwhile', () => {
  const { layout, written: first, study } = drafted(FERRY);
  const awkward = fc.constantFrom('a: b', '{actor}, #1', '- x', '"', '007', 'true', 'two\nlines', ' ', '', '*a', '@b');
  const values = fc.oneof(awkward, fc.integer(), fc.boolean());
  const moves = fc.array(fc.tuple(fc.nat(4), fc.nat(), fc.nat(), values), { maxLength: 6 });

  function editsFor(written, [kind, first, second, value]) {
    const places = [];
    visitAll(layout, written, [], (place) => place.path.length > 0 && places.push(place));
    const pick = (at, isFit) => places.filter(isFit).find((_, index, all) => index === at % all.length);
    const list = pick(second, (one) => one.layout.kind === 'steps' && Array.isArray(one.value));
    const gap = list && [...list.path, first % (list.value.length + 1)];
    const step = pick(first, (one) => one.layout.id?.endsWith(' step'));
    const entry = pick(first, (one) => one.path.at(-2) === 'outcomes');
    if (kind === 0) return [set(pick(first, (one) => typeof one.value !== 'object').path, value)];
    if (kind === 1) return removing(written, pick(first, (one) => !one.layout.isNeeded || one === step).path);
    if (kind === 2) return gap ? [{ does: 'insert', path: gap, value: { say: value } }] : [];
    if (kind === 3) return gap && step ? moving(written, step.path, gap).edits : [];
    return entry ? [{ does: 'order', path: entry.path, before: second % 2 ? 'Smooth' : null }] : [];
  }

  fc.assert(
    fc.property(moves, (all) => {
      let [written, edits] = [first, []];
      for (const move of all) {
        const more = editsFor(written, move);
        [written, edits] = [edited(written, more), [...edits, ...more]];
      }
      const read = study.read({ text: FERRY, edits }).written;
      expect(read).toEqual(written);
      const order = (game) => Object.keys(valueAt(game, ['checks', 'risk', 'outcomes']) ?? {});
      expect(order(read)).toEqual(order(written));
    }),
    { seed: 13, numRuns: 150 },
  );
});
