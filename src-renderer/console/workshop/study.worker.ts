// Reads, edits and tries a draft away from the page, so that no text is long enough to hold up a key.
import '../jitless';
import { highestFace, lowestFace } from '@shared/dice/expression';
import { rehearse } from '@shared/features/command-line/samples';
import { Study } from '@shared/features/workshop/study';
import { SYSTEMS } from '@shared/games/registry';
import type { Request } from './study-thread';

// Nothing rests on the bench's dice, so they need not be main's.
const study = new Study(
  SYSTEMS,
  (sides) => lowestFace(sides) + Math.floor(Math.random() * (highestFace(sides) - lowestFace(sides) + 1)),
  rehearse,
);

addEventListener('message', ({ data: { task, input } }: MessageEvent<Request>) => {
  try {
    postMessage({ output: study[task](input as never) });
  } catch (error) {
    postMessage({ error });
  }
});
