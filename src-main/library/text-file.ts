import { chardet } from 'jschardet';
import { refuse } from '@shared/base/refusal';

/** With any other candidate, a short Western file is mistaken for it now and then. The preview's menu has the rest. */
const GUESSED = ['utf-8', 'utf-16le', 'utf-16be', 'windows-1252', 'shift_jis'];

/** The detector writes "utf-16-le" where the decoder wants "utf-16le". */
const guessed = (bytes: Uint8Array) =>
  chardet.detect(bytes, { includeEncodings: GUESSED, maxBytes: bytes.length || 1 }).encoding?.replace('16-', '16');

export function decode(bytes: Uint8Array, encoding = guessed(bytes)): { text: string; encoding: string } {
  try {
    const decoder = new TextDecoder(encoding);
    return { text: decoder.decode(bytes), encoding: decoder.encoding };
  } catch {
    return refuse(`Spellwarden cannot read the encoding ${encoding}. Save the file as UTF-8.`);
  }
}

/** Such text cannot have been misread, so its encoding is not worth a word. */
export const isPlainAscii = (text: string): boolean => !/[^\t\n\r -~]/.test(text);

const CONTROLS = /[^\P{Cc}\t\n\r]/gu;

/** Pictures and the like are full of control characters, where text has a stray one at most. */
export function isText(text: string): boolean {
  const opening = text.slice(0, 4096);
  return !opening.startsWith('%PDF') && (opening.match(CONTROLS)?.length ?? 0) <= opening.length / 20;
}

/** With line feeds alone, and no other control character but tabs. */
export const inPlainLines = (text: string): string => text.replace(/\r{1,2}\n|\r/g, '\n').replace(CONTROLS, '');

/** In plain lines, and without the fence that a chat puts around a table or JSON. */
export function plainText(text: string): string {
  const plain = inPlainLines(text);
  const [fence] = /^\s*```(csv|tsv|json|ya?ml|text)?\n/.exec(plain) ?? [];
  const end = fence ? plain.indexOf('\n```', fence.length) : -1;
  return fence && end >= 0 && plain.slice(end).trim() === '```' ? plain.slice(fence.length, end + 1) : plain;
}
