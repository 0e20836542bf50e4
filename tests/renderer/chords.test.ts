import { expect, test } from 'vitest';
import { chordOf } from '../../src-renderer/console/chords';

test.each([
  ['Dvorak’s N, on the L key', { key: 'n', code: 'KeyL' }, 'N'],
  ['Russian, by the key’s place', { key: 'т', code: 'KeyN' }, 'N'],
  ['AZERTY’s 2 without Shift', { key: 'é', code: 'Digit2' }, '2'],
  ['AZERTY’s 2 with Shift', { key: '2', code: 'Digit2', shiftKey: true }, '2'],
  ['Hebrew’s apostrophe on W', { key: "'", code: 'KeyW', keyCode: 87 }, 'W'],
  ['Dvorak’s apostrophe on Q', { key: "'", code: 'KeyQ', keyCode: 222 }, "'"],
  ['a question mark', { key: '?', code: 'Slash', shiftKey: true }, '?'],
  ['redo', { key: 'Z', code: 'KeyZ', ctrlKey: true, shiftKey: true }, '$mod+Shift+Z'],
  ['Polish ż, which is no undo', { key: 'ż', code: 'KeyZ', ctrlKey: true, altKey: true, altGr: true }, 'AltGraph+ż'],
])('%s', (_name, event, chord) => {
  expect(chordOf({ keyCode: 0, getModifierState: () => event.altGr === true, ...event })).toBe(chord);
});
