// Telling the formats that are not spreadsheets apart, by what is in them.
import { refuse } from '../../base/refusal';
import { isFields } from '../../base/schemas';
import { READERS } from '../../games/readers';
import type { Shelf } from '../../kernel/library';
import type { GameSystem } from '../../kernel/system';
import type { Haul } from '../../library/intake/batch';
import { asExport, isImprovedInitiative, readImprovedInitiative } from './improved-initiative/read';
import { hasEncounters, readNote } from './obsidian/notes';
import { isPluginData, readPluginData } from './obsidian/plugin-data';
import { isPack, readPack } from './pack';

/** Null if the text can only be a spreadsheet. */
export function readDocument(system: GameSystem, library: Shelf, fileName: string, text: string): Haul | null {
  if (/\.json$/i.test(fileName) || /^\s*(\{\s*["}]|\[\s*[{\]])/.test(text)) return readJson(system, library, text);
  const isSpreadsheet = /\.[ct]sv$/i.test(fileName);
  const blocks = isSpreadsheet ? undefined : READERS[system.id]?.text(text);
  if (blocks && !hasEncounters(text)) return blocks;
  if (/\.(md|markdown)$/i.test(fileName) || (!isSpreadsheet && hasEncounters(text)))
    return readNote(text, fileName.replace(/\.\w+$/, '').slice(0, 150), blocks);
  if (/^\s*<(!doctype|\?xml|html|svg)/i.test(text)) refuse('This is a web page or XML, which cannot be imported.');
  return null;
}

function readJson(system: GameSystem, library: Shelf, text: string): Haul {
  const file = parsed(text);
  if (isFields(file)) {
    if (isPack(file)) return readPack(system, file);
    if (isImprovedInitiative(file)) return readImprovedInitiative(file);
    if (isPluginData(file)) return readPluginData(file);
  }
  const loose = asExport(file);
  if (loose) return readImprovedInitiative(loose);
  const blocks = READERS[system.id]?.json(
    file,
    (name) => library.named('creature', name)?.data.statBlock as string | undefined,
  );
  if (blocks) return blocks;
  const also = READERS[system.id] ? ' Nor is it a stat block in a form that is known.' : '';
  return refuse(
    `This JSON is not a Spellwarden pack, an export of Improved Initiative or Initiative Tracker’s data.${also}`,
  );
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // The parser's words name the line, or quote the text around the fault.
    return refuse(`This JSON is damaged or cut off. ${(error as SyntaxError).message}.`);
  }
}
