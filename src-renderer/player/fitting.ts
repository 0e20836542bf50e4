// Nobody can scroll a projector, so what is on it is fitted to its box.
const STEP = 0.95;

/** Calls `fit` once the browser has laid out any change to the frame's size, its text or its fonts. Gives what stops that. */
export function afterEachLayout(frame: HTMLElement, fit: () => void): () => void {
  const resizes = new ResizeObserver(fit);
  // Observing afresh calls back once the next frame is laid out, so an edit forces no layout of its own.
  const again = () => {
    resizes.disconnect();
    resizes.observe(frame);
  };
  const edits = new MutationObserver(again);
  again();
  edits.observe(frame, { subtree: true, childList: true, characterData: true });
  document.fonts.addEventListener('loadingdone', again);
  // Safari does not say when a font has come.
  void document.fonts.ready.then(() => frame.isConnected && again());
  return () => {
    resizes.disconnect();
    edits.disconnect();
    document.fonts.removeEventListener('loadingdone', again);
  };
}

/** Sets `--fit` on the element to the largest scale that fits, down to the smallest. Says whether one did. */
export function shrink(element: HTMLElement, smallest: number, fits: () => boolean, largest = 1): boolean {
  for (let scale = largest; scale >= smallest; scale *= STEP) {
    element.style.setProperty('--fit', `${scale}`);
    if (fits()) return true;
  }
  return false;
}
