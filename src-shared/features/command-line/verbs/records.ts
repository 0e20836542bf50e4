// The log, files and the projector.
import { refuse } from '../../../base/refusal';
import { checked, note } from '../../../base/schemas';
import { folded, listed } from '../../../base/words';
import { EXPORT_FORMATS, FORMAT_NAMES, type ExportFormat } from '../../../model/export-formats';
import type { Reading } from '../intent';
import { doing, loneVerb, phrases, type Verb } from '../verb';

function readExport(text: string): Reading {
  let format: ExportFormat | undefined;
  let audience: 'gm' | 'players' = 'gm';
  for (const word of folded(text).split(' ').filter(Boolean)) {
    const named = EXPORT_FORMATS.find((one) => word === one || word === folded(FORMAT_NAMES[one]));
    if (named && format) refuse('Export one format at a time.');
    if (named) format = named;
    else if (/^players?'?$/.test(word)) audience = 'players';
    else if (word !== 'gm') refuse(`“${word}” is neither a format (${EXPORT_FORMATS.join(', ')}) nor “players”.`);
  }
  if (!format) refuse(`Name a format: ${listed(EXPORT_FORMATS, 'or')}.`);
  const copy = audience === 'gm' ? 'the GM’s copy, with its secrets' : 'the players’ copy';
  return {
    intent: { kind: 'export', format, audience },
    preview: `Save this session as ${FORMAT_NAMES[format]}: ${copy}`,
  };
}

function readNote(text: string, isPublic: boolean): Reading {
  if (!text) refuse('Write the note after the word, as in “note The bridge is out”.');
  return doing(
    { type: 'note', text: checked(note, text), isPublic },
    isPublic ? 'Write a note that the players see' : 'Write a note that only you see',
  );
}

export const noteVerbs: Verb[] = [
  {
    name: 'note',
    usage: 'note text',
    example: 'note The bridge is out',
    summary: 'Write a secret note in the log',
    read: (text) => readNote(text, false),
  },
  {
    name: 'public note',
    usage: 'public note text',
    example: 'public note The bell rings twice',
    summary: 'Write a note that the players see',
    read: (text) => readNote(text, true),
  },
  {
    name: 'loot',
    usage: 'loot text',
    example: 'loot 30 gold and a bone key',
    summary: 'Log what the party takes, for the recap',
    read(text) {
      if (!text) refuse('Say what the party takes, as in “loot 30 gold and a bone key”.');
      return doing({ type: 'loot', text: checked(note, text) }, 'Log this loot, which the players see');
    },
  },
];

export const consoleVerbs: Verb[] = [
  loneVerb('undo', 'Take back the last step', { kind: 'undo' }),
  loneVerb('redo', 'Do again what was undone', { kind: 'redo' }),
  loneVerb('project', 'Open or close the players’ screen', { kind: 'project' }),
  loneVerb('blank', 'Blank the players’ screen, or show it again', { kind: 'blank' }),
  {
    name: 'export',
    usage: `export ${EXPORT_FORMATS.join(' | ')} [players]`,
    example: 'export pdf players',
    summary: 'Save this session’s log as a file',
    read: readExport,
    offers: [
      [/^$/, () => EXPORT_FORMATS.map((name) => ({ name, hint: FORMAT_NAMES[name] }))],
      [/^\S+$/, phrases('players', 'gm')],
    ],
  },
  loneVerb('import', 'Choose a file to bring in', { kind: 'import' }),
];
