// Names what was pressed, so that a shortcut is the same on every keyboard layout.

export const IS_MAC = navigator.userAgent.includes('Macintosh');

/** So many things can have a number key. */
export const DIGITS = 9;

const OTHER_SCRIPT = /[^\p{ASCII}\p{Script=Latin}]/u;

/** A Latin letter goes by what is printed on it, as on Dvorak and AZERTY. Other scripts go by the key's place. */
export function keyOf(event: KeyboardEvent): string {
  const { key, code, shiftKey } = event;
  const printed = key.length === 1 ? key.toUpperCase() : key;
  if (/^[\p{Script=Latin}?,]$/u.test(key) && !code.startsWith('Digit')) return printed;
  // AZERTY, Czech and others have their digits on Shift.
  if (code.startsWith('Digit') && !shiftKey) return code.slice('Digit'.length);
  if (OTHER_SCRIPT.test(key)) {
    if (code === 'Comma') return ',';
    if (code === 'Slash' && shiftKey) return '?';
    if (code.startsWith('Key')) return code.slice('Key'.length);
  }
  // Hebrew has an apostrophe on W, and Arabic a tilde on Shift+Z. Only the system's own code tells those from Dvorak's signs.
  const native = String.fromCharCode(event.keyCode);
  return key.length === 1 && /[A-Z]/.test(native) ? native : printed;
}

/** As an action's `keys` are written: `$mod+Shift+Z`, where `$mod` is Command on a Mac and Control elsewhere. */
export function chordOf(event: KeyboardEvent): string {
  // AltGr types a character, and Windows may report it as Control and Alt.
  if (event.getModifierState('AltGraph')) return event.key === '?' ? '?' : `AltGraph+${event.key}`;
  const key = keyOf(event);
  const held = [
    event.ctrlKey && (IS_MAC ? 'Control' : '$mod'),
    event.metaKey && (IS_MAC ? '$mod' : 'Meta'),
    event.altKey && 'Alt',
    // Whether these take Shift depends on the layout.
    event.shiftKey && !/^[\d?]$/.test(key) && 'Shift',
  ];
  return [...held.filter(Boolean), key].join('+');
}
