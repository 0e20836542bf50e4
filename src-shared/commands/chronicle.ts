import { z } from 'zod';
import { refuse } from '../base/refusal';
import { note, shortText } from '../base/schemas';
import { log, record } from '../kernel/log';
import { instant } from '../kernel/procedure';
import type { Table } from '../kernel/table';
import { wordingOf } from '../kernel/wording/audiences';
import { forPlayers } from '../library/page-text/for-players';
import { isWritten, type Wording } from '../model/entry';
import { secretly, type Line } from '../model/line';

const writtenNote = z.object({
  text: note.trim().min(1, 'Write the note first.'),
  isPublic: z.boolean().default(false),
});

/** The GM keeps the words as they were typed. A note that is all comment has nothing to tell the players. */
const noteLine = (text: string, isPublic: boolean): Line => ({
  gm: text,
  players: (isPublic && forPlayers(text)) || null,
});

/** The log is never rewritten, so a later entry puts the new wording, or none, in the note's place. */
function amendNote(table: Table, id: number, words: Wording | null): void {
  const entry = table.history.entry(id);
  if (!entry || !isWritten(entry) || entry.standing === 'cancelled') refuse('That note is no longer in the log.');
  const replacement: Wording | null = words && { ...words, event: { type: entry.kind === 'note' ? 'note' : 'loot' } };
  // Its old words may be on the players' screen.
  table.state.stageClearedAt = Math.max(table.state.stageClearedAt, entry.serial ?? 0);
  const line = secretly(replacement ? 'A note is edited' : 'A note is deleted');
  log(table, 'correction', line, { amends: { kind: 'correction', entry: id, replacement } });
}

export const chronicleCommands = {
  note: instant(writtenNote, (table, { text, isPublic }) => {
    record(table, { type: 'note', told: noteLine(text, isPublic) });
    return 'Write a note';
  }),

  editNote: instant(writtenNote.extend({ entry: z.int() }), (table, { entry, text, isPublic }) => {
    amendNote(table, entry, wordingOf(noteLine(text, isPublic)));
    return 'Edit a note';
  }),

  deleteNote: instant(z.object({ entry: z.int() }), (table, { entry }) => {
    amendNote(table, entry, null);
    return 'Delete a note';
  }),

  loot: instant(z.object({ text: note }), (table, { text }) => {
    const told = noteLine(text.trim(), true);
    if (told.players === null) refuse('Say what the party takes.');
    record(table, { type: 'loot', told });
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
