// Turns what the GM read off real dice into a roll, checking each face against its die.
import { sum } from '../base/breakdown';
import { LIMITS } from '../base/limits';
import { attempt, refuse } from '../base/refusal';
import { grouped, plural } from '../base/words';
import { boundsOf } from './bounds';
import { D66, diceInHand, diceTerms, highestFace, lowestFace, type Sides, type Term } from './expression';
import { parseDice } from './notation';
import { notationOf } from './printing';
import { rollDice, type Roll } from './roll';

/** `faces`: a rule reads the faces. `total`: a possible total will do. `anyTotal`: so will one that the dice cannot make. */
export type Needs = 'faces' | 'total' | 'anyTotal';

const SAYS_TOTAL = /^\s*(=|total)/i;

/** Reads `4 4 2` as faces, and `=10`, `total 10` or one number for several dice as a total. */
export function readRealDice(expression: string, typed: string, needs: Needs = 'total'): Roll {
  const { term } = parseDice(expression);
  const hand = handOf(term);
  const numbers = wordsOf(typed.replace(SAYS_TOTAL, '')).map(readNumber);
  const [total] = numbers;
  if (total === undefined) refuse('Type the faces that were rolled, such as 4 4 2.');

  const saysTotal = SAYS_TOTAL.test(typed);
  if (saysTotal && needs === 'faces')
    refuse(`The rules need each face of ${inHand(term, expression, 'the')}, not the total.`);
  if (saysTotal && numbers.length > 1) refuse('A total is one number, such as =10.');
  const counted = saysTotal || needs === 'faces' ? term : withoutIdleDice(term);
  if (numbers.length < hand && numbers.length === handOf(counted))
    return { ...rollWithFaces(notationOf(counted), numbers), expression: expression.trim(), typed: true };
  if (numbers.length === 1 && (saysTotal || (hand > 1 && needs !== 'faces'))) {
    const { least, most } = boundsOf(term);
    const roll = inHand(term, expression);
    const ifKept = saysTotal ? total : (totalIfKept(counted, total) ?? total);
    if (ifKept !== total)
      refuse(
        `${total} could be the kept die or the total. Type the ${handOf(counted)} faces, or mark the total: ` +
          `a die of ${total} makes “=${ifKept}”, or “total ${ifKept}” in a command.`,
      );
    if (needs === 'total' && total < least) refuse(`${roll} cannot total ${total}: the least is ${least}.`);
    if (needs === 'total' && total > most) refuse(`${roll} cannot total ${total}: the most is ${most}.`);
    return { expression: expression.trim(), dice: [], total, typed: true };
  }
  return { ...rollWithFaces(expression, numbers), typed: true };
}

const handOf = (term: Term) => sum(diceTerms(term).map(({ count }) => count));

/** Where only one of several dice counts, a GM may well read out that one alone. What the roll then comes to. */
function totalIfKept(term: Term, face: number): number | undefined {
  const faces = diceInHand(term).map(({ sides }) => Math.min(face, highestFace(sides)));
  const rolled = attempt(() => rollWithFaces(notationOf(term), faces));
  if (!rolled.ok) return undefined;
  const kept = rolled.value.dice.filter(({ dropped }) => !dropped);
  return kept.length === 1 && kept[0]?.face === face ? rolled.value.total : undefined;
}

/** A die that is thrown beside a check is written `+0*d6`. It need not be typed unless a rule reads its face. */
function withoutIdleDice(term: Term): Term {
  if (term.kind !== 'arithmetic' || !'+-'.includes(term.operator)) return term;
  const { right } = term;
  const left = withoutIdleDice(term.left);
  const factor = right.kind === 'arithmetic' && right.operator === '*' ? right.left : undefined;
  return factor?.kind === 'number' && factor.value === 0 ? left : { ...term, left };
}

