import fc from 'fast-check';
import { expect, test } from 'vitest';
import { piecesOf } from '../../src-renderer/ui/pieces';

test.each([
  ['Short.', ['Short.']],
  ['x'.repeat(30), ['x'.repeat(12), 'x'.repeat(12), 'x'.repeat(6)]],
  ['橋が。落ちている', ['橋が。', '落ちてい', 'る']],
  ['One.\nTwo. Three four five', ['One.\n', 'Two. ', 'Three four ', 'five']],
])('%s is cut where it reads best', (text, pieces) => expect(piecesOf(text, 4)).toEqual(pieces));

test('nothing is lost, and no character is cut in two', () => {
  const staysWhole = (text: string) => {
    const pieces = piecesOf(text, 3);
    expect(pieces.join('')).toBe(text);
    expect(pieces.filter((piece) => !piece.isWellFormed())).toEqual([]);
  };
  fc.assert(fc.property(fc.string({ unit: 'grapheme', maxLength: 40 }), staysWhole), { seed: 20 });
});
