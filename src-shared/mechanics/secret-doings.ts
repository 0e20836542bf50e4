// A secret action, or a secret effect's trigger. The players see what it does, but not its name or its checks.
import { isFields, type JsonObject } from '../base/schemas';
import type { Scene } from '../kernel/scene';

/** To be bound as `action`. Any line that has it in is the GM's alone. */
export const secretName = (name: string): JsonObject => ({ gm: name, players: null, isSecret: true });

export function isSecretDoing(scene: Scene): boolean {
  const name = scene.recall('action');
  return isFields(name) && name.isSecret === true;
}
