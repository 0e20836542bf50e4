// Whether an action would be wasted on someone, so that a prompt can propose another target.
import { LIMITS } from '../base/limits';
import { nameKey } from '../dice/formula';
import type { Scene } from '../kernel/scene';
import type { Game } from '../kernel/table';
import type { Attack, Character } from '../model/character';
import type { Step, Steps } from '../model/steps';
import { softeningOf } from './damage';
import { immunityTo } from './immunity';
import { stepsOfOutcome, type Outcome } from './outcomes';

interface Blow {
  type?: string;
  and?: { type?: string }[];
  tags?: string[];
}

function isStopped(game: Game, actor: Character, target: Character, { type, and = [], tags }: Blow): boolean {
  const { ofPart } = softeningOf(game, target, { source: actor.id, tags });
  return [{ type }, ...and].every((part) => ofPart(LIMITS.amount, part.type ?? '') === 0);
}

function listsIn(step: Step): (Steps | undefined)[] {
  const then = 'then' in step ? step.then : undefined;
  return [
    ...(Array.isArray(then) ? [then] : Object.values(then ?? {})),
    'do' in step ? step.do : undefined,
    'else' in step ? step.else : undefined,
    'try' in step ? step.try : undefined,
  ];
}

const allIn = (steps: Steps = []): Steps => steps.flatMap((step) => [step, ...listsIn(step).flatMap(allIn)]);

const isOnActor = (step: Step) => 'who' in step && nameKey(step.who ?? '') === 'actor';

export const isWeaponWastedOn = (scene: Scene, weapon: Attack | undefined, target: Character): boolean =>
  !!weapon?.damage && isStopped(scene, scene.actor, target, weapon);

/** For the spell at hand, or else the steps that are left. It goes by their damage, or by their effects if they deal none. */
export function isWastedOn(scene: Scene, target: Character): boolean {
  const { actor } = scene;
  const spell = scene.recall('spell') as Partial<Outcome> | null | undefined;
  // A game whose magic is in code may have spells of another shape.
  if (spell && !spell.effects) return false;
  const written = spell ? stepsOfOutcome(spell as Outcome) : scene.rest().blocks.flatMap(({ steps }) => steps);
  const steps = allIn(written).filter((step) => !isOnActor(step));
  const blows = steps.flatMap((step): Blow[] => {
    if ('attacks' in step) return step.do ? [] : actor.attacks;
    return 'damage' in step ? [{ ...step, tags: [...(step.tags ?? []), ...(spell ? ['spell'] : [])] }] : [];
  });
  if (blows.length > 0) return blows.every((blow) => isStopped(scene, actor, target, blow));
  const effects = steps.flatMap((step) => ('effect' in step ? [step.effect] : []));
  return (
    effects.length > 0 &&
    effects.every((one) => immunityTo(scene, target, typeof one === 'string' ? { name: one } : one))
  );
}
