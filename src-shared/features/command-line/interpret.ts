import { attempt, refuse, type Result } from '../../base/refusal';
import { folded, grouped, listed } from '../../base/words';
import { startsLikeDice } from './amounts';
import type { Context, Reading } from './intent';
import { verbOf, VERBS } from './verbs';
import { readRoll } from './verbs/dice';
import { noteVerbs } from './verbs/records';

/** Keeps a pasted page from slowing every keystroke. Only a note may be longer. */
export const LONGEST_LINE = 4_000;

/** What Enter would do with a typed line, or why it cannot be read. */
export function interpret(text: string, context: Context): Result<Reading> {
  return attempt(() => {
    const line = text.trim();
    const found = verbOf(line);
    if (line.length > LONGEST_LINE && !(found && noteVerbs.includes(found.verb))) {
      refuse(`A command can have at most ${grouped(LONGEST_LINE)} characters.`);
    }
    if (found) return found.verb.read(line.slice(found.end).trim(), context);
    return startsLikeDice(line) ? readRoll(line, context) : refuse(noSuchVerb(line));
  });
}

function noSuchVerb(line: string): string {
  const [word] = line.split(/\s/, 1);
  if (!word) return 'Type a command, such as “damage 2d6 Orc”.';
  const beginning = (start: string) =>
    VERBS.filter(({ name }) => name.startsWith(start)).map(({ name }) => `“${name}”`);
  const near = [folded(word), folded(word).slice(0, 2)].map(beginning).find((names) => names.length > 0);
  return `There is no command called “${word}”.${near ? ` Did you mean ${listed(near, 'or')}?` : ''}`;
}
