// A TV's own text size and margin, which it remembers. The GM's are for the projector.
import { MARGINS, TEXT_SIZES } from '@shared/features/views/view';

export const LOOK_RANGES = {
  textSize: { ...TEXT_SIZES, usual: 100, step: 10 },
  margin: { ...MARGINS, usual: 0, step: 1 },
};
type Key = keyof typeof LOOK_RANGES;

const within = (key: Key, value: number) => Math.min(LOOK_RANGES[key].max, Math.max(LOOK_RANGES[key].min, value));

function remembered(key: Key): number {
  try {
    const value = parseInt(localStorage.getItem(key) ?? '');
    return Number.isNaN(value) ? LOOK_RANGES[key].usual : within(key, value);
  } catch {
    return LOOK_RANGES[key].usual;
  }
}

export class OwnLook {
  readonly values = $state({ textSize: remembered('textSize'), margin: remembered('margin') });

  step(key: Key, direction: 1 | -1): void {
    this.values[key] = within(key, this.values[key] + direction * LOOK_RANGES[key].step);
    try {
      localStorage.setItem(key, `${this.values[key]}`);
    } catch {
      // A browser that refuses storage keeps the look until the page is closed.
    }
  }
}
