import { z } from 'zod';
import { secretly } from '../chronicle/line';
import { log } from '../chronicle/log';
import { instant } from '../prompts/procedure';
import { note } from '../schemas';

export const chronicleCommands = {
  note: instant(
    z.object({ text: note.trim().min(1, 'Write the note first.'), isPublic: z.boolean().default(false) }),
    (table, input) => {
      log(table, 'note', secretly(input.text, !input.isPublic));
      return 'Write a note';
    },
  ),
};
