import { signed } from '@shared/base/words';

interface Thrown {
  dice: readonly { face?: number; dropped?: boolean }[];
  total: number;
}

export const sumOfKept = ({ dice }: Thrown): number =>
  dice.reduce((total, { face = 0, dropped }) => total + (dropped ? 0 : face), 0);

/** "+2", where that is all that lies between the dice and the total. Without it a 7 would seem to equal 9. */
export function bonusOf(roll: Thrown, notation: string): string {
  const written = Number(/[+-]\d+$/.exec(notation)?.[0]);
  return roll.dice.length > 0 && written !== 0 && sumOfKept(roll) + written === roll.total ? signed(written) : '';
}
