// Turns what the GM read off real dice into a roll, checking each face against its die.
import { LIMITS } from '../limits';
import { refuse } from '../refusal';
import { grouped, plural } from '../words';
import { boundsOf } from './bounds';
import { diceInHand, highestFace, lowestFace } from './expression';
import { parseDice } from './notation';
import { rollDice, type Roll } from './roll';

/** `faces`: a rule reads the faces. `total`: a possible total will do. `anyTotal`: so will one that the dice cannot make. */
export type Needs = 'faces' | 'total' | 'anyTotal';

/** Reads `4 4 2` as faces, and `=10`, or one number for several dice, as a total. */
export function readRealDice(expression: string, typed: string, needs: Needs = 'total'): Roll {
  const { term } = parseDice(expression);
  const hand = diceInHand(term).length;
  const numbers = typed
    .replace(/^\s*=/, '')
    .split(/[\s,]+/)
    .filter(Boolean)
    .map(readNumber);
  const [total] = numbers;
  if (total === undefined) refuse('Type the faces that were rolled, such as 4 4 2.');

  const saysTotal = typed.trim().startsWith('=');
  if (saysTotal && needs === 'faces') refuse(`The rules need each face of ${expression}, not the total.`);
  if (saysTotal && numbers.length > 1) refuse('A total is one number, such as =10.');
  if (numbers.length === 1 && (saysTotal || (hand > 1 && needs !== 'faces'))) {
    const { least, most } = boundsOf(term);
    if (needs === 'total' && total < least) refuse(`${expression} cannot total ${total}: the least is ${least}.`);
    if (needs === 'total' && total > most) refuse(`${expression} cannot total ${total}: the most is ${most}.`);
    return { expression: expression.trim(), dice: [], total, typed: true };
  }
  return { ...rollWithFaces(expression, numbers), typed: true };
}

export function rollWithFaces(expression: string, faces: readonly number[]): Roll {
  let used = 0;
  const roll = rollDice(expression, (sides) => {
    const face =
      faces[used++] ?? refuse(`${expression} needs another face, for a d${sides}, after the ${faces.length} typed.`);
    const [lowest, highest] = [lowestFace(sides), highestFace(sides)];
    if (!Number.isInteger(face) || face < lowest || face > highest)
      refuse(`A d${sides} cannot show ${face}: its faces are ${lowest} to ${highest}.`);
    return face;
  });
  if (used < faces.length) refuse(`${expression} takes ${plural(used, 'face')}, not ${faces.length}.`);
  return roll;
}

function readNumber(word: string): number {
  const plain = word.replace(/[−–—]/, '-');
  if (plain === '+' || plain === '-') return Number(`${plain}1`);
  if (!/^[+-]?\d+$/.test(plain)) refuse(`“${word}” is not a face. Type whole numbers, such as 4 4 2.`);
  if (Math.abs(Number(plain)) > LIMITS.amount) refuse(`A number can be at most ${grouped(LIMITS.amount)}.`);
  return Number(plain) + 0;
}
