import { fileOf } from '@shared/definition/campaign-game';
import { mistakeInWords } from '@shared/definition/faults';
import { readGame } from '@shared/definition/read';
import { rehearse } from '@shared/features/command-line/samples';
import { SYSTEMS } from '@shared/games/registry';
import { TestGame } from './game';

export function mistakesIn(text) {
  const reading = readGame(text, SYSTEMS, { rehearse });
  return reading.ok ? [] : reading.mistakes.map(mistakeInWords);
}

/** What `adoptGame` takes. Throws the file's mistakes. */
export function choiceOf(text) {
  const reading = readGame(text, SYSTEMS, { rehearse });
  if (!reading.ok) throw new Error(reading.mistakes.map(mistakeInWords).join('\n'));
  return { file: fileOf(text, reading.design) };
}

/** A campaign that has been given the file's rules, as a GM's would be. */
export const playing = (text, game = new TestGame()) => game.run('adoptGame', { game: choiceOf(text) });
