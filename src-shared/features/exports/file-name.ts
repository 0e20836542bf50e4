import type { Copy } from '../chronicle/copy';

/** File systems allow 255 bytes, and a character takes up to four. */
const LONGEST_NAME = 50;

/** From an ASCII sign to its full-width twin, which looks the same and means nothing to a file system. */
const FULL_WIDTH = 0xfee0;

/** A name as the beginning of a file's. */
export function asFileName(name: string, longest = LONGEST_NAME): string {
  const safe = name
    .replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ')
    .trim()
    .replace(/[<>:"/\\|?*]|^\.|(?<=^(?:con|prn|aux|nul|com\d|lpt\d))\./gi, (sign) =>
      String.fromCharCode(sign.charCodeAt(0) + FULL_WIDTH),
    );
  return [...safe].slice(0, longest).join('');
}

/** "Ashfall Keep - Session 4 (players)", without an extension. */
export function exportName({ campaign, only, audience }: Pick<Copy, 'campaign' | 'only' | 'audience'>): string {
  const part = only === null ? 'Chronicle' : `Session ${only}`;
  return `${asFileName(campaign)} - ${part}${audience === 'players' ? ' (players)' : ''}`;
}
