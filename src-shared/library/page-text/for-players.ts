// Loot and public notes are plain text, into which a GM may still paste or type the notebook's secrets.
import { withLinksReplaced, type Link } from './links';
import { isPicture, NOTE_ENDING } from './paths';

/** Only a closed one, since “50%%” may be a slip of the finger. */
const COMMENT = /%%[^]*?%%|<!--[^]*?-->/g;
const GAP = '\0';
/** What is taken out takes the spaces before it along, unless they are all that parts two words. */
const SPACED_GAP = new RegExp(`(?<![ \\t])[ \\t]*${GAP}(?=[\\s.,;:!?)${GAP}]|$)|${GAP}`, 'g');

function wordsOf({ target, shown, isEmbedded, address }: Link): string | undefined {
  // “A sword [+1](cursed)” names no file, and so is no link.
  if (address !== undefined && !NOTE_ENDING.test(address.replace(/#.*/s, '')) && !isPicture(target)) return undefined;
  return isEmbedded && isPicture(target) ? GAP : withLinksReplaced(shown, wordsOf);
}

/** With no comments, and each link as the words that it reads as. All else stays, stars and brackets included. */
export const forPlayers = (text: string): string =>
  withLinksReplaced(text.replace(COMMENT, GAP), wordsOf).replace(SPACED_GAP, '').trim();
