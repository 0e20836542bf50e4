// Showing the players one passage or picture of a page.
import { TAG } from '@shared/library/page';
import { navigation } from '../navigation.svelte';
import { notices } from '../notices.svelte';
import { playersScreen } from '../screen/screen.svelte';
import { session } from '../session.svelte';

/** Only the words as they are drawn, so a link's true target stays the GM's. */
export async function showPassage(passage: HTMLElement, words = passage.innerText): Promise<void> {
  // Tags are the GM's own filing.
  const message = words.replace(TAG, '').replace(/ +$/gm, '').replace(/ {2,}/g, ' ').trim();
  const picture = passage.querySelector('img')?.dataset.hash ?? null;
  const { status } = playersScreen;
  if (session.state.world.encounter) {
    // The order has the screen, and only a public note can take its stage.
    if (!message) return notices.tell('A picture cannot be shown during a fight. Pause or end it first.');
    if (await session.act({ type: 'note', text: message, isPublic: true })) notices.tell('Told to the players.');
  } else if (status.message === message && status.picture === picture) {
    await playersScreen.set({ message: '', picture: null });
    notices.tell('Taken off the players’ screen.');
  } else if ((await playersScreen.set({ message, picture })) && navigation.view !== 'table') {
    notices.tell(status.isProjecting ? 'On the players’ screen.' : 'It is ready for the players. Press P to project.');
  }
}

/** The words that are selected in a page, or else the passage under the pointer or the one with the focus. */
export function showWhatIsMeant(): unknown {
  const selection = getSelection();
  const selected = selection?.toString().trim();
  const within = selected && selection?.anchorNode?.parentElement?.closest<HTMLElement>('.passage');
  if (within) return showPassage(within, selected);
  const passage = document.querySelector<HTMLElement>('.passage:hover') ?? document.activeElement?.closest('.passage');
  return passage instanceof HTMLElement
    ? showPassage(passage)
    : notices.tell('Point at a passage or a picture in a page first, or select some of its words.');
}
