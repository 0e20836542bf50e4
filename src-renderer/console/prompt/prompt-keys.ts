// Enter answers a prompt, Escape cancels it, and T switches to real dice and back.
import { tick } from 'svelte';
import { isAnyOverlayOpen } from '@ui/overlays';
import { keyOf } from '../chords';
import { isTyping } from '../keys';
import { focusPrompt, mainButtonOf } from './focus';
import type { Reply } from './reply.svelte';

export async function switchDice(reply: Reply, form: HTMLElement): Promise<void> {
  reply.switchDice();
  await tick();
  focusPrompt(form);
}

export function pressInside(event: KeyboardEvent, reply: Reply, form: HTMLElement): void {
  const target = event.target as HTMLElement;
  if (event.ctrlKey || event.metaKey || event.altKey || target.closest('select')?.matches(':open')) return;
  const takesLetters = !target.matches('[data-faces]') && isTyping(target);
  if (event.key === 'Enter' && !target.matches('button')) void reply.send();
  else if (event.key === 'Escape' && isTyping(target)) mainButtonOf(form)?.focus();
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
