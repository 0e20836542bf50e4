import { randomInt } from 'node:crypto';
import { highestFace, lowestFace } from '@shared/dice/expression';
import type { FaceSource } from '@shared/dice/roll';

export const fairDice: FaceSource = (sides) => randomInt(lowestFace(sides), highestFace(sides) + 1);
