// Stops the clicks and keys that the GM did not mean, before any handler or library hears of them.
import { chordOf } from './chords';

const CONTROL = 'button, label, input, select, textarea, [role=menuitem]';
/** Steppers and dice count every click, and say so with `data-repeats`. */
const ACTS_ONCE = 'button:not([data-repeats], [data-repeats] *)';
const MEANT_TO_BE_HELD = /Arrow|Page|Tab$|F6$|\$mod\+(Shift\+)?[ZY]$/;

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** A double click on a button is one click, and never reaches whatever has taken the button's place. */
function ignoreSecondClicks(): void {
  let first: Element | undefined;
  let isStray = false;

  function press(event: MouseEvent) {
    if (!(event.target instanceof Element)) return;
    const control = event.target.closest(CONTROL) ?? event.target;
    if (event.detail <= 1) first = control;
    const isReplaced = control !== first && !!first?.matches(CONTROL);
    // A third click on the same button shows that the GM is hurrying through on purpose.
    isStray = isReplaced || (event.detail === 2 && control.matches(ACTS_ONCE));
    if (isStray) swallow(event);
  }
  addEventListener('mousedown', press, true);
  addEventListener('click', (event) => isStray && event.detail > 1 && swallow(event), true);
}

/** A held key types, scrolls and moves on, but takes a step only once, and does not type into what the step opened. */
function ignoreHeldKeys(): void {
  let first: KeyboardEvent | undefined;

  function press(event: KeyboardEvent) {
    if (!event.repeat) return void (first = event);
    // A text editor takes every key for itself, and none of them is a step.
    if (event.target instanceof HTMLElement && event.target.isContentEditable && first?.target === event.target) return;
    const submits = event.key === 'Enter' && !(event.target instanceof HTMLTextAreaElement);
    const tookAStep = submits || first?.target !== event.target || first.defaultPrevented;
    if (tookAStep && !MEANT_TO_BE_HELD.test(chordOf(event))) swallow(event);
  }
  addEventListener('keydown', press, true);
}

/** While an input method is making a word, Enter, Escape and the arrows are its own. */
function leaveKeysToInputMethods(): void {
  addEventListener('keydown', (event) => event.isComposing && event.stopImmediatePropagation(), true);
}

/** Call it before anything else listens. */
export function ignoreStrayInput(): void {
  leaveKeysToInputMethods();
  ignoreHeldKeys();
  ignoreSecondClicks();
}
