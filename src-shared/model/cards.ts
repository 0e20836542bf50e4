// A playing card is the initiative that it gives: its rank from 2 to 14, with its suit in tenths. The king of spades is 13.4.

const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A'];
const RANK_WORDS = 'two three four five six seven eight nine ten jack queen king ace'.split(' ');
/** Lowest first. */
const SUITS = [
  { sign: '♣', word: 'clubs', isRed: false },
  { sign: '♦', word: 'diamonds', isRed: true },
  { sign: '♥', word: 'hearts', isRed: true },
  { sign: '♠', word: 'spades', isRed: false },
];
const [BLACK_JOKER, RED_JOKER] = [15.1, 15.2];

export interface CardFace {
  rank: string;
  sign: string;
  isRed: boolean;
  /** "king of spades" */
  name: string;
}

const FACES = new Map<number, CardFace>([
  ...RANKS.flatMap((rank, above) =>
    SUITS.map(({ sign, word, isRed }, suit): [number, CardFace] => [
      ((above + 2) * 10 + suit + 1) / 10,
      { rank, sign, isRed, name: `${RANK_WORDS[above]} of ${word}` },
    ]),
  ),
  [BLACK_JOKER, { rank: 'Jkr', sign: '★', isRed: false, name: 'black joker' }],
  [RED_JOKER, { rank: 'Jkr', sign: '★', isRed: true, name: 'red joker' }],
]);

/** Lowest first. */
export const DECK: readonly number[] = [...FACES.keys()];

/** Undefined for an initiative that is no card's. */
export const faceOf = (initiative: number | null | undefined): CardFace | undefined => FACES.get(initiative ?? 0);

export const isJoker = (card: number): boolean => card === BLACK_JOKER || card === RED_JOKER;

/** "K♠", "red joker", or the number if it is no card's. */
export function cardInWords(card: number): string {
  const face = faceOf(card);
  return !face ? `${card}` : isJoker(card) ? face.name : face.rank + face.sign;
}

const SPELLINGS = new Map<string, number>([
  ...[...FACES].flatMap(([card, { name }]) => [
    [name, card] as const,
    [cardInWords(card).toLowerCase(), card] as const,
  ]),
  ...RANKS.flatMap((rank, above) =>
    SUITS.flatMap(({ word }, suit) =>
      [`${rank}${word[0]}`, `${rank} of ${word}`].map(
        (spelling) => [spelling.toLowerCase(), DECK[above * SUITS.length + suit] ?? 0] as const,
      ),
    ),
  ),
  ['joker', RED_JOKER],
]);

/** Reads `KS`, `10♥`, `queen of hearts`, `joker` or `black joker`. Null for anything else. */
export function cardIn(text: string): number | null {
  // Phones write a suit as an emoji.
  const words = text.replaceAll('\uFE0F', '').trim().toLowerCase().replace(/\s+/g, ' ');
  return SPELLINGS.get(words) ?? null;
}
