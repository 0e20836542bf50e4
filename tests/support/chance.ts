import { seeded } from './game';

/** Seeded choices. */
export class Chance {
  constructor(seed) {
    // Neighbouring seeds would otherwise begin alike.
    this.random = seeded(Math.imul(seed ^ (seed >>> 7), 0x9e3779b1));
  }

  odds(share) {
    return this.random() < share;
  }

  between(least, most) {
    return least + Math.floor(this.random() * (most - least + 1));
  }

  pick(items) {
    return items[this.between(0, items.length - 1)];
  }

  some(items, most = 2) {
    const picks = Array.from({ length: this.between(1, most) }, () => this.pick(items));
    return [...new Set(picks)].filter((item) => item !== undefined);
  }
}
