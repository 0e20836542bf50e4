// F6 goes from panel to panel, since a fight's rows and log put a hundred stops in Tab's way.
const PANELS = '.console > header, .console [aria-label="A new session"], .console .panel, .console > footer';
const STOPS = ':is(button, input, select, textarea, [tabindex]):not(:disabled, [tabindex="-1"])';

/** Where the work is in a panel, the likeliest first. Failing those, its first stop. */
const LANDINGS = ['[data-faces]', '[aria-label=Prompt] [type=submit]', '[aria-current=true] .who', '[role=log]', STOPS];

const landingIn = (panel: Element) =>
  LANDINGS.map((landing) => panel.querySelector<HTMLElement>(landing)).find((found) => found !== null);

export function focusPanel(by: 1 | -1): void {
  const panels = [...document.querySelectorAll(PANELS)].filter(landingIn);
  const at = panels.findIndex((panel) => panel.contains(document.activeElement));
  // From nowhere, the top bar is passed over.
  const next = panels.at((Math.max(at, 0) + by) % panels.length);
  if (next) landingIn(next)?.focus();
}
