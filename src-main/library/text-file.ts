import { detect } from 'chardet';
import { refuse } from '@shared/refusal';

/** The detector takes half a second for each megabyte. */
const SAMPLE_BYTES = 256 * 1024;

/** With no encoding, it is guessed. */
export function decode(bytes: Uint8Array, encoding?: string): { text: string; encoding: string } {
  try {
    const decoder = new TextDecoder(encoding ?? detect(bytes.subarray(0, SAMPLE_BYTES)) ?? undefined);
    return { text: decoder.decode(bytes), encoding: decoder.encoding };
  } catch {
    return refuse('This file is not text in an encoding that Spellwarden reads. Save it as UTF-8.');
  }
}

const CONTROLS = /[^\P{Cc}\t\n\r]/gu;

/** Pictures and the like are full of control characters, where text has a stray one at most. */
export function isText(text: string): boolean {
  const opening = text.slice(0, 4096);
  return !opening.startsWith('%PDF') && (opening.match(CONTROLS)?.length ?? 0) <= opening.length / 20;
}

/** With line feeds alone, and without the fence that a chat puts around a table or JSON. */
export function plainText(text: string): string {
  const plain = text.replace(/\r{1,2}\n|\r/g, '\n').replace(CONTROLS, '');
  const [fence] = /^\s*```(csv|tsv|json|text)?\n/.exec(plain) ?? [];
  const end = fence ? plain.indexOf('\n```', fence.length) : -1;
  return fence && end >= 0 && plain.slice(end).trim() === '```' ? plain.slice(fence.length, end + 1) : plain;
}
