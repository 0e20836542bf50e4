// Nobody touches the players' window, so nobody would reload it. This does, when its page crashes, hangs or fails to load.
import type { WebContents } from 'electron';

const BEAT_MS = 2000;
/** Counted, not timed, so that a computer's sleep or a busy main process is not taken for a hang. */
const MOST_MISSED_BEATS = 5;
/** More revivals than this within a minute would only be followed by more. */
const MOST_REVIVALS = 3;
const MINUTE_MS = 60_000;

/** Asked by main, since the page can send nothing. It is false on an error page, and if the page's script did not run. */
const IS_DRAWN = 'document.querySelector("main") !== null';

export function keepAlive(page: WebContents, on: { revived: () => void; givenUp: () => void }): void {
  let revivals: number[] = [];
  let missed = 0;

  function revive(): void {
    if (page.isDestroyed()) return;
    const now = performance.now();
    revivals = [...revivals.filter((then) => now - then < MINUTE_MS), now];
    missed = 0;
    if (revivals.length > MOST_REVIVALS) return on.givenUp();
    page.reload();
    on.revived();
  }

  // Electron's `unresponsive` comes only of input that goes unanswered, and this window gets none.
  const heart = setInterval(() => {
    // A hung page cannot reload. Ending its process makes it a crash like any other.
    if (++missed === MOST_MISSED_BEATS) return page.forcefullyCrashRenderer();
    if (missed > MOST_MISSED_BEATS) return revive();
    page.executeJavaScript(IS_DRAWN).then(
      (isDrawn: boolean) => isDrawn && (missed = 0),
      // A question that fails is a missed beat.
      () => {},
    );
  }, BEAT_MS);
  page.on('destroyed', () => clearInterval(heart));
  // Chromium is still clearing the old page away during this event.
  page.on('render-process-gone', () => setImmediate(revive));
}
