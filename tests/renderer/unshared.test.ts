import { expect, test } from 'vitest';
import { splitAtUnshared } from '../../src-renderer/console/table/unshared';

test.each([
  ['A scar. It itches near gold.', 'A scar.', ['A scar.', ' It itches near gold.', '']],
  ['A door, which is trapped, opens', 'A door opens', ['A door', ', which is trapped,', ' opens']],
  ['Strahl hits Ana', 'Stranger hits Ana', ['', 'Strahl', ' hits Ana']],
  ['Ana hits', 'Ana hits', ['Ana hits', '', '']],
  ['go go go', 'go go', ['go go', ' go', '']],
])('%s, of which the players read %s', (gm, players, parts) => {
  expect(splitAtUnshared(gm, players)).toEqual(parts);
});
