// Which dialogs, menus and popovers are open. Searching the page for them took a millisecond at every key.
const open = new Map<Element, () => void>();

export const isAnyOverlayOpen = (): boolean => open.size > 0;

/** As Escape would, the uppermost first. */
export function closeOverlays(): void {
  for (const close of [...open.values()].reverse()) close();
}

/** Gives an attachment. */
export const overlay = (close: () => void) => (element: Element) => {
  open.set(element, close);
  return () => void open.delete(element);
};

/** For a click outside an overlay: one on its own button closes it by that button's doing, and must not do so twice. */
export const sparing = (button: Element | undefined) => (event: PointerEvent) => {
  if (event.target instanceof Node && button?.contains(event.target)) event.preventDefault();
};
