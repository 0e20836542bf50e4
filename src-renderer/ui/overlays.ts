// Which dialogs, menus and popovers are open. Searching the page for them took a millisecond at every key.
const open = new Set<Element>();

export const isAnyOverlayOpen = (): boolean => open.size > 0;

/** An attachment. */
export function overlay(element: Element): () => void {
  open.add(element);
  return () => open.delete(element);
}
