// Where the keyboard goes when a prompt opens, and where it returns afterwards.
import { tick, untrack } from 'svelte';
import { isTyping } from '../keys';
import { session } from '../session.svelte';

/** A prompt that comes this soon after a command is that command's, and takes the focus. */
const OWN_PROMPT_MS = 2000;

/** Where the focus was before the first of a run of prompts. */
let returnTo: Element | null = null;

export const mainButtonOf = (form: HTMLElement): HTMLElement | null => form.querySelector('[type=submit]');

/** To the faces of real dice, or else to the main button, so that typing and Enter are all that it takes. */
export function focusPrompt(form: HTMLElement): void {
  (form.querySelector<HTMLElement>('[data-faces]') ?? mainButtonOf(form))?.focus();
}

/** For a prompt that is on show already, but could not have the focus as it came. */
export async function focusShownPrompt(): Promise<void> {
  await tick();
  document.querySelectorAll<HTMLElement>('form[aria-label=Prompt]').forEach(focusPrompt);
}

/** The fields for real dice that lie below or above this one, the nearest first. */
export function facesBeyond(field: HTMLInputElement, way: 'below' | 'above'): HTMLInputElement[] {
  const all = [...(field.form?.querySelectorAll<HTMLInputElement>('[data-faces]') ?? [])];
  if (way === 'above') all.reverse();
  return all.slice(all.indexOf(field) + 1);
}

/** An attachment for the prompt's form. */
export function borrowFocus(form: HTMLElement): () => void {
  if (performance.now() - untrack(() => session.lastCommandAt) < OWN_PROMPT_MS) {
    if (document.activeElement !== document.body) returnTo = document.activeElement;
    focusPrompt(form);
  }
  return () =>
    void tick().then(() => {
      if (document.activeElement === document.body && isTyping(returnTo)) returnTo.focus();
      if (!document.querySelector('form[aria-label=Prompt]')) returnTo = null;
    });
}
