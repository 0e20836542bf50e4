// Several attacks share one prompt, which has only the first of their rolls. A GM who types that one means to roll them all.
import type { RollRequest } from '../kernel/form';
import type { Draw, Scene } from '../kernel/scene';
import { settledIn } from './check-modifiers';
import type { Memory } from './memory';

/** Holds whose rolls are asked for. No formula can spell it. */
const ROLLER = '#real dice';

/** After a roll that was typed into a prompt. */
export function goOnWithRealDice(scene: Scene, memory: Memory): void {
  if (settledIn(scene)?.at === 0) memory.set(ROLLER, scene.actor.id);
}

export function requestOf(draw: Draw<unknown>, memory: Memory): RollRequest {
  const request = draw.request();
  return request.by && request.by === memory.get(ROLLER) ? { ...request, isReal: true } : request;
}
