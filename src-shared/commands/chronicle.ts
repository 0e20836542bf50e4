import { z } from 'zod';
import { note, shortText } from '../base/schemas';
import { record } from '../kernel/log';
import { instant } from '../kernel/procedure';
import type { Table } from '../kernel/table';
import { secretly } from '../model/line';

export const chronicleCommands = {
  note: instant(
    z.object({ text: note.trim().min(1, 'Write the note first.'), isPublic: z.boolean().default(false) }),
    (table, input) => {
      record(table, { type: 'note', told: secretly(input.text, !input.isPublic) });
      return 'Write a note';
    },
  ),

  loot: instant(z.object({ text: note.trim().min(1, 'Say what the party takes.') }), (table, { text }) => {
    record(table, { type: 'loot', text });
    return 'Hand out loot';
  }),

  /** A recap that is put back to its draft follows the log again. */
  editRecap: instant(
    z.object({ session: z.int().min(1), text: note, draft: z.string() }),
    ({ state }, { session, ...recap }) => {
      const recaps = (state.recaps ??= {});
      if (recap.text === recap.draft) delete recaps[session];
      else recaps[session] = recap;
      return `Reword the recap of session ${session}`;
    },
  ),

  /** Whatever is logged from then on belongs to the next one. */
  endSession: instant(z.object({}), (table) => {
    endSession(table);
    return `End session ${table.state.session - 1}`;
  }),

  startSession: instant(
    z.object({
      title: shortText.default(''),
      /** False if the last one has been ended already. */
      endsLast: z.boolean().default(true),
    }),
    (table, { title, endsLast }) => {
      if (endsLast) endSession(table);
      const { session } = table.state;
      record(table, { type: 'session', change: 'began', session, title });
      return `Start session ${session}`;
    },
  ),
};

function endSession(table: Table): void {
  table.system.reactions.session?.(table);
  record(table, { type: 'session', change: 'ended', session: table.state.session });
  table.state.session++;
}
