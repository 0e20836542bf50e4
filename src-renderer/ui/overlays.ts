// Which dialogs, menus and popovers are open. Searching the page for them took a millisecond at every key.
const open = new Set<Element>();

export const isAnyOverlayOpen = (): boolean => open.size > 0;

/** An attachment. */
export function overlay(element: Element): () => void {
  open.add(element);
  return () => open.delete(element);
}

/** For a click outside an overlay: one on its own button closes it by that button's doing, and must not do so twice. */
export const sparing = (button: Element | undefined) => (event: PointerEvent) => {
  if (event.target instanceof Node && button?.contains(event.target)) event.preventDefault();
};
