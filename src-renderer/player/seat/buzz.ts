const PATTERNS = {
  turn: [120, 70, 120, 70, 240],
  nudge: [90],
  rattle: [12, 40, 18, 50, 12, 60, 20],
  landing: [35],
};

/** Not every phone can, and none may before its page has been touched. */
export function buzz(pattern: keyof typeof PATTERNS): void {
  const { vibrate, userActivation } = navigator as Partial<Navigator>;
  if (vibrate && userActivation?.hasBeenActive !== false) navigator.vibrate(PATTERNS[pattern]);
}
