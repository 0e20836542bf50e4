// When the turn moves, the order is painted first. The card, the log and Undo's label come in the next frame.
import type { Change } from '@shared/kernel/changes';

/** A window that is not being painted must not wait for a paint. */
const LONGEST_WAIT_MS = 50;

let isOrderPainted = $state(true);

export function paintOrderFirst(changes: readonly Change[]): void {
  if (!changes.some(({ path }) => path.join() === 'world,encounter,active')) return;
  isOrderPainted = false;
  const goOn = () => (isOrderPainted = true);
  requestAnimationFrame(() => requestAnimationFrame(goOn));
  setTimeout(goOn, LONGEST_WAIT_MS);
}

/** Follows a value, but keeps the last one while the order is being painted. */
export function afterTheOrder<Value>(read: () => Value): { readonly current: Value } {
  let last = read();
  const current = $derived.by(() => {
    if (isOrderPainted) last = read();
    return last;
  });
  return {
    get current() {
      return current;
    },
  };
}
