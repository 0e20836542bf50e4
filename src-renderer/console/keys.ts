import { on as listen } from 'svelte/events';
import { isAnyOverlayOpen } from '@ui/overlays';
import type { Action } from './action';
import { ACTIONS, type ActionName } from './actions';
import { on } from './bridge';
import { chordOf, IS_MAC } from './chords';
import { navigation } from './navigation.svelte';
import { aiming } from './prompt/aiming.svelte';
import { session } from './session.svelte';

const WITHOUT_A_CAMPAIGN: Action[] = [ACTIONS.openCampaign, ACTIONS.theme, ACTIONS.help, ACTIONS.about];

const WINDOWS_REDO = IS_MAC ? 'Control+Y' : '$mod+Y';

const TEXT_FIELD = 'textarea, [contenteditable=true], input:not([type=checkbox], [type=radio], [type=range])';
const USES_ARROWS = 'input[type=radio], input[type=range], [tabindex="0"]:not(button):focus-visible';

export const isTyping = (target: EventTarget | null): target is HTMLInputElement =>
  target instanceof Element && target.matches(TEXT_FIELD);

/** Whether the key belongs to whatever has the focus. */
function isTaken({ target, defaultPrevented }: KeyboardEvent, keys: string): boolean {
  if (defaultPrevented || !(target instanceof Element) || isAnyOverlayOpen()) return true;
  // Undo in a field that holds text is the text's own.
  if (keys.startsWith('$mod')) return keys.endsWith('Z') && isTyping(target) && target.value !== '';
  if (keys.endsWith('F6')) return false;
  if (keys === ACTIONS.move.keys && navigation.view !== 'table') return true;
  // Within a prompt a digit is for its targets or its options, and never begins a second action.
  if (keys === ACTIONS.move.keys && !aiming.pick && target.closest('form[aria-label=Prompt]')) return true;
  // Away from the order, or in a list that was reached by keyboard, the arrows scroll.
  if (keys.includes('Arrow') && (navigation.view !== 'table' || target.matches(USES_ARROWS))) return true;
  return isTyping(target) || target.closest('select') !== null;
}

const isAvailable = (action: Action) => !!session.snapshot || WITHOUT_A_CAMPAIGN.includes(action);

/** Binds the keys and the native menu to the actions. Gives a function that unbinds them. */
export function bindActions(): () => void {
  const byKeys = new Map(Object.values<Action>(ACTIONS).map((action) => [action.keys, action]));
  const unbindKeys = listen(window, 'keydown', (event) => {
    const chord = chordOf(event);
    const keys = chord === WINDOWS_REDO ? ACTIONS.redo.keys : /^[1-9]$/.test(chord) ? ACTIONS.move.keys : chord;
    const action = byKeys.get(keys);
    if (!action || isTaken(event, keys) || !isAvailable(action)) return;
    event.preventDefault();
    if (action === ACTIONS.move) ACTIONS.move.run(chord);
    else action.run();
  });

  const unbindMenu = on('menu', (name) => {
    const action: Action = ACTIONS[name as ActionName];
    const field = document.activeElement;
    // On macOS a text field's own undo comes through the menu.
    if ((name === 'undo' || name === 'redo') && isTyping(field) && field.value !== '') document.execCommand(name);
    else if (isAvailable(action) && !isAnyOverlayOpen()) action.run();
  });
  return () => {
    unbindKeys();
    unbindMenu();
  };
}
