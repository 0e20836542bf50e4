import { isUtf8 } from 'node:buffer';
import { detect } from 'chardet';
import { refuse } from '@shared/refusal';

/** Detection reads every byte that it is given. */
const SAMPLE_BYTES = 256 * 1024;

/** With no encoding, it is guessed. Every line then ends in a line feed alone. */
export function decode(bytes: Uint8Array, encoding?: string): { text: string; encoding: string } {
  const decoder = decoderFor(encoding ?? (isUtf8(bytes) ? 'utf-8' : detect(bytes.subarray(0, SAMPLE_BYTES))));
  return { text: withPlainLines(decoder.decode(bytes)), encoding: decoder.encoding };
}

export const withPlainLines = (text: string): string => text.replace(/\r{1,2}\n|\r/g, '\n');

/** Pictures, PDFs and the like are full of the control characters that text never has. */
export const isText = (text: string): boolean =>
  !text.startsWith('%PDF') && !/[^\P{Cc}\s\u0080-\u009f]/u.test(text.slice(0, 4096));

function decoderFor(encoding: string | null) {
  try {
    return new TextDecoder(encoding ?? '');
  } catch {
    return refuse('This file is not text in an encoding that Spellwarden reads. Save it as UTF-8.');
  }
}
