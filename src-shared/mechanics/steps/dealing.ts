// What damage and healing have in common: dice that the GM may change, and the words for them.
import { termOf } from '../../dice/evaluate';
import type { Term } from '../../dice/expression';
import type { Expression } from '../../dice/fields';
import { notationOf } from '../../dice/printing';
import type { Scene } from '../../kernel/scene';
import type { Character } from '../../model/character';
import { say, secretly, type Line } from '../../model/line';
import { isHidden } from '../../model/people';
import { actionName } from '../scene';

/** The dice as the GM leaves them, if the step lets them be changed. */
export function edited(scene: Scene, key: string, label: string, formula: Expression, isEditable = false): Term {
  const { form } = scene.stage;
  const read = (text: Expression) => termOf(text, scene.scope);
  const term = read(formula);
  if (!isEditable || !form.isShown || form.has(key)) return term;
  const text = form.text(key, notationOf(term), { label, read });
  scene.bind({ [key]: text });
  return read(text);
}

export const rollLabel = (scene: Scene, what: string, targets: readonly Character[]) => () => {
  if (scene.stage.isUnwatched) return say``;
  const actor = scene.actorIfAny;
  const name = actionName(scene);
  const purpose = scene.recall('weapon') ? '' : say` for ${name}`;
  return secretly(actor ? say`${actor} rolls ${what}${purpose}` : say`${name}: ${what}`, targets.every(isHidden));
};

/** Each audience reads the name that it knows the action by. */
export function causeOf(scene: Scene): Line | string | undefined {
  if (scene.recall('weapon')) return undefined;
  const name = actionName(scene);
  return name.players === name.gm ? name.gm : name.players === null ? undefined : name;
}
