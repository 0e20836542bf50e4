import { isFields, type Json } from '../../base/schemas';
import { shortened } from '../../base/words';
import type { Form } from '../../kernel/form';
import type { GameSystem } from '../../kernel/system';
import { asParagraph } from './passages';
import { spellInWords } from './rules';

/** About two lines of a prompt. `look` has the rest. */
const LONGEST = 170;

/**
 * Has a prompt in which a spell is picked say what it does: in its author's words, or else by its rules.
 * A game that puts a note of its own under the choice is left to do so.
 */
export function noteSpell({ page: { fields } }: Form, system: GameSystem, spell: Json | undefined): void {
  if (!isFields(spell) || typeof spell.description !== 'string') return;
  const at = fields.findIndex((field) => field.key === 'spell' && field.kind === 'choice' && field.value === spell.id);
  const choice = fields[at];
  if (!choice || choice.help || fields[at + 1]?.kind === 'note') return;
  const written = spell.description
    .slice(0, 4 * LONGEST)
    .replace(/[*_`]+|^#+/gm, '')
    .replace(/\s+/g, ' ')
    .trim();
  const words = written || asParagraph(spellInWords(system, spell).passages);
  // Beside the label, since a line of its own would push the dice out of a laptop's view.
  if (words) choice.help = shortened(words, LONGEST);
}
