import { expect, test } from 'vitest';
import { withoutFightName } from '@main/campaign/format-2/fight-names';

test.each([
  ['encounter', 'The trap begins', 'A fight begins'],
  ['encounter', 'The trap resumes', 'The fight resumes'],
  ['result', 'The trap is paused in round 2', 'The fight is paused in round 2'],
  ['result', 'The trap ends after 1 round', 'The fight ends after 1 round'],
  ['note', 'The feast begins', 'The feast begins'],
])('format 1’s %s line “%s” becomes “%s”, for the players alone', (kind, text, told) => {
  expect(withoutFightName({ kind, text, public: { text } })).toEqual({ kind, text, public: { text: told } });
});
