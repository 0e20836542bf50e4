// Small whole games to begin from, one for each common way of rolling.
import d20 from './starters/d20.yaml?raw';
import nothing from './starters/nothing.yaml?raw';
import percentile from './starters/percentile.yaml?raw';
import pool from './starters/pool.yaml?raw';
import threeOutcomes from './starters/three-outcomes.yaml?raw';
import twoDice from './starters/two-dice.yaml?raw';

export interface Starter {
  title: string;
  about: string;
  /** A throw to picture it by. */
  dice: { sides: number; face: number; marked?: boolean }[];
  text: string;
}

export const STARTERS: Starter[] = [
  {
    title: 'd20 against a number',
    about: 'Add a stat and reach a difficulty. A natural 20 is a critical.',
    dice: [{ sides: 20, face: 17 }],
    text: d20,
  },
  {
    title: '2d6 with three outcomes',
    about: 'It goes well, it comes at a price, or it goes wrong and a clock ticks.',
    dice: [5, 3].map((face) => ({ sides: 6, face })),
    text: threeOutcomes,
  },
  {
    title: 'A pool that counts successes',
    about: 'Roll as many dice as the stat, and count the high ones.',
    dice: [6, 2, 5, 3].map((face) => ({ sides: 6, face, marked: face >= 5 })),
    text: pool,
  },
  {
    title: 'Percentile roll-under',
    about: 'A skill is a chance in a hundred. The lower the roll, the better.',
    dice: [4, 2].map((face) => ({ sides: 10, face })),
    text: percentile,
  },
  {
    title: 'Two labelled dice',
    about: 'The sum says whether it works. The higher die says who gains.',
    dice: [9, 4].map((face) => ({ sides: 10, face, marked: face > 5 })),
    text: twoDice,
  },
  { title: 'Nothing', about: 'An empty page, to build up piece by piece.', dice: [], text: nothing },
];
