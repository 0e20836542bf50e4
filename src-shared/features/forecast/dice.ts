// A forecast's own dice, which follow from its seed.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { highestFace, lowestFace } from '../../dice/expression';
import type { FaceSource } from '../../dice/roll';

export class Luck {
  private readonly generator;

  constructor(seed: number) {
    this.generator = xoroshiro128plus(seed);
    // Its first numbers are much alike for seeds that are close.
    this.generator.jump();
  }

  readonly faces: FaceSource = (sides) => uniformInt(this.generator, lowestFace(sides), highestFace(sides));

  shuffled<Item>(items: readonly Item[]): Item[] {
    const all = [...items];
    for (let at = all.length - 1; at > 0; at--) {
      const other = uniformInt(this.generator, 0, at);
      [all[at], all[other]] = [all[other] as Item, all[at] as Item];
    }
    return all;
  }
}

/** Dice for a few tries of one action. Across the tries each die shows its faces evenly, so luck hardly sways them. */
export class EvenDice {
  private readonly luck = new Luck(0);
  private readonly shares: number[][] = [];

  constructor(readonly tries: number) {}

  forTry(attempt: number): FaceSource {
    const { tries, shares, luck } = this;
    let die = 0;
    return (sides) => {
      const own = (shares[die++] ??= luck.shuffled(Array.from({ length: tries }, (_, at) => (at + 0.5) / tries)));
      return lowestFace(sides) + Math.floor((own[attempt] ?? 0) * (highestFace(sides) - lowestFace(sides) + 1));
    };
  }
}
