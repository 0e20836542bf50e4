// Rules text in sentences, and how those that no step stands for are shown to the GM.
import { shortened } from '../../../../base/words';
import type { Steps } from '../../../../model/steps';
import { asSentence } from './fragments';

/** Steps, and the words of their text that they do not carry out. */
export interface Reading {
  steps: Steps;
  left: string[];
}

export const sentencesOf = (text: string): string[] =>
  text
    .split(/(?<=[.!?])(?<!\bft\.(?= [^A-Z]))\s+(?=[\p{Lu}(])|\n/u)
    .map((one) => one.trim())
    .filter(Boolean);

/** Without the signs that a step's text would take for a formula or a secret. If it must be cut, that is between words. */
export function quoted(text: string, longest = 480): string {
  const plain = text.replace(/[{}[\]]/g, '').replace(/\s+/g, ' ');
  return plain.length > longest ? shortened(plain, longest).replace(/[,;:]? \S*$/, '…') : plain;
}

/** The GM has to carry all of it out, so only a runaway text is cut. */
const LONGEST_BY_HAND = 4000;

export const byHand = (left: readonly string[]): Steps =>
  left.length > 0 ? [{ say: quoted(`By hand: ${left.map(asSentence).join(' ')}`, LONGEST_BY_HAND), secret: true }] : [];
