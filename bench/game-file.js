// Checks and loads the Fifth Edition file twice, in a process of its own, and prints how long each took.
import { readGame } from '@shared/definition/read';
import { rehearse } from '@shared/features/command-line/samples';
import text from '@shared/games/fifth-edition/game.yaml?raw';
import { SYSTEMS } from '@shared/games/registry';

function timed() {
  const began = performance.now();
  const reading = readGame(text, SYSTEMS, { rehearse });
  if (!reading.ok) throw new Error(reading.mistakes[0].cause);
  return performance.now() - began;
}

console.log(JSON.stringify({ first: timed(), again: timed() }));