/** What each die in the hand shows, as far as a line that is still being typed tells. */
export function facesSoFar(expression: string, typed: string): (number | undefined)[] {
  const hand = diceInHand(parseDice(expression).term);
  const whole = attempt(() => readRealDice(expression, typed, 'faces'));
  if (whole.ok && whole.value.dice.length === hand.length) return whole.value.dice.map(({ face }) => face);
  const words = wordsOf(typed);
  return hand.map(({ sides }, at) => {
    const word = words[at];
    const face = word === undefined ? undefined : attempt(() => asPrinted(sides, readNumber(word)));
    return face?.ok ? face.value : undefined;
  });
}

/** A d100 is one number, or else its tens and its ones if there are numbers to spare. A d66 may be `3 5` or `35`. */
export function rollWithFaces(expression: string, faces: readonly number[]): Roll {
  const { term } = parseDice(expression);
  const hasSides = (wanted: Sides) => diceTerms(term).some(({ sides }) => sides === wanted);

  const roll = (isInPairs: boolean) => {
    const left = [...faces];
    const take = (sides: Sides) =>
      left.shift() ??
      refuse(
        `${inHand(term, expression)} needs another face, for a d${sides}. Type each die’s face, with spaces between.`,
      );
    const rolled = rollDice(expression, (sides) => {
      const face = take(sides);
      if (sides === 100 && isInPairs) return percentile(face, take(10));
      if (sides !== 6 || face < 11 || face > 66 || !hasSides(D66)) return asPrinted(sides, face);
      left.unshift(face % 10);
      return Math.floor(face / 10);
    });
    const used = faces.length - left.length;
    return left.length > 0
      ? refuse(`${inHand(term, expression)} takes ${plural(used, 'face')}, not ${faces.length}.`)
      : rolled;
  };

  const mayBeInPairs = hasSides(100) && faces.length > diceInHand(term).length;
  return roll(mayBeInPairs && !attempt(() => roll(false)).ok);
}

/** Notation with pools, labels or idle dice in it would puzzle the table, so such a roll goes by the dice to pick up. */
const inHand = (term: Term, expression: string, article = 'The') =>
  /[{[]|\+0\*/.test(expression)
    ? `${article} roll (${diceInHand(term)
        .map(({ sides }) => `d${sides}`)
        .join(', ')})`
    : expression;

/** A d10 prints its 10 as 0, and percentile dice their 100 as 00. */
function asPrinted(sides: Sides, face: number): number {
  if (face === 0 && (sides === 10 || sides === 100)) return sides;
  const [lowest, highest] = [lowestFace(sides), highestFace(sides)];
  if (!Number.isInteger(face) || face < lowest || face > highest)
    refuse(`A d${sides} cannot show ${face}: its faces are ${lowest} to ${highest}.`);
  return face;
}

/** The tens come from a die marked 00 to 90, or from a second plain d10. */
function percentile(tens: number, ones: number): number {
  const isDigit = (face: number) => Number.isInteger(face) && face >= 0 && face <= 9;
  if (!isDigit(tens) && !isDigit(tens / 10)) refuse(`The tens of a d100 cannot show ${tens}: its faces are 00 to 90.`);
  if (!isDigit(ones)) refuse(`The ones of a d100 cannot show ${ones}: its faces are 0 to 9.`);
  return asPrinted(100, (isDigit(tens) ? tens * 10 : tens) + ones);
}

const wordsOf = (typed: string): string[] => typed.split(/[\s,]+/).filter(Boolean);

function readNumber(word: string): number {
  // An input method for Japanese or Chinese gives wide digits.
  const plain = word.normalize('NFKC').replace(/[−–—]/, '-');
  if (plain === '+' || plain === '-') return Number(`${plain}1`);
  if (!/^[+-]?\d+$/.test(plain)) refuse(`“${word}” is not a face. Type whole numbers, such as 4 4 2.`);
  if (Math.abs(Number(plain)) > LIMITS.amount) refuse(`A number can be at most ${grouped(LIMITS.amount)}.`);
  return Number(plain) + 0;
}
