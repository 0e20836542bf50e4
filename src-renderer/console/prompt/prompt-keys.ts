// Enter answers a prompt, Escape cancels it, and T switches to real dice and back.
import { tick } from 'svelte';
import { isAnyOverlayOpen } from '@ui/overlays';
import { keyOf } from '../chords';
import { isTyping } from '../keys';
import { facesBeyond, focusPrompt, mainButtonOf } from './focus';
import type { Reply } from './reply.svelte';

export async function switchDice(reply: Reply, form: HTMLElement): Promise<void> {
  reply.switchDice();
  await tick();
  focusPrompt(form);
}

/** The arrows go up and down the rolls, and Enter after typing one goes on to the next that is blank. */
function nextFaces({ key, shiftKey, target }: KeyboardEvent): HTMLInputElement | undefined {
  if (shiftKey || !isTyping(target) || !target.matches('[data-faces]')) return undefined;
  if (key === 'ArrowDown') return facesBeyond(target, 'below')[0];
  if (key === 'ArrowUp') return facesBeyond(target, 'above')[0];
  return key === 'Enter' && !isBlank(target) ? facesBeyond(target, 'below').find(isBlank) : undefined;
}

const isBlank = ({ value }: HTMLInputElement) => value.trim() === '';

export function pressInside(event: KeyboardEvent, reply: Reply, form: HTMLElement): void {
  const target = event.target as HTMLElement;
  if (event.ctrlKey || event.metaKey || event.altKey || target.closest('select')?.matches(':open')) return;
  const takesLetters = !target.matches('[data-faces]') && isTyping(target);
  // Escape only leaves a field that has something to lose, or whose suggestions it may be meant for.
  const keepsEscape = isTyping(target) && (!isBlank(target) || !!target.list);
  const next = nextFaces(event);
  if (next) {
    next.focus();
    next.select();
  } else if (event.key === 'Enter' && !target.matches('button')) void reply.send();
  else if (event.key === 'Escape' && keepsEscape) mainButtonOf(form)?.focus();
  else if (event.key === 'Escape') reply.cancel();
  else if (keyOf(event) === 'T' && reply.rolls.length > 0 && !takesLetters) void switchDice(reply, form);
  else return;
  event.preventDefault();
}

/** Enter answers it too from where Enter would otherwise do nothing. */
export function pressElsewhere({ key, target, defaultPrevented }: KeyboardEvent, reply: Reply): void {
  const isIdle = target === document.body || (isTyping(target) && target.role === 'combobox' && target.value === '');
  if (key === 'Enter' && isIdle && !defaultPrevented && !isAnyOverlayOpen()) void reply.send();
}
