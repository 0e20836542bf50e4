// Older browsers cannot work a colour out from a hue. For them the build lists the colours of every tenth degree, under `data-hue`.
export const listedHue = (hue: number): number => (Math.round(hue / 10) * 10 + 360) % 360;

/** Gives the page a game's accent. */
export function wearHue(hue: number): void {
  document.documentElement.style.setProperty('--hue', `${hue}`);
  document.documentElement.dataset.hue = `${listedHue(hue)}`;
}
