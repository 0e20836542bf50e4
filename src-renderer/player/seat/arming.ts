const DEAF_MS = 450;

/** An attachment for buttons that appear where the thumb has just been, so that a double tap does not press them too. */
export function arming({ style }: HTMLElement): () => void {
  style.pointerEvents = 'none';
  const timer = setTimeout(() => (style.pointerEvents = ''), DEAF_MS);
  return () => clearTimeout(timer);
}
