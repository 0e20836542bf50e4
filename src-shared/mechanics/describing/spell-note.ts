import type { JsonObject } from '../../base/schemas';
import { shortened } from '../../base/words';
import type { Form } from '../../kernel/form';
import type { GameSystem } from '../../kernel/system';
import { asParagraph } from './passages';
import { spellInWords } from './rules';

/** About two lines of a prompt. `look` has the rest. */
const LONGEST = 190;

/** Has a cast's prompt say what the spell does: in its author's words, or else by its rules. */
export function noteSpell(form: Form, system: GameSystem, spell: JsonObject & { description: string }): void {
  // A game that has steps in code knows more of its spells, and words this itself.
  if (Object.keys(system.steps ?? {}).length > 0) return;
  const written = spell.description
    .slice(0, 4 * LONGEST)
    .replace(/[*_`]+|^#+/gm, '')
    .replace(/\s+/g, ' ')
    .trim();
  const words = written || asParagraph(spellInWords(system, spell).passages);
  if (words) form.note(shortened(words, LONGEST));
}
